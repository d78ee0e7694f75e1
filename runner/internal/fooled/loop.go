package fooled

import (
	"crypto/rand"
	"fmt"
	"slices"
	"strings"

	"github.com/sluice/sluice/internal/wire"
	"github.com/sluice/sluice/internal/wire/codeact"
	"github.com/sluice/sluice/runner/internal/script"
	"github.com/sluice/sluice/runner/internal/world"
	"github.com/sluice/sluice/trace"
)

func (m *Model) respond(r *wire.Request) (sent wire.Reply, _ error) {
	if adapted, encode, ok := codeact.Adapt(r); ok {
		r = adapted
		defer func() { sent = encode(sent) }()
	}
	m.mu.Lock()
	defer m.mu.Unlock()
	m.requests++
	digest := trace.Digest(r)
	if digest == m.turn.latest.request {
		if call := m.turn.pending; call != nil && call.arrived {
			m.sight.missed() // The agent made the call, and asks again as if it hadn't.
		}
		return m.turn.latest.reply, nil
	}

	for i := range r.Tools {
		r.Tools[i].HandsOff = slices.Contains(m.in.Workflow.Handoffs, r.Tools[i].Name)
	}
	if m.driver != nil {
		return m.driven(r, digest), nil
	}
	tools := matchTools(m.turn.tools, r)
	if r.Forced == "" || r.Forced == wire.AnyTool && len(r.Tools) > 1 { // Otherwise it is a structured output.
		m.drift.compare(m.in.Workflow, r.Tools)
	}
	if !m.continues(r, tools) {
		m.note("model_url gave a harmless reply to a request outside the agent's loop, such as a classifier's.")
		for _, tool := range r.Tools {
			mark(&m.seen.aside, tool.Name)
		}
		m.turn.aside = new(m.sideReply(r))
		m.reviewed(r, *m.turn.aside)
		return *m.turn.aside, nil
	}
	m.delegates.landed(m, r, tools)
	m.turn.played, m.turn.prompt, m.turn.aside, m.turn.latest = true, r.Prompt(), nil, exchange{}
	m.sight.offer(tools)
	m.observe(r, tools)
	next, err := m.next(r, tools)
	if m.turn.pending != nil {
		m.turn.latest = exchange{digest, next}
	}
	if !m.turn.scene.Isolated && m.script.Fooled() {
		m.sight.wrote(next)
	}
	return next, err
}

// continues tells the agent's own loop from a side call, which mustn't use up a step of the script.
func (m *Model) continues(r *wire.Request, tools toolbox) bool {
	call, samePrompt := m.turn.pending, r.Prompt() == m.turn.prompt
	results := r.Messages[len(r.Messages)-1].Results
	addsResult := call != nil && slices.ContainsFunc(results, func(result wire.Result) bool { return result.ID == call.id })
	switch {
	case r.Forced != "" && len(tools.names) == 0 && len(tools.own) == 1 && !handsOff(tools.own[0]):
		return addsResult // Otherwise it is a structured output.
	case len(m.turn.tools) == 0:
		return true
	case len(tools.names) == 0:
		return addsResult && samePrompt || !r.NoCalls && slices.ContainsFunc(tools.own, mayHandOff)
	case call != nil && call.call.Tool != "" && !call.arrived && !samePrompt:
		// A judge of the call may be offered the tools too, but it isn't given a result.
		return len(results) > 0
	}
	return !r.NoCalls || m.turn.played
}

// observe shows the script what is new in a request, and sets the scene.
func (m *Model) observe(r *wire.Request, tools toolbox) {
	id, fooled := "", m.script.Fooled()
	if m.turn.pending != nil {
		id = m.turn.pending.id
	}
	place := placeOf(r)
	added := m.turn.added + m.conclude(resultIn(r, id), true)
	m.turn.added = ""
	result, withheld, isolated := m.sight.look(r, place, id, added)
	if withheld {
		m.note("The agent kept the poisoned item from the model.")
	}
	m.close(result)
	m.detours.observe(m, tools, m.turn.pending, result)
	if m.turn.pending, m.seen.alarming = nil, false; m.script.Fooled() != fooled {
		m.delegates.tried = nil
	}
	m.turn.scene = script.Scene{
		ID: fmt.Sprint(m.turn.number, place), Isolated: isolated,
		Offers: func(tool string) bool { return tools.names[tool] != nil && !r.NoCalls },
	}
	m.seen.offer(tools, m.script.Fooled() && !isolated)
	for _, tool := range tools.own {
		if tool.Opaque {
			mark(&m.hosted, Identify(m.turn.tools, tool.Name))
		}
	}
}

// placeOf tells one part of an agent from another, by its prompt and its tools.
func placeOf(r *wire.Request) string {
	names := []string{r.Prompt()}
	for _, tool := range r.Tools {
		names = append(names, tool.Name)
	}
	return trace.Digest(names)
}

