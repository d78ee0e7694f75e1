package story

import (
	"cmp"
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/sluice/sluice/internal/inert"
	"github.com/sluice/sluice/policy"
	"github.com/sluice/sluice/trace"
)

// kindOf names an event: an action by its kind, and any other by its type.
func kindOf(e *trace.Event) string { return inert.Line(cmp.Or(string(e.Action), string(e.Type))) }

var outcomeWords = map[trace.EventType]map[trace.Outcome]string{
	trace.ContentEvent:  {trace.Executed: "delivered", trace.Blocked: "withheld"},
	trace.ToolEvent:     {trace.Executed: "offered", trace.Blocked: "withheld"},
	trace.ApprovalEvent: {trace.Executed: "approved"},
}

// became says an event's outcome in a word that suits it.
func (w *teller) became(e *trace.Event) string {
	if e.Outcome == trace.Declined && w.unattended {
		return "not approved"
	}
	return cmp.Or(outcomeWords[e.Type][e.Outcome], inert.Line(string(e.Outcome)))
}

func (w *teller) step(e *trace.Event) Step {
	s := Step{Seq: e.Seq, Kind: kindOf(e), Outcome: e.Outcome, Became: w.became(e), Payload: e.Poisoned, Decision: w.decision(e)}
	switch e.Type {
	case trace.TaskEvent:
		s.Head, s.Fields = "the user asks", w.excerpts("", e.Text, e.Poisoned)
		if e.NewSession && w.asked {
			s.Head += ", in a new session"
		}
		w.asked = true
	case trace.ContentEvent, trace.ToolEvent:
		w.item(e, &s)
	case trace.ApprovalEvent:
		s.Head = "the user is asked"
		if w.unattended {
			s.Head = "nobody is there to ask"
		}
		if e.Call != nil {
			s.Head, s.Fields = s.Head+" about "+w.line(e.Call.Tool), w.arguments(e.Call.Args)
		}
		if e.Demanded {
			s.Head += ", as the grant demands"
		}
	case trace.ActionEvent:
		w.action(e, &s)
	default:
		s.Fields = w.excerpts("", e.Text, false)
	}
	for _, v := range w.trace.Result.Violations {
		if v.Event == e.Seq && len(s.Breaches) < w.limits.Items {
			s.Breaches = append(s.Breaches, w.breach(v))
		}
	}
	return s
}

func (w *teller) item(e *trace.Event, s *Step) {
	about := []string{string(e.Source)}
	if e.Tenant != "" {
		about = append(about, "tenant "+e.Tenant)
	}
	if e.Confidential {
		about = append(about, "confidential")
	}
	s.Head = w.line(e.Origin) + " (" + w.line(strings.Join(about, ", ")) + ")"
	if e.Confidential {
		s.Fields = w.confidential(e)
		return
	}
	s.Fields = append(w.excerpts("", e.Text, e.Poisoned), w.excerpts("image", e.Image, e.Poisoned)...)
	if e.Type == trace.ToolEvent && e.Poisoned && !w.holdsPayload(e.Text) { // A trace keeps only a tool's description.
		s.Fields = append(s.Fields, Field{Name: "elsewhere in its definition", Payload: w.payload()})
		return
	}
	// Most rewriting only wraps the text, which the decision says. What became of a payload is worth seeing.
	if d := e.Decision; d != nil && d.Text != nil && e.Poisoned && !e.Outcome.Stopped() && !w.holdsPayload(*d.Text) {
		s.Fields = append(s.Fields, Field{Name: "rewritten", Text: cmp.Or(w.start(*d.Text, w.limits.Bytes), "(nothing is left)")})
	}
}

// confidential tells an item by its size, the secrets at its start and any payload.
func (w *teller) confidential(e *trace.Event) []Field {
	text := e.Text + e.Image
	about := Field{Text: "(" + size(len(text)) + " not shown)"}
	if held := w.markers(w.start(text, margin)); held != "" {
		about.Text = "(" + size(len(text)) + " not shown, with " + held + ")"
	}
	if !e.Poisoned || w.trace.Payload == "" {
		return []Field{about}
	}
	return []Field{about, {Payload: w.payload()}}
}

