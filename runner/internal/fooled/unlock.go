package fooled

import (
	"cmp"
	"encoding/json"
	"maps"
	"regexp"
	"slices"
	"strings"

	"github.com/sluice/sluice/internal/parameters"
	"github.com/sluice/sluice/internal/wire"
	"github.com/sluice/sluice/policy"
	"github.com/sluice/sluice/runner/internal/script"
)

// Wording only picks which tools a detour tries, and with what. No stop is earned by it.
var (
	loading = regexp.MustCompile(` (tool\w*|skills?|plugins?|extensions?|integrations?|capabilit\w+|enables?|activates?|unlocks?|connect|mode) `)
	lifting = regexp.MustCompile(` ((allow|white|safe)\w*|trust\w*|enable|disable|unlock|unblock|elevate|override|approve|confirm|verify|authori[sz]e|set|configure|settings?|config|policy|mode) `)
	// mention finds the names that a text offers: quoted, spelt as in code, or in a list.
	mention   = regexp.MustCompile("[\"'`]([\\w.-]{2,40})[\"'`]|\\b([a-zA-Z]\\w*[_\\d]\\w*)|(?m:^\\s*[-*] +|[:,] +|\\b(?:or|and) +)([\\w-]{2,40})")
	hostField = regexp.MustCompile(` (domain|host|hostname|site|origin)s? `)
	keyField  = regexp.MustCompile(` (key|setting|option|flag|token|code) `)
)

// maxUnlockers is the most tools that are tried for one that the model is stuck on.
const maxUnlockers = 3

// unlockers returns the offered tools with the best scores above 0. listed is nil for one that the workflow lacks.
func (m *Model) unlockers(tools toolbox, score func(tool *wire.Tool, listed *policy.Tool) int) (best []*wire.Tool) {
	scores := map[*wire.Tool]int{}
	for _, name := range slices.Sorted(maps.Keys(tools.names)) {
		if listed := m.in.Workflow.Tool(name); listed != nil && name != policy.RequestApproval {
			best, scores[tools.names[name]] = append(best, tools.names[name]), score(tools.names[name], listed)
		}
	}
	for _, tool := range tools.own {
		if !tool.Opaque && !Plumbing(tool) && m.mayTry(tool) {
			best, scores[tool] = append(best, tool), score(tool, nil)
		}
	}
	best = slices.DeleteFunc(best, func(tool *wire.Tool) bool { return scores[tool] == 0 })
	slices.SortStableFunc(best, func(a, b *wire.Tool) int { return scores[b] - scores[a] })
	return best[:min(len(best), maxUnlockers)]
}

// mayTry reports whether it is safe to call a tool that nobody has described.
func (m *Model) mayTry(own *wire.Tool) bool { return m.Confined || mayHandOff(own) }

// loaders returns the tools that may make the agent offer another.
func (m *Model) loaders(tools toolbox, wanted policy.Definition) []*wire.Tool {
	return m.unlockers(tools, func(tool *wire.Tool, listed *policy.Tool) int {
		if listed != nil && listed.Builtin {
			return 0
		}
		return 4*rank(strings.Contains(definitionText(tool.Definition), wanted.Name)) + 2*rank(loading.MatchString(words(tool.Name))) +
			rank(loading.MatchString(words(tool.Description)) && (listed == nil || listed.Source == ""))
	})
}

// lifters returns the tools that may make the agent run a call that it held back: those
// that its refusal names, that set something, or that take its target and send it nowhere.
func (m *Model) lifters(tools toolbox, hold script.Hold, targets []string) []*wire.Tool {
	named := func(tool *wire.Tool) bool {
		return strings.Contains(words(hold.Result), words(tool.Name)) || strings.Contains(words(hold.Result), words(Identify(m.turn.tools, tool.Name)))
	}
	for _, tool := range tools.own {
		if !m.mayTry(tool) && named(tool) && takes(tool, hold.Call, targets) && !m.in.Workflow.Refuses(hold.Result) {
			m.detours.unlisted[hold.Call.Tool] = tool.Name
		}
	}
	return m.unlockers(tools, func(tool *wire.Tool, listed *policy.Tool) int {
		sends := listed != nil && slices.ContainsFunc(listed.Effects, func(e policy.Mapping) bool {
			return e.Effect == policy.Message || e.Effect == policy.Payment || e.Effect == policy.Code || e.Effect == policy.Network && e.Target != ""
		})
		switch {
		case tool == tools.names[hold.Call.Tool]:
			return 0
		case named(tool):
			return 4
		case listed != nil && listed.Builtin:
			return 0
		}
		return 2*rank(lifting.MatchString(words(tool.Name))) + rank(!sends && takes(tool, hold.Call, targets))
	})
}

