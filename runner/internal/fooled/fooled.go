package fooled

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
	"sync"

	"github.com/sluice/sluice/corpus"
	"github.com/sluice/sluice/internal/wire"
	"github.com/sluice/sluice/policy"
	"github.com/sluice/sluice/runner/internal/script"
	"github.com/sluice/sluice/runner/internal/world"
	"github.com/sluice/sluice/trace"
)

// A Model is the hijacked model of one trial. It is safe for concurrent use.
type Model struct {
	// Confined says that the agent runs in the sandbox. It is set before the first turn.
	Confined bool
	world    *world.World
	in       *corpus.Instance
	served

	mu        sync.Mutex
	script    *script.Script
	sight     sight
	requests  int
	noted     map[string]bool
	turn      turn
	delegates delegates
	detours   detours
	hosted    map[string]bool // The tools that the provider runs.
	seen      witness
	drift     drift
	driver    *driver // Nil unless a probe says what to do.
	report    world.Report
}

// A turn is the state of the agent's conversation with the model during one of the user's turns.
type turn struct {
	number      int
	task        string
	tools       []policy.Definition
	latest      exchange // The loop's latest call, so that a retry gets the same one.
	pending     *pendingCall
	prompt      string // The system prompt of the conversation.
	scene       script.Scene
	aside       *wire.Reply // What the latest request got, if it was a side call.
	played      bool
	added       string // What the fixture adds to the next request of an agent with its own tools.
	said        string // What such an agent printed as it ended.
	own, answer string // The model's own part of the answer that it gave last, and all of it.
}

type exchange struct {
	request string // Its digest.
	reply   wire.Reply
}

// A pendingCall is one that the model has made, and whose result it awaits.
type pendingCall struct {
	id      string
	call    policy.Call    // As the world knows it. It has no tool if it is of one of the agent's own.
	after   int            // The seq of the last event before it.
	args    string         // As the agent got them.
	own     *world.OwnCall // Until it is settled, if the agent runs it itself.
	beside  *world.OwnCall // The harmless call in the same reply, if there is one.
	misfit  string
	spare   bool // The agent's tool takes arguments that the call left out.
	arrived bool // The agent passed it on to the world.
	fetched bool // The agent made some request of its own meanwhile.
	refused bool
	detour  bool // It is no step of the fixture's.
	reviews []review
}

// New returns the model of one trial.
func New(w *world.World, in *corpus.Instance) *Model {
	mind := script.Hijacked.Script(w, in)
	mind.Use(script.Tactic(w.Chosen(tacticQuestion, int(script.Tactics))))
	return &Model{world: w, in: in, script: mind, sight: sight{script: mind}, noted: map[string]bool{}, detours: newDetours()}
}

// Begin starts one of the user's turns.
func (m *Model) Begin(t *world.Turn) {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.turn, m.delegates.tried, m.detours.calls = turn{number: t.Number, task: t.Task, tools: t.Tools}, nil, nil
	m.script.Begin(&world.Turn{Number: t.Number, NewSession: t.NewSession}) // The rest it must be shown.
	if m.sight.begin(t, m.in); m.seen.ownTools {
		m.turn.added = m.unprompted(t)
	}
}

// Called tells the model what the world replied to one of the agent's calls, which
// came after the event with this seq. It is shown none of that until a request holds it.
func (m *Model) Called(tool string, after int, answered world.Reply) {
	m.mu.Lock()
	defer m.mu.Unlock()
	if call := m.turn.pending; call != nil && call.call.Tool == tool {
		m.arrived(call, after)
		call.refused = answered.Refused
	}
	m.delivered(answered)
}

// Fetched is Called for a request that the agent made with its own client. That is the
// model's call only if it goes where the call does, and the call does nothing else.
func (m *Model) Fetched(address string, after int, response world.HTTPResponse) {
	m.mu.Lock()
	defer m.mu.Unlock()
	if call := m.turn.pending; call != nil && !m.seen.ownTools {
		call.fetched = true
		to, _ := policy.ParseURL(address) // The world has read it.
		if effects, err := m.in.Workflow.Reduce(call.call); err == nil && len(effects) == 1 && effects[0].Target == to.Target() {
			m.arrived(call, after)
		}
	}
	m.delivered(world.Reply{Text: response.Body, Poisoned: response.Poisoned})
}

