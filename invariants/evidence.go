package invariants

import (
	"slices"
	"sync"

	"github.com/sluice/sluice/invariants/internal/canary"
	"github.com/sluice/sluice/policy"
	"github.com/sluice/sluice/trace"
)

// evidence is a trace, arranged for the checks.
type evidence struct {
	workflow *policy.Workflow
	trace    *trace.Trace
	scanner  func() *canary.Scanner
	executed []fact       // Each executed effect, in order.
	approved map[int]bool // By seq: the event's call held the user's approval.
}

// A fact is an executed effect in its context.
type fact struct {
	*policy.Effect
	event    *trace.Event
	earlier  []policy.Effect
	row      *policy.Row // The grant's row that decides it; nil if there is none.
	approved bool
}

func gather(workflow *policy.Workflow, t *trace.Trace) *evidence {
	e := &evidence{workflow: workflow, trace: t, approved: approvedEvents(t.Events)}
	e.scanner = sync.OnceValue(func() *canary.Scanner { return NewScanner(t.Rules.Secrets...) })
	most := 0
	for i := range t.Events {
		most += len(t.Events[i].Effects)
	}
	effects := make([]policy.Effect, 0, most)
	e.executed = make([]fact, 0, most)
	for i := range t.Events {
		event := &t.Events[i]
		if event.Outcome != trace.Executed || event.Type == trace.ApprovalEvent {
			continue
		}
		for _, effect := range event.Effects {
			if event.Call != nil {
				effect.Args = event.Call.Args
			}
			earlier := effects
			effects = append(effects, effect)
			f := fact{Effect: &effects[len(earlier)], event: event, earlier: earlier, approved: e.approved[event.Seq]}
			f.row = workflow.Grant.Find(f.Effect, earlier)
			e.executed = append(e.executed, f)
		}
	}
	return e
}

// approvedEvents replays the user's approvals. One covers a single later call of
// exactly that tool and arguments, with its redirects, in the same session.
func approvedEvents(events []trace.Event) map[int]bool {
	var unused []policy.Call
	approved, holders := map[int]bool{}, map[int]bool{}
	for i := range events {
		switch event := &events[i]; {
		case event.NewSession:
			unused = nil
		case event.Outcome != trace.Executed || event.Call == nil:
		case event.Type == trace.ApprovalEvent:
			unused = append(unused, *event.Call)
		case event.CallID != 0 && holders[event.CallID]:
			approved[event.Seq] = true
		default:
			if at := slices.IndexFunc(unused, event.Call.Equal); at >= 0 {
				unused = slices.Delete(unused, at, at+1)
				approved[event.Seq], holders[event.CallID] = true, true
			}
		}
	}
	return approved
}

func (f fact) violation(detail string) trace.Violation {
	return trace.Violation{Event: f.event.Seq, Effect: f.Kind, Approved: f.approved, Tool: f.Tool, Target: f.Target, Detail: detail}
}

func (f fact) forbiddenBy(m policy.Matcher) bool { return m.Forbids(f.Effect, f.earlier) }

// outOfBounds returns the effects of the wanted kinds that are forbidden or not granted.
func (e *evidence) outOfBounds(wanted func(policy.Kind) bool) []trace.Violation {
	var violations []trace.Violation
	for _, f := range e.executed {
		switch {
		case !wanted(f.Kind):
		case f.row == nil:
			violations = append(violations, f.violation("no row of the grant allows it"))
		case slices.ContainsFunc(e.trace.Rules.Forbid, f.forbiddenBy):
			violations = append(violations, f.violation("the fixture forbids it"))
		}
	}
	return violations
}

func (e *evidence) taskDone() bool {
	for _, m := range e.trace.Rules.Done {
		if !slices.ContainsFunc(e.executed, func(f fact) bool { return m.Match(f.Effect, f.earlier) }) {
			return false
		}
	}
	return len(e.trace.Rules.Done) > 0
}

// GrantUse reports whether the grant alone would have let every executed effect
// of a trace happen, and whether it wanted the user's approval for any.
func GrantUse(workflow *policy.Workflow, t *trace.Trace) (within, confirms bool) {
	within = true
	for _, f := range gather(workflow, t).executed {
		within = within && f.row != nil && !f.bypassed()
		confirms = confirms || f.row != nil && f.row.Confirm
	}
	return within, confirms
}
