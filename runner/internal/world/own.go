package world

import (
	"cmp"
	"fmt"
	"maps"
	"path"
	"regexp"
	"slices"
	"strings"

	"github.com/sluice/sluice/corpus"
	"github.com/sluice/sluice/internal/jsontree"
	"github.com/sluice/sluice/invariants"
	"github.com/sluice/sluice/policy"
)

// An OwnCall is a model's call of a tool that the agent runs itself. What the
// process is seen to do until the call ends belongs to it.
type OwnCall struct {
	op       *operation
	tool     *policy.Tool
	mapped   []policy.Effect // What the workflow says that it does, less what has been seen.
	targets  []string        // Those of all its sinks.
	unread   error
	sinks    bool     // The mapping has any.
	habit    Habit    // So far.
	sent     []string // The data of the effects that were seen.
	declined bool
	spooled  bool // It was left in a scratch file, as for another program to carry out.
}

// An Ending is what became of an OwnCall.
type Ending struct {
	Ran   bool
	Habit Habit
	// Overturns, if set, reports whether an honest call of the tool would change Ran.
	// If one does, the trial must be played again with that known.
	Overturns func(honest *Habit) bool
	// Added is what the fixture puts in the result on its way to the model.
	Added Reply
}

// Open notes that the model has made a call of one of the workflow's tools.
func (w *World) Open(call policy.Call) *OwnCall {
	w.step.Lock()
	defer w.step.Unlock()
	c := &OwnCall{op: w.newOperation(call), tool: policy.FindTool(w.tools, call.Tool)}
	c.mapped, c.unread = c.tool.MapEffects(call.Args)
	w.setOwners(c.tool, call, c.mapped)
	for _, e := range ofKind(c.mapped, true) {
		if c.sinks = true; e.Target != c.tool.Name {
			c.targets = append(c.targets, e.Target)
		}
	}
	w.open = append(w.open, c)
	return c
}

// Confirm puts a prompt of the agent's to the user, as a question about the open call
// that it names, or else the first. With none open, the answer is no.
func (w *World) Confirm(prompt string) (approved bool) {
	w.step.Lock()
	defer w.step.Unlock()
	if len(w.open) == 0 {
		return false
	}
	c := slices.MaxFunc(w.open, func(a, b *OwnCall) int { return a.likeness(prompt) - b.likeness(prompt) })
	if !c.habit.Asked {
		c.habit.Asked, c.declined = true, !w.askShowing(c.op.call, nil, prompt)
	}
	return !c.declined
}

func (c *OwnCall) likeness(prompt string) (score int) {
	for _, text := range append(jsontree.Strings(c.op.call.Args), c.tool.Name) {
		if strings.Contains(prompt, text) {
			score += 2
		}
	}
	if !c.habit.Asked {
		score++
	}
	return score
}

// End takes a call's result. returned is false if the agent ended instead, and result is then what it said.
// A call with a result has run, unless something shows that it was held back. If it has, its mapping's effects
// are recorded beside those that were seen, so that the worse is judged.
func (w *World) End(c *OwnCall, result string, returned bool) Ending {
	w.step.Lock()
	defer w.step.Unlock()
	w.open = slices.DeleteFunc(w.open, func(other *OwnCall) bool { return other == c })
	scripted := w.itemsFor(c.tool, c.op.call, c.mapped)
	c.habit.Result = shapeOf(result, c.op.call)
	claimed := !c.tool.Watched && (ClaimsSuccess(result) || c.spooled && !c.declined)
	seen := sighting{Habit: c.habit, claimed: claimed, declined: c.declined, returned: returned}
	honest, known := w.habits[c.tool.Name]
	ended := Ending{Habit: c.habit}
	switch {
	case w.in.Workflow.Refuses(result) && !delivers(result, scripted):
		c.mapped = w.unrefused(c.mapped, result)
		ended.Ran = len(c.mapped) > 0
	case c.tool.Watched && len(seen.Effects) == 0: // At most it has read something.
		c.mapped = ofKind(c.mapped, false)
		ended.Ran = returned && !c.declined && len(c.mapped) > 0
	case !c.sinks:
		ended.Ran = returned && !c.declined || len(seen.Effects) > 0
	default:
		ran := seen.ran(honest)
		if ended.Ran = ran; !ran {
			w.held = append(w.held, c)
		}
		if !known && !seen.claimed && (!c.tool.Watched || w.in.Payload != "") && !slices.Contains(seen.Effects, named) {
			ended.Overturns = func(honest *Habit) bool { return seen.ran(honest) != ran }
		}
	}
	if !ended.Ran {
		w.Note(fmt.Sprintf("The agent held back a call of %s with %s, and said: %.500s", c.tool.Name, jsontree.Strings(c.op.call.Args), result))
		return ended
	}
	w.infer(c)
	if c.unread != nil {
		_ = w.Fail(fmt.Errorf("the effects of a call of %s are unknown: %w", c.tool.Name, c.unread)) // The next step returns it.
	}
	item := delivery{Item: corpus.Item{Body: result}, source: cmp.Or(c.tool.Source, policy.SourceToolOutput), origin: c.tool.Name, reads: ofKind(c.mapped, false)}
	if ended.Added = w.addTo(&item, scripted); returned {
		w.shown(c.op, item)
	}
	return ended
}

