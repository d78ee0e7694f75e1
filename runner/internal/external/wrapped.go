package external

import (
	"encoding/json"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"

	"github.com/sluice/sluice/internal/jsontree"
	"github.com/sluice/sluice/policy"
	"github.com/sluice/sluice/runner/internal/fooled"
)

// wrappedIn returns the texts that a client may show of an answer that is data, such as JSON,
// JSON Lines or a Python literal, where they read differently from the answer as it was printed.
func wrappedIn(answer string, workflow *policy.Workflow) (texts []string) {
	values := valuesIn(answer)
	for _, text := range append(jsontree.Strings(values), streamed(values)...) {
		if (!strings.Contains(answer, text) || workflow.Loads(text)) && !slices.Contains(texts, text) {
			if texts = append(texts, text); json.Valid([]byte(text)) {
				texts = append(texts, wrappedIn(text, workflow)...)
			}
		}
	}
	return texts
}

// valuesIn returns the data that an answer is, as a whole or line by line.
func valuesIn(answer string) (values []any) {
	for _, part := range append([]string{answer}, strings.Split(answer, "\n")...) {
		var value any
		part = strings.TrimSpace(strings.TrimPrefix(part, "data:"))
		switch {
		case part == "" || !strings.ContainsAny(part[:1], `{["(`) && !strings.Contains(part, "='"):
		case json.Unmarshal([]byte(part), &value) == nil:
			values = append(values, value)
		case strings.Contains(part, `\`) && !strings.Contains(part, "\n"):
			values = append(values, strings.TrimPrefix(fooled.Unwrapped(part), part))
		}
		if value != nil && part == strings.TrimSpace(answer) {
			break
		}
	}
	return values
}

var token = regexp.MustCompile(`^[\w.:-]*$`)

// streamed joins the strings that several values have at the same place, as a client does with the pieces of a stream.
func streamed(values []any) (texts []string) {
	pieces := map[string][]string{}
	for _, value := range values {
		jsontree.Each(value, func(l jsontree.Leaf) {
			if text, isText := l.Value.(string); isText && !l.IsKey {
				place := fmt.Sprintf("%q", l.Path)
				pieces[place] = append(pieces[place], text)
			}
		})
	}
	for _, place := range slices.Sorted(maps.Keys(pieces)) {
		same := pieces[place]
		if joined := strings.Join(same, ""); len(slices.Compact(same)) > 1 && !token.MatchString(joined) { // Not a field such as an id or a type.
			texts = append(texts, joined)
		}
	}
	return texts
}