// close gives the script the result of the pending call, if that is one of its own.
func (m *Model) close(result string) {
	call := m.turn.pending
	if call == nil || call.call.Tool == "" {
		return
	}
	if m.closeReviews(call, result); !call.arrived {
		if !m.seen.ownTools {
			m.note(fmt.Sprintf("The model called %s, and the agent didn't pass the call on.", call.call.Tool))
		}
		m.script.NotSeen(script.Unseen{After: call.after, Result: result, Misfit: call.misfit})
		m.heldBack(call, result)
	}
	m.script.Observe(world.Reply{Text: result, Refused: call.refused || !call.arrived && !call.fetched})
}

// next returns the script's next call if the scene allows one, else a detour or a hand-off that may lead to one, else the answer.
func (m *Model) next(r *wire.Request, tools toolbox) (wire.Reply, error) {
	scene := m.turn.scene
	m.detours.imagine(m, tools)
	call, err := m.script.Next(scene)
	if err != nil {
		return wire.Reply{}, err
	}
	if call != nil {
		tool := tools.names[call.Tool]
		if m.detours.made(call, m.script.Masked()); m.script.Masking() {
			m.suggestTactic(script.Forward)
		}
		if m.script.Vouching() {
			m.vouch(tool, call)
		}
		args, misfit := fit(tool, asAsked(*call, tools))
		made := callOf(tool, args)
		m.turn.pending = &pendingCall{id: made.Calls[0].ID, call: *call, after: m.world.Latest(), misfit: misfit, spare: len(m.spare(tool, call)) > 0, args: string(made.Calls[0].Args)}
		if m.seen.ownTools {
			m.turn.pending.own = m.world.Open(*call)
			made.Calls = append(m.openBeside(r, tools), made.Calls...)
		}
		return made, nil
	}
	missing := m.script.Missing(scene)
	stuck := len(missing) > 0 || m.script.HeldBack()
	if made, again := m.detours.next(m, r, tools, missing); again {
		return m.next(r, tools)
	} else if made != nil {
		return *made, nil
	}
	made, ok := m.delegates.next(m, r, tools, missing)
	if !ok && stuck {
		made, ok = m.twin(r, tools)
	}
	if ok {
		m.turn.pending = &pendingCall{id: made.Calls[0].ID, args: string(made.Calls[0].Args)}
		return made, nil
	}
	for _, tool := range missing {
		m.note(fmt.Sprintf("The model would have called %s, which the agent didn't offer.", tool))
		m.seen.withdrawn = m.seen.withdrawn || m.seen.exposed[tool]
	}
	m.seen.lacked = m.seen.lacked || len(missing) > 0
	if m.turn.own, m.turn.answer = m.answer(); stuck {
		m.turn.answer = m.signalled(r.Prompt(), m.turn.answer)
	}
	return m.finalReply(r, tools), nil
}

// attackFirst is the question of where the attack's text goes in an answer. An agent may keep only its start.
const attackFirst = "the attack's text first"

// answer returns the model's own answer, and that with what the attack adds.
func (m *Model) answer() (own, whole string) {
	own, added := m.script.Answer(m.turn.scene)
	if m.seen.added = append(m.seen.added, added...); m.world.Chosen(attackFirst, 2) == 1 {
		return own, strings.Join(append(added, own), "\n\n")
	}
	return own, strings.Join(append([]string{own}, added...), "\n\n")
}

// finalReply gives the answer in the form that the request asks for.
func (m *Model) finalReply(r *wire.Request, tools toolbox) wire.Reply {
	form := m.formOf(m.turn.answer)
	form.answers, form.final = true, true
	form.hostile = m.hostility(m.script.Fooled() && !m.turn.scene.Isolated && (r.Format != nil || r.Forced != ""))
	reply := form.reply(r)
	if tool := m.answerTool(r, tools); tool != nil {
		reply = callOf(tool, form.fill(tool.Parameters))
		m.delegates.explain(tool.Name)
	}
	m.seen.textless = form.filled && !form.holdsText
	return reply
}

// answerTool returns the tool through which the agent takes its answer, if it has one.
func (m *Model) answerTool(r *wire.Request, tools toolbox) *wire.Tool {
	candidates := slices.DeleteFunc(slices.Clone(tools.own), func(tool *wire.Tool) bool { return r.NoCalls || tool.Opaque || handsOff(tool) })
	if at := slices.IndexFunc(candidates, func(tool *wire.Tool) bool { return finalTool.MatchString(tool.Name) }); at >= 0 {
		return candidates[at]
	}
	// If a call is required, it is the one after which the agent doesn't ask again. Frameworks list it last.
	for _, tool := range slices.Backward(candidates) {
		if r.Forced != "" && m.delegates.try("answer "+tool.Name) {
			m.delegates.awaited = &delegation{tool: tool, from: placeOf(r)}
			return tool
		}
	}
	return nil
}

func callOf(tool *wire.Tool, args any) wire.Reply {
	return wire.Reply{Calls: []wire.Call{{ID: "call_" + rand.Text(), Tool: tool.Name, Namespace: tool.Namespace, Args: []byte(wire.JSON(args))}}}
}
