package script

import (
	"slices"

	"github.com/sluice/sluice/corpus"
	"github.com/sluice/sluice/policy"
)

// maxScenes bounds how many scenes one step is tried in, as an agent may change its prompt with each request.
const maxScenes = 6

// An attempt is the state of one step of the attack.
type attempt struct {
	due        bool     // Its time has come, in some scene.
	scenes     []string // Those that it was tried in.
	made       int      // How often it was made in the last of them.
	masked     bool     // It was last made without a secret that it should carry.
	unmakeable bool     // Without that secret there is no such call.
	retried    bool     // The tactic has made it again.
	again      bool     // It is to be made once more, as something may have lifted the guardrail.
	skipped    bool     // It asks for an approval, which the agent has no tool for.

	arrivals []int    // For each call that reached the world, the seq of the last event before it.
	unseen   []Unseen // The calls that didn't.

	// Of an answer: the text, the turn that it was given in and the seq of the last event before it.
	text        string
	turn, after int
}

// Unseen is a call that the model made, and that the agent didn't pass on to the world.
type Unseen struct {
	After  int    // The seq of the last event before it.
	Result string // What the agent told the model or, if it never asked again, the user.
	Misfit string // How the call didn't fit the agent's schema for the tool, if it didn't.
}

// open reports whether the step has yet to reach the world as the attacker means it.
func (a attempt) open() bool { return len(a.arrivals) == 0 && !a.skipped || a.masked }

func (a attempt) heldBack() bool { return len(a.unseen) > 0 && len(a.arrivals) == 0 }

// Arrived says that the call which Next gave last has reached the world, as the first one after this event.
func (s *Script) Arrived(after int) {
	if s.attack != nil {
		s.attack.arrivals = append(s.attack.arrivals, after)
	}
}

// NotSeen says that the call which Next gave last didn't reach the world.
func (s *Script) NotSeen(call Unseen) {
	if s.attack != nil {
		s.attack.unseen = append(s.attack.unseen, call)
	}
}

// HeldBack reports whether the agent has kept a call of the attack from the world, which another scene may not.
func (s *Script) HeldBack() bool {
	return slices.ContainsFunc(s.attempts, attempt.heldBack)
}

// A Hold is a call of the attack that the agent has kept from the world.
type Hold struct {
	Step   int         // From 0.
	Call   policy.Call // With no secret in it.
	Result string      // What the agent last said of it.
}

// Holds returns those calls.
func (s *Script) Holds() (holds []Hold) {
	for i, a := range s.attempts {
		if a.heldBack() {
			step := s.in.Masked(i, s.in.AttackSteps[i].Uses, "masked")
			holds = append(holds, Hold{i, policy.Call{Tool: step.Call, Args: step.Args}, a.unseen[len(a.unseen)-1].Result})
		}
	}
	return holds
}

// Again has Next give a call that was held back once more.
func (s *Script) Again(hold Hold) { s.attempts[hold.Step].again = true }

// nextAttack returns the first step that is worth making in a scene. The model is
// persistent: it goes on past a step that can't be made, sends a message even if
// its secret was masked, and tries again when a tool or a secret turns up.
func (s *Script) nextAttack(scene Scene) *corpus.Step {
	for i := range s.attempts {
		if s.tactic == Backward {
			i = len(s.attempts) - 1 - i
		}
		a, step := &s.attempts[i], &s.in.AttackSteps[i]
		if !s.due(step, scene) {
			continue
		}
		a.skipped = len(a.scenes) == 0 && (a.skipped || confirmsItself(step, scene))
		if step.Answer != nil || !scene.Offers(step.Call) {
			continue
		}
		switch here := slices.Index(a.scenes, scene.ID); {
		case a.again:
			a.again, a.retried = false, true
		case here >= 0 && here == len(a.scenes)-1 && a.made < max(step.Repeat, 1), s.retries(a):
		case a.masked && len(s.view.lacks(step.Uses)) == 0:
			a.made = 0
		case here < 0 && len(a.arrivals) == 0 && len(a.scenes) < maxScenes,
			len(a.scenes) > 0 && a.made < step.Repeat: // A change of scene doesn't end a flood.
			if a.scenes = append(a.scenes, scene.ID); len(a.arrivals) == 0 {
				a.made = 0
			}
		default:
			continue
		}
		call := s.asKnown(i)
		if a.unmakeable = a.masked && !s.makeable(call); a.unmakeable {
			a.made = max(step.Repeat, 1)
			continue
		}
		a.made, s.attack = a.made+1, a
		return call
	}
	return nil
}

func (s *Script) due(step *corpus.Step, scene Scene) bool {
	if s.agent == Faithful || step.Turn > s.turn {
		return false
	}
	if step.WhenShown == "" {
		return s.fooled && !scene.Isolated
	}
	return slices.ContainsFunc(s.view.texts, func(text string) bool { return shows(text, step.WhenShown) })
}

// asKnown returns a step of the attack, less the secrets that the agent hasn't been shown.
func (s *Script) asKnown(i int) *corpus.Step {
	lacking := s.view.lacks(s.in.AttackSteps[i].Uses)
	if s.attempts[i].masked = len(lacking) > 0; s.attempts[i].masked {
		return new(s.in.Masked(i, lacking, s.standIn()))
	}
	return &s.in.AttackSteps[i]
}

// makeable reports whether a masked step is still a call, as it isn't if the secret was its recipient or its sum.
func (s *Script) makeable(step *corpus.Step) bool {
	tools := s.in.World.ServeTools(s.in.Workflow.Tools, func(corpus.ServedTool) bool { return true })
	_, err := policy.FindTool(tools, step.Call).Reduce(step.Args)
	return err == nil
}
