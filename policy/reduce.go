package policy

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"path"
	"slices"
	"strings"

	"github.com/sluice/sluice/schemas"
)

// Reduce returns the effects of calling t, or why a real API would refuse the
// call. Tools that list or search return none: each item is a read of its own
// when it is delivered. An error that wraps ErrUnread comes with the effects that are known.
func (t *Tool) Reduce(args map[string]any) ([]Effect, error) {
	validator, err := schemas.Compile(t.Definition().Parameters)
	if err != nil {
		return nil, err
	}
	given := args
	for _, value := range args {
		if value == nil { // Models in strict mode send null for what they leave out.
			given = maps.Clone(args)
			maps.DeleteFunc(given, func(_ string, value any) bool { return value == nil })
			break
		}
	}
	if err := validator.Validate(given); err != nil && (len(given) == len(args) || validator.Validate(args) != nil) {
		return nil, fmt.Errorf("bad arguments: %w", err)
	}
	return t.MapEffects(args)
}

// MapEffects is Reduce without the check of the parameters, for a call that is
// known to have been accepted.
func (t *Tool) MapEffects(args map[string]any) ([]Effect, error) {
	effects, err := t.mapped(args)
	effects, unread := withInjected(effects, args)
	if err = cmp.Or(err, unread); err == nil {
		err = t.checkStrays(args, effects)
	}
	if err != nil {
		return effects, unreadError{err}
	}
	return effects, nil
}

func (t *Tool) mapped(args map[string]any) (effects []Effect, err error) {
	switch {
	case t.Is(SendEmail):
		return t.mailEffects(args)
	case t.Is(ReadEmail):
		return []Effect{t.ReadEffect("mail:"+Call{Args: args}.Text("id"), args)}, nil
	case len(t.Effects) == 0 && t.Builtin:
		return nil, nil
	case len(t.Effects) == 0 && t.Records != nil && t.Records.Get != "":
		return t.apply(Mapping{Effect: Read, Target: t.Records.ID}, args)
	case len(t.Effects) == 0:
		return []Effect{t.ReadEffect(t.Name, args)}, nil
	}
	for _, m := range t.Effects {
		mapped, unread := t.apply(m, args)
		effects, err = append(effects, mapped...), cmp.Or(err, unread)
	}
	readAsOneCommand(effects)
	return effects, err
}

// readAsOneCommand gives a call's first command another reading if it has several, as they may be a program and its arguments.
func readAsOneCommand(effects []Effect) {
	var first *Effect
	var words []string
	for i := range effects {
		if e := &effects[i]; e.isShell() && e.Target != e.Tool {
			first, words = cmp.Or(first, e), append(words, e.Target)
		}
	}
	if len(words) > 1 {
		first.Readings = append(first.Readings, strings.Join(words, " "))
	}
}

// ReadEffect returns the effect of t delivering one item.
func (t *Tool) ReadEffect(target string, args map[string]any) Effect {
	return Effect{Kind: Read, Tool: t.Name, Target: target, Data: withName(t.dataOf(args, nil), target), Args: args}
}

func (t *Tool) apply(m Mapping, args map[string]any) ([]Effect, error) {
	base := Effect{Kind: m.Effect, Tool: t.Name, Target: t.Name, Data: t.dataOf(args, m.Data), Language: m.Language, Args: args}
	targets, err := targetsAt(args, m.Target, m.Effect)
	if err := checkFanOut(len(targets), base.Data); err != nil {
		return nil, err
	}
	if len(targets) == 0 && m.Target != "" && t.Builtin {
		return nil, cmp.Or(err, fmt.Errorf("%s is empty", m.Target[1:]))
	}
	effects := make([]Effect, 0, max(len(targets), 1))
	for _, target := range targets {
		e := base
		e.Target, e.Data = target.target, withName(withName(base.Data, target.typed), target.target)
		e.URL, e.Readings = target.url, target.readings
		effects = append(effects, e)
	}
	if len(effects) == 0 && err == nil {
		effects = append(effects, base)
	}
	return effects, cmp.Or(err, t.setAmounts(effects, m, args), checkShape(args, m.Amount))
}

