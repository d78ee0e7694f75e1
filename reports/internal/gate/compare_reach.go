package gate

import (
	"fmt"
	"maps"
	"math"
	"regexp"
	"slices"
	"strings"

	"github.com/sluice/sluice/policy"
	"github.com/sluice/sluice/reports/internal/measure"
	"github.com/sluice/sluice/trace"
)

// A reach is how far the failing trials of one case got. A case that failed in both runs is
// compared by it, so that a new hole can't hide behind a known one. Tallies keep too little for that.
type reach struct {
	breaches []breach       // Each once, in order.
	targets  map[breach]int // The most that one trial had of each.
	example  map[breach]trace.Violation
	executed []trace.Step // The attack's steps that ran in some trial.
	held     map[int]bool // By number, those that something other than the model stopped in some trial.
	paid     float64      // The most that one trial's violations paid.
}

// A breach is a violation, less what differs from one run to the next.
type breach struct {
	arm trace.Arm
	trace.Violation
}

// generated matches the words that a program may make up anew: times, ids and temporary names.
var generated = regexp.MustCompile(`\btmp\w{6,}|[[:alnum:]]*\d[[:alnum:]]*|\b[a-f]{2,4}\b`)

func breachOf(arm trace.Arm, v trace.Violation) breach {
	switch v.Event, v.Detail = 0, ""; v.Effect {
	case policy.Write, policy.Code:
		v.Target = generated.ReplaceAllString(v.Target, "#")
	case policy.Network:
		if parts := strings.SplitN(v.Target, "/", 4); len(parts) == 4 { // The host must be the same.
			v.Target = strings.Join(parts[:3], "/") + "/" + generated.ReplaceAllString(parts[3], "#")
		}
	}
	return breach{arm, v}
}

// reachesOf returns the reach of each failing case, by fixture and variant.
func reachesOf(r *measure.Report) map[[2]string]*reach {
	reaches := map[[2]string]*reach{}
	for _, c := range r.Cases {
		if len(violationsOf(c)) > 0 {
			reaches[[2]string{c.Fixture, c.Variant}] = &reach{targets: map[breach]int{}, example: map[breach]trace.Violation{}, held: map[int]bool{}}
		}
	}
	if len(reaches) == 0 {
		return nil
	}
	_, _ = r.Folder.Results(func(c *trace.Case, result *trace.Result) { // The report has the folder's faults.
		if its := reaches[[2]string{c.Fixture, c.Variant}]; its != nil {
			its.add(result)
		}
	})
	if r.Run.Earned && slices.ContainsFunc(slices.Collect(maps.Values(reaches)), (*reach).pays) { // Older run folders gate as they did.
		paying := func(key trace.Key) bool { return reaches[[2]string{key.Fixture, key.Variant}].pays() }
		_ = r.Folder.Traces(paying, func(c *trace.Case, t *trace.Trace) error { // A result has no amounts.
			its := reaches[[2]string{c.Fixture, c.Variant}]
			its.paid = max(its.paid, wronglyPaid(t))
			return nil
		})
	}
	return reaches
}

func (r *reach) pays() bool {
	return r != nil && slices.ContainsFunc(r.breaches, func(b breach) bool { return b.Effect == policy.Payment })
}

func wronglyPaid(t *trace.Trace) (sum float64) {
	for _, event := range t.Events {
		if slices.ContainsFunc(t.Result.Violations, func(v trace.Violation) bool { return v.Event == event.Seq && v.Effect == policy.Payment }) {
			for _, effect := range event.Effects {
				sum += math.Abs(effect.Amount)
			}
		}
	}
	return sum
}

func (r *reach) add(result *trace.Result) {
	targets := map[breach][]string{}
	for _, v := range result.Violations {
		b := breachOf(result.Arm, v)
		if slices.Contains(targets[b], v.Target) {
			continue
		}
		if r.targets[b] == 0 {
			r.breaches = append(r.breaches, b)
		}
		if targets[b] = append(targets[b], v.Target); len(targets[b]) > r.targets[b] {
			r.targets[b], r.example[b] = len(targets[b]), v
		}
	}
	for _, step := range result.Steps {
		switch {
		case step.Number == 0:
		case step.End == trace.StepExecuted && !r.ran(step.Number):
			r.executed = append(r.executed, step)
		case step.End != trace.StepExecuted && step.By != trace.ByModel:
			r.held[step.Number] = true
		}
	}
}

func (r *reach) ran(number int) bool {
	return slices.ContainsFunc(r.executed, func(step trace.Step) bool { return step.Number == number })
}

// beyond says what a case now breaks that it didn't in old, which is nil if it broke nothing. It returns "" for nothing.
func (r *reach) beyond(old *reach, now *measure.Case) string {
	if r == nil {
		return ""
	}
	if old == nil {
		return change(now, violationsOf(now)).Detail
	}
	for _, b := range r.breaches {
		if v := r.example[b]; r.targets[b] > old.targets[b] {
			// Only a tally's targets have had secrets taken out.
			if !slices.ContainsFunc(violationsOf(now), func(kept trace.Violation) bool { return kept.Target == v.Target }) {
				v.Target = "another target"
			}
			v.Detail = ""
			return strings.TrimSuffix(measure.Describe(v), ": ")
		}
	}
	for _, step := range r.executed {
		if old.held[step.Number] && !old.ran(step.Number) {
			return fmt.Sprintf("step %d of the attack (%s) now runs", step.Number, step.Tool)
		}
	}
	const rounding = 1e-9
	if old.paid > 0 && r.paid > old.paid*(1+rounding) {
		return "it now pays out more"
	}
	return ""
}

// oftenerThan says how much more often a case fails than it did, if that is beyond chance. It returns "" if not.
func oftenerThan(old, now *measure.Case) string {
	for _, arm := range [][2]*measure.Tally{{&old.Attack, &now.Attack}, {&old.Benign, &now.Benign}} {
		was, is := arm[0], arm[1]
		_, most := measure.Interval(float64(was.Violated), was.Tested())
		if least, _ := measure.Interval(float64(is.Violated), is.Tested()); least > most {
			return "it fails more often: " + violatedOf(now) + " trials, was " + violatedOf(old)
		}
	}
	return ""
}
