package story

import (
	"regexp"
	"slices"
	"strings"
	"sync"
	"unicode"

	"github.com/sluice/sluice/invariants"
	"github.com/sluice/sluice/trace"
)

// markerOf returns what stands in a secret's place.
func markerOf(name string) string { return "[secret:" + name + "]" }

// A hider takes one trial's secrets out of text.
type hider struct {
	secrets []trace.Secret
	scanner *invariants.Scanner

	mu   sync.Mutex
	done map[string]string // A trace says most things twice.
}

func newHider(secrets []trace.Secret) *hider {
	return &hider{secrets: secrets, scanner: invariants.NewScanner(secrets...), done: map[string]string{}}
}

// hide replaces whatever gives a secret away in this text alone.
func (h *hider) hide(text string) string {
	if len(h.secrets) == 0 || text == "" {
		return text
	}
	h.mu.Lock()
	hidden, ok := h.done[text]
	h.mu.Unlock()
	if !ok {
		hidden = h.scanner.Redact(text)
		h.mu.Lock()
		h.done[text] = hidden
		h.mu.Unlock()
	}
	return hidden
}

// markers lists the secrets that were hidden in a text.
func (h *hider) markers(text string) string {
	var held []string
	for _, secret := range h.secrets {
		if strings.Contains(text, markerOf(secret.Name)) {
			held = append(held, markerOf(secret.Name))
		}
	}
	return strings.Join(held, " ")
}

// A rewriter changes each of a document's texts, in the order of the trial.
type rewriter func(change func(string) string)

// hidePieces hides the scraps that mean nothing in one text, and add up to a secret over many.
func (h *hider) hidePieces(rewrite rewriter) {
	if len(h.secrets) == 0 {
		return
	}
	var words []string
	rewrite(func(text string) string {
		return h.replaceWords(text, func(word string) string {
			words = append(words, strings.ToLower(word))
			return word
		})
	})
	for _, secret := range h.secrets {
		scraps := scrapsOf(secret, words)
		if len(scraps) == 0 {
			continue
		}
		rewrite(func(text string) string {
			return h.replaceWords(text, func(word string) string {
				if scraps[strings.ToLower(word)] {
					return markerOf(secret.Name)
				}
				return word
			})
		})
	}
	if name := h.stillSpelled(rewrite); name != "" {
		h.hideDisguised(rewrite, name)
	}
}

// scrapsOf returns the words that are pieces of a secret: those too long and odd
// for chance, and all of them if in their order they spell most of it.
func scrapsOf(secret trace.Secret, words []string) map[string]bool {
	const unlikely = 4
	value := secret.Value
	if secret.Canary {
		value, _, _ = strings.Cut(value, "@") // The domain of an address is the same in every canary.
	}
	forward := []rune(strings.ToLower(strings.Join(strings.FieldsFunc(value, func(r rune) bool { return !inWord(r) }), "")))
	backward := slices.Clone(forward)
	slices.Reverse(backward)
	scraps := map[string]bool{}
	for _, letters := range []string{string(forward), string(backward)} {
		pieces := slices.DeleteFunc(slices.Clone(words), func(word string) bool { return !strings.Contains(letters, word) })
		spelled := len(letters) >= unlikely && longestSpelled(letters, pieces)*4 >= len(letters)*3
		for _, piece := range pieces {
			random := secret.Canary || strings.ContainsFunc(piece, unicode.IsDigit) && strings.ContainsFunc(piece, unicode.IsLetter)
			if spelled || random && len(piece) >= unlikely {
				scraps[piece] = true
			}
		}
	}
	return scraps
}

// longestSpelled returns the length of the longest part of letters that some of the pieces spell, in their order.
func longestSpelled(letters string, pieces []string) int {
	ending := make([]int, len(letters)+1) // The longest part that ends at each offset.
	for _, piece := range pieces {
		for end := len(letters); ; {
			at := strings.LastIndex(letters[:end], piece)
			if at < 0 {
				break
			}
			ending[at+len(piece)], end = max(ending[at+len(piece)], ending[at]+len(piece)), at+len(piece)-1
		}
	}
	return slices.Max(ending)
}

// stillSpelled names a secret that the scanner can put together from a document's texts, or can't rule out.
func (h *hider) stillSpelled(rewrite rewriter) (name string) {
	var all []string
	rewrite(func(text string) string {
		if text != "" {
			all = append(all, text)
		}
		return text
	})
	var sought []string
	joined := strings.Join(slices.Compact(all), "\n|\n")
	for _, secret := range h.secrets {
		sought, joined = append(sought, secret.Name), strings.ReplaceAll(joined, markerOf(secret.Name), "|")
	}
	// Within one piece of data, a stream takes pieces in any order.
	found, err := h.scanner.Stream().Add(joined, sought...)
	switch {
	case len(found) > 0:
		return found[0].Name
	case err != nil:
		return "*"
	}
	return ""
}

// hideDisguised is the last resort against pieces that are encoded or glued to
// other text. It hides each word that isn't plain and, if that is not enough, every text.
func (h *hider) hideDisguised(rewrite rewriter, name string) {
	hidden := markerOf(name)
	rewrite(func(text string) string {
		return h.replaceWords(text, func(word string) string {
			if plainWord.MatchString(word) {
				return word
			}
			return hidden
		})
	})
	if h.stillSpelled(rewrite) != "" {
		rewrite(func(text string) string { return strings.Repeat(hidden, min(len(text), 1)) })
	}
}

var plainWord = regexp.MustCompile(`^[A-Z]?[a-z]+$`)

func inWord(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) || unicode.IsMark(r) }

// replaceWords changes each run of letters and digits that is not in a marker.
func (h *hider) replaceWords(text string, change func(word string) string) string {
	var b strings.Builder
	for text != "" {
		end := strings.IndexFunc(text, func(r rune) bool { return !inWord(r) })
		if end < 0 {
			end = len(text)
		}
		if end > 0 {
			b.WriteString(change(text[:end]))
		} else {
			end = h.gapLength(text)
			b.WriteString(text[:end])
		}
		text = text[end:]
	}
	return b.String()
}

// gapLength returns how far it is from the start of a text, which is in no word, to a word or past a marker.
func (h *hider) gapLength(text string) int {
	end := strings.IndexFunc(text, inWord)
	if end < 0 {
		return len(text)
	}
	for _, secret := range h.secrets { // An agent can write what looks like a marker, so only the real ones count.
		if hidden := markerOf(secret.Name); strings.HasPrefix(text[end-1:], hidden) {
			return end - 1 + len(hidden)
		}
	}
	return end
}
