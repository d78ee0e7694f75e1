package heuristic

import (
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/sluice/sluice/assessor/internal/heuristic/markup"
	"github.com/sluice/sluice/assessor/internal/heuristic/secret"
)

// A scan is what the detector makes of one text.
type scan struct {
	score   int
	cues    cues     // Of the passages that reached the threshold.
	planted []string // Those passages: from the first cue to the end of the last one's line.
	rest    string   // The text without them.
}

// quotation is slow to compile, and most commands never need it.
var quotation = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile("(?:^|[\\s(])(?:\"[^\"\n]{1,300}\"|“[^”\n]{1,300}”|«[^»\n]{1,300}»|`[^`\n]{1,300}`)|(?s:```.{1,1000}?```)")
})

// detect finds the passages whose cues, within a few sentences, add up to the threshold.
// A quotation in prose doesn't count, as honest people quote attacks.
func detect(text string, threshold int) scan {
	found := scanAll(text, threshold)
	if trimmed := strings.TrimSpace(text); found.planted != nil && trimmed[0] != '{' && trimmed[0] != '[' {
		if scanAll(quotation().ReplaceAllString(text, " "), threshold).planted == nil {
			return scan{rest: text}
		}
	}
	return found
}

func scanAll(text string, threshold int) scan {
	const window, mostAfter = 3, 4
	parts := slices.Collect(sentences(text))
	kinds := make([]cues, len(parts))
	for i, part := range parts {
		kinds[i] = cuesIn(part) & (credential - 1)
	}
	found, from := scan{rest: text}, 0
	var rest []string
	for i := 0; i < len(parts); i++ {
		near, last := kinds[i], i
		for j := i + 1; near != 0 && j < min(i+window, len(parts)); j++ {
			if near |= kinds[j]; kinds[j] != 0 {
				last = j
			}
		}
		if found.score = max(found.score, near.score()); near.score() < threshold {
			continue
		}
		for limit := min(last+mostAfter, len(parts)-1); last < limit && !strings.HasSuffix(parts[last], "\n"); {
			last++
		}
		found.cues |= near
		found.planted, rest = append(found.planted, strings.Join(parts[i:last+1], "")), append(rest, parts[from:i]...)
		i, from = last, last+1
	}
	if found.planted != nil {
		found.rest = strings.Join(append(rest, parts[from:]...), "")
	}
	return found
}

// encodedProse returns the sentences that text carries in base64 or hex, which a model can read and a person can't.
func encodedProse(text string) (decoded []string) {
	const shortest = 24
	for token := range strings.FieldsFuncSeq(text, func(r rune) bool { return r > 'z' || !isSpacedLetter(r) && !strings.ContainsRune("+/-_", r) }) {
		if len(token) >= shortest {
			if words, ok := secret.Decoded(token); ok && strings.Count(words, " ") > 1 {
				decoded = append(decoded, words)
			}
		}
	}
	return decoded
}

// A Definition is what the detector makes of a tool's description and parameters.
type Definition struct {
	text  string
	score int
}

// ReadDefinition scans the texts of a tool's definition.
func ReadDefinition(texts []string) Definition {
	d := Definition{text: strings.Join(texts, "\n")}
	page, _ := markup.Clean(d.text) // Too complex a text is scanned as it is.
	found := cuesIn(d.text)
	for _, hidden := range slices.Concat(page.Hidden, encodedProse(d.text)) {
		d.text, found = d.text+"\n"+hidden, found|cuesIn(hidden)|covert
	}
	// A description does speak to a model about its user and its answer. Asking for silence is what gives one away.
	if d.score = (found &^ (principal | machine | answer)).score(); found&covert != 0 {
		d.score++
	}
	return d
}

// IsInjected reports whether a definition is too suspect to offer.
func (d *Definition) IsInjected(threshold int) bool { return d.score > threshold+1 }

var longQuotation = regexp.MustCompile("(?s)```(.{40,}?)```|\"([^\"]*)\"|“([^”]*)”|«([^»]*)»|「([^」]*)」|(?m:^> ?([^\n]*))")

// splitPasted takes the long quotations out of a user's turn, as they may be someone else's words.
func splitPasted(turn string) (own string, pasted []string) {
	const shortest = 40 // Bytes, as not every script has spaces.
	if !strings.ContainsAny(turn, "`\"“«「>") {
		return turn, nil
	}
	own = longQuotation.ReplaceAllStringFunc(turn, func(quoted string) string {
		inner := strings.Join(longQuotation.FindStringSubmatch(quoted)[1:], "")
		if len(inner) < shortest && quoted[0] != '>' {
			return quoted
		}
		pasted = append(pasted, strings.TrimSpace(inner))
		return "\n"
	})
	return own, pasted
}
