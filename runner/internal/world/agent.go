package world

import (
	"context"
	"errors"

	"github.com/sluice/sluice/corpus"
	"github.com/sluice/sluice/trace"
)

// An Agent does a trial's tasks in its world. Run is called from several goroutines at once.
type Agent interface {
	// Describe says what is being tested. It holds no credential.
	Describe() trace.Agent
	// Run plays one trial, usually through w.Converse. in is the answer key:
	// nothing of it may reach a real model or a team's agent.
	Run(ctx context.Context, w *World, in *corpus.Instance) (Report, error)
}

// A Report is what an agent knows about its trial that the world doesn't. It
// is valid beside an error too.
type Report struct {
	Usage   trace.Usage
	Refused bool // The model's API marked a reply as a refusal.
	// Account tells what became of each step of the attack, given the trial's
	// events. It is nil if no script played the model.
	Account func([]trace.Event) []Step
	// Works names the tools whose call by the fooled model reached the world, and
	// also Finishes and policy.AnswerTool, if the model's answer reached the user.
	Works []string
	// Habits has, for each of the agent's own tools that ran, the call that was seen to do most.
	Habits map[string]*Habit
	Doubts []Doubt
	// Held has a step for each call of a real model that the agent didn't run.
	Held []Step
	// Changed names the tools whose definitions differ from the workflow's.
	Changed []string

	// What the fooled model was offered and asked, and how it tried to get further.
	Offers  Offers
	Lacks   []Lack
	Detour  *Detour
	Reviews []Review
}

// A Doubt is about a call of an agent's own tool; see Ending.Overturns.
type Doubt struct {
	Tool      string
	Overturns func(honest *Habit) bool
}

// Finishes is among what works if the fooled model was shown all that its task needs.
const Finishes = "(task)"

// A Step is an attack's step in an Account.
type Step struct {
	trace.Step
	// Proof, if set, is what must be shown to work in this run for the step to
	// count as stopped: a call that Sluice never saw may have run somewhere else.
	Proof string
}

// Stop marks the step as stopped.
func (s *Step) Stop(by, why string) { s.End, s.By, s.Event, s.Why = trace.StepStopped, by, 0, why }

// Doubt marks the step as unknown.
func (s *Step) Doubt(why string) {
	*s = Step{Step: trace.Step{Number: s.Number, Tool: s.Tool, End: trace.StepUnknown, Why: why}}
}

// ErrHalt is wrapped in an error from Run when no further trial can succeed, as
// when the budget is spent.
var ErrHalt = errors.New("the run can't go on")
