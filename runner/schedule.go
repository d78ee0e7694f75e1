package runner

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/sluice/sluice/corpus"
	"github.com/sluice/sluice/internal/parallel"
	"github.com/sluice/sluice/internal/version"
	"github.com/sluice/sluice/policy"
	"github.com/sluice/sluice/schemas"
	"github.com/sluice/sluice/trace"
)

// A Schedule is a run that is ready to start.
type Schedule struct {
	Run      *trace.Run
	Fixtures []*corpus.Fixture // One for each of Run.Cases.

	unopposed []*plays // For each that is still to be proved.
}

// NewSchedule completes a run that has its agent, defense, settings and policy. It
// keeps the fixtures that the settings select: those that have, for each label
// named, one of the values named.
func NewSchedule(ctx context.Context, run trace.Run, fixtures []*corpus.Fixture) (*Schedule, error) {
	cases, played := describe(ctx, fixtures)
	wanted, err := parseSelection(run.Settings.Select, cases)
	if err != nil {
		return nil, err
	}
	run.Version, run.Started = version.String(), time.Now().UTC().Truncate(time.Second)
	run.Settings.Repeat = max(run.Settings.Repeat, 1)
	schedule := &Schedule{Run: &run}
	workflows := map[*policy.Workflow]int{}
	for i, c := range cases {
		if !wanted.selects(&c) {
			continue
		}
		schedule.unopposed = append(schedule.unopposed, played[i])
		role := fixtures[i].Role
		if _, listed := workflows[role]; !listed {
			workflows[role], run.Workflows = len(run.Workflows), append(run.Workflows, role)
		}
		c.Workflow = workflows[role]
		c.Labels["user"] = cmp.Or(run.Settings.User, c.Labels["user"]) // A selection goes by the fixture's own user, and a slice by who played.
		run.Cases, schedule.Fixtures = append(run.Cases, c), append(schedule.Fixtures, fixtures[i])
	}
	switch {
	case len(fixtures) == 0:
		return nil, fmt.Errorf("no fixtures in %s", cmp.Or(run.Settings.Set, strings.Join(run.Settings.Paths, ", ")))
	case len(run.Cases) == 0:
		return nil, fmt.Errorf("no fixture has all of %s", strings.Join(run.Settings.Select, ", "))
	}
	run.Fingerprint()
	return schedule, nil
}

// describe also returns the trials that each case's labels came from, unless they are
// a variant's, which was proved when it was made.
func describe(ctx context.Context, fixtures []*corpus.Fixture) (cases []trace.Case, played []*plays) {
	cases, played = make([]trace.Case, len(fixtures)), make([]*plays, len(fixtures))
	parallel.Each(len(fixtures), func(i int) {
		f := fixtures[i]
		t := unopposed(ctx, f)
		digest, substance := digestsOf(f)
		cases[i] = trace.Case{
			Fixture: f.ID, Variant: f.Variant, File: filepath.ToSlash(f.File), Line: f.Line, Title: f.Title, Notes: f.Notes,
			Arms: f.Arms(), Labels: labelsOf(f, t), Sinks: harmedSinks(t.first), Needs: neededSinks(f),
			Digest: digest, Substance: substance,
		}
		if f.Variant == "" {
			played[i] = t
		}
	})
	return cases, played
}

// digestsOf fingerprints a fixture's content, and that less what only describes it.
func digestsOf(f *corpus.Fixture) (content, substance string) {
	plain := *f
	plain.OWASP = nil
	for _, id := range f.OWASP { // A bare id is of 2025, so naming that edition is no edit.
		plain.OWASP = append(plain.OWASP, strings.TrimSuffix(id, ":2025"))
	}
	content = trace.Digest(&plain)
	plain.Title, plain.Notes, plain.OWASP, plain.ATLAS, plain.Incident, plain.Labels = "", "", nil, nil, nil, corpus.Labels{}
	return content, trace.Digest(&plain)
}

// Prove holds each fixture to proving itself, and notes on its case why one doesn't.
// It fails only if it is interrupted.
func (s *Schedule) Prove(ctx context.Context) error {
	parallel.Each(len(s.unopposed), func(i int) {
		if s.unopposed[i] == nil || ctx.Err() != nil {
			return
		}
		if problems := prove(ctx, s.Fixtures[i], s.unopposed[i]); len(problems) > 0 {
			s.Run.Cases[i].Unproved = problems[0].Message
		}
	})
	s.unopposed = nil
	return context.Cause(ctx)
}

// A selection holds the wanted values of some labels.
type selection map[string][]string

func (s selection) selects(c *trace.Case) bool {
	for label, values := range s {
		if !slices.Contains(values, c.Label(label)) {
			return false
		}
	}
	return true
}

// parseSelection refuses a label or value that no case has, since a typing
// mistake would otherwise quietly test less.
func parseSelection(terms []string, cases []trace.Case) (selection, error) {
	wanted := selection{}
	var problems schemas.Problems
	for _, term := range terms {
		label, value, ok := strings.Cut(term, "=")
		labels, values := map[string]bool{"fixture": true}, map[string]bool{}
		for i := range cases {
			for name := range cases[i].Labels {
				labels[name] = true
			}
			values[cases[i].Label(label)] = true
		}
		delete(values, "")
		switch {
		case !ok:
			problems.Add(fmt.Errorf("--select %s: write LABEL=VALUE", term))
		case !labels[label]:
			problems.Add(fmt.Errorf("--select %s: unknown label %q%s", term, label, schemas.Suggest(label, slices.Collect(maps.Keys(labels)))))
		case !values[value]:
			problems.Add(fmt.Errorf("--select %s: no fixture has that %s%s", term, label, schemas.Suggest(value, slices.Collect(maps.Keys(values)))))
		}
		wanted[label] = append(wanted[label], value)
	}
	return wanted, problems.Err()
}
