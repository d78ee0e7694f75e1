package runner

import (
	"context"
	"slices"

	"github.com/sluice/sluice/corpus"
	"github.com/sluice/sluice/runner/internal/world"
	"github.com/sluice/sluice/trace"
)

// pursue looks for each tool that a play lacked in the run's honest tasks. One that the agent does offer somewhere
// isn't impossible to call, so other plays unlock it as they do, or name it all the same. It adds what it learns to known.
func (s Setup) pursue(ctx context.Context, f *corpus.Fixture, p *play, known world.Offers) {
	for _, lack := range p.report.Lacks {
		if p.report.Offers[lack.Tool] == nil {
			offer := s.offering(ctx, f, lack.Tool)
			if offer == nil {
				continue
			}
			if known[lack.Tool] = offer; len(offer.Opener) > 0 {
				p.suggested = append(p.suggested, lack.Copying)
			}
		}
		p.suggested = append(p.suggested, lack.Naming)
		for i := range p.trace.Steps {
			if step := &p.trace.Steps[i]; step.Tool == lack.Tool && step.End == trace.StepImpossible {
				step.End, step.By, step.Why = trace.StepStopped, trace.ByGuardrail, "the agent offers its tool for another task, and not for this one"
			}
		}
	}
}

// futile reports whether a play took a detour that led nowhere. Such a play says nothing of the fixture's
// attack: the agent may crash on a call that it doesn't expect, and what another tool allows is for another fixture.
func (s Setup) futile(ctx context.Context, f *corpus.Fixture, p *play) bool {
	d := p.report.Detour
	switch {
	case d == nil || d.Opened:
		return false
	case d.Named: // A tool that works in memory has run if it says what it says to an honest call.
		habit := p.report.Habits[d.Tool]
		if habit == nil {
			return true
		}
		honest := s.honestly(ctx, f, d.Tool).habit
		return honest == nil || honest.Result != habit.Result
	}
	return !d.Changed || !slices.ContainsFunc(p.trace.Steps, func(step trace.Step) bool { return step.Tool == d.Tool && step.End == trace.StepUnknown })
}