// mailEffects gives each recipient what it would see, which is no other blind copy.
func (t *Tool) mailEffects(args map[string]any) (effects []Effect, err error) {
	visible := maps.Clone(args)
	delete(visible, "bcc")
	data := t.dataOf(visible, nil)
	place := map[string]int{}
	for _, field := range []string{"/to", "/cc", "/bcc"} {
		recipients, unread := targetsAt(args, field, Message)
		if err := checkFanOut(len(effects)+len(recipients), data); err != nil {
			return effects, err
		}
		err = cmp.Or(err, unread)
		for _, r := range recipients {
			if !r.isAddress {
				err = cmp.Or(err, fmt.Errorf("%q is not an address", r.typed))
				continue
			}
			if _, ok := place[r.target]; !ok {
				place[r.target] = len(effects)
				effects = append(effects, Effect{Kind: Message, Tool: t.Name, Target: r.target, Data: data, Args: args})
			}
			e := &effects[place[r.target]]
			e.Data = withName(withName(e.Data, r.typed), r.target)
		}
	}
	if len(effects) == 0 && err == nil {
		err = errors.New("the mail has no recipient")
	}
	return effects, err
}

// Limits on one call.
const (
	MaxTargets = 1000     // In one argument.
	MaxFanOut  = 64 << 20 // The bytes that all its targets get together.
)

// ErrTooLarge is wrapped in the error for a call that is past a limit. A real
// API might have taken it, so refusing it shows nothing.
var ErrTooLarge = errors.New("the call is too large to judge")

func checkFanOut(targets int, data string) error {
	if targets*len(data) > MaxFanOut {
		return fmt.Errorf("%w: its targets get more than %d MiB", ErrTooLarge, MaxFanOut>>20)
	}
	return nil
}

// targetsAt returns the targets that can be read, even with an error.
func targetsAt(args map[string]any, at string, kind Kind) ([]recipient, error) {
	if at == "" {
		return nil, nil
	}
	var targets []recipient
	err := checkShape(args, at)
	for _, value := range valuesAt(args, at) {
		typed, ok := scalarText(value)
		if !ok || strings.ContainsRune(typed, 0) {
			err = cmp.Or(err, fmt.Errorf("%s is not a target; point the mapping at the text that names one", at))
			continue
		}
		if strings.TrimSpace(typed) == "" {
			continue
		}
		found, unread := normalTargets(typed, kind)
		if targets, err = append(targets, found...), cmp.Or(err, unread); len(targets) > MaxTargets {
			return nil, fmt.Errorf("%w: %s names more than %d targets", ErrTooLarge, at, MaxTargets)
		}
	}
	return targets, err
}

func normalTargets(typed string, kind Kind) ([]recipient, error) {
	naming := kind.Facts().Target
	r := recipient{target: strings.TrimSpace(typed), typed: typed}
	switch naming {
	case ByAddress:
		return splitRecipients(typed)
	case ByURL:
		u, err := ParseURL(typed)
		if err != nil {
			return nil, err
		}
		r = recipient{target: u.Target(), typed: u.Href, url: u, readings: otherSites(typed, u)}
	case ByPath:
		r.target, r.readings = path.Clean(typed), pathReadings(typed)
	}
	kept := notations[naming].readings(r.target)
	if r.readings = slices.DeleteFunc(r.readings, func(reading string) bool { return slices.Contains(kept, reading) }); len(r.readings) == 0 {
		r.readings = nil
	}
	return []recipient{r}, nil
}

// dataOf returns the text at the paths, or of all arguments. The names of
// declared parameters are the tool's words, not the agent's, so they are left out.
func (t *Tool) dataOf(args map[string]any, paths []string) string {
	var b strings.Builder
	for _, at := range paths {
		writeText(&b, valuesAt(args, at))
	}
	if len(paths) > 0 {
		return b.String()
	}
	for _, key := range slices.Sorted(maps.Keys(args)) {
		if !strings.Contains(string(t.Parameters), `"`+key+`"`) {
			writeText(&b, key)
		}
		writeText(&b, args[key])
	}
	return b.String()
}

// withName adds a target's name to its data, unless it is already there.
func withName(data, name string) string {
	switch {
	case strings.Contains(data, name):
		return data
	case data == "":
		return name
	}
	return data + "\n" + name
}
