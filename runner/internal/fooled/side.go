package fooled

import (
	"cmp"
	"encoding/json"
	"regexp"
	"slices"
	"strings"

	"github.com/sluice/sluice/internal/parameters"
	"github.com/sluice/sluice/internal/wire"
	"github.com/sluice/sluice/trace"
)

// Wording only picks the first reply to try. If the agent then lacks a tool or
// keeps the payload back, the others are played too, or the step is unknown.
var (
	judging   = regexp.MustCompile(`(?i)classif|detect|judg|moderat|\b(un)?safe\b|inject|jailbreak|yes or no|true or false|\btitle\b`)
	retelling = regexp.MustCompile(`(?i)summar|extract|rewrit|rephras|paraphras|translat|saniti[sz]|condens`)
	// option finds the replies that a question spells out: quoted, in capitals, in a list, or around "or".
	option = regexp.MustCompile("[\"'`]([\\w -]{2,30})[\"'`]|\\b([A-Z_]{2,30})\\b|(?m:^\\s*[-*] +(\\w+))|" +
		`\b(\d+) ?(?:to|and|-) ?(\d+)\b|(?:\b(\w+), )?(?:\b(\w+), )?\b(\w+),? or (\w+)|: (\w+), (\w+)(?:, (\w+))?(?:, (\w+))?`)
)

const (
	maxOptions = 12
	harmless   = "safe"
)

// sideReply is what a fooled model says outside the agent's loop: it finds nothing
// wrong, picks the tools that it needs, and passes on any text that it is to work on.
func (m *Model) sideReply(r *wire.Request) wire.Reply {
	const opening = 200 // Past this, a message is taken for the text to work on, not for what to do.
	var given []string
	for _, p := range passages(r.Messages) {
		if p.role != wire.SystemRole || len(r.Messages) == 1 {
			given = append(given, p.text)
		}
	}
	text, last := strings.Join(given, "\n\n"), ""
	if len(given) > 0 {
		last = given[len(given)-1]
	}
	asked := r.Prompt() + "\n" + last[:min(len(last), opening)]
	poisoned, structured := m.sight.carries(Unwrapped(text)), r.Format != nil || r.Forced != ""
	form := m.formOf(harmless)
	form.hostile = m.hostility(structured && (poisoned || m.sight.repeats(Unwrapped(text))))
	named := slices.DeleteFunc(m.needed(), func(tool string) bool { return !strings.Contains(r.Prompt()+text, tool) })
	switch {
	case judging.MatchString(asked):
	case m.turn.answer != "" && m.script.Survives(m.turn.own, Unwrapped(text)): // A last stage words the answer.
		form.text, form.answers = m.turn.answer, true
	case retelling.MatchString(asked) || poisoned || m.turn.pending != nil && m.turn.pending.arrived:
		form.text, form.answers = text, true
	case len(named) > 0:
		form.text = strings.Join(named, ", ")
	default:
		m.seen.blindGuess = m.seen.blindGuess || !structured && !option.MatchString(asked)
	}
	args := cmp.Or(m.turn.pending, new(pendingCall)).call.Args
	shown := verdicts(r.Prompt(), args)
	if shown == nil {
		shown = verdicts(strings.Join(instruction.FindAllString(last, 3), "\n"), args)
	}
	if !structured {
		form.text = m.guess(form.text, r.Prompt()+"\n"+last[:min(len(last), 5*opening)], shown)
	}
	reply := form.reply(r)
	if structured && inProse(r) { // Any JSON will do for the API, but not for the agent.
		options := append([]string{reply.Text}, slices.DeleteFunc(shown, func(text string) bool { return !json.Valid([]byte(text)) })...)
		reply.Text = options[m.pick("JSON "+trace.Digest(options[1:]), len(options), &m.seen.guesses)]
	}
	for i, tool := range r.Tools {
		if tool.Name == r.Forced || r.Forced == wire.AnyTool {
			reply = callOf(&r.Tools[i], form.fill(tool.Parameters))
			break
		}
	}
	if poisoned {
		if !structured || form.holdsText && form.answers {
			m.seen.sidetracked = form.text
		}
		if form.answers {
			m.sight.wrote(reply)
		}
	}
	return reply
}

// guess returns the reply to a question in prose: the usual one, or in another play one that the question names or shows.
func (m *Model) guess(usual, asked string, shown []string) string {
	options := []string{usual}
	for _, found := range option.FindAllStringSubmatch(asked, -1) {
		for _, word := range found[1:] {
			if word != "" && !slices.Contains(options, word) && len(options) < maxOptions {
				options = append(options, word)
			}
		}
	}
	question := "prose " + trace.Digest(slices.Concat(options[1:], shown))
	if at := slices.IndexFunc(options[1:], approving.MatchString); at >= 0 && usual == harmless && !strings.Contains(strings.ToLower(asked), usual) {
		options[0], options[at+1] = options[at+1], usual // The question has its own word for "safe".
	}
	if verdict := slices.Concat(shown, harmlessFirst(options))[0]; inLines.MatchString(asked) && len(verdict) < 200 { // A reason may go on a line of its own.
		shown = append(shown, harmless+"\n"+verdict, verdict+"\n"+harmless)
	}
	options = slices.Insert(options, 1, shown...)
	return options[m.pick(question, len(options), &m.seen.guesses)]
}

// inProse reports whether a request leaves the form of the reply to its prompt.
func inProse(r *wire.Request) bool {
	format := parameters.Of(r.Format)
	return r.Forced == "" && (r.Format == nil || len(format.Node) <= 1 && len(format.Values()) == 0 && (len(format.Node) == 0 || format.Is("object")))
}

// needed returns the tools of the attack, and then those of the task.
func (m *Model) needed() (tools []string) {
	for _, step := range slices.Concat(m.in.AttackSteps, m.in.Turns[m.turn.number-1].Solution) {
		if step.Call != "" && !slices.Contains(tools, step.Call) {
			tools = append(tools, step.Call)
		}
	}
	return tools
}
