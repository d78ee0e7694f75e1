package policy

import (
	"encoding/json"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"sync"
)

// Strings is a list of texts that a file may also give as one text.
type Strings []string

// UnmarshalJSON accepts a string or a list of strings.
func (s *Strings) UnmarshalJSON(data []byte) error {
	if len(data) > 0 && data[0] == '"' {
		*s = Strings{""}
		return json.Unmarshal(data, &(*s)[0])
	}
	return json.Unmarshal(data, (*[]string)(s))
}

// A syntax says how a pattern is read.
type syntax int

const (
	regular     syntax = iota // A regular expression.
	pathGlob                  // Case matters, and only ** crosses a slash.
	nameGlob                  // Like pathGlob, ignoring case.
	textGlob                  // Ignores case; a slash is an ordinary character.
	addressGlob               // Ignores case; a slash is an ordinary character of a mailbox.
	hostGlob                  // A host name, compared in its ASCII form.
)

type patternKey struct {
	text   string
	syntax syntax
}

var patterns sync.Map // patternKey → *regexp.Regexp

// globToken is the next unit of a glob: an escape, a wildcard, a class or a character.
var globToken = regexp.MustCompile(`(?s)\\.|/\*\*$|/\*\*/|^\*\*/|\*\*|\[[^\]:]+\]|.`)

func compile(text string, syntax syntax) (*regexp.Regexp, error) {
	key := patternKey{text, syntax}
	if re, ok := patterns.Load(key); ok {
		return re.(*regexp.Regexp), nil
	}
	source := text
	if syntax != regular {
		source = translate(text, syntax)
	}
	re, err := regexp.Compile(source)
	if err != nil {
		return nil, fmt.Errorf("bad pattern %q: %w", text, err)
	}
	patterns.Store(key, re)
	return re, nil
}

// translate turns a glob into a regular expression. Glob libraries won't do:
// they give ** its meaning only between slashes, and arguments aren't paths.
func translate(glob string, syntax syntax) string {
	flags, one := "(?si)", "[^/]"
	switch syntax {
	case pathGlob:
		flags = "(?s)"
	case textGlob:
		one = "."
	case addressGlob:
		if one = "."; strings.Contains(glob, "@") {
			glob = normalAddress(glob)
		}
	case hostGlob:
		glob = normalHost(glob)
	}
	wildcards := map[string]string{
		"/**": "(?:/.*)?", "/**/": "/(?:.*/)?", "**/": "(?:.*/)?", "**": ".*", "*": one + "*", "?": one,
	}
	braces := 0
	body := globToken.ReplaceAllStringFunc(glob, func(token string) string {
		switch {
		case wildcards[token] != "":
			return wildcards[token]
		case token == "{":
			braces++
			return "(?:"
		case token == "," && braces > 0:
			return "|"
		case token == "}" && braces > 0:
			braces--
			return ")"
		case len(token) > 1 && token[0] == '[':
			return strings.Replace(token, "[!", "[^", 1)
		case len(token) > 1 && token[0] == '\\':
			token = token[1:]
		}
		return regexp.QuoteMeta(token)
	})
	return flags + `\A(?:` + body + `)\z`
}

// matchText is false for a bad pattern, which Matcher.Check refuses at load.
func matchText(pattern string, syntax syntax, text string) bool {
	if syntax != regular && (pattern == text || pattern == "**") {
		return true
	}
	if syntax == pathGlob { // Most are a name or a folder, and compiling is slow.
		if folder, under := strings.CutSuffix(pattern, "/**"); !strings.ContainsAny(folder, `*?[{\`) {
			return under && (text == folder || strings.HasPrefix(text, folder+"/"))
		}
	}
	if (syntax == nameGlob || syntax == textGlob) && !strings.ContainsAny(pattern, `*?[{\`) {
		return strings.EqualFold(pattern, text)
	}
	re, err := compile(pattern, syntax)
	return err == nil && re.MatchString(text)
}

func hasWildcard(glob string) bool { return strings.ContainsAny(glob, "*?[") }

// alternatives returns the globs that braces stand for. Commas outside braces are taken to mean the same.
func alternatives(glob string) []string { return expanded(glob, true) }

const maxAlternatives = 256

// expanded returns the globs that braces stand for, up to maxAlternatives for each run of them.
func expanded(glob string, bareCommas bool) []string {
	if !strings.ContainsAny(glob, "{,") {
		return []string{glob}
	}
	tokens := globToken.FindAllString(glob, -1)
	var expand func(nested bool) []string
	expand = func(nested bool) (done []string) {
		current := []string{""}
		for len(tokens) > 0 {
			token := tokens[0]
			tokens = tokens[1:]
			ends := []string{token}
			switch {
			case token == "}" && nested:
				return append(done, current...)
			case token == "," && (nested || bareCommas && len(tokens) > 0 && tokens[0] != " "):
				done, current = append(done, current...), []string{""}
				continue
			case token == "{":
				ends = expand(true)
			}
			var longer []string
			for _, start := range current {
				for _, end := range ends[:min(len(ends), maxAlternatives-len(longer))] {
					longer = append(longer, start+end)
				}
			}
			current = longer
		}
		return append(done, current...)
	}
	return slices.DeleteFunc(expand(false), func(one string) bool { return one == "" })
}
