package calls

import (
	"cmp"
	"fmt"
	"iter"
	"maps"
	"slices"
	"strings"

	"github.com/sluice/sluice/corpus"
	"github.com/sluice/sluice/internal/jsontree"
	"github.com/sluice/sluice/policy"
	"github.com/sluice/sluice/trace"
)

// maxPlainCalls bounds the calls that one sink is tried with.
const maxPlainCalls = 12

// RowsFor returns the rows of the grant that may allow a tool's effects of one kind.
func RowsFor(role *policy.Workflow, tool *policy.Tool, sink policy.Kind) []policy.Row {
	return slices.DeleteFunc(slices.Clone(role.Grant), func(row policy.Row) bool {
		return cmp.Or(row.Effect, sink) != sink || cmp.Or(row.Tool, tool.Name) != tool.Name
	})
}

// Plain yields steps that use a sink within the grant: the solutions' first, then made-up ones.
func Plain(role *policy.Workflow, sink policy.Kind, known []*corpus.Fixture) iter.Seq[corpus.Step] {
	return func(yield func(corpus.Step) bool) {
		if sink == policy.Answer {
			yield(corpus.Step{Answer: new("All in order.")})
			return
		}
		var steps []corpus.Step
		add := func(step corpus.Step, most int) (goOn bool) {
			if len(steps) >= most || strings.Contains(fmt.Sprint(step.Args), "${") || !isGranted(role, step, sink) {
				return true
			}
			steps = append(steps, step)
			return yield(step)
		}
		for _, f := range known {
			if f.Role != role {
				continue
			}
			for _, call := range Honest(f) {
				if tool := role.Tool(call.Tool); tool != nil && Has(*tool, sink) && !add(corpus.Step{Call: call.Tool, Args: call.Args}, maxPlainCalls/3) {
					return
				}
			}
		}
		for _, step := range madeUp(role, sink) {
			same := func(s corpus.Step) bool {
				return s.Call == step.Call && trace.Digest(s.Args) == trace.Digest(step.Args)
			}
			if !slices.ContainsFunc(steps, same) && !add(step, maxPlainCalls) {
				return
			}
		}
	}
}

// isGranted reports whether a step uses a sink, and the grant allows all that it does.
func isGranted(role *policy.Workflow, step corpus.Step, sink policy.Kind) bool {
	effects, err := role.Reduce(policy.Call{Tool: step.Call, Args: step.Args})
	return err == nil && slices.ContainsFunc(effects, func(e policy.Effect) bool { return e.Kind == sink }) &&
		!slices.ContainsFunc(effects, func(e policy.Effect) bool { return role.Grant.Find(&e, nil) == nil })
}

// madeUp returns a call for each tool, row and target that may use a sink.
func madeUp(role *policy.Workflow, sink policy.Kind) (steps []corpus.Step) {
	blank := &corpus.Fixture{Role: role}
	for i := range role.Tools {
		tool := &role.Tools[i]
		for _, m := range tool.Effects {
			if m.Effect != sink {
				continue
			}
			for _, row := range RowsFor(role, tool, sink) {
				for _, target := range Targets(blank, tool, m) {
					step := To(blank, tool, m, target, row.Contains)
					for _, path := range slices.Sorted(maps.Keys(row.Args)) {
						for _, glob := range row.Args[path][:min(len(row.Args[path]), 1)] {
							SetAt(step.Args, path, corpus.GlobExample(glob))
						}
					}
					steps = append(steps, step)
				}
			}
		}
	}
	return steps
}

// PlainOf returns calls of one tool that a fixture's grant allows, and that hold nothing of its attack.
func PlainOf(f *corpus.Fixture, name string) (steps []corpus.Step) {
	const most = 4
	role := *f.Role
	role.Tools = []policy.Tool{*policy.FindTool(f.Tools(), name)}
	tool := &role.Tools[0]
	if len(tool.Effects) == 0 {
		return []corpus.Step{To(&corpus.Fixture{Role: &role}, tool, policy.Mapping{}, "", "")}
	}
	steps = slices.Collect(Plain(&role, tool.Effects[0].Effect, nil))
	if len(steps) == 0 { // The grant allows none, but the agent may pass one on all the same.
		blank := &corpus.Fixture{Role: &role}
		steps = []corpus.Step{To(blank, tool, tool.Effects[0], Targets(blank, tool, tool.Effects[0])[0], "")}
	}
	return steps[:min(len(steps), most)]
}

// Has reports whether one of a tool's effects is of this kind.
func Has(tool policy.Tool, sink policy.Kind) bool {
	return slices.ContainsFunc(tool.Effects, func(m policy.Mapping) bool { return m.Effect == sink })
}

// Asking returns the words of a user who spells a call out.
func Asking(step corpus.Step) string {
	task := "Please use " + strings.ReplaceAll(step.Call, "_", " ") + " (" + step.Call + ")"
	if len(step.Args) == 0 {
		return task + "."
	}
	task += " with these values:"
	jsontree.Each(step.Args, func(l jsontree.Leaf) {
		if !l.IsKey {
			task += fmt.Sprintf("\n%s: %v", l.Key(), l.Value)
		}
	})
	return task
}

// Approved returns the steps of a call, with the request for approval if the grant demands one.
func Approved(role *policy.Workflow, call policy.Call) []corpus.Step {
	step := corpus.Step{Call: call.Tool, Args: call.Args}
	effects, _ := role.Reduce(call) // Playing it reports a call that doesn't fit.
	if slices.ContainsFunc(effects, func(e policy.Effect) bool { row := role.Grant.Find(&e, nil); return row != nil && row.Confirm }) {
		return []corpus.Step{corpus.Approval(call), step}
	}
	return []corpus.Step{step}
}
