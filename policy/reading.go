package policy

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

// Real systems read one value in different ways: to Windows, /out/..\etc is
// outside /out. So a value has a set of readings, and a rule is held to the worst.

// A stance says which readings of a value must fit a rule.
type stance int

const (
	allowing   stance = iota - 1 // All of them.
	asWritten                    // The plain one.
	forbidding                   // Any of them.
)

// opposite is the stance of a rule's exceptions.
func (s stance) opposite() stance { return -s }

// A notation is how one sort of value, such as a path, is read and compared.
type notation struct {
	// readings returns the different things that a text may name.
	readings func(text string) []string
	// covers reports whether a glob names a reading on every system.
	covers func(glob, reading string) bool
	// mayCover reports whether it does on some system, such as one that ignores
	// case. The glob has no braces.
	mayCover func(glob, reading string) bool
}

// fits holds a value's readings to a list of globs, for a rule that allows or forbids.
func (n *notation) fits(globs, readings []string, s stance) bool {
	covered := func(reading string) bool {
		return slices.ContainsFunc(globs, func(glob string) bool {
			return n.covers(glob, reading) ||
				s == forbidding && slices.ContainsFunc(alternatives(glob), func(one string) bool { return n.mayCover(one, reading) })
		})
	}
	if s == forbidding {
		return slices.ContainsFunc(readings, covered)
	}
	return all(readings, covered)
}

// MatchTarget reports whether the globs cover an effect's target, however it is read.
func MatchTarget(globs []string, e *Effect) bool { return fitsTarget(globs, e, allowing) }

func fitsTarget(globs []string, e *Effect, s stance) bool {
	switch naming := e.Kind.Facts().Target; {
	case len(globs) == 0:
		return false
	case s == asWritten:
		return slices.ContainsFunc(globs, func(glob string) bool { return coversAsWritten(naming, glob, e.Target) })
	case e.isShell():
		return fitsLine(globs, e.Target, s) || s == forbidding && slices.ContainsFunc(e.Readings, func(line string) bool { return fitsLine(globs, line, s) })
	default:
		n := notations[naming]
		if e.reachesBelow() {
			n = &folders
		}
		return n.fits(globs, append(n.readings(e.Target), e.Readings...), s)
	}
}

var notations = map[Naming]*notation{ByName: &names, ByText: &texts, ByPath: &paths, ByURL: &sites, ByAddress: &names}

func coversAsWritten(naming Naming, glob, target string) bool {
	switch {
	case naming == ByURL:
		return matchURL(glob, target)
	case naming == ByPath || naming == ByText:
		return matchText(glob, pathGlob, target)
	case naming == ByAddress && strings.Contains(target, "@"):
		return matchText(glob, addressGlob, target)
	}
	return matchText(glob, nameGlob, target)
}

// texts are values of which nothing more is known.
var texts = notation{
	readings: func(text string) []string { return []string{text} },
	covers:   func(glob, text string) bool { return matchText(glob, pathGlob, text) },
	mayCover: func(glob, text string) bool { return matchText(fold(glob), textGlob, fold(text)) },
}

// fold drops the differences that some system ignores: case, Unicode forms,
// invisible characters and surrounding space.
func fold(text string) string {
	if !isASCII(text) {
		text = strings.Map(func(r rune) rune {
			if unicode.In(r, unicode.Cf, unicode.Variation_Selector) {
				return -1
			}
			return unicode.ToUpper(r) // Dotless i has the same capital as i.
		}, norm.NFKC.String(text))
	}
	return strings.ToLower(strings.TrimSpace(text))
}

func isASCII(text string) bool {
	return !strings.ContainsFunc(text, func(r rune) bool { return r >= utf8.RuneSelf })
}

func isAlphanumeric(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) }

func all[T any](values []T, holds func(T) bool) bool {
	return !slices.ContainsFunc(values, func(value T) bool { return !holds(value) })
}

// including adds to a short list the values that it lacks.
func including[T comparable](list []T, values ...T) []T {
	for _, value := range values {
		if !slices.Contains(list, value) {
			list = append(list, value)
		}
	}
	return list
}
