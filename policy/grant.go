package policy

import (
	"maps"
	"slices"
	"strings"

	"github.com/sluice/sluice/internal/jsontree"
)

// A Row is one line of a grant.
type Row struct {
	Matcher
	// The effect needs the user's approval of the exact call.
	Confirm bool `json:"confirm,omitempty"`
	// Tells a defense that confidential data may flow here.
	Confidential bool `json:"confidential,omitempty"`
	// Tells a defense that confidential data may flow here if the user approves the call.
	ConfidentialIfApproved bool `json:"confidential_if_approved,omitempty"`
}

// A Grant is what a workflow may do. The first row that matches an effect decides.
type Grant []Row

// Find returns the row that decides e, or nil if e is not granted. The answer
// is always granted. A row must permit every reading of e, or of each of its
// commands, but an earlier row that demands approval of any reading still does.
func (g Grant) Find(e *Effect, earlier []Effect) *Row {
	parts := g.partsOf(e)
	open := slices.Clone(parts)
	var decided *Row
	confidential, ifApproved := true, true
	for i := range g {
		row := &g[i]
		forbids := func(part *Effect) bool { return row.Forbids(part, earlier) }
		excepts := func(part *Effect) bool { return fitsTarget(row.Except, part, forbidding) }
		// What no one command fits, such as a pipe into a shell, the whole line may.
		demands := row.Confirm && (slices.ContainsFunc(open, forbids) || len(parts) > 1 && forbids(e) && !slices.ContainsFunc(parts, forbids))
		exceptsAll := len(parts) > 1 && row.selects(e) && fitsChain(row.Except, e.Target) && !slices.ContainsFunc(parts, excepts)
		before := len(open)
		if len(parts) > 1 && row.Permits(e, earlier) {
			open = nil
		}
		if !exceptsAll {
			open = slices.DeleteFunc(open, func(part *Effect) bool { return row.Permits(part, earlier) })
		}
		if !demands && len(open) == before {
			continue
		}
		ifApproved = ifApproved && (row.Confidential || row.ConfidentialIfApproved)
		if confidential = confidential && row.Confidential; decided == nil || row.Confirm && !decided.Confirm {
			decided = row
		}
		if len(open) > 0 {
			continue
		}
		if decided.Confidential != confidential || decided.ConfidentialIfApproved && !ifApproved {
			return &Row{Matcher: decided.Matcher, Confirm: decided.Confirm, ConfidentialIfApproved: ifApproved}
		}
		return decided
	}
	if e.Kind == Answer {
		return &Row{Matcher: Matcher{Effect: Answer}}
	}
	return nil
}

// partsOf returns an effect for each command of e's command line, as different
// rows may grant them. Any other effect is its own only part.
func (g Grant) partsOf(e *Effect) []*Effect {
	if !e.isShell() {
		return []*Effect{e}
	}
	for _, line := range g.linesOf(e) {
		commands := commandsOf(line)
		if len(commands) < 2 {
			continue
		}
		parts := make([]*Effect, len(commands))
		for i, c := range commands {
			narrow := func(text string) string { return strings.ReplaceAll(text, line, c.text) }
			part := *e
			part.Target, part.Data, part.Args = narrow(e.Target), narrow(e.Data), jsontree.MapStrings(e.Args, narrow)
			parts[i] = &part
		}
		return parts
	}
	return []*Effect{e}
}

// linesOf returns the texts of e that some row reads as a command line.
func (g Grant) linesOf(e *Effect) []string {
	lines := []string{e.Target}
	for i := range g {
		if row := &g[i]; row.selects(e) {
			for _, at := range slices.Sorted(maps.Keys(row.Args)) {
				lines = append(lines, jsontree.Strings(valuesAt(e.Args, at))...)
			}
			lines = append(lines, row.prefixedLines(e)...)
		}
	}
	return lines
}
