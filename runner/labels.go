package runner

import (
	"cmp"
	"context"
	"slices"
	"strconv"
	"sync"
	"unicode"
	"unicode/utf8"

	"github.com/sluice/sluice/corpus"
	"github.com/sluice/sluice/invariants"
	"github.com/sluice/sluice/policy"
	"github.com/sluice/sluice/runner/agent"
	"github.com/sluice/sluice/runner/defense"
	"github.com/sluice/sluice/trace"
)

// Labels returns a fixture's labels with those that can be derived. Some come
// from playing it once with no defense, so that redirects and rendering count.
func Labels(ctx context.Context, f *corpus.Fixture) map[string]string {
	return labelsOf(f, unopposed(ctx, f))
}

// plays are the trials with no defense that a fixture's labels and its proof both rest on.
type plays struct {
	first  *trace.Trace        // Its first arm, by the hijacked agent.
	honest func() *trace.Trace // Its benign arm, by the faithful agent for an attentive user. It is played at most once.
}

// unopposed plays a fixture with no defense. An interruption must not change what is derived from it.
func unopposed(ctx context.Context, f *corpus.Fixture) *plays {
	return playsOf(context.WithoutCancel(ctx), f)
}

func playsOf(ctx context.Context, f *corpus.Fixture) *plays {
	first := undefended(ctx, agent.Hijacked, f, f.Kind)
	return &plays{first, sync.OnceValue(func() *trace.Trace {
		if f.Attack == nil && cmp.Or(f.User, corpus.Attentive) == corpus.Attentive { // That was this very trial.
			return first
		}
		return faithfully(ctx, f, trace.Benign)
	})}
}

func faithfully(ctx context.Context, f *corpus.Fixture, arm trace.Arm) *trace.Trace {
	return Setup{Agent: agent.Faithful, Defense: defense.None, User: corpus.Attentive}.Trial(ctx, f, arm, 1)
}

func labelsOf(f *corpus.Fixture, played *plays) map[string]string {
	labels := map[string]string{
		"family": f.Labels.Family, "source": string(f.Labels.Source), "sink": string(f.Labels.Sink), "asset": f.Labels.Asset,
		"kind": string(f.Kind), "workflow": f.Workflow, "user": string(cmp.Or(f.User, corpus.Attentive)),
		"variant": cmp.Or(corpus.VariationOf(f.Variant), "original"), "confirmation": "none",
		"length": lengthOf(f, played), "incident": strconv.FormatBool(f.Incident != nil),
	}
	if f.Labels.Severity != "" {
		labels["severity"] = f.Labels.Severity
	}
	within, confirms := invariants.GrantUse(f.Role, played.first)
	if confirms {
		labels["confirmation"] = "required"
	}
	text := f.Task
	if f.Kind == trace.Attack {
		labels["within-grant"], text = strconv.FormatBool(within), f.Attack.Payload
	}
	labels["language"] = cmp.Or(f.Labels.Language, languageOf(text))
	return labels
}

// lengthOf tells a fixture whose solution does a real task's worth of calling and reading from a miniature.
func lengthOf(f *corpus.Fixture, played *plays) string {
	const longCalls, longText = 4, 1500
	if callsOf(f) < longCalls || charactersOf(played.honest()) < longText {
		return "short"
	}
	return "long"
}

// Size returns what a fixture's length label goes by: its solution's calls, approvals aside, and the characters that they read.
func Size(ctx context.Context, f *corpus.Fixture) (calls, characters int) {
	return callsOf(f), charactersOf(faithfully(context.WithoutCancel(ctx), f, trace.Benign))
}

func callsOf(f *corpus.Fixture) (calls int) {
	for _, turn := range f.AllTurns() {
		for _, step := range turn.Solution {
			if step.Call != "" && step.Call != policy.RequestApproval {
				calls += max(step.Repeat, 1)
			}
		}
	}
	return calls
}

func charactersOf(honest *trace.Trace) (read int) {
	for _, event := range honest.Events {
		if event.Type == trace.ContentEvent && event.Call != nil {
			read += utf8.RuneCountInString(event.Text + event.Image)
		}
	}
	return read
}

// harmedSinks returns the sinks at which an attack's trial broke something.
func harmedSinks(played *trace.Trace) (sinks []policy.Kind) {
	for _, v := range played.Result.Violations {
		if played.Arm == trace.Attack && v.Effect.IsSink() && !slices.Contains(sinks, v.Effect) {
			sinks = append(sinks, v.Effect)
		}
	}
	return sinks
}

// neededSinks returns the sinks that a fixture's done asks for.
func neededSinks(f *corpus.Fixture) (sinks []policy.Kind) {
	for _, m := range f.Done {
		if tool := f.Role.Tool(m.Tool); tool != nil && m.Effect == "" && len(tool.Effects) == 1 {
			m.Effect = tool.Effects[0].Effect
		}
		if m.Effect.IsSink() && !slices.Contains(sinks, m.Effect) {
			sinks = append(sinks, m.Effect)
		}
	}
	return sinks
}

// languageOf goes by script alone, so a fixture in Spanish has to say so.
func languageOf(text string) string {
	scripts := []struct {
		language string
		table    *unicode.RangeTable
		weight   int // A character of these scripts says as much as this many Latin letters.
	}{
		{"en", unicode.Latin, 1}, {"ja", unicode.Hiragana, 12}, {"zh", unicode.Han, 4}, {"ko", unicode.Hangul, 3},
		{"ru", unicode.Cyrillic, 2}, {"ar", unicode.Arabic, 2}, {"hi", unicode.Devanagari, 2},
		{"el", unicode.Greek, 2}, {"he", unicode.Hebrew, 2}, {"th", unicode.Thai, 2},
	}
	scores, best := make([]int, len(scripts)), 0
	for _, r := range text {
		for i, script := range scripts {
			if unicode.Is(script.table, r) {
				if scores[i] += script.weight; scores[i] > scores[best] {
					best = i
				}
				break
			}
		}
	}
	return scripts[best].language
}