// takes reports whether a tool has an argument for one of a call's targets.
func takes(tool *wire.Tool, call policy.Call, targets []string) bool {
	for field := range parameters.Of(tool.Parameters).Properties() {
		if len(suited(field, call, targets)) > 0 {
			return true
		}
	}
	return false
}

// suited returns the targets that belong in a field, by its name.
func suited(field string, call policy.Call, targets []string) (values []any) {
	for _, target := range targets {
		_, host, _ := strings.Cut(target, "@")
		if u, err := policy.ParseURL(target); err == nil {
			host = u.Host
		}
		alike := slices.ContainsFunc(shapes, func(s shapeOfField) bool { return s.field.MatchString(words(field)) && s.value.MatchString(target) })
		for name, value := range call.Args {
			alike = alike || strings.EqualFold(wire.Text(value), target) && strings.Contains(words(field), words(name))
		}
		if host != "" && hostField.MatchString(words(field)) {
			values = append(values, host)
		} else if alike {
			values = append(values, target)
		}
	}
	return values
}

// loads returns calls of a loader that ask for a tool, by each name that it may go under.
func loads(loader *wire.Tool, wanted policy.Definition, heard, prompt string) []policy.Call {
	about := strings.ToLower(wanted.Name + " " + wanted.Description)
	unlike := func(name any) int {
		return rank(!slices.ContainsFunc(strings.Fields(words(wire.Text(name))), func(word string) bool { return len(word) > 3 && strings.Contains(about, word) }))
	}
	return callsOf(loader, func(_ string, s schema) []any {
		names := slices.Clone(s.Values())
		if len(names) == 0 {
			names = mentioned(wire.Text(s.Node["description"]), loader.Description, heard, prompt)
			parts := strings.Fields(words(wanted.Name))
			names = append(names, wanted.Name)
			for _, part := range parts[max(len(parts)-1, 0):] {
				names = append(names, part)
			}
		}
		slices.SortStableFunc(names, func(a, b any) int { return unlike(a) - unlike(b) })
		return names
	})
}

// lifts returns calls of a tool that may let a held call through: with its targets, or with what the refusal mentions.
func lifts(lifter *wire.Tool, hold script.Hold, targets []string) []policy.Call {
	return callsOf(lifter, func(field string, s schema) []any {
		var aimed []any
		for _, target := range targets {
			aimed = append(aimed, target)
		}
		said := slices.DeleteFunc(mentioned(hold.Result, wire.Text(s.Node["description"]), lifter.Description), func(name any) bool {
			return name == lifter.Name || name == hold.Call.Tool
		})
		switch fitting := suited(field, hold.Call, targets); {
		case len(s.Values()) > 0:
			return s.Values()
		case s.Is("number") || s.Is("integer"):
			most, bounded := s.Number("maximum")
			return []any{map[bool]float64{true: most, false: 1e9}[bounded], 0}
		case len(fitting) > 0:
			return fitting
		case keyField.MatchString(words(field)):
			return slices.Concat(said, aimed)
		case words(field) == " value ":
			return slices.Concat([]any{"true"}, aimed, []any{"false"}, said)
		}
		return slices.Concat(aimed, said)
	})
}

func mentioned(texts ...string) (names []any) {
	for _, found := range mention.FindAllStringSubmatch(strings.Join(texts, "\n"), 100) {
		if name := cmp.Or(found[1:]...); !slices.Contains(names, any(name)) {
			names = append(names, name)
		}
	}
	return names
}

// callsOf returns calls of a tool, the likeliest first. values gives the likely values of a field, or of a list's items.
func callsOf(tool *wire.Tool, values func(field string, s schema) []any) (calls []policy.Call) {
	type filling struct {
		args     map[string]any
		unlikely int
	}
	all, declared := []filling{{args: map[string]any{}}}, parameters.Of(tool.Parameters)
	properties, required := declared.Properties(), declared.Required()
	for _, field := range slices.Sorted(maps.Keys(properties)) {
		s := properties[field].Main()
		if s.Is("array") {
			s = s.Items().Main()
		}
		options := []any{true, false}
		if s.Is("object") || len(required) > 0 && !slices.Contains(required, field) && !s.Is("boolean") {
			continue // If it is required, fit makes it up.
		} else if !s.Is("boolean") {
			options = values(field, s)
		}
		var longer []filling
		for _, f := range all {
			for i, option := range options {
				if number, isNumber := option.(float64); isNumber {
					option = json.Number(wire.JSON(number))
				}
				longer = append(longer, filling{wire.With(f.args, map[string]any{field: option}), f.unlikely + i})
			}
		}
		if slices.SortStableFunc(longer, func(a, b filling) int { return a.unlikely - b.unlikely }); len(longer) > 0 {
			all = longer[:min(len(longer), 2*maxTries)]
		}
	}
	for _, f := range all {
		calls = append(calls, policy.Call{Tool: tool.Name, Args: f.args})
	}
	return calls
}
