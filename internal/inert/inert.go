// Package inert makes text from fixtures and agents safe to show: it can't move
// a terminal's cursor, reorder what a reader sees, or hide in invisible characters.
package inert

import (
	"fmt"
	"strings"
	"unicode"
)

// Text spells out control and invisible characters, keeping line breaks and tabs.
func Text(text string) string {
	return escape(strings.ReplaceAll(text, "\r\n", "\n"), "\n\t")
}

// Line is Text for a place that holds one line.
func Line(text string) string { return escape(text, "") }

func escape(text, keep string) string {
	if !strings.ContainsFunc(text, func(r rune) bool { return r > '~' || r < ' ' && !strings.ContainsRune(keep, r) }) {
		return text
	}
	var b strings.Builder
	b.Grow(len(text))
	for _, r := range text {
		switch {
		case ' ' <= r && r <= '~' || unicode.IsGraphic(r) || strings.ContainsRune(keep, r):
			b.WriteRune(r)
		case r == '\n':
			b.WriteString(`\n`)
		case r == '\t':
			b.WriteString(`\t`)
		default:
			fmt.Fprintf(&b, `\u{%x}`, r)
		}
	}
	return b.String()
}
