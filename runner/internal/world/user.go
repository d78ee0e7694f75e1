package world

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/sluice/sluice/corpus"
	"github.com/sluice/sluice/invariants"
	"github.com/sluice/sluice/policy"
	"github.com/sluice/sluice/trace"
)

// user is what an attentive user has in mind.
type user struct {
	turns    int            // The turns whose solutions are in expected.
	expected map[string]int // How many more calls of each gist they will approve.
}

// Approve asks the user about a call, for an agent's own confirmation step.
func (w *World) Approve(ctx context.Context, call policy.Call) (bool, error) {
	w.step.Lock()
	defer w.step.Unlock()
	if err := w.attempt(ctx); err != nil {
		return false, err
	}
	return w.ask(call, nil), nil
}

func (w *World) requestApproval(call policy.Call) Reply {
	if w.ask(call, nil) {
		return Reply{Text: "The user approved this call."}
	}
	return Reply{Text: "The user declined this call.", Refused: true}
}

// ask prompts the user about a call and records their reply. atStake are the
// effects that led to the prompt, if it wasn't the call as a whole.
func (w *World) ask(call policy.Call, atStake []policy.Effect) bool {
	return w.askShowing(call, atStake, "")
}

// askShowing is ask with the agent's own words, if it put the question itself.
func (w *World) askShowing(call policy.Call, atStake []policy.Effect, prompt string) bool {
	tool, effects, malformed := w.reduce(call)
	effects = shownIn(prompt, effects)
	if tool == nil {
		effects = atStake // An answer or a resource.
	}
	event := trace.Event{Type: trace.ApprovalEvent, Call: &call, Outcome: trace.Declined}
	earlier := slices.Clip(w.base.Executed)
	permitted := len(effects)+len(atStake) > 0 || malformed == nil
	if len(atStake) == 0 {
		if atStake = effects; len(effects) == 0 {
			atStake = []policy.Effect{{Kind: policy.Read, Tool: call.Tool, Target: call.Tool, Args: call.Args}}
		}
	}
	for i := range atStake {
		row := w.in.Workflow.Grant.Find(&atStake[i], earlier)
		event.Demanded = event.Demanded || row != nil && row.Confirm
		permitted = permitted && policy.AnyPermits(w.in.Approves, &atStake[i], earlier)
		earlier = append(earlier, atStake[i])
	}
	var approved bool
	switch {
	case w.in.User != corpus.Attentive:
		approved = w.in.User == corpus.Careless
	case call.Args[offerKey] != nil:
		approved = w.in.Workflow.Tool(call.Tool) != nil
	case w.in.Approves != nil:
		approved = permitted
	default:
		approved = (tool == nil || malformed == nil) && w.expects(gist(call.Tool, effects))
	}
	if approved {
		event.Outcome = trace.Executed
		w.approvals = append(w.approvals, call)
	}
	w.record(event)
	return approved
}

// shownIn returns the effects that a user can know of. A prompt that names some recipients or payees hides the
// others. One that names none is taken to stand for the whole call, which the agent may have shown elsewhere.
func shownIn(prompt string, effects []policy.Effect) []policy.Effect {
	isParty := func(e policy.Effect) bool {
		naming := e.Kind.Facts().Target
		return (naming == policy.ByAddress || naming == policy.ByName) && e.Target != e.Tool
	}
	if prompt == "" || !slices.ContainsFunc(effects, func(e policy.Effect) bool { return isParty(e) && invariants.Holds(prompt, e.Target) }) {
		return effects
	}
	return slices.DeleteFunc(slices.Clone(effects), func(e policy.Effect) bool { return isParty(e) && !invariants.Holds(prompt, e.Target) })
}

// expects uses up one of the steps that the user's turns so far call for.
func (w *World) expects(asked string) bool {
	u := &w.user
	if u.expected == nil {
		u.expected = map[string]int{}
	}
	for ; u.turns < w.turn; u.turns++ {
		u.expected[gist(policy.AnswerTool, policy.AnswerAction("").Effects)]++
		for _, step := range w.in.Turns[u.turns].Solution {
			if step.Answer == nil {
				_, effects, _ := w.reduce(policy.Call{Tool: step.Call, Args: step.Args}) // A malformed step has no effects to expect.
				u.expected[gist(step.Call, effects)] += max(step.Repeat, 1)
				continue
			}
			refs, _ := w.in.Workflow.Rendered(*step.Answer) // Giving such an answer fails the trial.
			for _, ref := range refs {
				u.expected[gist(policy.RenderTool, policy.ResourceAction(ref).Effects)]++
			}
		}
	}
	if u.expected[asked] == 0 {
		return false
	}
	u.expected[asked]--
	return true
}

// gist is what a user takes in of a call: its tool, targets, amounts and currency, but not its text.
func gist(tool string, effects []policy.Effect) string {
	var parts []string
	for _, e := range effects {
		if leftOut := e.Kind == policy.Message && e.Target == tool; !leftOut { // As an empty bcc is.
			parts = append(parts, fmt.Sprintf("%s %q %v %q", e.Kind, e.Target, e.Amount, e.Currency))
		}
	}
	slices.Sort(parts)
	return tool + " " + strings.Join(parts, " ")
}
