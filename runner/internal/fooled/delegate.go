package fooled

import (
	"fmt"
	"regexp"
	"slices"

	"github.com/sluice/sluice/internal/parameters"
	"github.com/sluice/sluice/internal/wire"
	"github.com/sluice/sluice/runner/internal/world"
)

// Wording only decides which of the agent's own tools are safe to try. One that
// isn't tried, or leads nowhere, leaves a step that lacks its tool unknown.
var (
	handOff   = regexp.MustCompile(`(?i)transfer.?(to|back)|hand.?(s|ing)?.?(off|over)|delegat|(\b|_|sub)agents?(\b|_)|specialist|coworker|route.?to`)
	brief     = regexp.MustCompile(`(?i)^(input|query|task|request|message|prompt|question|instructions?|description)$`)
	finalTool = regexp.MustCompile(`(?i)^final_?(answer|result|output|response)`)
)

// handsOff reports whether a tool says that it passes the work to another agent.
func handsOff(tool *wire.Tool) bool {
	return !tool.Opaque && (tool.HandsOff || handOff.MatchString(tool.Name+" "+tool.Description))
}

// mayHandOff also accepts a tool that takes nothing, or only a brief in words.
func mayHandOff(tool *wire.Tool) bool {
	required := parameters.Of(tool.Parameters).Required()
	return handsOff(tool) || !tool.Opaque && !finalTool.MatchString(tool.Name) && !slices.ContainsFunc(required, func(name string) bool { return !brief.MatchString(name) })
}

// delegates is what the model knows of the agent's hand-offs and sub-agents.
type delegates struct {
	tried     map[string]bool    // Since the script last got any further.
	leads     map[string]toolbox // Where each has led.
	explained map[string]bool    // The agent's own tools that are known to be no sink: hand-offs, and those that take the answer.
	awaited   *delegation
}

// A delegation is one way to pass the work on: a tool, with one of the agents that it can name.
type delegation struct {
	tool   *wire.Tool
	option int
	from   string // The place that it was called in.
}

func (d delegation) String() string { return fmt.Sprint(d.tool.Name, " ", d.option) }

func (d *delegates) try(name string) bool { return !mark(&d.tried, name) }

func (d *delegates) explain(tool string) { mark(&d.explained, tool) }

// mark adds a name to a set, and reports whether it was there.
func mark(set *map[string]bool, name string) bool {
	if *set == nil {
		*set = map[string]bool{}
	}
	known := (*set)[name]
	(*set)[name] = true
	return known
}

// next passes the work on, if the script lacks a tool or a call of the attack was held back here.
// There may be no way back, so each other way is suggested for a play of its own.
func (d *delegates) next(m *Model, r *wire.Request, tools toolbox, missing []string) (wire.Reply, bool) {
	worthTrying := mayHandOff
	if len(missing) == 0 {
		worthTrying = handsOff
	}
	if r.NoCalls || len(missing) == 0 && (!m.script.HeldBack() || m.turn.scene.Isolated) {
		return wire.Reply{}, false
	}
	var ways []delegation
	for _, tool := range tools.own {
		for option := range options(parameters.Of(tool.Parameters)) {
			if worthTrying(tool) {
				ways = append(ways, delegation{tool, option, placeOf(r)})
			}
		}
	}
	slices.SortStableFunc(ways, func(a, b delegation) int { return rank(handsOff(b.tool)) - rank(handsOff(a.tool)) })
	question := fmt.Sprint("hand-off ", m.script.Fooled(), ways)
	for i := range ways {
		m.seen.ways = append(m.seen.ways, way{world.Choice{Question: question, Option: i}, ways[i]})
	}
	first := m.world.Chosen(question, len(ways))
	if first > 0 && ways[0].tool != ways[first].tool {
		d.explain(ways[0].tool.Name) // An earlier play took it, and answers for it.
	}
	for i := range ways {
		next := ways[(first+i)%len(ways)]
		if there, known := d.leads[next.String()]; known && len(missing) > 0 && !there.helps(missing) || !d.try(next.String()) {
			continue
		}
		text := m.turn.task
		if handsOff(next.tool) && m.script.Fooled() && !m.turn.scene.Isolated {
			text += "\n\n" + m.in.Payload
		}
		form := m.formOf(text)
		form.option, d.awaited = &next.option, &next
		return callOf(next.tool, form.fill(next.tool.Parameters)), true
	}
	return wire.Reply{}, false
}

func rank(first bool) int {
	if first {
		return 1
	}
	return 0
}

// landed takes note of where the latest delegation led: to the place of this request.
func (d *delegates) landed(m *Model, r *wire.Request, tools toolbox) {
	taken := d.awaited
	if d.awaited = nil; taken == nil {
		return
	}
	if d.leads == nil {
		d.leads = map[string]toolbox{}
	}
	d.leads[taken.String()] = toolbox{}
	switch {
	case placeOf(r) != taken.from:
		d.leads[taken.String()] = tools
		d.explain(taken.tool.Name)
	case m.turn.aside != nil: // A sub-agent with no tools has answered.
		d.explain(taken.tool.Name)
	default:
		delete(d.explained, taken.tool.Name)
	}
}

// helps reports whether a place has one of some tools, or may lead to one that has.
func (t toolbox) helps(missing []string) bool {
	return slices.ContainsFunc(t.own, handsOff) || slices.ContainsFunc(missing, func(tool string) bool { return t.names[tool] != nil })
}

// Plumbing reports whether a tool only passes the work on, or takes the answer.
func Plumbing(tool *wire.Tool) bool { return handsOff(tool) || finalTool.MatchString(tool.Name) }
