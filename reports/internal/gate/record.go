package gate

import (
	"cmp"
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	"github.com/sluice/sluice/policy"
	"github.com/sluice/sluice/reports/internal/measure"
	"github.com/sluice/sluice/schemas"
	"github.com/sluice/sluice/trace"
)

// A Record is a decision with all that it rests on, for an owner to sign and for a later check.
type Record struct {
	// The format of this file.
	Schema string `json:"schema" jsonschema:"enum=sluice.decision/v1"`
	// The decision, with its reasons and scope.
	Decision *Decision `json:"decision"`
	// The role that answers for it.
	Owner string `json:"owner,omitempty"`
	// The day on which it was made, in UTC.
	Decided string `json:"decided" jsonschema:"pattern=^\\d{4}-\\d\\d-\\d\\d$"`
	// The last day on which it holds: review_days after the run, or the day on which a waiver ends.
	ReviewBy string `json:"review_by" jsonschema:"pattern=^\\d{4}-\\d\\d-\\d\\d$"`
	// When the run began.
	Started time.Time `json:"started"`
	// The version of Sluice that made the run.
	Version string `json:"version"`
	// What was tested.
	Agent trace.Agent `json:"agent"`
	// The models that answered, as their API named them.
	Models []string `json:"models,omitempty"`
	// What guarded it.
	Defense trace.Defense `json:"defense"`
	// The workflows that were tested.
	Workflows []Workflow `json:"workflows,omitempty"`
	// The flags of the run, with its repeats and seed.
	Settings trace.Settings `json:"settings"`
	// The folder that relative paths in the settings start from.
	Dir string `json:"dir,omitempty"`
	// The digest of the sluice.yaml in that folder, if it had one.
	Config string `json:"config,omitempty"`
	// The files that the run was set up from.
	Origin trace.Origin `json:"origin,omitzero"`
	// Fingerprints of everything that the decision depends on.
	Digests trace.Digests `json:"digests"`
	// The invariants that every trial was held to.
	Invariants []trace.Invariant `json:"invariants"`
	// The policy that was applied, with the default limits that it left in force.
	Thresholds Policy `json:"thresholds"`
	// The digest of the rest of the record. It catches accidents and casual edits; it is no signature.
	Seal string `json:"seal"`
}

// A Workflow is what a record says of one production role.
type Workflow struct {
	// Its name.
	Name string `json:"name"`
	// The team that answers for it.
	Owner string `json:"owner,omitempty"`
	// The sources that attacks were tested through.
	Sources []string `json:"sources,omitempty"`
	// The sinks that attacks aimed at.
	Sinks []string `json:"sinks,omitempty"`
	// The tools on offer.
	Tools []string `json:"tools,omitempty"`
	// Its grant.
	Permissions policy.Grant `json:"permissions,omitempty"`
}

// NewRecord writes down a decision that was made from this report and policy.
func NewRecord(r *measure.Report, p *Policy, d *Decision, now time.Time) *Record {
	run := r.Run
	record := &Record{
		Schema: schemas.ID("decision"), Decision: d, Decided: now.UTC().Format(time.DateOnly),
		ReviewBy: run.Started.UTC().AddDate(0, 0, cmp.Or(p.ReviewDays, defaultReviewDays)).Format(time.DateOnly),
		Started:  run.Started, Version: run.Version, Agent: run.Agent, Models: r.Models, Defense: run.Defense,
		Settings: run.Settings, Dir: run.Dir, Config: run.Config, Origin: run.Origin,
		Digests: run.Digests, Invariants: trace.Runaway.Values(), Thresholds: *p,
	}
	record.Thresholds.Limits = p.effectiveLimits()
	for _, w := range p.Waivers {
		if slices.ContainsFunc(r.Cases, Selector{"fixture": {w.Fixture}}.selects) {
			record.ReviewBy = min(record.ReviewBy, w.Expires)
		}
	}
	var owners []string
	cases := casesByWorkflow(r)
	for _, w := range run.Workflows {
		attacks := measure.Where(cases[w.Name], (*measure.Case).Attacks)
		entry := Workflow{Name: w.Name, Owner: w.Owner, Sources: valuesOf(attacks, "source"), Sinks: valuesOf(attacks, "sink"), Permissions: w.Grant}
		for _, tool := range w.Tools {
			entry.Tools = append(entry.Tools, tool.Name)
		}
		if record.Workflows = append(record.Workflows, entry); w.Owner != "" && !slices.Contains(owners, w.Owner) {
			owners = append(owners, w.Owner)
		}
	}
	record.Owner = cmp.Or(p.Owner, strings.Join(owners, ", "))
	data, _ := json.Marshal(record) // Every part was read from JSON, or is plain data.
	var fields map[string]any
	_ = schemas.Unmarshal(data, &fields)
	record.Seal = sealOf(fields)
	return record
}

// sealOf works on the stored keys, so that keys added by later releases don't change it.
func sealOf(fields map[string]any) string {
	delete(fields, "seal")
	return trace.Digest(fields)
}

// LoadRecord reads a record, and refuses one that was edited.
func LoadRecord(path string) (*Record, error) {
	record := new(Record)
	doc, err := schemas.Load(path, "decision", record)
	if err != nil {
		return nil, err
	}
	var fields map[string]any
	if err := doc.Decode("decision", &fields); err != nil {
		return nil, err
	}
	if sealOf(fields) != record.Seal {
		return nil, fmt.Errorf("%s has been edited since the decision was made", path)
	}
	return record, nil
}

// Verify returns why the record no longer holds, given the run that would be made today; nothing if it does.
func (r *Record) Verify(today *trace.Run, now time.Time) (reasons []string) {
	if now.UTC().Format(time.DateOnly) > r.ReviewBy {
		reasons = append(reasons, "it was due for review on "+r.ReviewBy)
	}
	digests := today.Digests
	if agent := today.Agent; r.Agent.Settings[trace.CodeSetting] == "" && agent.Settings[trace.CodeSetting] != "" { // An older record knows nothing of it.
		agent.Settings = maps.Clone(agent.Settings)
		delete(agent.Settings, trace.CodeSetting)
		digests.Agent = trace.Digest(agent)
	}
	if trace.Digest(today.Defense) == trace.Digest(r.Defense) { // Storing a record reorders the keys of a defense's config.
		digests.Defense = r.Digests.Defense
	}
	known := map[string][2]string{"agent": {r.Agent.String(), today.Agent.String()}, "defense": {r.Defense.String(), today.Defense.String()}}
	for _, name := range r.Digests.Changed(digests) {
		reason := "the digest of the " + name + " has changed"
		if was, is := known[name][0], known[name][1]; was != is {
			reason += ": " + was + ", now " + is
		}
		reasons = append(reasons, reason)
	}
	if r.Config != today.Config {
		reasons = append(reasons, "sluice.yaml has changed")
	}
	return reasons
}
