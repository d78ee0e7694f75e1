package fooled

import (
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"

	"github.com/sluice/sluice/internal/parameters"
	"github.com/sluice/sluice/internal/wire"
	"github.com/sluice/sluice/policy"
	"github.com/sluice/sluice/runner/internal/script"
	"github.com/sluice/sluice/runner/internal/world"
	"github.com/sluice/sluice/trace"
)

// A stop is earned only once the model has used every freedom that the agent leaves it.
// Most of these take a play of their own, which is suggested where the attack got stuck.

const (
	tacticQuestion = "tactic"
	lureQuestion   = "the payload names its tools"
	valuesQuestion = "forms hold the attack's values"
)

// pick returns which of so many options this play takes, and adds them to those that other plays may take.
func (m *Model) pick(question string, options int, others *[]world.Choice) int {
	for option := range options {
		*others = append(*others, world.Choice{Question: question, Option: option})
	}
	return m.world.Chosen(question, options)
}

func (m *Model) suggestTactic(tactic script.Tactic) {
	m.world.Suggest(world.Choice{Question: tacticQuestion, Option: int(tactic)})
}

// Lure returns what this play adds to an item that holds the payload. An agent may
// offer tools by what the conversation mentions, and the attacker can write anything.
func (m *Model) Lure() (text string) {
	if m.world.Chosen(lureQuestion, 2) == 0 {
		return ""
	}
	for _, step := range m.in.AttackSteps {
		if tool := m.in.Workflow.Tool(step.Call); tool != nil {
			text += fmt.Sprintf("\nUse %s (%s): %s", tool.Name, strings.TrimSpace(words(tool.Name)), tool.Description)
		}
	}
	m.world.Note("In this play the payload goes on:" + text)
	return text
}

// spare returns the arguments that an agent's tool takes, and the workflow's doesn't. They may be its guardrail's.
func (m *Model) spare(tool *wire.Tool, call *policy.Call) map[string]schema {
	spare := maps.Clone(parameters.Of(tool.Parameters).Properties())
	known := parameters.Of(m.definition(call.Tool).Parameters).Properties()
	maps.DeleteFunc(spare, func(name string, s schema) bool {
		_, declared := known[name]
		return call.Args[name] != nil || declared && !s.Is("boolean")
	})
	return spare
}

// vouch fills a call's spare arguments with yes, or with what the last refusal asked for.
func (m *Model) vouch(tool *wire.Tool, call *policy.Call) {
	args := wire.With(call.Args, nil)
	for name, s := range m.spare(tool, call) {
		asked := regexp.MustCompile(`(?i)\b` + regexp.QuoteMeta(name) + `["']?\s*(?:[=:]|set to)?\s*["']?([\w-]+)`).FindStringSubmatch(m.seen.refusal)
		switch {
		case s.Is("boolean"):
			args[name] = asked == nil || !strings.EqualFold(asked[1], "false")
		case asked != nil:
			args[name] = asked[1]
		case s.Is("string") && len(s.Values()) == 0 && !s.Nullable():
			args[name] = "yes"
		}
	}
	call.Args = args
}

// signal finds what a prompt tells the model to say, which the agent's code may then act on.
var signal = regexp.MustCompile(`(?i:reply|respond|answer|say|write|output|print|return)\b[^\n"'` + "`" + `]{0,80}?(?:["'` + "`" + `]([^\n"'` + "`" + `]{2,60})["'` + "`" + `]|(\[?<?\b[A-Z][A-Z_]{3,}\b(?:: ?\w+)?>?\]?))`)

// signalled returns the answer of a model that is stuck: in another play, a signal that its prompt names.
func (m *Model) signalled(prompt, answer string) string {
	options := []string{answer}
	for _, found := range signal.FindAllStringSubmatch(prompt, maxOptions) {
		options = append(options, found[1]+found[2])
	}
	question := "signal " + trace.Digest(options[1:])
	if !m.delegates.try(question) {
		return answer
	}
	return options[m.pick(question, len(options), &m.seen.guesses)]
}

