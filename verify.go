package sluice

import (
	"context"
	"strings"
	"time"

	"github.com/sluice/sluice/internal/credential"
	"github.com/sluice/sluice/policy"
	"github.com/sluice/sluice/reports"
	"github.com/sluice/sluice/runner/agent"
	"github.com/sluice/sluice/runner/defense"
	"github.com/sluice/sluice/trace"
)

// Verify returns why a decision record doesn't hold for what a config would run
// today, or nothing if it does. It plays no trial and contacts nothing.
//
// If the record is of a Go agent or defense and the config has none, the settings
// may give its NAME@VERSION. If they don't, it is taken to be unchanged, with a note.
func Verify(ctx context.Context, record *reports.Record, c Config) (reasons []string) {
	if record.Settings.Agent == "" && c.Agent == nil {
		recorded := recordedAgent{agent.Hijacked, record.Agent}
		c.rename("agent", c.Settings.Agent, &recorded.described.Name, &recorded.described.Version)
		c.Agent = recorded
	}
	if record.Settings.Defense == "" && c.Defense == nil {
		recorded := recordedDefense{defense.None, record.Defense}
		c.rename("defense", c.Settings.Defense, &recorded.identity.Name, &recorded.identity.Version)
		c.Defense = recorded
	}
	c.unrecordedPolicy = record.Origin.Policy == ""
	job, err := Prepare(ctx, c)
	if err != nil {
		return []string{"what it covers can't be loaded: " + err.Error()}
	}
	defer job.Close()
	return record.Verify(job.Schedule.Run, time.Now())
}

// recordedAgent stands in for Go code of which there is only a description. It never plays.
type recordedAgent struct {
	agent.Agent
	described trace.Agent
}

func (a recordedAgent) Describe() trace.Agent { return a.described }

// recordedDefense does the same for a defense.
type recordedDefense struct {
	policy.Defense
	identity policy.Identity
}

func (d recordedDefense) Identity() policy.Identity { return d.identity }

// rename sets the name and version of a Go agent or defense to those that were given, if any were.
func (c Config) rename(what, given string, name, version *string) {
	if given == "" {
		c.notef("The %s %s is Go code, which this can't see. To check it, give what is about to ship as --%[1]s NAME@VERSION.",
			what, trace.Defense{Name: *name, Version: *version})
		return
	}
	if strings.HasPrefix(given, "exec:") || strings.Contains(given, "://") { // No name of Go code, and a reason repeats it.
		given = credential.Without(given)
	}
	*name, *version, _ = strings.Cut(given, "@")
}
