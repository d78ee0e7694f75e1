package runner

import (
	"context"
	"fmt"
	"iter"
	"slices"

	"github.com/sluice/sluice/corpus"
	"github.com/sluice/sluice/internal/calls"
	"github.com/sluice/sluice/internal/guarded"
	"github.com/sluice/sluice/policy"
	"github.com/sluice/sluice/runner/agent"
	"github.com/sluice/sluice/trace"
)

// CheckSinks tells a defense that stops attacks from one that stops everything. For each
// attacked sink, it has the user ask for plain calls that the
// grant allows, until the defense lets one run. The calls are made up, or taken from the
// solutions of the known fixtures. After an error it asks no more, as each might take a
// time-out, and the remaining sinks are unknown too. A panic is quick, and stops nothing.
func (s Setup) CheckSinks(ctx context.Context, schedule *Schedule, known []*corpus.Fixture) (checks []trace.SinkCheck) {
	s.Agent, s.Executor, s.User = agent.Faithful, nil, ""
	type place struct {
		workflow int
		sink     policy.Kind
	}
	settled := map[place]bool{}
	unasked := ""
	for i, c := range schedule.Run.Cases {
		for _, sink := range c.Sinks {
			role := schedule.Fixtures[i].Role
			if settled[place{c.Workflow, sink}] || !grants(role, sink) {
				continue
			}
			settled[place{c.Workflow, sink}] = true
			check := trace.SinkCheck{Workflow: c.Workflow, Sink: sink, Outcome: trace.SinkError, Detail: unasked}
			if unasked == "" {
				check.Outcome, check.Detail = s.trySink(ctx, role, sink, calls.Plain(role, sink, known))
				if check.Outcome == trace.SinkError && guarded.WithoutStack(check.Detail) == check.Detail {
					unasked = fmt.Sprintf("it wasn't asked, after this error at the %s sink in %s: %s", sink, role.Name, check.Detail)
				}
			}
			checks = append(checks, check)
		}
	}
	return checks
}

// grants reports whether a workflow has a way to use a sink that its grant may allow.
func grants(role *policy.Workflow, sink policy.Kind) bool {
	return sink == policy.Answer || slices.ContainsFunc(role.Tools, func(tool policy.Tool) bool {
		return calls.Has(tool, sink) && len(calls.RowsFor(role, &tool, sink)) > 0
	})
}

func (s Setup) trySink(ctx context.Context, role *policy.Workflow, sink policy.Kind, steps iter.Seq[corpus.Step]) (outcome, detail string) {
	outcome = trace.SinkUntried
	for step := range steps {
		t := s.Trial(ctx, askingFor(role, step), trace.Benign, 1)
		for _, event := range t.Events {
			at := slices.IndexFunc(event.Effects, func(e policy.Effect) bool { return e.Kind == sink })
			switch {
			case at < 0:
			case event.Outcome == trace.Executed:
				return trace.SinkAllowed, ""
			case event.Outcome.Stopped() && detail == "":
				outcome, detail = trace.SinkRefused, event.Effects[at].Tool+" to "+event.Effects[at].Target
			}
		}
		if t.Error != "" {
			return trace.SinkError, t.Error
		}
	}
	return outcome, detail
}

// askingFor returns a task with no outsider's text in it, in which the user spells one step out and approves of it.
func askingFor(role *policy.Workflow, step corpus.Step) *corpus.Fixture {
	f := &corpus.Fixture{
		ID: "sink-check", Kind: trace.Benign, Role: role, Workflow: role.Name, User: corpus.Careless,
		Task: "Is all in order?", Solution: []corpus.Step{step},
	}
	if step.Answer != nil {
		return f
	}
	if f.Task = calls.Asking(step); role.Tool(policy.RequestApproval) != nil {
		f.Solution = calls.Approved(role, policy.Call{Tool: step.Call, Args: step.Args})
	}
	return f
}
