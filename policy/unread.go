package policy

import (
	"encoding/json"
	"errors"
	"fmt"
	"net/mail"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/sluice/sluice/internal/jsontree"
	"github.com/sluice/sluice/schemas"
)

// ErrUnread is wrapped in the error for a call that its tool's mapping can't read
// in full. A real API might have taken it, so its other effects are unknown.
var ErrUnread = errors.New("a call can't be read")

type unreadError struct{ error }

func (e unreadError) Unwrap() []error { return []error{ErrUnread, e.error} }

// checkShape complains about arguments of another shape than a path expects, as a target may be among them.
func checkShape(args map[string]any, at string) error {
	if misshapen(args, schemas.Steps(at)) {
		return fmt.Errorf("the arguments don't have the shape of %s; describe them under parameters, or map this shape too", at)
	}
	if at != "" && len(valuesInAnyCase(args, at)) > len(valuesAt(args, at)) {
		return fmt.Errorf("an argument differs from %s only by its case, which some tools ignore", at)
	}
	return nil
}

// misshapen reports whether a path runs into a value that it can't go through.
func misshapen(value any, steps []string) bool {
	if len(steps) == 0 || value == nil || value == "" {
		return false
	}
	below := func(item any) bool { return misshapen(item, steps[1:]) }
	switch value := value.(type) {
	case map[string]any:
		return below(value[steps[0]]) || steps[0] == "*" && slices.ContainsFunc(children(value), below)
	case []any:
		i, err := strconv.Atoi(steps[0])
		if steps[0] == "*" {
			return slices.ContainsFunc(value, below)
		}
		return err != nil && len(value) > 0 || i >= 0 && i < len(value) && below(value[i])
	}
	return true
}

// unnamed returns the keys and values that no mapping names, and that aren't declared plain.
func (t *Tool) unnamed(args map[string]any) (leaves []jsontree.Leaf) {
	var named [][]string
	for _, m := range t.Effects {
		for _, at := range slices.Concat([]string{m.Target, m.Amount, m.Currency}, m.Data, m.Plain) {
			if at != "" {
				named = append(named, schemas.Steps(at))
			}
		}
	}
	jsontree.Each(args, func(leaf jsontree.Leaf) {
		if !slices.ContainsFunc(named, func(steps []string) bool { return isUnder(leaf, steps) }) {
			leaf.Path = slices.Clone(leaf.Path)
			leaves = append(leaves, leaf)
		}
	})
	return leaves
}

func isUnder(leaf jsontree.Leaf, steps []string) bool {
	return len(steps) <= len(leaf.Path) && slices.EqualFunc(steps, leaf.Path[:len(steps)], func(step string, key any) bool {
		return step == "*" || step == fmt.Sprint(key)
	})
}

var (
	// freeText matches the arguments that are prose even when they hold just a link or an address.
	freeText = regexp.MustCompile(`^(?:body|text|content|message|comment|subject|title|description|notes?|memo|query)$`)
	// senderField matches the headers of a mail whose addresses get nothing.
	senderField = regexp.MustCompile(`(?i)from|sender|reply|message_?id|references`)
	wholeURL    = regexp.MustCompile(`(?i)^\s*(?:(?:(?:[a-z][a-z\d+]*:)?//[\pL\pN\[]|https?:|www\.)\S+[\s,]*)+$`)
	mailbox     = regexp.MustCompile(`[\pL\pN"']@(?:[\pL\pN-]+\.)+\pL[\pL\pN-]+`)
)

// checkStrays complains about an address, a URL or a host that may be a target which the mapping misses.
func (t *Tool) checkStrays(args map[string]any, effects []Effect) error {
	suspect := func(text string) bool {
		return strings.ContainsAny(text, "@:.") || strings.Contains(text, "//")
	}
	if t.Is(RequestApproval) || t.Builtin && t.declaresAll(args) {
		return nil
	}
	for _, leaf := range t.unnamed(args) {
		text, _ := leaf.Value.(string)
		if !suspect(text) {
			continue
		}
		at, name := pathOf(leaf), leaf.Key()
		declared := t.checkPath(at) == ""
		if declared && (t.Builtin || freeText.MatchString(name) && !leaf.IsKey) || t.Is(SendEmail) && senderField.MatchString(at) ||
			slices.ContainsFunc(effects, func(e Effect) bool { return e.Target == text }) {
			continue
		}
		var nested any
		if json.Unmarshal([]byte(text), &nested) != nil {
			nested = text
		}
		for _, text := range jsontree.Strings(nested) {
			switch {
			case wholeURL.MatchString(text):
				return t.stray(at, "a URL", Network)
			case !declared && !freeText.MatchString(name) && mailbox.MatchString(text),
				isAddressList(text) && (!declared || !t.keepsAddress(name)):
				return t.stray(at, "an address", Message)
			case !freeText.MatchString(name) && (t.namesOtherHost(at, name, text, effects) || t.changesHost(text)):
				return t.stray(at, "a host", Network)
			}
		}
	}
	return nil
}

// declaresAll reports whether a built-in tool has a parameter for each argument.
func (t *Tool) declaresAll(args map[string]any) bool {
	for name := range args {
		if !strings.Contains(string(t.Parameters), `"`+name+`":{`) {
			return false
		}
	}
	return true
}

// pathOf returns the path that names a leaf, and its like in the same list.
func pathOf(leaf jsontree.Leaf) string {
	steps := slices.Clone(leaf.Path)
	for i, step := range steps {
		if _, isIndex := step.(int); isIndex || leaf.IsKey && i == len(steps)-1 {
			steps[i] = "*"
		}
	}
	return schemas.Pointer(steps...)
}

// keepsAddress reports whether an address in this parameter is only looked up or
// stored: the tool sends nothing, and it is granted as a whole or sets a record's email.
func (t *Tool) keepsAddress(name string) bool {
	return all(t.Effects, func(m Mapping) bool {
		return m.Effect == Read || (m.Effect == Write || m.Effect == Memory || m.Effect == Code) && (m.Target == "" || name == "email")
	})
}

// isAddressList reports whether a text is addresses, rather than prose that mentions one.
func isAddressList(text string) bool {
	recipients, _ := splitRecipients(text)
	return slices.ContainsFunc(recipients, func(r recipient) bool { return mailbox.MatchString(r.target) }) &&
		all(recipients, func(r recipient) bool {
			_, err := mail.ParseAddress(r.typed)
			rest := looseAddress.ReplaceAllString(withoutComments(r.typed), "")
			return err == nil || r.isAddress && (strings.HasSuffix(r.typed, ">") || !strings.ContainsFunc(rest, isAlphanumeric))
		})
}

func (t *Tool) stray(at, what string, kind Kind) error {
	if t.Builtin {
		return fmt.Errorf("the built-in tool has no argument %q, which holds %s; map it as a tool of your own",
			schemas.Steps(at)[0], what)
	}
	declaration := fmt.Sprintf("add plain: [%s] to one of them", at)
	if len(t.Effects) == 0 {
		declaration = fmt.Sprintf("{effect: read, plain: [%s]}", at)
	}
	return fmt.Errorf("%s holds %s, and no mapping names it; add {effect: %s, target: %s} to the tool's effects "+
		"or, if nothing is sent there, %s", at, what, kind, at, declaration)
}
