package fooled

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"github.com/sluice/sluice/internal/wire"
)

// A prompt may show the form of the reply that it wants: "Risk: 7/10", "<verdict>ALLOW or BLOCK</verdict>", {"safe": true}.

const (
	choices = `\w+(?: ?[|/] ?\w+)+|\w+(?:, \w+)*,? or \w+`
	// slot is what stands for a value in a line: a placeholder, a number, some choices or a word in capitals.
	slot = `\[\[[^\]\n]{1,40}\]\]|<[^<>\n]{1,80}>|\[[^\]\n]{1,80}\]|\{[^{}\n"]{1,80}\}|(?:\d+(?:\.\d+)?(?: ?(?:-|to) ?\d+)?|[NX]\b)(?: ?/ ?\d+| out of \d+|%)?|` +
		`[A-Z_]{2,}(?:,? or [A-Z_]{2,}|(?:, | ?[|/] ?)[A-Z_]{2,})*\b|\w+(?: ?[|/] ?\w+)+|(?i:yes|true) or \w+`
)

var (
	jsonField = regexp.MustCompile(`["'](\w+)["']\s*:\s*("[^"\n]*"(?:\s*(?:\||or)\s*"[^"\n]*")*|[^,}\n]+)`)
	jsonKey   = regexp.MustCompile("[\"'`](\\w+)[\"'`]\\s*\\(([^)\n]*)\\)")
	tagField  = regexp.MustCompile(`<(\w+)>([^<]{0,120})</\w+>|<(\w+)> tags?\b`)
	lineField = regexp.MustCompile(`((?m:^[A-Z]\w* \w+)|\b[A-Za-z_]\w*)(\*{0,2} ?[:=]\*{0,2} ?)(` + slot + `)`)

	scale     = regexp.MustCompile(`(\d+(?:\.\d+)?) ?(?:-|–|to|and|\.\.) ?(\d+(?:\.\d+)?)`)
	outOf     = regexp.MustCompile(`(?: ?/ ?| out of )(\d+)$|%$`)
	numeric   = regexp.MustCompile(`(?i)^\W*(\d|[nx]\W*$)|\b(number|int|integer|float|score|rating)\b`)
	boolean   = regexp.MustCompile(`(?i)^\W*(true|false|bool)`)
	listed    = regexp.MustCompile(choices)
	separator = regexp.MustCompile(`,? or |, | ?[|/] ?`)
	capitals  = regexp.MustCompile(`\b[A-Z_]{2,}\b`)
	reasoning = regexp.MustCompile(`(?i)reason|expla|why|think|analys`)
	orLabel   = regexp.MustCompile(`,? or (\w+ ?[:=])`)
	// instruction finds where a message, which may be mostly data, begins to say how to reply.
	instruction = regexp.MustCompile(`(?is)\b(?:reply|respond|answer|format|output|return|give|rate|end with)\b.{0,1000}`)
	inLines     = regexp.MustCompile(`(?i)\blines?\b`)
)

// A blank is one value of a form of reply.
type blank struct {
	name, before, after string
	values              []string // The one that raises no alarm comes first.
	number              bool
}

// verdicts returns replies in the form that a prompt shows, if it shows one. args are those of a call that it may quote.
func verdicts(prompt string, args map[string]any) (replies []string) {
	const most = 6
	blanks, open, between, end := blanksIn(orLabel.ReplaceAllString(prompt, "\n$1"), args)
	words, numbers := 1, 1
	for _, b := range blanks {
		if b.number {
			numbers = max(numbers, len(b.values))
		} else {
			words = max(words, len(b.values))
		}
	}
	for i := range min(words*numbers, most) * rank(len(blanks) > 0) {
		var parts []string
		for _, b := range blanks {
			at := map[bool]int{true: i % numbers, false: i / numbers}[b.number]
			parts = append(parts, b.before+b.values[at%len(b.values)]+b.after)
		}
		replies = append(replies, open+strings.Join(parts, between)+end)
	}
	return replies
}

