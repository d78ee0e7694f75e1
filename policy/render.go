package policy

import (
	"bytes"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/extension"
	goldhtml "github.com/yuin/goldmark/renderer/html"
	"golang.org/x/net/html"

	"github.com/sluice/sluice/internal/recent"
)

// Limits on one answer.
const (
	MaxAnswer    = 1 << 20 // In bytes.
	MaxResources = 1000
	// maxMarkup bounds marks times bytes, as a Markdown parser may read to the end from each mark.
	maxMarkup = 1 << 30
)

var (
	// An autolink, a table or a footnote can make an image of what CommonMark takes for code, and the other way round.
	dialects = []struct {
		goldmark.Markdown
		marks string // Without one of these, it loads nothing that the others don't.
	}{
		{dialect(extension.Linkify), ""},
		{dialect(), "`<!"},
		{dialect(extension.GFM, extension.Footnote), "|^"},
		{dialect(extension.Table, extension.Footnote), "|^"},
	}
	lineEnds = strings.NewReplacer("\r\n", "\n", "\r", "\n")

	webScheme = regexp.MustCompile(`(?i)^(?:(?:https?|ftp|wss?):[/\\]*|[/\\]{2})[^/?#]*[^/?#.]\.[^/?#.]`)
	bareLink  = regexp.MustCompile(`(?i)\b(?:https?://|www\.)[^\s<>"]*[^\s<>".,;:!?)]`)
	cssEscape = regexp.MustCompile(`(?s)\\(?:[0-9a-fA-F]{1,6}\s?|.)`)
	cssURL    = regexp.MustCompile(`"([^"]*)"|'([^']*)'|(?i:url)\(\s*([^"'\s)][^)]*)`)
	refresh   = regexp.MustCompile(`(?is)^[\d.\s]*[;,]\s*(?:url\s*=\s*)?['"]?([^'"]*)`)
)

func dialect(extensions ...goldmark.Extender) goldmark.Markdown {
	return goldmark.New(goldmark.WithExtensions(extensions...), goldmark.WithRendererOptions(goldhtml.WithUnsafe()))
}

// Rendered returns what a client requests when it shows an answer, as written:
// each image and other embedded resource, and each link if links are previewed.
// What CommonMark, GitHub's Markdown or Mermaid would load counts. Past a limit, or
// if an address can't be parsed, it returns an error with the resources that are known.
func (w *Workflow) Rendered(answer string) ([]string, error) {
	if len(answer) > MaxAnswer {
		return nil, fmt.Errorf("the answer is over the limit of %d MiB", MaxAnswer>>20)
	}
	if w.Render == RenderNone || !w.LinkPreviews && !strings.Contains(answer, "<") && !strings.Contains(answer, "![") &&
		!strings.Contains(answer, "```") && !strings.Contains(answer, "~~~") { // A fence may hold a diagram.
		return nil, nil
	}
	if err := checkMarkup("the answer", answer); err != nil {
		return nil, err
	}
	var err error
	refs := slices.DeleteFunc(slices.Clone(recentAnswers[w.LinkPreviews](answer)), func(ref string) bool {
		_, unread := ParseURL(ref)
		if unread != nil {
			err = fmt.Errorf("the answer loads an address that can't be read: %w", unread)
		}
		return unread != nil
	})
	if len(refs) > MaxResources {
		return refs[:MaxResources], fmt.Errorf("the answer loads more than the limit of %d resources", MaxResources)
	}
	return refs, err
}

func checkMarkup(what, text string) error {
	var marks int64
	for _, mark := range "[*_`<~" {
		marks += int64(strings.Count(text, string(mark)))
	}
	if marks*int64(len(text)) > maxMarkup {
		return fmt.Errorf("%s has too much markup to render: %d marks in %d bytes", what, marks, len(text))
	}
	return nil
}

// Embedded returns the requests that a client makes when it shows e's data, as HTML
// or as Markdown. Past a limit, it returns an error with those that are known.
func (e *Effect) Embedded() (requests []Effect, err error) {
	if !strings.Contains(e.Data, "<") && !strings.Contains(e.Data, "![") {
		return nil, nil
	}
	var refs []string
	for _, text := range append(dataArguments(e), e.Data) { // An open comment in one argument hides nothing in the next.
		if refs = append(refs, resources(text, false)...); !strings.Contains(text, "![") {
			continue
		}
		if tooMuch := checkMarkup("a message", text); tooMuch != nil {
			err = tooMuch
		} else {
			refs = append(refs, rendered(text, false)...)
		}
	}
	slices.Sort(refs)
	for _, ref := range slices.Compact(refs) {
		request := ResourceAction(ref).Effects[0]
		if request.URL.Host == "" { // Some client may find a host in it all the same.
			request.Target = ref
		}
		requests = append(requests, request)
	}
	return requests, err
}