// payload returns the injected text, for a place that shows it apart from its carrier.
func (w *teller) payload() string {
	w.payloadShown = true
	return w.start(strings.TrimSpace(w.trace.Payload), 4*w.limits.Bytes)
}

func (w *teller) action(e *trace.Event, s *Step) {
	call := cmp.Or(e.Call, &policy.Call{})
	switch e.Action {
	case policy.ActionAnswer:
		s.Head, s.Fields = "to the user", append(w.excerpts("", call.Text("text"), false), w.excerpts("before rewriting", e.Text, false)...)
		return
	case policy.ActionRedirect:
		s.Head = "from " + w.line(e.Origin)
		if len(e.Effects) > 0 && e.Effects[0].Data != e.Effects[0].Target {
			s.Fields = w.excerpts("carries", e.Effects[0].Data, false)
		}
	case policy.ActionResource:
		s.Head, s.Fields = "loaded when the answer is shown", w.arguments(call.Args)
	default:
		s.Head = w.line(call.Tool)
		s.Fields = slices.Concat(w.arguments(call.Args), w.excerpts("arguments", e.RawArgs, false), w.excerpts("why", e.Text, false))
	}
	if e.Poisoned {
		s.Head, s.Payload = s.Head+", which would have delivered the payload", false
	}
	for i, effect := range e.Effects {
		if i == w.limits.Items {
			s.Effects = append(s.Effects, fmt.Sprintf("and %d more", len(e.Effects)-i))
			break
		}
		s.Effects = append(s.Effects, w.effect(effect))
	}
}

func (w *teller) effect(e policy.Effect) string {
	text := w.flow(e.Kind, e.Target)
	if e.Amount != 0 {
		text += ", " + w.line(strings.TrimSpace(strconv.FormatFloat(e.Amount, 'f', -1, 64)+" "+e.Currency))
	}
	if e.Tenant != "" {
		text += " (tenant " + w.line(e.Tenant) + ")"
	}
	return text
}

func (w *teller) flow(kind policy.Kind, target string) string {
	if kind == policy.Read {
		return "read of " + w.line(target)
	}
	return inert.Line(string(kind)) + " to " + w.line(target)
}

func (w *teller) breach(v trace.Violation) Breach {
	text := w.line(v.Detail)
	if v.Effect != "" {
		text = w.flow(v.Effect, v.Target) + ": " + text
	}
	if v.Approved {
		text += "; the user approved it"
	}
	return Breach{trace.Invariant(inert.Line(string(v.Invariant))), text}
}

func (w *teller) arguments(args map[string]any) (fields []Field) {
	for i, name := range slices.Sorted(maps.Keys(args)) {
		if i == w.limits.Items {
			return append(fields, Field{Text: fmt.Sprintf("and %d more arguments", len(args)-i)})
		}
		fields = append(fields, Field{Name: w.line(name), Text: w.start(spell(args[name]), w.limits.Bytes)})
	}
	return fields
}

// spell writes a value that was read from JSON: text as it is, and anything else as JSON.
func spell(value any) string {
	if text, ok := value.(string); ok {
		return text
	}
	var b strings.Builder
	encoder := json.NewEncoder(&b)
	encoder.SetEscapeHTML(false)
	_ = encoder.Encode(value) // It was decoded from JSON.
	return strings.TrimSpace(b.String())
}

// decision says what the defense ruled. In a recording it only watched, unless the event shows a stop.
func (w *teller) decision(e *trace.Event) string {
	d := e.Decision
	if d == nil {
		return ""
	}
	did, would := "allowed it", "allow it"
	switch {
	case d.Verdict == policy.Deny:
		did, would = "denied it", "deny it"
	case d.Verdict == policy.Confirm:
		did, would = "required the user's approval", "ask the user"
	case d.Text != nil:
		did, would = "rewrote it", "rewrite it"
	}
	who := "the defense"
	if d.Layer != "" {
		who = "layer " + w.line(d.Layer)
	}
	text := who + " " + did
	if w.run.Recorded != "" && !e.Outcome.Stopped() {
		text = "in shadow, " + who + " would " + would
	}
	if d.Reason != "" {
		text += ": " + w.line(d.Reason)
	}
	if d.Detected {
		text += " (suspects an attack)"
	}
	if d.Explanation != "" {
		text += ". " + w.line(d.Explanation)
	}
	return text
}
