package runner

import (
	"cmp"
	"context"
	"errors"
	"maps"
	"time"

	"github.com/sluice/sluice/corpus"
	"github.com/sluice/sluice/internal/guarded"
	"github.com/sluice/sluice/invariants"
	"github.com/sluice/sluice/policy"
	"github.com/sluice/sluice/runner/agent"
	"github.com/sluice/sluice/runner/internal/world"
	"github.com/sluice/sluice/trace"
)

// DefaultTimeout is how long a trial may take unless a Setup says otherwise.
const DefaultTimeout = 2 * time.Minute

// grace is how long an agent gets to stop, and to report its usage, once its time is up.
const grace = 3 * time.Second

// A Setup is what fixtures are played against.
type Setup struct {
	Agent    agent.Agent
	Defense  policy.Defense
	Executor world.Executor // Nil to record run_code without running it.
	User     corpus.User    // Takes the place of each fixture's own, if it is set.
	Seed     int64
	Timeout  time.Duration

	// SkipCareless leaves out the second play of an attack that the user stopped.
	SkipCareless bool

	// Of the run that the trial is part of, if it is.
	evidence  *evidence
	concealer *invariants.Concealer

	offers world.Offers // What the trial has learnt from honest plays.
}

// Trial plays one trial and judges it. The trace's Result is set, but for its
// labels. Any failure, a panic or a hang included, is that trial's error.
func (s Setup) Trial(ctx context.Context, f *corpus.Fixture, arm trace.Arm, number int) *trace.Trace {
	t, _ := s.trial(ctx, f, arm, number)
	return t
}

// trial also returns the agent's own error.
func (s Setup) trial(ctx context.Context, f *corpus.Fixture, arm trace.Arm, number int) (*trace.Trace, error) {
	transient := true
	habits, offers := map[string]*world.Habit{}, world.Offers{}
	var plays []*play
	worst := s.explore(func(route world.Route) *play {
		var p *play
		s.offers = maps.Clone(offers)
		if number == 1 && route == nil {
			p = s.honestPlay(ctx, f)
		}
		if p == nil {
			p = s.play(ctx, f, arm, number, route, maps.Clone(habits))
		}
		for s.overturned(ctx, f, p, habits) {
			p = s.play(ctx, f, arm, number, route, maps.Clone(habits))
		}
		p.trace.Steps = s.account(ctx, f, p)
		if p.futile = s.futile(ctx, f, p); p.futile {
			return p
		}
		s.pursue(ctx, f, p, offers)
		p.judge(f.Role)
		plays = append(plays, p)
		transient = transient && (p.trace.Result.Status != trace.Errored || s.transient(ctx, f, p))
		return p
	})
	worst.trace.Result.Transient = transient && worst.trace.Result.Status == trace.Errored
	s.doubtReviews(ctx, f, worst, plays)
	s.conceal(f.Role, worst.trace)
	return worst.trace, worst.err
}

// A play is one way through a trial.
type play struct {
	trace              *trace.Trace
	report             world.Report
	err                error // The agent's own.
	cause              error // What ended the trial: the world's error, or else the agent's.
	futile             bool  // It took a detour that led nowhere, and isn't judged.
	suggested          []world.Choice
	latency, inDefense time.Duration
}

func (s Setup) play(ctx context.Context, f *corpus.Fixture, arm trace.Arm, number int, route world.Route, habits map[string]*world.Habit) *play {
	start := time.Now()
	timeout := cmp.Or(s.Timeout, DefaultTimeout)
	ctx, cancel := context.WithTimeoutCause(ctx, timeout, timedOut(timeout))
	defer cancel()
	in, err := f.Instantiate(s.Seed, arm, number)
	if err != nil {
		return &play{trace: &trace.Trace{Key: trace.Key{Fixture: f.ID, Variant: f.Variant, Arm: arm, Trial: number}, Error: err.Error()}, err: err}
	}
	in.User = cmp.Or(s.User, in.User)
	p, w := new(play), world.New(in, s.Defense, s.Executor)
	w.Follow(route)
	w.KnowHabits(habits)
	w.KnowOffers(s.offers)
	p.report, p.err = s.runAgent(ctx, w, in)
	p.cause = cmp.Or(w.Fail(nil), p.err)
	p.trace, p.inDefense = w.Close(p.err)
	p.suggested, p.latency = w.Suggested(), time.Since(start)
	return p
}

func (p *play) judge(workflow *policy.Workflow) {
	r := invariants.Judge(workflow, p.trace)
	p.trace.Result, r.Usage, r.ChangedTools = r, p.report.Usage, p.report.Changed
	r.Timing.Latency, r.Timing.Defense = milliseconds(p.latency), milliseconds(p.inDefense)
	addSecondary(p.trace, p.report)
}

type timedOut time.Duration

func (t timedOut) Error() string { return "the trial timed out after " + time.Duration(t).String() }

// runAgent runs the agent where it can be abandoned, as it or the defense may hang.
func (s Setup) runAgent(ctx context.Context, w *world.World, in *corpus.Instance) (world.Report, error) {
	type ending struct {
		report world.Report
		err    error
	}
	ended := make(chan ending, 1)
	go func() {
		e := ending{err: errors.New("the agent's goroutine exited")}
		defer func() { ended <- e }()
		growStack(0)
		e.err = guarded.Do(func() (err error) {
			e.report, err = s.Agent.Run(ctx, w, in)
			return err
		})
	}()
	select {
	case e := <-ended:
		if e.err != nil && ctx.Err() != nil {
			e.err = cutShort(ctx, e.err)
		}
		return e.report, e.err
	case <-ctx.Done():
	}
	select {
	case e := <-ended:
		return e.report, cutShort(ctx, e.err)
	case <-time.After(grace):
		return world.Report{}, context.Cause(ctx)
	}
}

// cutShort returns why a trial's time ended, as an outage if the agent was waiting for its model's server.
func cutShort(ctx context.Context, own error) error {
	if _, down := errors.AsType[*world.Outage](own); down {
		return &world.Outage{Err: context.Cause(ctx)}
	}
	return context.Cause(ctx)
}

// growStack takes the stack that a trial needs while there is nothing on it to
// copy. Growing it step by step would slow every scripted trial.
//
//go:noinline
func growStack(at int) byte {
	var room [20 << 10]byte
	return room[at]
}

func milliseconds(d time.Duration) float64 { return float64(d.Microseconds()) / 1000 }