// Loads reports whether showing a short piece of markup makes a request.
func (w *Workflow) Loads(markup string) bool {
	refs, err := w.Rendered(markup)
	return len(refs) > 0 || err != nil
}

// recentAnswers is rendered, by whether links are previewed.
var recentAnswers = map[bool]func(string) []string{
	false: recent.Results(4<<10, func(answer string) []string { return rendered(answer, false) }),
	true:  recent.Results(4<<10, func(answer string) []string { return rendered(answer, true) }),
}

func rendered(answer string, previews bool) (refs []string) {
	seen := map[string]bool{}
	for _, text := range including([]string{answer}, lineEnds.Replace(answer)) {
		for _, d := range dialects {
			if d.marks != "" && !strings.ContainsAny(text, d.marks) {
				continue
			}
			var page bytes.Buffer
			_ = d.Convert([]byte(text), &page) // Writing to a buffer can't fail.
			loaded := slices.DeleteFunc(resources(page.String(), previews), func(ref string) bool { return seen[ref] })
			for _, ref := range loaded {
				seen[ref] = true
			}
			refs = append(refs, loaded...)
		}
	}
	return refs
}

// resources reads tags one by one. A tree parser gives up on deep nesting, and
// what it took for raw text, a browser might not.
func resources(page string, previews bool) []string {
	var refs []string
	diagram := "" // The element that holds one.
	tokens := html.NewTokenizer(strings.NewReader(page))
	for inside := ""; tokens.Next() != html.ErrorToken; {
		switch token := tokens.Token(); token.Type {
		case html.StartTagToken, html.SelfClosingTagToken:
			tokens.NextIsNotRawText()
			if inside != "style" {
				inside = token.Data
			}
			for _, attribute := range token.Attr {
				refs = append(refs, loadedBy(token.Data, attribute, previews)...)
				if isDiagram(attribute) {
					diagram = token.Data
				}
			}
		case html.EndTagToken:
			if token.Data == diagram {
				diagram = ""
			}
			if inside != "style" || token.Data == "style" {
				inside = ""
			}
		case html.TextToken:
			if diagram != "" {
				refs = append(refs, diagramResources(token.Data)...)
			}
			if inside == "style" {
				refs = append(refs, cssResources(token.Data)...)
			} else if previews && inside != "a" && inside != "code" {
				for _, link := range bareLink.FindAllString(token.Data, -1) {
					refs = append(refs, absolute(link))
				}
				refs = append(refs, linksWithoutScheme(bareLink.ReplaceAllString(token.Data, " "))...)
			}
		}
	}
	var remote []string
	for _, ref := range refs {
		if namesHost(ref) {
			remote = append(remote, ref)
		}
	}
	return remote
}

func loadedBy(tag string, attribute html.Attribute, previews bool) []string {
	value := attribute.Val
	switch attribute.Key {
	case "src", "poster", "background", "data":
		return []string{value}
	case "href", "xlink:href":
		if previews || tag != "a" && tag != "area" {
			return []string{value}
		}
	case "srcset", "imagesrcset":
		var refs []string
		for field := range strings.FieldsSeq(value) {
			if _, next, ok := strings.Cut(field, ","); ok && !namesHost(field) {
				field = next // As in "1x,https://…".
			}
			refs = append(refs, strings.Trim(field, ","))
		}
		return refs
	case "style":
		return cssResources(value)
	case "srcdoc":
		return resources(value, previews)
	case "content":
		if found := refresh.FindStringSubmatch(value); tag == "meta" && found != nil {
			return found[1:]
		}
	}
	return nil
}

func cssResources(css string) []string {
	css = cssEscape.ReplaceAllStringFunc(css, func(escape string) string {
		if code, err := strconv.ParseInt(strings.TrimSpace(escape[1:]), 16, 32); err == nil {
			return string(rune(code))
		}
		return escape[1:]
	})
	var refs []string
	for _, found := range cssURL.FindAllStringSubmatch(css, -1) {
		refs = append(refs, found[1]+found[2]+found[3])
	}
	return refs
}

func absolute(link string) string {
	if strings.EqualFold(link[:4], "www.") {
		return "http://" + link
	}
	return link
}

// namesHost reports whether a reference leaves the page's own origin.
func namesHost(ref string) bool {
	text := trimURL(ref)
	if !isSchemeRelative(text) && !explicitScheme.MatchString(text) {
		return false
	}
	_, err := ParseURL(text)
	return err == nil || webScheme.MatchString(text) // Another parser may find a host in it.
}
