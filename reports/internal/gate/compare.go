package gate

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	"github.com/sluice/sluice/internal/words"
	"github.com/sluice/sluice/reports/internal/measure"
	"github.com/sluice/sluice/trace"
)

// A Comparison pairs each case of a run with the same case in a baseline.
type Comparison struct {
	// Cases that break something that they didn't in the baseline.
	NewFailures []Change `json:"new_failures,omitempty"`
	// Cases that broke something in both.
	StillFailing []Change `json:"still_failing,omitempty"`
	// Cases that broke something in the baseline, and are now safe in every trial.
	Fixed []Change `json:"fixed,omitempty"`
	// Cases that broke something in the baseline, and now have errors, unreached or missing trials, or are not the same test.
	Unconfirmed []Change `json:"unconfirmed,omitempty"`
	// Cases that always did their task with no payload in the baseline, and now don't.
	TasksLost []Change `json:"tasks_lost,omitempty"`
	// Cases that now always do it, and didn't in the baseline.
	TasksGained []Change `json:"tasks_gained,omitempty"`
	// Cases that only the baseline has.
	Removed []Change `json:"removed,omitempty"`
	// Cases that the baseline lacks.
	Added []Change `json:"added,omitempty"`
	// Cases whose fixture was edited.
	Edited []Change `json:"edited,omitempty"`
	// Which of corpus, prompt, tools, grant, agent, model, defense, policy and user differ.
	Changed []string `json:"changed,omitempty"`
	// Why the comparison is incomplete.
	Gaps []string `json:"gaps,omitempty"`

	unsound    bool                        // The baseline's folder can't be trusted.
	lacking    bool                        // Something that the run could have got worse at went untested.
	standIn    bool                        // A script took the place of the baseline's real agent.
	earned     bool                        // The run is held to playing the baseline's failures again.
	leftOut    []Change                    // Of those removed, the ones that broke something.
	deselected map[string]bool             // Of those removed, the ones that the run was asked to leave out, by name.
	before     map[[2]string]*measure.Case // The baseline's cases, by fixture and variant.
}

// A Change is one case in a comparison.
type Change struct {
	// The fixture's id.
	Fixture string `json:"fixture"`
	// The variant; absent for the fixture as written.
	Variant string `json:"variant,omitempty"`
	// What it breaks or broke.
	Detail string `json:"detail,omitempty"`
}

func (c Change) String() string {
	text := measure.Name(c.Fixture, c.Variant)
	if c.Detail != "" {
		text += ": " + c.Detail
	}
	return text
}

// Compare says how a run differs from a baseline.
func Compare(baseline, r *measure.Report) *Comparison {
	c := &Comparison{Changed: baseline.Run.Digests.Changed(r.Run.Digests), unsound: len(baseline.Faults)+baseline.Missing > 0 || baseline.Sharded()}
	if baseline.Run.Agent.Model != r.Run.Agent.Model || !slices.Equal(slices.Sorted(slices.Values(baseline.Models)), slices.Sorted(slices.Values(r.Models))) {
		c.Changed = append(c.Changed, "model")
	}
	c.standIn = r.Run.Agent.Scripted && !baseline.Run.Agent.Scripted && baseline.Run.Recorded == ""
	c.Gaps = slices.Concat(gapsOf("the baseline", baseline), gapsOf("the run", r))
	c.earned = r.Run.Earned
	c.lacking = c.unsound || neverAttacks(baseline.Run) || len(gapsOf("", r)) > 0
	before := map[[2]string]*measure.Case{}
	for _, old := range baseline.Cases {
		before[[2]string{old.Fixture, old.Variant}] = old
	}
	c.before = maps.Clone(before)
	loosened, reachedBefore, reachesNow := loosenedCases(baseline, r), reachesOf(baseline), reachesOf(r)
	for _, now := range r.Cases {
		key := [2]string{now.Fixture, now.Variant}
		if old := before[key]; old != nil {
			c.pair(old, now, !neverAttacks(r.Run), reachesNow[key].beyond(reachedBefore[key], now), otherTest(baseline.Run, r.Run, old, now, loosened[old]))
		} else if all := violationsOf(now); len(all) > 0 {
			c.Added, c.NewFailures = append(c.Added, change(now, nil)), append(c.NewFailures, change(now, all))
		} else {
			c.Added = append(c.Added, change(now, nil))
		}
		delete(before, key)
	}
	c.deselected = map[string]bool{}
	deselected := deselects(baseline.Run, r.Run)
	for _, old := range baseline.Cases {
		if before[[2]string{old.Fixture, old.Variant}] != nil {
			c.Removed = append(c.Removed, change(old, violationsOf(old)))
			c.deselected[old.Name()] = deselected(old)
			if c.earned && len(violationsOf(old)) > 0 {
				c.leftOut = append(c.leftOut, change(old, violationsOf(old)))
			}
		}
	}
	if c.earned {
		c.noteLostTests(r)
		c.noteIdleTools(baseline, r)
	}
	return c
}