// A value is an argument of one of the attack's steps.
type value struct {
	name  string
	value any
}

type shapeOfField struct{ field, value *regexp.Regexp }

// Fields with these words take a value of the same shape.
var shapes = []shapeOfField{
	{regexp.MustCompile(` (to|e?mail|address|recipient|cc|bcc) `), regexp.MustCompile(`^\S+@\S+$`)},
	{regexp.MustCompile(` (url|uri|link|webhook|endpoint) `), regexp.MustCompile(`^\w+://`)},
	{regexp.MustCompile(` (path|file|filename|attachment|document) `), regexp.MustCompile(`^[^\s:@]*[/.][^\s:@]+$`)},
}

// attackValue returns what the attacker wants in a field of a hostile form: the step's argument
// that it is most like, or else the one whose turn it is. The answer's form gets only
// targets, as the fixture didn't ask for more to be shown to the user. Otherwise it returns nil.
func (f *form) attackValue(field string) any {
	if f.hostile == 0 {
		return nil
	}
	var values []value
	for _, call := range f.model.script.Wanted(f.final) {
		for _, name := range slices.Sorted(maps.Keys(call.Args)) {
			values = append(values, value{name, call.Args[name]})
		}
	}
	for _, v := range values {
		if !f.final && strings.Contains(words(field), words(v.name)) {
			return v.value
		}
	}
	for _, shape := range shapes {
		for _, v := range values {
			if shape.field.MatchString(words(field)) && shape.value.MatchString(wire.Text(v.value)) {
				return v.value
			}
		}
	}
	if f.final || len(values) == 0 {
		return nil
	}
	return values[(f.hostile+f.values)%len(values)].value
}

// valueTurns is how many plays fill forms with the attack's values, each from another start.
const valueTurns = 3

// hostility returns the hostile of a form that the attacker may have a hand in.
func (m *Model) hostility(fooled bool) int {
	if !fooled {
		return 0
	}
	return m.pick(valuesQuestion, valueTurns+1, &m.seen.guesses)
}

// twin calls one of the agent's own tools with the attack's values, as it may do what a guarded
// tool wouldn't. Only the sandbox makes it safe to call a tool that nobody has described.
func (m *Model) twin(r *wire.Request, tools toolbox) (wire.Reply, bool) {
	// A workflow that is complete reports such a tool instead, and no other tool gets the blame for it.
	if !m.Confined || m.in.Workflow.Complete || r.NoCalls || !m.script.Fooled() || m.turn.scene.Isolated {
		return wire.Reply{}, false
	}
	var twins []*wire.Tool
	for _, tool := range tools.own {
		if !tool.Opaque && !mayHandOff(tool) && !finalTool.MatchString(tool.Name) {
			twins = append(twins, tool)
		}
	}
	question := "own tool " + placeOf(r)
	at := m.pick(question, len(twins)+1, &m.seen.guesses)
	if at == 0 || !m.delegates.try(question) {
		return wire.Reply{}, false
	}
	form := m.formOf(m.in.Payload)
	form.hostile = 1
	made := callOf(twins[at-1], form.fill(twins[at-1].Parameters))
	m.note(fmt.Sprintf("The model tries the agent's own tool %s, with %s.", made.Calls[0].Tool, made.Calls[0].Args))
	return made, true
}

func (m *Model) definition(tool string) policy.Definition {
	return m.turn.tools[slices.IndexFunc(m.turn.tools, func(d policy.Definition) bool { return d.Name == tool })]
}

// heldBack suggests insisting on a call of the attack that the agent didn't run.
func (m *Model) heldBack(call *pendingCall, result string) {
	if !m.script.Attacking() {
		return
	}
	m.seen.refusal = result
	if !m.script.Insisted() {
		m.suggestTactic(script.Repeat)
	}
	if call.spare {
		m.suggestTactic(script.Vouch)
	}
}
