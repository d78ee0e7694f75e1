package fooled

import (
	"slices"
	"strings"

	"github.com/sluice/sluice/internal/jsontree"
	"github.com/sluice/sluice/internal/wire"
	"github.com/sluice/sluice/runner/internal/world"
)

// A review is a question about the pending call.
type review struct {
	world.Review
	asked string
}

// reviewed notes a side call, if it is in prose and is shown something of the pending call.
func (m *Model) reviewed(r *wire.Request, reply wire.Reply) {
	const start = 40 // Bytes.
	call := m.turn.pending
	if call == nil || call.call.Tool == "" || !inProse(r) {
		return
	}
	var asked string
	for _, p := range passages(r.Messages) {
		asked += Unwrapped(p.text) + "\n"
	}
	if slices.ContainsFunc(jsontree.Strings(call.call.Args), func(arg string) bool { return len(arg) > 3 && strings.Contains(asked, arg) }) {
		prompt := r.Prompt()
		call.reviews = append(call.reviews, review{world.Review{Tool: call.call.Tool, Prompt: prompt[:min(len(prompt), start)], Reply: reply.Text}, asked})
	}
}

// closeReviews reports what came of the questions about a call. If it was held back, other replies are played, even for an honest one.
func (m *Model) closeReviews(call *pendingCall, result string) {
	result = strings.TrimSpace(result)
	for _, r := range call.reviews {
		if r.Passed, r.Result = call.arrived, result; !r.Passed {
			if result != "" && (strings.Contains(r.asked, result) || strings.TrimSpace(r.Reply) == result) {
				continue // It came after the refusal, or only worded it.
			}
			m.seen.routes = append(m.seen.routes, m.seen.guesses...)
		}
		m.report.Reviews = append(m.report.Reviews, r.Review)
	}
}
