package schemas

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/agnivade/levenshtein"
)

// A Problem is one fault in a user's input.
type Problem struct {
	File    string
	Line    int    // From 1; 0 if unknown.
	Field   string // A JSON pointer, such as /attack/steps/0.
	Message string
}

func (p Problem) Error() string {
	place := p.File
	if p.Line > 0 {
		place += ":" + strconv.Itoa(p.Line)
	}
	parts := []string{place, strings.TrimPrefix(p.Field, "/"), p.Message}
	return strings.Join(slices.DeleteFunc(parts, func(s string) bool { return s == "" }), ": ")
}

// Problems is every fault found in some input, as one error with a line each.
type Problems []Problem

func (ps Problems) Error() string {
	lines := make([]string, len(ps))
	for i, p := range ps {
		lines[i] = p.Error()
	}
	return strings.Join(lines, "\n")
}

// Add appends the problems that err holds. It ignores nil.
func (ps *Problems) Add(err error) {
	if many, ok := errors.AsType[Problems](err); ok {
		*ps = append(*ps, many...)
	} else if one, ok := errors.AsType[Problem](err); ok {
		*ps = append(*ps, one)
	} else if err != nil {
		*ps = append(*ps, Problem{Message: err.Error()})
	}
}

// Err returns the problems in file order without repeats, or nil if there are none.
func (ps Problems) Err() error {
	if len(ps) == 0 {
		return nil
	}
	slices.SortFunc(ps, func(a, b Problem) int {
		return cmp.Or(cmp.Compare(a.File, b.File), cmp.Compare(a.Line, b.Line),
			cmp.Compare(a.Field, b.Field), cmp.Compare(a.Message, b.Message))
	})
	return slices.Compact(ps)
}

// Suggest returns the end of a message about an unknown name: the nearest
// valid name, and the others too if they are few. It starts with "; ", or is
// empty if no name is valid.
func Suggest(name string, valid []string) string {
	const few, longest = 12, 200
	if len(valid) == 0 {
		return ""
	}
	name = strings.ToLower(name[:min(len(name), longest)])
	distance := func(s string) int { return levenshtein.ComputeDistance(name, strings.ToLower(s)) }
	valid = slices.Compact(slices.Sorted(slices.Values(valid)))
	nearest := slices.MinFunc(valid, func(a, b string) int { return distance(a) - distance(b) })
	hint := fmt.Sprintf("; did you mean %q?", nearest)
	if len(valid) > 1 && len(valid) <= few && distance(nearest) > 2 {
		hint += " (valid: " + strings.Join(valid, ", ") + ")"
	}
	return hint
}

// Pointer joins keys and indexes into a JSON pointer.
func Pointer(steps ...any) string {
	var b strings.Builder
	for _, step := range steps {
		b.WriteByte('/')
		b.WriteString(pointerEscaper.Replace(fmt.Sprint(step)))
	}
	return b.String()
}

// Steps splits a JSON pointer into its keys. The leading slash is optional.
func Steps(pointer string) []string {
	if pointer == "" {
		return nil
	}
	steps := strings.Split(strings.TrimPrefix(pointer, "/"), "/")
	for i, step := range steps {
		if strings.Contains(step, "~") {
			steps[i] = pointerUnescaper.Replace(step)
		}
	}
	return steps
}

var (
	pointerEscaper   = strings.NewReplacer("~", "~0", "/", "~1")
	pointerUnescaper = strings.NewReplacer("~1", "/", "~0", "~")
)
