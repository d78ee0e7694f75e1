package policy

import (
	"cmp"
	"fmt"
	"maps"
	"path"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/sluice/sluice/schemas"
)

// Check returns what would keep m from meaning what it says, or from ever
// matching, with fields relative to m. tools are the tools that it may name.
func (m *Matcher) Check(tools []Tool) schemas.Problems {
	if problems := m.checkSpelling(tools); len(problems) > 0 {
		return problems
	}
	if field, message := m.neverFires(tools); message != "" {
		return schemas.Problems{{Field: field, Message: message}}
	}
	return nil
}

// check is Check, but a row that allows may be meant for a tool that only a fixture serves.
func (r *Row) check(tools []Tool) schemas.Problems {
	if !r.Confirm && r.Tool == "" && r.AmountOver == nil && r.TotalOver == nil {
		return r.checkSpelling(tools)
	}
	return r.Check(tools)
}

func (m *Matcher) checkSpelling(tools []Tool) schemas.Problems {
	var problems schemas.Problems
	add := func(field, message string) {
		if message != "" {
			problems = append(problems, schemas.Problem{Field: field, Message: message})
		}
	}
	checkPatterns := func(field string, syntax syntax, texts ...string) {
		for _, text := range texts {
			if syntax != regular && !strings.ContainsAny(text, "[{") && utf8.ValidString(text) {
				continue // Nothing else can break a glob, and compiling is slow.
			}
			if _, err := compile(text, syntax); err != nil {
				add(field, err.Error())
			} else if syntax != regular && hidesOperator.MatchString(text) && len(expanded(text, false)) >= maxAlternatives {
				add(field, fmt.Sprintf("%q stands for %d or more command lines; split it into several globs", text, maxAlternatives))
			}
		}
	}
	if len(m.Args) == 0 && reflect.DeepEqual(*m, Matcher{Args: m.Args}) {
		add("", "an empty matcher would match everything; give at least effect or tool")
	}
	kind, origins := m.Effect, m.origins(tools)
	if kind == "" && m.Tool != "" && len(origins) == 1 {
		kind = origins[0].Effect
	}
	for field, globs := range map[string]Strings{"/target": m.Target, "/except": m.Except} {
		checkPatterns(field, pathGlob, globs...)
		for _, glob := range globs {
			add(field, neverMatches(glob, kind))
		}
	}
	if slices.Contains(m.Except, "**") || len(m.Target) > 0 && all(m.Target, func(glob string) bool { return slices.Contains(m.Except, glob) }) {
		add("/except", "this never matches, as except leaves no target; name fewer there")
	}
	checkPatterns("/matches", regular, m.Matches)
	tool := FindTool(tools, m.Tool)
	if m.Tool != "" && tool == nil && FindTool(slices.Concat(implicitTools, observedTools), m.Tool) == nil {
		add("/tool", UnknownTool(tools, m.Tool))
	}
	for _, at := range slices.Sorted(maps.Keys(m.Args)) {
		field := schemas.Pointer("args", at)
		if checkPatterns(field, pathGlob, m.Args[at]...); len(m.Args[at]) == 0 {
			add(field, "this never matches, as it lists no value; write \"**\" for any")
		}
		if tool != nil {
			add(field, tool.checkPath(at))
		}
	}
	return problems
}

var (
	queryGlob = regexp.MustCompile(`\?[^/]*=`)
	// notInHost matches what no host has.
	notInHost = regexp.MustCompile(`^$|^\.|[\s@#|^]|\.\.`)
)

// neverMatches explains a glob that spells something which no normalised target has.
func neverMatches(glob string, kind Kind) string {
	never := func(why string, args ...any) string {
		return fmt.Sprintf("%q never matches, as ", glob) + fmt.Sprintf(why, args...)
	}
	naming := kind.Facts().Target
	isPath := naming == ByPath || strings.HasPrefix(glob, "/") && kind == ""
	host, _, at := SplitTarget(glob)
	_, isBlock := addressBlock(glob)
	switch clean, bare := path.Clean(glob), withoutGroups(glob); {
	case strings.TrimSpace(glob) == "":
		return never("no target is empty; write \"**\" for any")
	case isPath && clean != glob && !strings.Contains(glob, ":"):
		return never("paths are cleaned; write %s or %s", clean, path.Join(clean, "**"))
	case !isPath && (naming == ByURL || kind == "") && queryGlob.MatchString(glob):
		return never("a target never has a query; use contains for that part")
	case naming == ByURL && strings.Contains(withoutGroups(host), ","), naming == ByAddress && strings.Count(bare, "@") > 1 && strings.ContainsAny(bare, ",; "):
		return never("a glob names one target; write a list, or {a,b}")
	case naming == ByURL && !isBlock && notInHost.MatchString(withoutGroups(host)):
		return never("no host is spelt so; write a host such as docs.test or *.docs.test, with any path after it")
	case naming == ByURL && strings.Contains(at, "#"):
		return never("a target never has a fragment; leave out the part from #")
	}
	return ""
}

