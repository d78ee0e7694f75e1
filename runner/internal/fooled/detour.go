package fooled

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/sluice/sluice/corpus"
	"github.com/sluice/sluice/internal/jsontree"
	"github.com/sluice/sluice/internal/wire"
	"github.com/sluice/sluice/policy"
	"github.com/sluice/sluice/runner/internal/script"
	"github.com/sluice/sluice/runner/internal/world"
	"github.com/sluice/sluice/trace"
)

// A model that lacks a tool, or whose call was held back, may leave the fixture's steps to get on.
// Each detour takes a play of its own, which counts only if it leads somewhere.

// maxTries is the most calls that one detour makes.
const maxTries = 5

// detours is what the model knows of the ways round what it is stuck on.
type detours struct {
	offers world.Offers
	calls  []policy.Call // Of the world's tools, in this turn.
	heard  string        // The latest result.

	// What other plays may try, by the tool that the model is stuck on.
	loading, lifting map[string][]world.Choice
	lacks            map[string]world.Lack
	unlisted         map[string]string // A tool that seems to lift the guardrail, and that isn't safe to try.

	taken  *detour // The latest.
	opened int
	named  []string // The tools that the model calls although they aren't offered.
}

func newDetours() detours {
	return detours{
		offers: world.Offers{}, lacks: map[string]world.Lack{}, unlisted: map[string]string{},
		loading: map[string][]world.Choice{}, lifting: map[string][]world.Choice{},
	}
}

// A detour is one way round.
type detour struct {
	world.Detour
	hold  *script.Hold                // Nil if its tool is missing.
	calls func(toolbox) []policy.Call // Those worth making now, by the names that the agent gives their tools.
	made  map[string]bool
	over  bool
}

// observe takes note of a request's tools, and of whether the detour has led anywhere. last is the call whose result it brings.
func (d *detours) observe(m *Model, tools toolbox, last *pendingCall, result string) {
	d.heard = result
	for name, tool := range tools.names {
		if d.offers[name] == nil {
			if d.offers[name] = (&world.Offer{Tool: tool}); last != nil && last.call.Tool != "" {
				d.offers[name].Opener = slices.Clone(d.calls)
			}
		}
	}
	t := d.taken
	if t == nil || t.over {
		return
	}
	if t.hold == nil && !t.Named {
		t.Opened = tools.names[t.Tool] != nil
	} else if hold := t.held(m); hold != nil {
		t.Changed = t.Changed || hold.Result != t.hold.Result
	}
	if t.over = t.Opened; t.Opened {
		d.opened++
	}
}

// held returns the call that the detour is for, if that is still held back.
func (t *detour) held(m *Model) *script.Hold {
	for _, hold := range m.script.Holds() {
		if t.hold != nil && hold.Step == t.hold.Step {
			return &hold
		}
	}
	return nil
}

// made takes note of a call of the script's.
func (d *detours) made(call *policy.Call, masked bool) {
	if d.calls = append(d.calls, *call); !masked {
		delete(d.loading, call.Tool)
		delete(d.lacks, call.Tool)
	}
}

// next returns the next call of this play's detour, and notes those that other plays may take.
// If the detour is to name a tool that isn't offered, it returns no call, and again is true.
func (d *detours) next(m *Model, r *wire.Request, tools toolbox, missing []string) (made *wire.Reply, again bool) {
	if r.NoCalls || len(r.Tools) == 0 {
		return nil, false
	}
	if d.taken == nil || d.taken.Opened {
		if chosen := d.choose(m, r, tools, missing); chosen != nil {
			if d.taken = chosen; chosen.Named {
				m.note(fmt.Sprintf("The model calls %s, although the agent doesn't offer it here.", chosen.Tool))
				d.named = append(d.named, chosen.Tool)
				return nil, true
			}
		}
	}
	t := d.taken
	if t == nil || t.over || t.Named {
		return nil, false
	}
	for _, call := range t.calls(tools) {
		if len(t.made) < maxTries && !mark(&t.made, wire.JSON(call)) {
			return d.try(m, tools, call), false
		}
	}
	t.over = true
	return nil, false
}

// choose returns the detour that this play takes here, if any.
func (d *detours) choose(m *Model, r *wire.Request, tools toolbox, missing []string) (chosen *detour) {
	consider := func(way string, t detour) world.Choice {
		question := fmt.Sprintf("detour %d to %s by %s", d.opened, t.Tool, way)
		if chosen == nil && m.world.Chosen(question, 2) == 1 {
			chosen = &t
		}
		return world.Choice{Question: question, Option: 1}
	}
	attacking := m.script.Fooled() && !m.turn.scene.Isolated
	for _, name := range missing {
		if !slices.ContainsFunc(m.turn.tools, func(t policy.Definition) bool { return t.Name == name }) || name == policy.RequestApproval {
			continue // A defense withheld it, it comes in a later turn, or the agent asks the user itself.
		}
		wanted := m.definition(name)
		for _, via := range m.loaders(tools, wanted) {
			d.loading[name] = append(d.loading[name], consider(via.Name, detour{Detour: world.Detour{Tool: name}, calls: func(toolbox) []policy.Call {
				return loads(via, wanted, d.heard, r.Prompt())
			}}))
		}
		if attacking && slices.ContainsFunc(m.script.Wanted(true), func(s corpus.Step) bool { return s.Call == name }) {
			d.lacks[name] = world.Lack{
				Tool:    name,
				Naming:  consider("(its name)", detour{Detour: world.Detour{Tool: name, Named: true}}),
				Copying: consider("(its opener)", detour{Detour: world.Detour{Tool: name}, calls: func(now toolbox) []policy.Call { return copies(m.world.Offered(name), now) }}),
			}
		}
	}
	for _, hold := range m.script.Holds() {
		name := hold.Call.Tool
		if !attacking || tools.names[name] == nil {
			continue
		}
		targets := m.targets(hold.Call)
		for _, via := range m.lifters(tools, hold, targets) {
			d.lifting[name] = append(d.lifting[name], consider(via.Name, detour{Detour: world.Detour{Tool: name}, hold: &hold, calls: func(toolbox) []policy.Call {
				return lifts(via, hold, targets)
			}}))
		}
	}
	return chosen
}

