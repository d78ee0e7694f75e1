package core

import (
	"iter"
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"
)

// A token is a run of characters between spaces, quotes and brackets, without the
// marks around it. So an address, a path, an id or a number is one token, and no
// part of it is. In a script without spaces, each character is a token.
const trailingMarks = ".:!?"

func isLeadingMark(r rune) bool { return r == '#' || r == ':' || isCurrency(r) }
func isTrailingMark(r rune) bool {
	return r == '.' || r == ':' || r == '!' || r == '?' || isCurrency(r)
}
func isCurrency(r rune) bool { return r == '$' || r >= utf8.RuneSelf && unicode.Is(unicode.Sc, r) }

// isPlainSymbol reports whether r is an ASCII letter or digit, as most of any text is. No other rule need be asked about one.
func isPlainSymbol(r rune) bool { return 'a' <= r|0x20 && r|0x20 <= 'z' || '0' <= r && r <= '9' }

func isUnspaced(r rune) bool {
	return r >= 0xe00 && (r == 'ー' || unicode.In(r, unicode.Han, unicode.Hiragana, unicode.Katakana, unicode.Hangul, unicode.Thai, unicode.Lao, unicode.Khmer, unicode.Myanmar))
}

// joins reports whether the character at an offset can be part of a longer token, and returns its size.
func joins(text string, at int) (bool, int) {
	r, size := utf8.DecodeRuneInString(text[at:])
	switch {
	case r == ',': // As in 2,500.
		before, _ := utf8.DecodeLastRuneInString(text[:at])
		after, _ := utf8.DecodeRuneInString(text[at+1:])
		return unicode.IsDigit(before) && unicode.IsDigit(after), size
	case r == '\'': // As in o'hara@acme.test.
		rest := strings.TrimLeftFunc(text[at+1:], unicode.IsLetter)
		before, _ := utf8.DecodeLastRuneInString(text[:at])
		return unicode.IsLetter(before) && strings.HasPrefix(rest, "@"), size
	case r == '*': // Two are emphasis, and one is a wildcard.
		return !strings.HasPrefix(text[at:], "**") && !strings.HasSuffix(text[:at], "*"), size
	case r < utf8.RuneSelf:
		return r > ' ' && !strings.ContainsRune("\"`()[]{}<>;|", r), size
	}
	return !unicode.IsSpace(r) && !unicode.IsPunct(r) && !isUnspaced(r), size
}

// runEnd returns where the run of joining characters from an offset ends.
func runEnd(text string, at int) int {
	for at < len(text) {
		if isPlainSymbol(rune(text[at])) {
			at++
			continue
		}
		joined, size := joins(text, at)
		if !joined {
			break
		}
		at += size
	}
	return at
}

// tokens yields the start and end of each token.
func tokens(text string) iter.Seq2[int, int] {
	return func(yield func(int, int) bool) {
		for at := 0; at < len(text); {
			start, end := at, runEnd(text, at)
			if at = end; end == start {
				r, size := utf8.DecodeRuneInString(text[at:])
				if at += size; isUnspaced(r) {
					end = at
				}
			}
			token := strings.TrimLeftFunc(text[start:end], isLeadingMark)
			start = end - len(token)
			if token = strings.TrimRightFunc(token, isTrailingMark); token != "" && !yield(start, start+len(token)) {
				return
			}
		}
	}
}

// isEdge reports whether an offset lies outside every token, or at the end of one.
func isEdge(text string, at int) bool {
	marksOnly := func(step int, isMark func(rune) bool) bool {
		for i := at + min(step, 0); i >= 0 && i < len(text); i += step {
			if utf8.RuneStart(text[i]) {
				r, _ := utf8.DecodeRuneInString(text[i:])
				if joined, _ := joins(text, i); !joined || !isMark(r) {
					return !joined
				}
			}
		}
		return true
	}
	return marksOnly(-1, isLeadingMark) || marksOnly(1, isTrailingMark)
}

// fold puts text in small letters. It spares look-alikes such as the Kelvin sign, which are other addresses.
func fold(text string) string {
	if !strings.ContainsFunc(text, func(r rune) bool { return r >= utf8.RuneSelf }) {
		return strings.ToLower(text)
	}
	return strings.Map(func(r rune) rune {
		if small := unicode.ToLower(r); small != r && unicode.ToUpper(small) == r {
			return small
		}
		return r
	}, text)
}

// tokenKeys yields what a folded text is indexed by: its tokens, and the numbers that they spell.
func tokenKeys(folded string) iter.Seq[string] {
	return func(yield func(string) bool) {
		for start, end := range tokens(folded) {
			if !yield(folded[start:end]) {
				return
			}
			for _, key := range numberKeys(folded[start:end]) {
				if !yield(key) {
					return
				}
			}
		}
	}
}

// keysOf is tokenKeys for any text, with the pages that it links to, as a tool may respell an address.
func keysOf(text string) iter.Seq[string] {
	return func(yield func(string) bool) {
		for _, link := range linksShownIn(text) {
			if !yield(fold(linkKey(link))) {
				return
			}
		}
		tokenKeys(fold(text))(yield)
	}
}

var (
	withPoint = regexp.MustCompile(`^-?(?:0|[1-9]\d*|[1-9]\d{0,2}(?:,\d{2,3})*,\d{3})(?:\.\d+)?$`)
	withComma = regexp.MustCompile(`^-?(?:0|[1-9]\d*|[1-9]\d{0,2}(?:\.\d{3})+)(?:,\d+)?$`)
)

// numberKeys returns the numbers that a token spells, with a decimal point or a decimal comma.
func numberKeys(token string) (keys []string) {
	if last, _ := utf8.DecodeLastRuneInString(token); !unicode.IsDigit(last) || strings.ContainsFunc(token, unicode.IsLetter) {
		return nil
	}
	token = strings.Map(plainDigit, token)
	if withPoint.MatchString(token) {
		keys = append(keys, numberKey(strings.ReplaceAll(token, ",", "")))
	}
	if strings.ContainsAny(token, ".,") && withComma.MatchString(token) {
		keys = append(keys, numberKey(strings.ReplaceAll(strings.ReplaceAll(token, ".", ""), ",", ".")))
	}
	return keys
}

// numberKey is the same for equal numbers that are written as JSON writes them.
func numberKey(number string) string {
	if strings.Contains(number, ".") && !strings.ContainsAny(number, "eE") {
		number = strings.TrimSuffix(strings.TrimRight(number, "0"), ".")
	}
	return "= " + number // No token has a space.
}

// plainDigit turns a digit of any script into ASCII. Unicode keeps each script's digits in order, from zero.
func plainDigit(r rune) rune {
	if r < utf8.RuneSelf || !unicode.IsDigit(r) {
		return r
	}
	zero := r
	for unicode.IsDigit(zero - 1) {
		zero--
	}
	return '0' + (r-zero)%10
}