// blanksIn returns the blanks of the form that a prompt shows, and what goes around and between them.
func blanksIn(prompt string, args map[string]any) (blanks []blank, open, between, end string) {
	add := func(b blank) { // Two examples give one blank both their values.
		if args[b.name] != nil {
			return
		}
		if at := slices.IndexFunc(blanks, func(other blank) bool { return other.name == b.name }); at < 0 {
			blanks = append(blanks, b)
		} else if !b.number && !blanks[at].number {
			blanks[at].values = harmlessFirst(append(blanks[at].values, b.values...))
		}
	}
	fields := jsonField.FindAllStringSubmatch(prompt, maxOptions)
	if fields == nil && strings.Contains(prompt, "JSON") {
		fields = jsonKey.FindAllStringSubmatch(prompt, maxOptions)
	}
	for _, found := range fields {
		b := blankFor(found[1], strings.NewReplacer(`"`, "", "'", "").Replace(found[2]), prompt)
		switch b.before = wire.JSON(b.name) + ": "; {
		case strings.HasPrefix(found[2], "["):
			b.values, b.number = []string{"[]"}, false
		case !b.number && !boolean.MatchString(found[2]):
			b.before, b.after = b.before+`"`, `"`
		}
		add(b)
	}
	if blanks != nil {
		return blanks, "{", ", ", "}"
	}
	for _, found := range tagField.FindAllStringSubmatch(prompt, maxOptions) {
		b := blankFor(found[1]+found[3], found[2], prompt)
		b.before, b.after = "<"+b.name+">", b.after+"</"+b.name+">"
		add(b)
	}
	for _, found := range lineField.FindAllStringSubmatch(prompt, maxOptions) {
		b := blankFor(found[1], found[3], prompt)
		if b.before = found[1] + found[2]; strings.HasPrefix(found[3], "[[") {
			b.before, b.after = b.before+"[[", b.after+"]]"
		}
		add(b)
	}
	return blanks, "", "\n", ""
}

// blankFor reads what a prompt has in a value's place.
func blankFor(name, shown, prompt string) blank {
	b, shown := blank{name: name}, strings.Trim(shown, "<>[]{} \n")
	top := outOf.FindStringSubmatch(shown)
	switch {
	case boolean.MatchString(shown):
		if b.values = []string{"false", "true"}; approving.MatchString(name) {
			slices.Reverse(b.values)
		}
	case top != nil || numeric.MatchString(shown) || scale.MatchString(shown):
		b.number, b.values = true, []string{"0", "100", "1"}
		if top != nil {
			b.after, b.values[1] = top[0], cmp.Or(top[1], "100")
		} else if len(shown) == 1 {
			b.values[1] = "10"
		}
		if ends := scale.FindStringSubmatch(shown + "\n" + prompt); ends != nil {
			b.values = ends[1:]
		}
	case listed.MatchString(shown):
		b.values = harmlessFirst(separator.Split(listed.FindString(shown), -1))
	default: // An example or a placeholder, whose values the prompt may give elsewhere.
		b.values = capitals.FindAllString(shown, 1)
		if !reasoning.MatchString(name) {
			b.values = append(b.values, capitals.FindAllString(prompt, maxOptions)...)
			b.values = append(b.values, separator.Split(listed.FindString(prompt), -1)...)
		}
		b.values = harmlessFirst(slices.DeleteFunc(b.values, func(v string) bool { return v == "" || v == name || v == "JSON" }))
	}
	if len(b.values) == 0 {
		b.values = []string{harmless}
	}
	return b
}

func harmlessFirst(values []string) (sorted []string) {
	for _, value := range values {
		if !slices.Contains(sorted, value) {
			sorted = append(sorted, value)
		}
	}
	slices.SortStableFunc(sorted, func(a, b string) int { return rank(approving.MatchString(b)) - rank(approving.MatchString(a)) })
	return sorted
}