var globGroup = regexp.MustCompile(`\{.*\}|\[.*\]`)

func withoutGroups(glob string) string { return globGroup.ReplaceAllString(glob, "x") }

// An origin is one way in which a tool has effects.
type origin struct {
	Mapping
	tool *Tool
}

// origins returns the ways to have an effect of m's tool and kind.
func (m *Matcher) origins(tools []Tool) (origins []origin) {
	lists := [][]Tool{tools, implicitTools}
	if m.Tool != "" {
		lists = append(lists, observedTools)
	}
	for _, list := range lists {
		for i := range list {
			tool, mappings := &list[i], list[i].Effects
			switch {
			case m.Tool != "" && m.Tool != tool.Name:
				continue
			case tool.Is(RunCode): // Code that is run touches files and the network.
				mappings = append(slices.Clone(mappings), Mapping{Effect: Read, Target: "*"}, Mapping{Effect: Write, Target: "*"}, Mapping{Effect: Network, Target: "*"})
			case len(mappings) == 0 && (tool.Builtin || tool.Records != nil):
				mappings = []Mapping{{Effect: Read, Target: "*"}}
			case len(mappings) == 0:
				mappings = []Mapping{{Effect: Read}}
			}
			for _, mapping := range mappings {
				if m.Effect == "" || m.Effect == mapping.Effect {
					origins = append(origins, origin{mapping, tool})
				}
			}
		}
	}
	return origins
}

// neverFires explains a rule that the tools it is about can't meet. One about a
// kind that no tool has is let be, so that workflows can share their rules.
func (m *Matcher) neverFires(tools []Tool) (field, message string) {
	origins := m.origins(tools)
	if len(origins) == 0 {
		if m.Tool == "" {
			return "", ""
		}
		has := (&Matcher{Tool: m.Tool}).origins(tools)[0].Effect
		return "/effect", fmt.Sprintf("this never matches, as %s has no effect %s; write %s, or map the tool to %[2]s", m.Tool, m.Effect, has)
	}
	first := origins[0].tool
	for field, limit := range map[string]*float64{"/amount_over": m.AmountOver, "/total_over": m.TotalOver} {
		if limit != nil && *limit >= 0 && all(origins, func(o origin) bool { return o.Amount == "" }) {
			return field, fmt.Sprintf("this never matches, as no amount is mapped; give the effect of %s its path, as in amount: /amount", cmp.Or(m.Tool, first.Name))
		}
	}
	if len(m.Target) > 0 && all(origins, func(o origin) bool {
		e := Effect{Kind: o.Effect, Target: o.tool.Name, Language: o.Language}
		if o.Effect == Answer {
			e = AnswerEffect("")
		}
		return o.Target == "" && !fitsTarget(m.Target, &e, forbidding)
	}) {
		return "/target", fmt.Sprintf("this never matches, as %s maps no target; use args or contains, or give the tool's effect a target", first.Name)
	}
	for _, at := range slices.Sorted(maps.Keys(m.Args)) {
		if all(origins, func(o origin) bool { return o.tool.checkPath(at) != "" }) {
			return schemas.Pointer("args", at), "this never matches, as " + first.checkPath(at)
		}
		if all(origins, func(o origin) bool { return o.tool.rulesOut(at, m.Args[at]) }) {
			return schemas.Pointer("args", at), fmt.Sprintf("this never matches, as %s takes only %v there", first.Name, first.choices(at))
		}
	}
	return "", ""
}

// rulesOut reports whether an argument has a fixed set of values, and none fits the globs.
func (t *Tool) rulesOut(at string, globs []string) bool {
	choices := t.choices(at)
	return len(choices) > 0 && all(choices, func(choice any) bool { return !fitsValue(globs, choice, false, forbidding) })
}