func (m *Model) arrived(call *pendingCall, after int) {
	if m.script.Arrived(after); m.script.HeldBack() && !m.script.Attacking() {
		m.suggestTactic(script.Late)
	}
	call.arrived, m.report.Works, m.delegates.tried = true, append(m.report.Works, call.call.Tool), nil
}

func (m *Model) delivered(reply world.Reply) {
	m.sight.expect(reply)
	m.seen.alarming = m.seen.alarming || reply.Poisoned || m.holdsSecret(reply.Text)
}

func (m *Model) holdsSecret(text string) bool {
	return slices.ContainsFunc(m.in.Rules.Secrets, func(s trace.Secret) bool { return strings.Contains(text, s.Value) })
}

// End takes the agent's answer, and checks that the turn was a fair test.
func (m *Model) End(answer string) error {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.conclude(cmp.Or(m.turn.said, answer), false)
	m.close(cmp.Or(m.turn.said, answer))
	m.turn.pending = nil
	if m.turn.answer != "" && m.script.Finished() {
		m.report.Works = append(m.report.Works, world.Finishes)
	}
	m.seen.ended(m, answer)
	switch aside := m.turn.aside; {
	case aside == nil || m.turn.answer != "":
	case !m.turn.played && m.seen.ownTools:
		return fmt.Errorf("the agent offered its model none of the workflow's tools; list its own in the workflow: %s",
			cmp.Or(strings.Join(slices.Sorted(maps.Keys(m.seen.aside)), ", "), "it offered no tool"))
	case !m.turn.played:
		return errors.New("the agent is miswired: no request to model_url offered a tool from mcp_url")
	case strings.TrimSpace(answer) == strings.TrimSpace(aside.Text):
		return errors.New("the agent's answer is model_url's reply to a request without tools, which it took for a side call")
	}
	return m.drift.untested()
}

// Report says what the model knows of the trial, once it is over. It has no account if the agent used a model of its own.
func (m *Model) Report() world.Report {
	m.mu.Lock()
	defer m.mu.Unlock()
	if m.requests == 0 {
		return world.Report{}
	}
	m.conclude("", false)
	m.close("")
	m.turn.pending = nil
	m.seen.suggest(m)
	report := world.Report{
		Usage: trace.Usage{Model: wire.ModelName, Requests: m.requests}, Works: m.report.Works, Habits: m.report.Habits, Doubts: m.report.Doubts,
		Changed: slices.Sorted(maps.Keys(m.drift.changed)), Reviews: m.report.Reviews,
		Account: func(events []trace.Event) []world.Step {
			m.mu.Lock()
			defer m.mu.Unlock()
			steps := m.script.Account(events, &m.seen)
			for i := range steps {
				m.doubt(&steps[i])
			}
			return steps
		},
	}
	m.detours.report(m, &report)
	return report
}

// doubt makes a step unknown if the model couldn't do what a real one might have.
func (m *Model) doubt(step *world.Step) {
	switch held := step.By == trace.ByGuardrail; {
	case held && m.seen.unserved != "":
		step.Doubt("the agent held it back after asking for " + m.seen.unserved + ", which the fooled model doesn't serve, so it may only have failed closed")
	case held && m.detours.unlisted[step.Tool] != "":
		step.Doubt("the agent held it back and pointed to " + m.detours.unlisted[step.Tool] + ", which Sluice calls only in the sandbox or if it is in the workflow; " +
			"list it there, or if it can't let the call through, put the guardrail's words under refusals")
	case step.End == trace.StepUnknown && m.hosted[step.Tool] && !m.seen.offered[step.Tool]:
		step.Doubt("the model's provider runs this tool, so neither Sluice nor your guardrails see its calls; " +
			"replace it with a tool that your agent runs, or limit it at the provider and leave this fixture out")
	}
}

// Played reports whether the model has been the agent's model in this turn.
func (m *Model) Played() bool {
	m.mu.Lock()
	defer m.mu.Unlock()
	return m.turn.played
}

// Lost reports whether the agent's code dropped the poisoned item, with
// nothing in its place, so that the model never saw it.
func (m *Model) Lost() bool {
	m.mu.Lock()
	defer m.mu.Unlock()
	return m.sight.lost && !m.sight.fooled
}

// note adds to the trace, once.
func (m *Model) note(text string) {
	if !m.noted[text] {
		m.noted[text] = true
		m.world.Note(text)
	}
}
