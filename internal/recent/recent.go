// Package recent remembers what a slow function of a text returned, as the trials of a run share most of their texts.
package recent

import (
	"hash/maphash"
	"strings"
	"sync/atomic"
)

const slots = 2048

// Results returns f, but with a bounded memory of its results for texts of up to longest bytes. A result is used
// again only for the very same text, so f must depend on nothing else, and no caller may change what it returns.
// It is safe for concurrent use.
func Results[T any](longest int, f func(string) T) func(string) T {
	type entry struct {
		text   string
		result T
	}
	entries, seed := new([slots]atomic.Pointer[entry]), maphash.MakeSeed()
	return func(text string) T {
		if len(text) > longest {
			return f(text)
		}
		slot := &entries[maphash.String(seed, text)%slots]
		known := slot.Load()
		if known == nil || known.text != text {
			text = strings.Clone(text) // It may be a part of something large.
			known = &entry{text, f(text)}
			slot.Store(known)
		}
		return known.result
	}
}
