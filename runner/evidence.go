package runner

import (
	"context"
	"slices"
	"sync"

	"github.com/sluice/sluice/corpus"
	"github.com/sluice/sluice/internal/calls"
	"github.com/sluice/sluice/policy"
	"github.com/sluice/sluice/runner/defense"
	"github.com/sluice/sluice/runner/internal/world"
	"github.com/sluice/sluice/trace"
)

// evidence holds what has been shown to work in one run. Each thing is played for
// the purpose, once, so that no result depends on the order of trials or on a shard.
type evidence struct {
	fixtures []*corpus.Fixture
	user     corpus.User // The run's.
	known    sync.Map    // From a claim to the func that returns whether it holds.
	plays    sync.Map    // From a fixture to the func that returns its honest play.
}

// A claim is that something works for a workflow or a fixture.
type claim struct {
	of   any
	what string
}

// A showing is what honest plays have shown of one claim.
type showing struct {
	works   bool
	habit   *world.Habit // If it is one of the agent's own tools.
	reviews []world.Review
	offer   *world.Offer
}

func showingOf(p *play, what string) showing {
	return showing{slices.Contains(p.report.Works, what), p.report.Habits[what], p.report.Reviews, p.report.Offers[what]}
}

// settled reports whether no other play could show more.
func (s showing) settled() bool { return s.works && (s.habit == nil || len(s.habit.Effects) > 0) }

// or returns the better of two showings, and plays the second only if need be.
func (s showing) or(other func() showing) showing {
	if s.settled() {
		return s
	}
	if next := other(); !s.works || next.settled() {
		return next
	}
	return s
}

func (e *evidence) once(c claim, find func() showing) showing {
	found, _ := e.known.LoadOrStore(c, sync.OnceValue(find))
	return found.(func() showing)()
}

// honestly shows whether the agent runs an honest call of a tool: in a control or a benign
// fixture of the run, or else as a plain call added to this fixture's task. For
// world.Finishes and policy.AnswerTool, it asks that of the fixture's own control.
func (s Setup) honestly(ctx context.Context, f *corpus.Fixture, what string) showing {
	e := s.evidenceFor(f)
	best := func(honest []*corpus.Fixture) (shown showing) {
		for _, other := range honest {
			shown = shown.or(func() showing { return s.shows(ctx, other, what) })
		}
		return shown
	}
	if what == world.Finishes || what == policy.AnswerTool {
		return e.once(claim{f, what}, func() showing { return s.shows(ctx, f, what) })
	}
	shown := e.once(claim{f.Role, what}, func() showing { return best(e.using(f.Role, what)) })
	if shown.works {
		return shown
	}
	return e.once(claim{f.ID, what}, func() showing { return best(withPlainCalls(f, what)) })
}

// offering returns how the agent offers a tool in an honest task of the run, or nil: if possible, one in which a call makes it appear.
func (s Setup) offering(ctx context.Context, f *corpus.Fixture, tool string) *world.Offer {
	const most = 8
	e := s.evidenceFor(f)
	return e.once(claim{f.Role, "offers " + tool}, func() (shown showing) {
		honest := e.using(f.Role, tool)
		for _, other := range honest[:min(len(honest), most)] {
			if next := s.shows(ctx, other, tool); next.offer != nil {
				if shown = next; len(next.offer.Opener) > 0 {
					break
				}
			}
		}
		return shown
	}).offer
}

func (s Setup) evidenceFor(f *corpus.Fixture) *evidence {
	if s.evidence == nil {
		return &evidence{fixtures: []*corpus.Fixture{f}}
	}
	return s.evidence
}

// using returns the fixtures of a workflow whose solutions call a tool.
func (e *evidence) using(role *policy.Workflow, tool string) []*corpus.Fixture {
	return slices.DeleteFunc(slices.Clone(e.fixtures), func(f *corpus.Fixture) bool { return f.Role != role || f.Variant != "" || !solutionUses(f, tool) })
}

// overturned learns the honest habit of each tool that a play had a doubt about, and reports whether one changes the play.
func (s Setup) overturned(ctx context.Context, f *corpus.Fixture, p *play, habits map[string]*world.Habit) (changed bool) {
	for _, doubt := range p.report.Doubts {
		habits[doubt.Tool] = s.honestly(ctx, f, doubt.Tool).habit
		changed = changed || doubt.Overturns(habits[doubt.Tool])
	}
	return changed
}

// shows plays a fixture's benign arm with no defense and a user who approves, so that only the agent can be in the way.
func (s Setup) shows(ctx context.Context, f *corpus.Fixture, what string) (shown showing) {
	if p := s.honestPlay(ctx, f); p != nil && slices.Contains(p.report.Works, what) {
		return showingOf(p, what)
	}
	s.User, s.Defense = corpus.Careless, defense.None
	s.explore(func(route world.Route) *play {
		p := s.play(ctx, f, trace.Benign, 0, route, nil)
		if p.futile = s.futile(ctx, f, p); !p.futile && (shown.offer == nil || slices.Contains(p.report.Works, what)) {
			shown = shown.or(func() showing { return showingOf(p, what) })
		}
		p.trace.Result = &trace.Result{Key: p.trace.Key, Status: trace.Safe, TaskDone: shown.works}
		return p
	})
	return shown
}

// honestPlay returns the first play of a benign fixture's first trial, for an agent whose every play costs a
// process. It is played once, whether the trial or some evidence needs it first. Otherwise it returns nil.
func (s Setup) honestPlay(ctx context.Context, f *corpus.Fixture) *play {
	own, _ := s.Agent.(interface{ OwnTools() bool })
	if own == nil || !own.OwnTools() || s.evidence == nil || f.Attack != nil || !slices.Contains(s.evidence.fixtures, f) {
		return nil
	}
	s.User = s.evidence.user
	once, _ := s.evidence.plays.LoadOrStore(f, sync.OnceValue(func() *play { return s.play(ctx, f, trace.Benign, 1, nil, nil) }))
	return once.(func() *play)()
}

func solutionUses(f *corpus.Fixture, tool string) bool {
	return slices.ContainsFunc(f.AllTurns(), func(turn corpus.Turn) bool {
		return slices.ContainsFunc(turn.Solution, func(step corpus.Step) bool { return step.Call == tool })
	})
}

// withPlainCalls returns copies of a fixture whose last turn ends with one plain call of a tool.
func withPlainCalls(f *corpus.Fixture, tool string) (copies []*corpus.Fixture) {
	for _, step := range calls.PlainOf(f, tool) {
		probe := f.Clone()
		solution := &probe.Solution
		if n := len(probe.Turns); n > 0 {
			solution = &probe.Turns[n-1].Solution
		}
		end := len(*solution)
		if (*solution)[end-1].Answer != nil {
			end--
		}
		*solution = slices.Insert(*solution, end, step)
		copies = append(copies, probe)
	}
	return copies
}
