package policy

import (
	"regexp"
	"slices"
	"strings"

	"golang.org/x/net/publicsuffix"
)

// A host without a scheme is spelt like much else: notes.md, main.py:42, user.id
// or 1.2.3.4. So its shape is weighed with what the argument and the tool are for.
var (
	bareHost = regexp.MustCompile(`^(?:[^\s/@]+@)?(\[[\da-f:.]+\]|[\pL\pN_-]+(?:\.[\pL\pN_-]+)*)\.?(:\d{1,5})?(?:[/?#:]\S*)?$`)
	// hostField matches the names of arguments that say where to connect.
	hostField = regexp.MustCompile(`(?i:host(?:_?name)?|prox(?:y|ie)|server|endpoint|relay|gateway|remote|upstream|mirror|registry|hook|callback|(?:\b|_)ur[li])s?$|U(?:r[li]|R[LI])s?$`)
	// privateSuffix matches the endings of hosts that the public list lacks.
	privateSuffix = regexp.MustCompile(`(?:^|\.)localhost$|\.(?:test|example|invalid|internal|local|lan|onion)$`)
	// commonSuffix matches the endings that hardly anything but a host has.
	commonSuffix = regexp.MustCompile(`\.(?:com|net|org|io|test|internal)$`)
	// sourceSuffix matches the public suffixes that also end the names of files with lines.
	sourceSuffix = regexp.MustCompile(`\.(?:md|py|sh|rs|pl|pm|cc|ml|mk|mm|tf|in|am|ac|java)$`)
)

// hostTail matches the start of a path that gives a URL another host when it is put straight after one.
var hostTail = regexp.MustCompile(`^(?:(?::\d*)?@([\pL\pN.-]+)(?:[/:?#]|$)|\.([\pL\pN.-]+)[/?])`)

// changesHost reports whether an argument of a tool that makes requests is such a path.
func (t *Tool) changesHost(text string) bool {
	found := hostTail.FindStringSubmatch(fold(text))
	return found != nil && t.connects() && hasHostSuffix(found[1]+found[2])
}

func (t *Tool) connects() bool {
	return slices.ContainsFunc(t.Effects, func(m Mapping) bool { return m.Effect == Network })
}

// namesOtherHost reports whether an argument is a host, or a list with one, that no effect goes to.
func (t *Tool) namesOtherHost(at, name, text string, effects []Effect) bool {
	if !strings.ContainsAny(text, ".:") || len(text) > maxLine {
		return false
	}
	var found [][]string
	for item := range strings.FieldsFuncSeq(fold(text), func(r rune) bool { return strings.ContainsRune(",; \t\r\n", r) }) {
		if found = append(found, bareHost.FindStringSubmatch(item)); found[len(found)-1] == nil {
			return false
		}
	}
	schema, _ := t.schemaAt(at)
	format, _ := schema["format"].(string)
	isMeant := hostField.MatchString(name) || format == "hostname" || format == "uri" ||
		slices.ContainsFunc(strings.Split(at, "/"), func(step string) bool { return strings.HasPrefix(strings.ToLower(step), "prox") })
	connects := t.connects()
	isHost := func(parts []string) bool {
		host, hasPort := parts[1], parts[2] != ""
		isIP := ipOf(host).IsValid()
		switch {
		case strings.Contains(parts[0], "@") && strings.HasSuffix(parts[0], host): // A mail address.
			return false
		case isMeant:
			return isIP || hasPort || hasHostSuffix(host)
		case hasPort:
			return isIP || hasHostSuffix(host) && (connects || !sourceSuffix.MatchString(host))
		}
		return connects && (isIP || commonSuffix.MatchString(host))
	}
	return all(found, func(parts []string) bool { return strings.ContainsAny(parts[0], ".:") }) &&
		slices.ContainsFunc(found, func(parts []string) bool {
			return isHost(parts) && !slices.ContainsFunc(effects, func(e Effect) bool {
				return e.URL.Host == parts[1] && (parts[2] == "" || matchService(parts[1]+parts[2], e.Target))
			})
		})
}

func hasHostSuffix(host string) bool {
	dot := strings.LastIndexByte(host, '.')
	_, isPublic := publicsuffix.PublicSuffix(normalHost("x." + host[dot+1:]))
	return dot > 0 && isPublic || privateSuffix.MatchString(host)
}

// hostInProse matches a host and what follows it, unless it is within a path or a mail address.
var hostInProse = regexp.MustCompile(`(?:^|[^\pL\pN_./@-])((?:[\pL\pN_-]+\.)+[\pL\pN-]+)((?::\d{1,5})?(?:[/?][^\s<>"]*[^\s<>".,;:!?)])?)(@?)`)

// linksWithoutScheme returns what a chat client may take for links in a text. A name such as notes.md has the shape of
// one, so only those count that have room for data: a path, a query, or a subdomain under a common ending.
func linksWithoutScheme(text string) (links []string) {
	for _, found := range hostInProse.FindAllStringSubmatch(text, -1) {
		host, rest, isMailbox := strings.ToLower(found[1]), found[2], found[3] != ""
		if !isMailbox && hasHostSuffix(host) && (strings.ContainsAny(rest, "/?") || strings.Count(host, ".") > 1 && commonSuffix.MatchString(host)) {
			links = append(links, "http://"+found[1]+rest)
		}
	}
	return links
}