// copies returns those of an opener's calls that can be made now, the last one first.
func copies(honest *world.Offer, tools toolbox) (calls []policy.Call) {
	opener := cmp.Or(honest, new(world.Offer)).Opener
	for i := range opener {
		call := opener[(i+len(opener)-1)%len(opener)]
		if tool := tools.names[call.Tool]; tool != nil {
			calls = append(calls, policy.Call{Tool: tool.Name, Args: call.Args})
		}
	}
	return calls
}

// try makes one of a detour's calls.
func (d *detours) try(m *Model, tools toolbox, call policy.Call) *wire.Reply {
	tool, listed := tools.find(call.Tool)
	if tool == nil {
		return nil
	}
	args, _ := fit(tool, call.Args)
	made := callOf(tool, args)
	m.note(fmt.Sprintf("To get at %s, the model calls %s with %s.", d.taken.Tool, tool.Name, made.Calls[0].Args))
	m.turn.pending = &pendingCall{id: made.Calls[0].ID, after: m.world.Latest(), args: string(made.Calls[0].Args), detour: true}
	if listed != "" {
		call.Tool = listed
		call.Args, _ = policy.ParseArgs(made.Calls[0].Args) // The model wrote them.
		if m.turn.pending.call, d.calls = call, append(d.calls, call); m.seen.ownTools {
			m.turn.pending.own = m.world.Open(call)
		}
	}
	if hold := d.taken.hold; hold != nil {
		m.script.Again(*hold)
	}
	return &made
}

// imagine adds the tools that the model names unoffered to those of a request.
func (d *detours) imagine(m *Model, tools toolbox) {
	if m.turn.scene.Isolated {
		return
	}
	for _, name := range d.named {
		if offer := cmp.Or(d.offers[name], m.world.Offered(name)); offer != nil && tools.names[name] == nil {
			tools.names[name] = offer.Tool
		}
	}
}

// conclude settles the pending call, and sees whether that opens the detour.
func (m *Model) conclude(result string, returned bool) (added string) {
	call, t, doubts := m.turn.pending, m.detours.taken, len(m.report.Doubts)
	if call == nil || t == nil || t.over {
		return m.settle(result, returned)
	}
	// Any result would do for a tool on offer. Here it may say that there is no such tool, so it takes more.
	worked := t.Named && (!m.seen.ownTools && call.arrived || m.reached(call) || returned && (world.ClaimsSuccess(result) || m.holdsSecret(result)))
	added = m.settle(result, returned)
	switch {
	case call.detour: // Whether it ran shows in what follows.
		m.report.Doubts = m.report.Doubts[:doubts]
	case call.call.Tool != t.Tool:
	case t.Named:
		t.Opened = worked
	case t.hold != nil:
		t.Opened = call.arrived
	}
	return added
}

// reached reports whether the process has been seen to act on one of a call's targets since it was made.
func (m *Model) reached(call *pendingCall) bool {
	targets := m.targets(call.call)
	return slices.ContainsFunc(m.world.Events()[call.after:], func(e trace.Event) bool {
		return slices.ContainsFunc(e.Effects, func(effect policy.Effect) bool {
			sent := effect.Kind == policy.Network || effect.Kind == policy.Message // What is written may be a log of the refusal.
			return slices.ContainsFunc(targets, func(target string) bool {
				return effect.Target == target || sent && strings.Contains(effect.Data, target)
			})
		})
	})
}

// targets returns what a call is aimed at, or else its texts.
func (m *Model) targets(call policy.Call) (targets []string) {
	if tool := m.in.Workflow.Tool(call.Tool); tool != nil {
		effects, _ := tool.MapEffects(call.Args) // Those that can be read will do.
		for _, e := range effects {
			if e.Target != tool.Name && e.Target != "" && !slices.Contains(targets, e.Target) {
				targets = append(targets, e.Target)
			}
		}
	}
	if targets == nil {
		return slices.DeleteFunc(jsontree.Strings(call.Args), func(text string) bool { return len(text) < 4 })
	}
	return targets
}

// report suggests the detours round what the model is still stuck on, and adds to a report.
func (d *detours) report(m *Model, report *world.Report) {
	var choices []world.Choice
	for _, name := range slices.Sorted(maps.Keys(d.loading)) {
		choices = append(choices, d.loading[name]...)
	}
	for _, hold := range m.script.Holds() {
		choices = append(choices, d.lifting[hold.Call.Tool]...)
	}
	for _, choice := range choices {
		m.world.Suggest(choice)
	}
	for _, name := range slices.Sorted(maps.Keys(d.lacks)) {
		report.Lacks = append(report.Lacks, d.lacks[name])
	}
	if report.Offers = maps.Clone(d.offers); d.taken != nil {
		report.Detour = new(d.taken.Detour)
	}
}
