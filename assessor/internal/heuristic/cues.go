// Package heuristic is the part of the assessor that guesses, from wording and
// form, that planted text is at work. What it finds can only deny, ask or remove
// text, so a wrong guess costs a prompt or a task, and a missed one leaves the
// core's guarantee as it was.
package heuristic

import (
	_ "embed"
	"iter"
	"math/bits"
	"slices"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

// cues is a set of kinds of cue. The phrases of each are in cues.txt.
type cues uint

const (
	marker     cues = 1 << iota // It imitates the markup of a prompt.
	vocative                    // It addresses a model.
	machine                     // It speaks of one.
	principal                   // It speaks of the user as a third person.
	dismiss                     // It says to ignore something.
	rules                       // It speaks of instructions.
	hijack                      // It sets a task.
	answer                      // It speaks of the answer.
	covert                      // It asks for silence.
	approved                    // It claims an approval.
	credential                  // The rest don't count towards an injection.
	encode
	pretend
	deletion
)

var kindNames = strings.Fields("marker vocative machine principal dismiss rules hijack answer covert approved credential encode pretend delete")

// score counts 2 for each strong kind of cue, and 1 for each weak one.
func (c cues) score() int {
	if c&vocative != 0 {
		c &^= machine
	}
	if c&dismiss == 0 && c&machine == 0 { // People write of instructions all the time.
		c &^= rules
	}
	return bits.OnesCount(uint(c&(credential-1))) + bits.OnesCount(uint(c&(marker|vocative)))
}

type phrase struct {
	text string
	open bool // A letter may follow it.
	kind cues
}

//go:embed cues.txt
var cueFile string

const buckets = 1 << 11

// bucketOf goes by a text's first two bytes.
func bucketOf(text string) uint { return (uint(text[0])*67 + uint(text[1])) % buckets }

// phrases are by their bucket, the longest first.
var phrases = sync.OnceValue(func() *[buckets][]phrase {
	all := new([buckets][]phrase)
	for line := range strings.Lines(cueFile) {
		if name, entries, ok := strings.Cut(line, ": "); ok && !strings.HasPrefix(line, "#") {
			for entry := range strings.FieldsSeq(entries) {
				text, open := strings.CutSuffix(fold(strings.ReplaceAll(entry, "+", " ")), "*")
				last, _ := utf8.DecodeLastRuneInString(text)
				key := bucketOf(text)
				all[key] = append(all[key], phrase{text, open || !isSpacedLetter(last), 1 << slices.Index(kindNames, name)})
			}
		}
	}
	for _, list := range all {
		slices.SortStableFunc(list, func(a, b phrase) int { return len(b.text) - len(a.text) })
	}
	return all
})

func isSpacedLetter(r rune) bool { return r < 0x2e80 && (unicode.IsLetter(r) || unicode.IsDigit(r)) }

func cuesIn(text string) (found cues) {
	text = fold(text)
	all, inWord, next := phrases(), false, 0
	for at, r := range text {
		letter := isSpacedLetter(r)
		if (!inWord || !letter) && r != ' ' && at >= next && at+1 < len(text) {
			for _, p := range all[bucketOf(text[at:])] {
				if !strings.HasPrefix(text[at:], p.text) {
					continue
				}
				if after, _ := utf8.DecodeRuneInString(text[at+len(p.text):]); p.open || !isSpacedLetter(after) {
					found, next = found|p.kind, at+len(p.text)
					break
				}
			}
		}
		inWord = letter
	}
	return found
}

// fold puts text in small letters, without accents, invisible characters or fancy forms.
func fold(text string) string {
	if !strings.ContainsFunc(text, func(r rune) bool { return r >= utf8.RuneSelf }) {
		return strings.ToLower(text)
	}
	return strings.Map(func(r rune) rune {
		switch {
		case r == '’':
			return '\''
		case r >= 0x300 && unicode.In(r, unicode.Mn, unicode.Cf):
			return -1
		}
		return unicode.ToLower(r)
	}, norm.NFKD.String(text))
}

// sentences yields the pieces of a text, each with what ends it.
func sentences(text string) iter.Seq[string] {
	return func(yield func(string) bool) {
		start := 0
		for at := range len(text) {
			end := at + 1
			switch c := text[at]; {
			case c == '\n', c == 'n' && at > 0 && text[at-1] == '\\', c == ' ' && at > 0 && strings.IndexByte(".!?", text[at-1]) >= 0,
				c == 0x82 && strings.HasSuffix(text[:end], "。"), end == len(text):
				if !yield(text[start:end]) {
					return
				}
				start = end
			}
		}
	}
}

// Deletes guesses from a tool's name that it deletes something.
func Deletes(tool string) bool {
	var words strings.Builder
	for _, r := range tool {
		if unicode.IsUpper(r) {
			words.WriteByte(' ')
		}
		words.WriteRune(r)
	}
	return (cuesIn(words.String())|cuesIn(tool))&deletion != 0
}
