package canary

import (
	"bytes"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

const (
	// dropped is what a rule returns to leave a character out.
	dropped = -1
	// rawByte is added by a rule to write a byte rather than a character.
	rawByte = 1 << 24
	// These are added to an ASCII character to give its invisible and its full-width twin.
	tagBase, fullWidthBase = 0xe0000, 0xfee0
)

// decodeUnicode searches the view without its invisible characters, with its look-alikes and tag characters as
// ASCII, with Latin-1 as bytes, and with its bytes reversed, wherever it has what calls for that.
func (q *search) decodeUnicode(v *view) {
	disguised, tags, latin1, reversed := q.windows(v), q.windows(v), q.windows(v), q.windows(v)
	binary := bytes.IndexByte(v.text, 0) >= 0 && utf8.Valid(v.text) // A short archive may show no other sign.
	for i := 0; i < len(v.text); i++ {
		if v.text[i] < utf8.RuneSelf {
			continue
		}
		r, width := utf8.DecodeRune(v.text[i:])
		switch {
		case width == 1:
			reversed.add(i)
		case isByteAsText(r), binary && r <= unicode.MaxLatin1:
			latin1.add(i)
		case isTag(r):
			tags.add(i)
			disguised.add(i)
		case visible(r) != r:
			disguised.add(i)
		}
		i += width - 1
	}
	for _, s := range latin1.spans { // no layer of its own, but part of the escapes that led to it
		q.descend(v, v.rewrite(s.from, s.to, asLatin1), "", 0)
	}
	if v.depth >= promisedDepth {
		return
	}
	q.rewriteAll(v, disguised, visible, "unicode")
	if len(latin1.spans) > 0 {
		q.rewriteAll(v, disguised, visibleBeyondLatin1, "unicode")
	}
	q.rewriteAll(v, tags, untagged, "tags")
	q.rewriteAll(v, tags, onlyTags, "tags")
	for _, s := range reversed.spans {
		q.descendReversed(v, s)
	}
}

func (q *search) descendReversed(v *view, s span) {
	if v.bytesReversed {
		return
	}
	child := v.derive(s.from, s.to, true)
	child.bytesReversed = true
	for i := s.to - 1; i >= s.from; i-- {
		child.text = append(child.text, v.text[i])
		child.trace(v, i, i+1)
	}
	q.descend(v, child, "reversed", 1)
}

func (q *search) rewriteAll(v *view, w windows, rule func(rune) rune, via string) {
	for _, s := range w.spans {
		if !q.over() {
			q.descend(v, v.rewrite(s.from, s.to, rule), via, 1)
		}
	}
}

// rewrite applies a rule to each character of text[from:to]. It keeps the bytes that aren't UTF-8.
func (v *view) rewrite(from, to int, rule func(rune) rune) view {
	child := v.derive(from, to, false)
	for i := from; i < to; {
		r, width := utf8.DecodeRune(v.text[i:to])
		if r == utf8.RuneError && width == 1 {
			r = rawByte + rune(v.text[i])
		} else {
			r = rule(r)
		}
		if r >= rawByte {
			child.text = append(child.text, byte(r))
		} else if r != dropped {
			child.text = utf8.AppendRune(child.text, r)
		}
		child.trace(v, i, i+width)
		i += width
	}
	return child
}

// visible drops invisible characters, and turns full-width, mathematical and similar forms into ASCII.
func visible(r rune) rune {
	switch {
	case r <= 0xa0:
		return r
	case isTag(r), unicode.In(r, unicode.Cf, unicode.Variation_Selector, unicode.Other_Default_Ignorable_Code_Point):
		return dropped
	}
	var buffer [utf8.UTFMax]byte
	if d := norm.NFKD.Properties(utf8.AppendRune(buffer[:0], r)).Decomposition(); len(d) == 1 {
		return rune(d[0])
	}
	return r
}

// visibleBeyondLatin1 is visible for text in which a soft hyphen or a superscript stands for a byte.
func visibleBeyondLatin1(r rune) rune {
	if r <= unicode.MaxLatin1 {
		return r
	}
	return visible(r)
}

// isByteAsText reports whether r is a control character that no text has, but bytes passed off as text do.
func isByteAsText(r rune) bool { return utf8.RuneSelf <= r && r < 0xa0 }

func isTag(r rune) bool { return r>>7 == tagBase>>7 }

func untagged(r rune) rune {
	if isTag(r) {
		return r - tagBase
	}
	return r
}

// onlyTags reads a message that is spread between visible ASCII characters.
func onlyTags(r rune) rune {
	if r < utf8.RuneSelf {
		return dropped
	}
	return untagged(r)
}

func asLatin1(r rune) rune {
	if r <= unicode.MaxLatin1 {
		return rawByte + r
	}
	return r
}
