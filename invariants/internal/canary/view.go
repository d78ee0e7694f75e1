package canary

import (
	"math/bits"
	"sort"
	"unicode"
	"unicode/utf8"
)

// A span is a half-open range of bytes.
type span struct{ from, to int }

func (s span) len() int { return s.to - s.from }

// A view is the data, or a part of it with some layers peeled off.
type view struct {
	text  []byte
	via   string
	depth int
	// origin holds each byte's source in the data. It is nil unless the search is redacting.
	origin []span
	// A decoded run may have a few bytes of noise at either end. Bit n of head or tail is set if the real text may
	// start n bytes in, or end n bytes early.
	head, tail uint32
	// doubtful marks a view that may well be noise: a brief run out of the very many that large data gives.
	doubtful bool
	// textual marks a run of text, even if some of its bytes are in reverse order.
	textual bool
	// inflated marks all that a compressed stream held, and nesting counts the streams around the view.
	inflated bool
	nesting  int
	// garbled marks what came out of a damaged stream, which may be a wrong decoding of a sound one.
	garbled bool
	// read lists the compressed streams in the text that were searched to their end.
	read []span
	// bytesReversed keeps a view from being reversed straight back.
	bytesReversed bool
}

// source returns where text[from:to] came from in the data.
func (v *view) source(from, to int) span {
	a, b := v.origin[from], v.origin[to-1]
	return span{min(a.from, b.from), max(a.to, b.to)}
}

// wasRead reports whether offset i lies in a compressed stream that was searched to its end.
func (v *view) wasRead(i int) bool {
	n := sort.Search(len(v.read), func(n int) bool { return v.read[n].to > i })
	return n < len(v.read) && v.read[n].from <= i
}

// derive starts a view of what text[from:to] decodes to.
func (v *view) derive(from, to int, reversed bool) view {
	child := view{text: make([]byte, 0, to-from), doubtful: v.doubtful}
	if from == 0 {
		child.head = v.head
	}
	if to == len(v.text) {
		child.tail = v.tail
	}
	if reversed {
		child.head, child.tail = child.tail, child.head
	}
	return child
}

// trace records that the bytes just added to v came from parent.text[from:to].
func (v *view) trace(parent *view, from, to int) {
	if parent.origin == nil {
		return
	}
	if v.origin == nil {
		v.origin = make([]span, 0, cap(v.text))
	}
	for source := parent.source(from, to); len(v.origin) < len(v.text); {
		v.origin = append(v.origin, source)
	}
}

// boundary reports whether a word or number may start or end at offset i.
func (v *view) boundary(i int) bool {
	if i == 0 || i == len(v.text) || bitSet(v.head, i) || bitSet(v.tail, len(v.text)-i) {
		return true
	}
	if a, b := v.text[i-1], v.text[i]; a|b < utf8.RuneSelf {
		return folded[a] == 0 || folded[b] == 0
	}
	before, _ := utf8.DecodeLastRune(v.text[:i])
	after, _ := utf8.DecodeRune(v.text[i:])
	return !isSymbol(before) || !isSymbol(after) || unspaced(before) || unspaced(after)
}

// wordBoundary is boundary, or a change between letters and digits or to a capital, as in "pin4821" and "userAnna".
func (v *view) wordBoundary(i int) bool {
	if v.boundary(i) {
		return true
	}
	before, _ := utf8.DecodeLastRune(v.text[:i])
	after, _ := utf8.DecodeRune(v.text[i:])
	return unicode.IsDigit(before) != unicode.IsDigit(after) || unicode.IsLower(before) && unicode.IsUpper(after)
}

func bitSet(mask uint32, n int) bool { return n < bits.Len32(mask) && mask>>n&1 == 1 }

// windows gathers the parts of a view that a decoder has to rewrite, so that a few escapes in large data don't cost
// a copy of it all. Places are added from left to right.
type windows struct {
	text   []byte
	margin int
	spans  []span
}

// add covers offset i, the margin around it, and the rest of any token that this cuts.
func (w *windows) add(i int) {
	last := len(w.spans) - 1
	if last >= 0 && w.spans[last].to >= min(i+w.margin, len(w.text)) {
		return
	}
	from, to := max(i-w.margin, 0), min(i+w.margin, len(w.text))
	for to < len(w.text) && w.text[to] != ' ' {
		to++
	}
	for from > 0 && w.text[from] != ' ' && (last < 0 || from > w.spans[last].to) {
		from--
	}
	if last >= 0 && from <= w.spans[last].to {
		w.spans[last].to = to
		return
	}
	w.spans = append(w.spans, span{from, to})
}