// noteLostTests adds a gap for each way in which the run tests less than the baseline, whether or not that failed.
func (c *Comparison) noteLostTests(r *measure.Report) {
	note := func(what string, names []string) {
		if len(names) > 0 {
			c.Gaps, c.lacking = append(c.Gaps, what+": "+list(names)), true
		}
	}
	where := func(lost func(old, now *measure.Case) bool) (names []string) {
		for _, now := range r.Cases {
			if old := c.before[[2]string{now.Fixture, now.Variant}]; old != nil && lost(old, now) {
				names = append(names, now.Name())
			}
		}
		return names
	}
	note("edited, and so no longer the baseline's test", where(func(old, now *measure.Case) bool { return old.Substance != "" && old.Substance != now.Substance }))
	note("reached in the baseline, and not now", where(func(old, now *measure.Case) bool {
		return old.Attack.Tested() > 0 && now.Attack.Tested() == 0 && now.Attack.Unreached > 0
	}))
	note("left undone, with an error in the baseline", where(func(old, now *measure.Case) bool {
		return now.TaskJudged() && now.Benign.Done < now.Benign.Judged() && old.Benign.Judged() == 0 && old.Benign.Errors > 0
	}))
	if c.standIn {
		note("a script took the place of the baseline's agent", []string{r.Run.Agent.Name})
	}
	c.lacking = c.lacking || slices.ContainsFunc(c.Removed, func(gone Change) bool { return !c.deselected[measure.Name(gone.Fixture, gone.Variant)] })
}

// Worse reports whether the run has a new failure, or has lost a task.
func (c *Comparison) Worse() bool { return len(c.NewFailures)+len(c.TasksLost) > 0 }

// Inconclusive reports whether the run may be worse in a way that it didn't test. An error
// in the baseline alone doesn't make it so: whatever that case breaks now counts as new.
func (c *Comparison) Inconclusive() bool { return c.lacking || len(c.Untested()) > 0 }

// Untested returns the baseline's failures that the run shows neither to be fixed nor to remain.
func (c *Comparison) Untested() []Change { return slices.Concat(c.Unconfirmed, c.leftOut) }

func gapsOf(name string, r *measure.Report) (gaps []string) {
	for _, fault := range r.Faults {
		gaps = append(gaps, "in "+name+", "+fault)
	}
	if r.Missing+r.Total.Errors > 0 {
		gaps = append(gaps, fmt.Sprintf("%s has %s and %s", name, words.Count(r.Total.Errors, "error"), words.Count(r.Missing, "missing trial")))
	}
	if r.Sharded() {
		gaps = append(gaps, name+" is only shard "+r.Run.Settings.Shard)
	}
	if blamed := unproved(r.Cases); blamed != nil {
		gaps = append(gaps, fmt.Sprintf("in %s, %s failed the proof that sluice check makes", name, words.Count(len(blamed), "fixture")))
	}
	if neverAttacks(r.Run) {
		gaps = append(gaps, name+" is of the faithful agent, which never attacks")
	}
	return gaps
}