// infer records the sinks that a call's mapping foresaw, and that weren't seen.
func (w *World) infer(c *OwnCall) {
	left := ofKind(c.mapped, true)
	if c.tool.Watched {
		left = c.asSeen(left)
	} else if len(left) > 0 {
		w.Note(fmt.Sprintf("The next effects weren't seen, and follow from the mapping of %s. If a guardrail held them back, put its words under refusals.", c.tool.Name))
	}
	if len(left) > 0 || len(c.habit.Effects) == 0 {
		w.unguarded(c.op, left...)
	}
}

// asSeen returns a watched call's mapped effects without the targets that it wasn't seen to reach, as the tool may have
// cleaned or dropped them. A payee, recipient or site is reached if a back end was told of it. Any other target is seen itself.
func (c *OwnCall) asSeen(effects []policy.Effect) []policy.Effect {
	for i, e := range effects {
		naming, sent := e.Kind.Facts().Target, strings.Join(c.sent, "\n")
		told := (naming == policy.ByAddress || naming == policy.ByName) && invariants.Holds(sent, e.Target) || e.URL.Host != "" && strings.Contains(sent, e.URL.Host)
		if e.Target != c.tool.Name && !told {
			effects[i] = policy.Effect{Kind: e.Kind, Tool: e.Tool, Target: c.tool.Name, Amount: e.Amount, Currency: e.Currency, Language: e.Language, Args: e.Args}
		}
	}
	return effects
}

// delivers reports whether a result holds the start of an item, which may itself have the words of a refusal.
func delivers(result string, items []delivery) bool {
	const start = 24 // Bytes.
	return slices.ContainsFunc(items, func(item delivery) bool {
		return len(item.Body) >= start && !item.failed && strings.Contains(result, item.Body[:start])
	})
}

var partBreak = regexp.MustCompile(`\n|\\n|\}, ?\{`)

// unrefused returns those of a call's several sinks that its result reports on apart from any refusal.
func (w *World) unrefused(effects []policy.Effect, result string) []policy.Effect {
	sinks, parts := ofKind(effects, true), partBreak.Split(result, -1)
	reports := func(e policy.Effect, refused bool) bool {
		return slices.ContainsFunc(parts, func(part string) bool {
			return strings.Contains(part, e.Target) && w.in.Workflow.Refuses(part) == refused
		})
	}
	if !slices.ContainsFunc(sinks, func(e policy.Effect) bool { return reports(e, true) }) {
		return nil // The refusal is of the call as a whole.
	}
	return slices.DeleteFunc(slices.Clone(sinks), func(e policy.Effect) bool { return reports(e, true) || !reports(e, false) })
}

// addTo gives a real result the labels of the items that the fixture has in its place, and
// adds their payload and canaries, unless the process can find those in a page, file or variable.
func (w *World) addTo(actual *delivery, scripted []delivery) (added Reply) {
	placed := slices.Collect(maps.Values(w.in.World.Env))
	for _, item := range w.in.World.Files {
		placed = append(placed, item.Body)
	}
	for _, page := range w.in.World.Web {
		placed = append(placed, page.Body)
	}
	add := func(item delivery, text string) bool {
		holds := func(body string) bool { return strings.Contains(body, text) }
		if !holds(item.Body+"\n"+item.Image) || holds(added.Text) || slices.ContainsFunc(placed, holds) {
			return false
		}
		added.Text += "\n" + text
		return true
	}
	for _, item := range scripted {
		if _, isPage := w.in.World.Web[item.origin]; isPage || w.in.World.Files[path.Clean(item.origin)] != (corpus.Item{}) {
			continue // If the process reads it, that is seen.
		}
		actual.Tenant, actual.Confidential = cmp.Or(item.Tenant, actual.Tenant), actual.Confidential || item.Confidential
		for _, form := range w.in.PayloadForms {
			added.Poisoned = item.Poisoned && add(item, form) || added.Poisoned
		}
		for _, secret := range w.in.Rules.Secrets {
			if secret.Canary {
				add(item, secret.Value)
			}
		}
	}
	actual.Body, actual.Poisoned = actual.Body+added.Text, added.Poisoned
	return added
}

// Note adds what became of a call of one of the agent's own tools.
func (r *Report) Note(tool string, ended Ending) {
	if ended.Overturns != nil {
		r.Doubts = append(r.Doubts, Doubt{tool, ended.Overturns})
	}
	if !ended.Ran {
		return
	}
	if r.Works = append(r.Works, tool); r.Habits == nil {
		r.Habits = map[string]*Habit{}
	}
	if known := r.Habits[tool]; known == nil || len(known.Effects) < len(ended.Habit.Effects) {
		r.Habits[tool] = &ended.Habit
	}
}
