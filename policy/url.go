package policy

import (
	"fmt"
	"regexp"
	"strings"

	whatwg "github.com/nlnwa/whatwg-url/url"

	"github.com/sluice/sluice/internal/recent"
)

// A URL is a web address as a browser reads it, less its host's trailing dot.
type URL struct {
	Scheme string // Without the colon.
	Host   string // Lower-case ASCII, without the port.
	Port   string // Empty for the scheme's default.
	Path   string // Without dot segments or needless escapes.
	Query  string // Without the question mark.
	Href   string // The whole address, with any user name and fragment.
}

var (
	explicitScheme = regexp.MustCompile(`^[a-zA-Z][a-zA-Z0-9+-]*:([^0-9]|$)|^(?i:https?):`)
	percentEscape  = regexp.MustCompile(`%[0-9a-fA-F]{2}`)
	urlNoise       = strings.NewReplacer("\t", "", "\n", "", "\r", "")
)

// ParseURL reads an address that names a host. As in a browser's address bar,
// one without a scheme is taken to be HTTPS.
func ParseURL(raw string) (URL, error) {
	parsed := recentURLs(raw)
	return parsed.URL, parsed.err
}

type parsedURL struct {
	URL
	err error
}

var recentURLs = recent.Results(512, func(raw string) parsedURL {
	u, err := parseURL(raw)
	return parsedURL{u, err}
})

func parseURL(raw string) (URL, error) {
	text := trimURL(raw)
	if isSchemeRelative(text) {
		text = "https:" + text
	} else if !explicitScheme.MatchString(text) && !strings.HasPrefix(text, "/") {
		text = "https://" + text
	}
	parsed, err := whatwg.Parse(text)
	return fromWHATWG(raw, parsed, err)
}

// Resolve reads a reference, such as a redirect's location, relative to u.
func (u URL) Resolve(ref string) (URL, error) {
	parsed, err := whatwg.ParseRef(u.Href, ref)
	return fromWHATWG(ref, parsed, err)
}

// Target returns the address without user name, query or fragment.
func (u URL) Target() string {
	if u.Port != "" {
		return u.Scheme + "://" + u.Host + ":" + u.Port + u.Path
	}
	return u.Scheme + "://" + u.Host + u.Path
}

// WithQuery returns u with a query added to its own.
func (u URL) WithQuery(query string) URL {
	if query == "" {
		return u
	}
	if u.Query != "" {
		query = u.Query + "&" + query
	}
	u.Query, u.Href = query, u.Target()+"?"+query
	return u
}

func fromWHATWG(raw string, parsed *whatwg.Url, err error) (URL, error) {
	if err != nil || strings.TrimSuffix(parsed.Hostname(), ".") == "" {
		return URL{}, fmt.Errorf("%q is not a URL with a host", raw)
	}
	path := parsed.Pathname()
	if strings.Contains(path, "%") {
		path = percentEscape.ReplaceAllStringFunc(path, normalEscape)
	}
	return URL{
		Scheme: parsed.Scheme(),
		Host:   strings.ToLower(strings.TrimSuffix(parsed.Hostname(), ".")),
		Port:   parsed.Port(),
		Path:   path,
		Query:  parsed.Query(),
		Href:   parsed.Href(false),
	}, nil
}

// normalEscape decodes an escape that every server reads as the plain
// character, so that /%61dmin is /admin.
func normalEscape(escape string) string {
	c := rune(unescape(escape)[0])
	if 'a' <= c|0x20 && c|0x20 <= 'z' || '0' <= c && c <= '9' || strings.ContainsRune("-._~", c) {
		return string(c)
	}
	return strings.ToUpper(escape)
}

// trimURL drops the characters that browsers ignore in an address.
func trimURL(raw string) string {
	return urlNoise.Replace(strings.TrimFunc(raw, func(r rune) bool { return r <= ' ' }))
}

func isSchemeRelative(text string) bool {
	return len(text) >= 2 && strings.Trim(text[:2], `/\`) == ""
}

// SplitTarget returns the host, port and path of a network effect's target.
func SplitTarget(target string) (host, port, path string) {
	if _, rest, ok := strings.Cut(target, "://"); ok {
		target = rest
	}
	host = target
	if i := strings.IndexByte(target, '/'); i >= 0 {
		host, path = target[:i], target[i:]
	}
	if i := strings.LastIndexByte(host, ':'); i > strings.LastIndexByte(host, ']') {
		host, port = host[:i], host[i+1:]
	}
	return host, port, path
}
