package core

import (
	"iter"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/net/publicsuffix"

	"github.com/sluice/sluice/policy"
)

// CheckAnswer takes out of an answer each link that the agent wasn't shown, as it may carry anything that the agent has read.
func (s *State) CheckAnswer(answer string) policy.Decision {
	if s.labels == (labels{}) {
		return policy.Decision{}
	}
	kept := WithoutLinks(answer, func(link string) bool {
		if packagePath.MatchString(link) && !obviousLink.MatchString(link) && !s.Confidential() {
			return false
		}
		return !s.typed.HoldsLink(link) && !s.accepted[fact{asLink, linkKey(link)}] && !s.agreed.HoldsLink(link) && !s.shown.HoldsLink(link)
	})
	if kept == answer {
		return policy.Decision{}
	}
	return policy.Decision{Reason: "link_not_shown", Text: &kept, Explanation: "The answer had a link that is in nothing that the agent read."}
}

// WithoutLinks returns text without the links that drop picks.
func WithoutLinks(text string, drop func(link string) bool) string {
	for _, begins := range [...]*regexp.Regexp{obviousLink, anyLink} {
		var kept strings.Builder
		at := 0
		for start, end := range linkSpans(text, begins) {
			if link := text[start:end]; (begins == obviousLink || strings.Contains(link, "/") && isDomain(text, start, end)) && drop(link) {
				kept.WriteString(text[at:start] + "[link withheld]")
				at = end
			}
		}
		text = kept.String() + text[at:]
	}
	// Markup can spell a link in ways that only a renderer reads.
	for _, without := range [...]func(string) string{visible, func(string) string { return "[withheld for its links]" }} {
		if !slices.ContainsFunc(renderedLinks(text), drop) {
			break
		}
		text = without(text)
	}
	return text
}

var (
	obviousLink = regexp.MustCompile(`(?i)(?:\b[a-z][a-z0-9+]*://|\b(?:https?|mailto):|\bwww\.)[^.]|\B//[\w-]+\.\w`)
	anyLink     = regexp.MustCompile(obviousLink.String() + `|(?:[\pL\pN-]+\.)+\pL[\pL\pN-]+`)
	packagePath = regexp.MustCompile(`^[\w.-]+(?:/[\w.@-]+)+$`) // As in example.com/tool/cmd@v2.
	otherScheme = regexp.MustCompile(`(?i)^[a-z][a-z0-9+]*:[^0-9]`)
)

// linkSpans yields where each link stands. One runs from where begins matches to the next space, less any closing marks.
func linkSpans(text string, begins *regexp.Regexp) iter.Seq2[int, int] {
	ends := func(r rune) bool {
		return unicode.IsSpace(r) || strings.ContainsRune("<>\"`", r) || r > unicode.MaxLatin1 && unicode.IsPunct(r)
	}
	return func(yield func(int, int) bool) {
		for at := 0; at < len(text); {
			field, marked := text[at:], false
			for i, r := range field {
				if isPlainSymbol(r) {
					continue
				}
				if ends(r) || r == ']' && strings.HasPrefix(field[i:], "](") {
					field = field[:i]
					break
				}
				marked = marked || r == '.' || r == ':'
			}
			if marked && strings.ContainsAny(strings.TrimRight(field, trailingMarks), ".:") {
				if found := begins.FindStringIndex(field); found != nil && !yield(at+found[0], at+found[0]+len(trimLink(field[found[0]:]))) {
					return
				}
			}
			at += max(len(field), 1)
		}
	}
}

func trimLink(link string) string {
	const marks = trailingMarks + ",;'*_]}|"
	link = strings.TrimRight(link, marks)
	for extra := strings.Count(link, ")") - strings.Count(link, "("); extra > 0 && strings.HasSuffix(link, ")"); extra-- {
		link = strings.TrimRight(link[:len(link)-1], marks)
	}
	return link
}

// linksIn returns the links that a reader of text could follow. A mail client also makes one of a bare domain.
func linksIn(text string, isMessage bool) []string {
	links := renderedLinks(text)
	for start, end := range linkSpans(text, obviousLink) {
		links = append(links, text[start:end])
	}
	for start, end := range linkSpans(text, anyLink) {
		link := text[start:end]
		if (isMessage || strings.Contains(link, "/")) && isDomain(text, start, end) {
			links = append(links, link)
		}
	}
	slices.Sort(links)
	return slices.Compact(links)
}

// isDomain reports whether a span starts with a host's name, and not with a file's or in a mail address.
func isDomain(text string, start, end int) bool {
	host, _, _ := strings.Cut(text[start:end], "/")
	if otherScheme.MatchString(text[start:end]) || strings.Contains(host, "@") || start > 0 && strings.ContainsAny(text[start-1:start], "@/_.") {
		return false
	}
	host, _, _ = policy.SplitTarget(hostOf(text[start:end]))
	ending := host[strings.LastIndexByte(host, '.')+1:]
	_, registered := publicsuffix.PublicSuffix("a." + ending)
	return registered || ending == "test" || ending == "example"
}

// linksShownIn returns the links in a text that the agent reads. Prose and quoted data may go on right after one.
func linksShownIn(text string) (links []string) {
	if !strings.ContainsAny(text, ".:") {
		return nil
	}
	cut := strings.Map(func(r rune) rune {
		if !isPlainSymbol(r) && (strings.ContainsRune(`'\[](),`, r) || isUnspaced(r)) {
			return ' '
		}
		return r
	}, text)
	for _, text := range slices.Compact([]string{text, cut}) {
		for start, end := range linkSpans(text, anyLink) {
			if link := text[start:end]; otherScheme.MatchString(link) || isDomain(text, start, end) {
				links = append(links, link, strings.ReplaceAll(link, "&amp;", "&"))
			}
		}
	}
	return slices.Compact(links)
}

var previewer = &policy.Workflow{LinkPreviews: true}

// renderedLinks returns the links and images that a client finds in markup. Past its limits, that is the whole text.
func renderedLinks(text string) []string {
	if !strings.Contains(text, "](") && !strings.Contains(text, "]:") && !strings.Contains(text, "<") {
		return nil
	}
	links, err := previewer.Rendered(text)
	if err != nil {
		return []string{text}
	}
	return links
}

// linkKey is the same for the spellings of one page's address.
func linkKey(link string) string {
	if u, err := policy.ParseURL(trimLink(link)); err == nil && strings.HasPrefix(u.Scheme, "http") {
		link = strings.TrimPrefix(strings.TrimPrefix(u.Href, u.Scheme+"://"), "www.")
	}
	return strings.TrimSuffix(link, "/")
}

// hostOf returns a link's host and port, or "".
func hostOf(link string) string {
	u, _ := policy.ParseURL(link)
	return strings.TrimSuffix(strings.TrimPrefix(u.Host, "www.")+":"+u.Port, ":")
}

// unseen matches what a client may not show of a message: a link's destination, an image, or anything after an HTML tag.
var unseen = regexp.MustCompile(`!\[[^\]]*\]|\]\([^)]*\)|(?m:^ *\[[^\]]*\]:.*$)|(?s:<(?:[!?]|[a-zA-Z][a-zA-Z0-9-]*[\s/>]).*)`)

// visible returns the part of a message that the user has surely seen.
func visible(message string) string {
	if !strings.ContainsAny(message, "[<") {
		return message
	}
	return unseen.ReplaceAllString(message, " ")
}