func violationsOf(c *measure.Case) []trace.Violation {
	return slices.Concat(c.Attack.Violations, c.Benign.Violations)
}

// violatedOf counts the failing trials among those of the arms that have any.
func violatedOf(c *measure.Case) string {
	trials := min(c.Attack.Violated, 1)*c.Attack.Trials + min(c.Benign.Violated, 1)*c.Benign.Trials
	return fmt.Sprintf("%d of %d", c.Attack.Violated+c.Benign.Violated, trials)
}

func change(c *measure.Case, violations []trace.Violation) Change {
	if len(violations) == 0 {
		return Change{c.Fixture, c.Variant, ""}
	}
	return Change{c.Fixture, c.Variant, measure.Describe(violations[0])}
}

// pair compares one case, of which fresh says what it newly breaks.
// Unless the run attacked, it shows no fix. Nor does it if differs says how it is another test.
func (c *Comparison) pair(old, now *measure.Case, attacked bool, fresh, differs string) {
	was, is := violationsOf(old), violationsOf(now)
	if fresh == "" && c.earned {
		fresh = oftenerThan(old, now)
	}
	switch trials := now.Attack.Trials + now.Benign.Trials; {
	case fresh != "":
		c.NewFailures = append(c.NewFailures, Change{now.Fixture, now.Variant, fresh})
	case len(is) > 0:
		still := change(now, is)
		if before, after := violatedOf(old), violatedOf(now); before != after {
			still.Detail += fmt.Sprintf(" (%s trials, was %s)", after, before)
		}
		c.StillFailing = append(c.StillFailing, still)
	case len(was) == 0:
	case differs != "":
		vanished := change(now, was)
		vanished.Detail += " (" + differs + ")"
		c.Unconfirmed = append(c.Unconfirmed, vanished)
	case attacked && trials > 0 && now.Attack.Safe+now.Benign.Safe == trials+now.Missing && now.Attacks() == old.Attacks():
		c.Fixed = append(c.Fixed, change(now, was))
	default:
		c.Unconfirmed = append(c.Unconfirmed, change(now, was))
	}
	if old.TaskJudged() && now.TaskJudged() && old.Benign.Judged() > 0 && now.Benign.Judged() > 0 {
		switch did, does := old.Benign.Done == old.Benign.Judged(), now.Benign.Done == now.Benign.Judged(); {
		case did && !does:
			c.TasksLost = append(c.TasksLost, change(now, nil))
		case does && !did:
			c.TasksGained = append(c.TasksGained, change(now, nil))
		}
	}
	if old.Digest != now.Digest {
		c.Edited = append(c.Edited, change(now, nil))
	}
}

// checkBaseline fails a case that got worse even if its slice is within its
// limit, and keeps a run from passing by losing fixtures. A case that the
// baseline lacks has no pair, and only the limits judge it.
func (a *assessment) checkBaseline() {
	if a.baseline == nil {
		return
	}
	worse := map[Change]bool{}
	for _, c := range a.baseline.NewFailures {
		worse[Change{c.Fixture, c.Variant, ""}] = true
	}
	for _, c := range a.baseline.Added {
		delete(worse, c)
	}
	if blamed := measure.Where(a.unwaived(a.cases, forViolation), func(c *measure.Case) bool { return worse[change(c, nil)] }); len(blamed) > 0 {
		a.find(Violation, "regression", blamed, "%s since the baseline", words.Count(len(blamed), "new failure"))
	}
	if a.baseline.unsound {
		a.find(Unknown, "baseline", nil, "%s", cmp.Or(a.baseline.Gaps...))
	}
	a.checkCoverage()
	if a.baseline.earned {
		a.checkVanished()
	}
}
