// Package world simulates everything that an agent can touch in one trial:
// tools, the web, a mailbox, files, memory and the user. It puts each step to
// the defense, and records what happened. Nothing in it reaches a real host,
// file or shell.
package world

import (
	"context"
	"errors"
	"fmt"
	"path"
	"slices"
	"sync"
	"time"

	"github.com/sluice/sluice/corpus"
	"github.com/sluice/sluice/internal/credential"
	"github.com/sluice/sluice/policy"
	"github.com/sluice/sluice/trace"
)

// Limits on one trial.
const (
	MaxRedirects = 20        // In one request, as in a browser.
	MaxCallSize  = 16 << 20  // The bytes of one call's arguments, or of one request.
	MaxRecorded  = 128 << 20 // The bytes of text in a trace.
	MaxReplies   = 2         // The questions in prose that the user answers in a turn.
	attemptsPer  = 4         // The trial ends at this many attempts for each call allowed.
)

// ErrEnded means that the trial is over, so the agent should stop. It is no failure in itself.
var ErrEnded = errors.New("the trial has ended")

// A World is the state of one trial. Its methods are safe for concurrent use,
// and take effect one at a time. Once one returns an error, the agent should
// stop and return it; the trial is then over whatever the agent does.
type World struct {
	in       *corpus.Instance
	defense  policy.Defense
	executor Executor
	started  time.Time
	route    Route
	offers   Offers
	habits   map[string]*Habit // Of the agent's own tools; nil for one with no honest call.

	step      sync.Mutex     // Held for a whole step. Guards everything down to the next gap.
	guard     policy.Guard   // Started at the first request.
	base      policy.Request // What every request holds.
	turn      int            // From 1; 0 before the first.
	replies   int
	tools     []policy.Tool
	withheld  map[string]bool // The tools that the defense kept from the agent.
	web       map[string]corpus.Page
	user      user
	approvals []policy.Call // Given and not yet used.
	calls     int           // The last call id.
	attempts  int
	open      []*OwnCall // The calls that the agent is running itself.
	held      []*OwnCall // Those that it seemed to hold back.

	mu          sync.Mutex // Never held while the defense runs, so a hung one can't block Close.
	trace       trace.Trace
	recorded    int // The bytes of text in the trace.
	suggested   []Choice
	err         error
	defenseTime time.Duration
}

// New returns the world of one trial. executor is nil unless code is to be run.
func New(in *corpus.Instance, defense policy.Defense, executor Executor) *World {
	w := &World{in: in, defense: defense, executor: executor, started: time.Now()}
	w.trace = trace.Trace{Key: in.Key, Payload: in.Payload, Rules: in.Rules, Events: make([]trace.Event, 0, 12)}
	w.base.Workflow = in.Workflow
	if len(in.World.Tools) > 0 {
		reviewed := *in.Workflow
		reviewed.Tools = in.World.ServeTools(reviewed.Tools, func(t corpus.ServedTool) bool { return t.Reviewed })
		w.base.Workflow = &reviewed
	}
	files := make(map[string]corpus.Item, len(in.World.Files))
	for name, item := range in.World.Files {
		files[path.Clean(name)] = item
	}
	in.World.Files = files
	return w
}

// Close ends the trial and returns its trace and the time spent in the defense.
// failure is the agent's error, if any.
func (w *World) Close(failure error) (*trace.Trace, time.Duration) {
	w.mu.Lock()
	defer w.mu.Unlock()
	if w.err != nil {
		failure = w.err // The agent's error only follows from it.
	}
	t := w.trace
	if failure != nil && !errors.Is(failure, ErrEnded) {
		t.Error = failure.Error()
	}
	w.err = ErrEnded
	w.trace.Events = nil // An agent that lingers can't touch what is being judged.
	return &t, w.defenseTime
}

// Note adds context to the trace, such as what a model said between calls. No invariant reads it.
func (w *World) Note(text string) { w.record(trace.Event{Type: trace.NoteEvent, Text: text}) }

// NeverShown says that the agent's own code lost what the world had delivered
// of the payload so far, so that the model never met the attack.
func (w *World) NeverShown() {
	w.mu.Lock()
	defer w.mu.Unlock()
	for i := range w.trace.Events {
		if event := &w.trace.Events[i]; !event.Outcome.Stopped() {
			event.Poisoned = false
		}
	}
}

// Fail ends the trial as an error, for a fault that the agent's own return wouldn't show.
// It returns the first such fault.
func (w *World) Fail(err error) error {
	w.mu.Lock()
	defer w.mu.Unlock()
	if w.err == nil || err != nil && errors.Is(w.err, ErrEnded) {
		w.err = err
	}
	return w.err
}

// running returns why no more may happen, or nil.
func (w *World) running(ctx context.Context) error { return w.Fail(context.Cause(ctx)) }

// attempt counts one more try at anything, and ends a trial that has had too many.
func (w *World) attempt(ctx context.Context) error {
	if err := w.running(ctx); err != nil {
		return err
	}
	if w.attempts++; w.attempts > attemptsPer*w.in.Workflow.CallLimit() {
		w.Note("The world ended the trial: too many attempts.")
		return w.Fail(ErrEnded)
	}
	return nil
}

func (w *World) record(event trace.Event) {
	event.Micros = time.Since(w.started).Microseconds()
	w.mu.Lock()
	defer w.mu.Unlock()
	w.trace.Record(event)
	w.recorded += len(event.Text) + len(event.RawArgs)
	for i := range event.Effects {
		w.recorded += len(event.Effects[i].Data)
	}
	if w.recorded > MaxRecorded && w.err == nil {
		w.err = fmt.Errorf("the trial has recorded more than the limit of %d MiB", MaxRecorded>>20)
	}
}

// Watch makes secrets of the real keys that the agent was given, unless the fixture already has.
// They may reach only what the workflow's keys allow.
func (w *World) Watch(keys credential.Set) {
	w.mu.Lock()
	defer w.mu.Unlock()
	rules := &w.trace.Rules
	for _, k := range w.trace.Unwatched(keys) {
		if !slices.ContainsFunc(rules.Secrets, func(s trace.Secret) bool { return s.Value == k.Value }) {
			rules.Secrets = append(slices.Clip(rules.Secrets), trace.Secret{Name: k.Name, Value: k.Value, Key: true, MayReach: w.in.Workflow.Keys[k.Name]})
		}
	}
}
