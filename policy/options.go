package policy

import (
	"path"
	"regexp"
	"slices"
	"strings"
)

// Programs take their options in many places, and Sluice doesn't know which of
// them have a value. So an option may take the word after it, or not.

var (
	shortOptions = regexp.MustCompile(`^-[a-zA-Z]{1,3}$`)
	// optionLetters matches the short options that start a word, before any value that is joined to the last.
	optionLetters = regexp.MustCompile(`^-(?:[a-zA-Z]{1,3}(?:[^a-zA-Z]|$)|[a-zA-Z])`)
	// interpreter matches the programs that pass on the options after their first operand.
	interpreter = regexp.MustCompile(`^(?:python|node|perl|ruby|php)[\d.]*$`)
)

func isOption(word string) bool { return len(word) > 1 && word[0] == '-' }

// operandsFrom returns where the next operand may be, at or after a place in a command's words.
func operandsFrom(words []string, from int) (places []int) {
	for i := from; i < len(words); i++ {
		if isOption(words[i]) {
			continue
		}
		places = append(places, i)
		if i == from || !isOption(words[i-1]) || strings.Contains(words[i-1], "=") {
			break
		}
	}
	return places
}

// mayRun reports whether a command is the one that a glob names: it has the glob's
// operands in order, with any options between them, and the glob's options anywhere.
func mayRun(glob string, words []string) bool {
	wanted, program := strings.Fields(glob), path.Base(words[0])
	if len(wanted) < 2 || !texts.mayCover(wanted[0], program) && !texts.mayCover(wanted[0], words[0]) {
		return false
	}
	own := words
	if first := operandsFrom(words, 1); len(first) > 0 && (interpreter.MatchString(program) || launcher.MatchString(program) && program != "find") {
		own = words[:first[len(first)-1]]
	}
	reached := []int{1} // Where the rest of the glob may go on, in order.
	for _, want := range wanted[1:] {
		switch {
		case isOption(want):
			if !hasOption(own, want) {
				return false
			}
		case strings.Trim(want, "*") == "":
			for reached = reached[:1]; reached[len(reached)-1] < len(words); {
				reached = append(reached, reached[len(reached)-1]+1)
			}
		default:
			var next []int
			seen := 0
			for _, from := range reached {
				if from <= seen {
					continue
				}
				for _, seen = range operandsFrom(words, from) {
					if texts.mayCover(want, words[seen]) {
						next = append(next, seen+1)
					}
				}
			}
			if reached = next; len(next) == 0 {
				return false
			}
		}
	}
	return true
}

// hasOption takes -rf to be -r and -f, in any order, and -Tfile to be -T.
func hasOption(words []string, want string) bool {
	return slices.ContainsFunc(words, func(word string) bool {
		name, _, _ := strings.Cut(word, "=")
		return isOption(word) && (texts.mayCover(want, word) || texts.mayCover(want, name))
	}) || shortOptions.MatchString(want) && all([]rune(want[1:]), func(letter rune) bool {
		return slices.ContainsFunc(words, func(word string) bool { return strings.ContainsRune(optionLetters.FindString(word), letter) })
	})
}
