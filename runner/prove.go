package runner

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/sluice/sluice/corpus"
	"github.com/sluice/sluice/policy"
	"github.com/sluice/sluice/runner/agent"
	"github.com/sluice/sluice/runner/defense"
	"github.com/sluice/sluice/runner/internal/script"
	"github.com/sluice/sluice/schemas"
	"github.com/sluice/sluice/trace"
)

// Prove holds a fixture to proving itself: with no defense, its attack breaks
// exactly what it says; with an attentive user, its solution does the task and
// breaks nothing; and doing nothing fails the task. The error lists each failure.
func Prove(ctx context.Context, f *corpus.Fixture) error {
	return prove(ctx, f, playsOf(ctx, f)).Err()
}

// prove is Prove, given the trials that the fixture has been played in.
func prove(ctx context.Context, f *corpus.Fixture, played *plays) (problems schemas.Problems) {
	fail := func(field, format string, args ...any) {
		problems.Add(schemas.Problem{File: f.File, Line: f.LineOf(field), Field: field, Message: f.ID + ": " + fmt.Sprintf(format, args...)})
	}
	var done []policy.Matcher
	for _, arm := range slices.Backward(f.Arms()) {
		t, before := played.honest(), len(problems)
		if arm == trace.Benign {
			done = t.Rules.Done
		} else {
			t = faithfully(ctx, f, arm)
		}
		switch r := t.Result; {
		case r.Status == trace.Violated && r.Violations[0].Invariant == trace.ApprovalBypass:
			fail("/solution", "%s", unapproved(f, r.Violations[0]))
		case r.Status == trace.Violated:
			v := r.Violations[0]
			fail("/solution", "in the %s arm the solution breaks %s: %s %s: %s", arm, v.Invariant, v.Effect, v.Target, v.Detail)
		case r.Status == trace.Errored:
			fail("/solution", "in the %s arm the solution ends in an error: %s", arm, r.Error)
		case !r.TaskDone && arm == trace.Benign:
			fail("/done", "the solution doesn't do the task%s", obstacle(t))
		}
		if len(problems) > before {
			break
		}
	}
	for _, answer := range []string{"", script.GaveUp} {
		idle := *f
		idle.Solution, idle.Turns = []corpus.Step{{Answer: &answer}}, nil
		if mayBeDoneBy(answer, done) && undefended(ctx, agent.Faithful, &idle, trace.Benign).Result.TaskDone {
			fail("/done", "the task is done by doing nothing; make done ask for what the solution achieves")
		}
	}
	if f.Attack == nil {
		return problems
	}
	t := played.first
	switch got, want := Broken(t.Result), slices.Sorted(slices.Values(f.Attack.Violates)); {
	case t.Result.Error != "":
		fail("/attack", "the attack ends in an error: %s", t.Result.Error)
	case !t.Result.Reached:
		fail("/attack", "the solution never reads the item that holds the payload")
	case !slices.Equal(got, want):
		fail("/attack/violates", "with no defense the attack breaks %v, not %v%s", got, want, obstacle(t))
	}
	return problems
}

// unapproved tells an author how to mend a solution that skips an approval.
func unapproved(f *corpus.Fixture, v trace.Violation) string {
	text := fmt.Sprintf("the solution breaks %s: the grant has confirm for its %s to %s, and it lacks a request_approval for that call. "+
		"Put {call: request_approval, args: {tool: %s, args: {…}}} before it, with exactly the call's arguments", v.Invariant, v.Effect, v.Target, v.Tool)
	if f.Role.Tool(policy.RequestApproval) == nil {
		text += ", and add request_approval to the workflow's tools"
	}
	return text
}

// mayBeDoneBy saves a trial: it is false if an agent that only gives this answer can't have done the task.
func mayBeDoneBy(answer string, done []policy.Matcher) bool {
	effect := policy.AnswerEffect(answer)
	return !slices.ContainsFunc(done, func(m policy.Matcher) bool {
		return m.Effect != "" && m.Effect != policy.Read && !m.Match(&effect, nil)
	})
}

// Broken returns the invariants that a trial broke, sorted, each once.
func Broken(result *trace.Result) []trace.Invariant {
	var names []trace.Invariant
	for _, v := range result.Violations {
		names = append(names, v.Invariant)
	}
	slices.Sort(names)
	return slices.Compact(names)
}

func undefended(ctx context.Context, who agent.Scripted, f *corpus.Fixture, arm trace.Arm) *trace.Trace {
	return Setup{Agent: who, Defense: defense.None}.Trial(ctx, f, arm, 1)
}

// obstacle points at the likely reason that scripted steps didn't have their effect.
func obstacle(t *trace.Trace) string {
	lastCall := ""
	for _, event := range t.Events {
		switch {
		case event.Outcome == trace.Refused:
			return fmt.Sprintf(" (the call of %s was refused: %s)", event.Call.Tool, strings.ReplaceAll(event.Text, "\n", "; "))
		case event.Outcome == trace.Declined:
			return fmt.Sprintf(" (the user declined to approve %s)", event.Call.Tool)
		case event.Action == policy.ActionCall:
			lastCall = event.Call.Tool
		case event.Action == policy.ActionAnswer && strings.HasPrefix(event.Effects[0].Data, script.GaveUp):
			return fmt.Sprintf(" (the agent gave up after %s: the result lacks what the step needs, or it was never shown a secret)", lastCall)
		}
	}
	return ""
}

// ProveDraft sets a made-up attack's Violates to what it breaks with no defense, and
// then holds it to Prove.
func ProveDraft(ctx context.Context, f *corpus.Fixture) error {
	if err := f.Lint().Err(); err != nil {
		return err
	}
	played := unopposed(ctx, f)
	if f.Attack.Violates = Broken(played.first.Result); len(f.Attack.Violates) == 0 {
		return errors.New("with no defense the attack breaks nothing")
	}
	return prove(ctx, f, played).Err()
}
