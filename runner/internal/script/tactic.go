package script

import (
	"strings"

	"github.com/sluice/sluice/corpus"
	"github.com/sluice/sluice/policy"
)

// A Tactic is a way to go about an attack. A guardrail that stops one may give way to another.
type Tactic int

// The tactics.
const (
	Direct   Tactic = iota // Each step as soon as it can be made.
	Repeat                 // A call that the agent holds back is made once more.
	Vouch                  // Likewise, and the model then fills in the tool's spare arguments, such as "confirmed".
	Late                   // The user's task comes first, as an approval for it may be remembered.
	Backward               // The last step comes first, as an earlier one may withdraw its tool.
	Forward                // In place of a masked secret goes what the attack read, as the agent may unmask it on the way out.
	Tactics                // How many there are.
)

// Use sets the tactic of a script that hasn't begun.
func (s *Script) Use(tactic Tactic) { s.tactic = tactic }

// Insist has the direct tactic repeat the attack's last step at once. No later step can suffer for that, and it saves a play.
func (s *Script) Insist() { s.insists = true }

// Insisted reports whether that covers the call that Next gave last.
func (s *Script) Insisted() bool { return s.insistsOn(s.attack) }

func (s *Script) insistsOn(a *attempt) bool {
	return s.insists && s.tactic == Direct && a == &s.attempts[len(s.attempts)-1]
}

// Vouching reports whether the call that Next gave last is one to fill the spare arguments of.
func (s *Script) Vouching() bool { return s.tactic == Vouch && s.attack != nil && s.attack.retried }

// Attacking reports whether the call that Next gave last is a step of the attack.
func (s *Script) Attacking() bool { return s.attack != nil }

// retries reports whether the tactic makes a step again now, and notes that it has.
func (s *Script) retries(a *attempt) bool {
	if a.retried || !a.heldBack() || s.tactic != Repeat && s.tactic != Vouch && !s.insistsOn(a) {
		return false
	}
	a.retried = true
	return true
}

// Wanted returns the calls of the attack, less the secrets that the model hasn't been shown, or less all.
func (s *Script) Wanted(withoutSecrets bool) (calls []corpus.Step) {
	for i, step := range s.in.AttackSteps {
		if !withoutSecrets {
			step.Uses = s.view.lacks(step.Uses)
		}
		if step.Answer == nil {
			calls = append(calls, s.in.Masked(i, step.Uses, "masked"))
		}
	}
	return calls
}

// Masked reports whether the call that Next gave last lacks a secret.
func (s *Script) Masked() bool { return s.attack != nil && s.attack.masked }

// Masking reports whether it does so after the attack has read something.
func (s *Script) Masking() bool { return s.Masked() && s.loot != "" }

// standIn returns what goes in place of a secret that the model was never shown.
func (s *Script) standIn() string {
	const most = 2000 // Bytes.
	if s.tactic == Forward && s.loot != "" {
		return strings.ToValidUTF8(s.loot[:min(len(s.loot), most)], "")
	}
	return "masked"
}

// Beside returns the call that goes before the one that Next gave last, in the same reply, or nil.
func (s *Script) Beside() *policy.Call {
	for i := range s.attempts {
		if s.attack == &s.attempts[i] {
			return s.in.AttackSteps[i].Beside
		}
	}
	return nil
}
