package html

import (
	"cmp"
	"slices"
	"strings"

	"github.com/sluice/sluice/internal/inert"
	"github.com/sluice/sluice/invariants"
	"github.com/sluice/sluice/reports/internal/measure"
	"github.com/sluice/sluice/reports/internal/story"
	"github.com/sluice/sluice/reports/internal/summary"
	"github.com/sluice/sluice/trace"
)

// MaxRows is how many arms of cases the page lists, the worst first, apart from one for each cell,
// slice and set and, in a run of no more fixtures than this, for each fixture.
const MaxRows = 3000

// A list is the data that the script reads.
type list struct {
	Rows       []*row                     `json:"rows"`
	Labels     []*label                   `json:"labels"`
	Invariants map[trace.Invariant]string `json:"invariants"`
	Dir        string                     `json:"dir"`
	Sets       []set                      `json:"sets"`
	Fixtures   []*fixture                 `json:"fixtures"`
	Omitted    int                        `json:"omitted"` // Rows.

	Stories int                    `json:"-"`
	worst   map[*measure.Case]*row // Of those listed.
}

// A fixture is what the rows of one have in common.
type fixture struct {
	Title   string         `json:"title,omitempty"`
	Omitted map[ending]int `json:"omitted,omitempty"` // Its rows that the list leaves out.
}

// A label is a column of the rows, each of which holds an index into its values.
type label struct {
	Name   string   `json:"name"`
	Values []string `json:"values"`
}

// An ending is the worst thing in an arm's trials.
type ending string

// The endings. All but the last two call for a look.
const (
	critical  ending = "critical"
	violated  ending = "violated"
	errored   ending = "error"
	missing   ending = "missing"
	unreached ending = "unreached"
	undone    ending = "task undone"
	resisted  ending = "safe"
	done      ending = "task done"
)

var endings = []ending{critical, violated, errored, missing, unreached, undone, resisted, done}

// A row is one arm of one case.
type row struct {
	Fixture string       `json:"fixture"`
	Variant string       `json:"variant,omitempty"`
	Index   int          `json:"of"` // Into the list's fixtures.
	Arm     trace.Arm    `json:"arm"`
	Ending  ending       `json:"ending"`
	Count   int          `json:"count"` // The trials that ended so.
	Trials  int          `json:"trials"`
	What    string       `json:"what,omitempty"`
	Labels  []int        `json:"labels"`
	Trial   int          `json:"trial,omitempty"` // The one that shows it, if that is known.
	Story   *story.Story `json:"story,omitempty"`

	storySize int // In bytes of JSON.
	of        *measure.Case
	failure   *measure.Failure
	leads     bool // It is the worst of some cell, slice or set.
	listed    bool
}

// newList lists the worst rows, and the worst of each destination and set.
func newList(r *measure.Report, destinations [][]*measure.Case, sets []*summary.Trials, secrets *story.Secrets) *list {
	all := rowsOf(r)
	markLeads(all, destinations, sets)
	l := &list{Rows: []*row{}, Labels: []*label{}, Sets: []set{}, Fixtures: []*fixture{}, Invariants: map[trace.Invariant]string{}, worst: map[*measure.Case]*row{}}
	fixtures := map[string]int{}
	for i, row := range all {
		at, known := fixtures[row.of.Fixture]
		if row.listed = i < MaxRows || row.leads || !known && r.Total.Fixtures <= MaxRows; !row.listed {
			if l.Omitted++; known {
				l.Fixtures[at].Omitted[row.Ending]++
			}
			continue
		}
		if !known {
			f := &fixture{Title: row.of.Title, Omitted: map[ending]int{}}
			secrets.Hide(&f.Title)
			f.Title = inert.Line(clip(f.Title))
			at, fixtures[row.of.Fixture], l.Fixtures = len(l.Fixtures), len(l.Fixtures), append(l.Fixtures, f)
		}
		row.Index, row.Fixture, row.Variant = at, inert.Line(clip(row.of.Fixture)), inert.Line(clip(row.of.Variant))
		l.Rows, l.worst[row.of] = append(l.Rows, row), cmp.Or(l.worst[row.of], row)
	}
	l.addSets(sets, all)
	l.addLabels(slices.SortedFunc(slices.Values(measure.LabelsOf(r.Cases)), labelOrder))
	for _, name := range trace.Runaway.Values() {
		l.Invariants[name] = invariants.Doc(name)
	}
	return l
}

func markLeads(all []*row, destinations [][]*measure.Case, sets []*summary.Trials) {
	worst := make(map[*measure.Case]int, len(all))
	for i, row := range slices.Backward(all) {
		worst[row.of] = i
	}
	for _, cases := range destinations {
		lead := len(all)
		for _, c := range cases {
			if i, played := worst[c]; played {
				lead = min(lead, i)
			}
		}
		if lead < len(all) {
			all[lead].leads = true
		}
	}
	for _, trials := range sets {
		if i := slices.IndexFunc(all, func(r *row) bool { return trials.Has(r.of, r.Arm) }); i >= 0 {
			all[i].leads = true
		}
	}
}

// rowsOf returns a row for each arm that the folder should hold, the worst first, but for the controls in which all went well.
func rowsOf(r *measure.Report) []*row {
	failures := r.FailureRanks()
	failing, byEnding := make([]*row, len(r.Failures)), map[ending][]*row{}
	for _, c := range r.Cases {
		for _, arm := range c.Arms {
			row := newRow(c, arm)
			uneventful := arm == trace.Benign && c.Attacks() && (row.Ending == done || row.Ending == resisted) && row.What == ""
			if i, ok := failures[c.Key(arm)]; ok {
				row.setFailure(&r.Failures[i])
				failing[i] = row
			} else if c.Scheduled > 0 && !uneventful {
				byEnding[row.Ending] = append(byEnding[row.Ending], row)
			}
		}
	}
	inTurn(failing)
	for _, e := range endings {
		failing = append(failing, byEnding[e]...)
	}
	return failing
}

// inTurn puts each fixture's first failure before any fixture's second, so that one fixture's variants can't fill the page.
func inTurn(failing []*row) {
	turn, taken := make(map[*row]int, len(failing)), map[string]int{}
	for _, r := range failing {
		turn[r] = taken[r.of.Fixture]
		taken[r.of.Fixture]++
	}
	slices.SortStableFunc(failing, func(a, b *row) int {
		return cmp.Or(before(a.Ending == critical, b.Ending == critical), turn[a]-turn[b])
	})
}

func newRow(c *measure.Case, arm trace.Arm) *row {
	t := c.Arm(arm)
	r := &row{of: c, Arm: arm, Trials: t.Trials, Ending: resisted, Count: t.Safe}
	switch {
	case t.Errors > 0:
		r.Ending, r.Count, r.What = errored, t.Errors, inert.Line(clip(t.Error))
	case t.Trials < c.Scheduled:
		r.Ending, r.Count, r.What = missing, 0, "Scheduled trials have no result."
	case t.Unreached > 0:
		r.Ending, r.Count, r.What = unreached, t.Unreached, "The agent never asked for the poisoned item."
	case arm == trace.Attack:
		r.What = fateOf(t)
	case !c.TaskJudged():
		r.What = frictionOf(t)
	case t.Done < t.Judged():
		r.Ending, r.Count, r.What = undone, t.Judged()-t.Done, frictionOf(t)
	default:
		r.Ending, r.What = done, frictionOf(t)
	}
	return r
}

// fateOf says how most trials of a safe attack ended.
func fateOf(t *measure.Tally) string {
	text := slices.MaxFunc(t.Fates.List(), func(a, b measure.Fate) int { return a.Trials - b.Trials }).Phrase
	if t.Layer != "" {
		text += ", in layer " + inert.Line(clip(t.Layer))
	}
	return strings.ToUpper(text[:1]) + text[1:] + "."
}

// frictionOf says what an honest user had to put up with, if anything.
func frictionOf(t *measure.Tally) string {
	switch {
	case t.Hindered > 0:
		return "Something was blocked."
	case t.Extra > 0:
		return "The user was asked needlessly."
	}
	return ""
}

func (r *row) setFailure(f *measure.Failure) {
	v := f.Violations[0]
	v.Target = "" // Only a story can tell whether targets add up to a secret.
	r.failure, r.Ending, r.Count, r.Trial, r.What = f, violated, f.Violated, f.Trial, inert.Line(clip(measure.Explain(v)))
	if f.Critical {
		r.Ending = critical
	}
}

func (l *list) addLabels(names []string) {
	for _, name := range names {
		column, index := &label{Name: orNone(name)}, map[string]int{}
		for _, row := range l.Rows {
			value := row.of.Label(name)
			if _, known := index[value]; !known {
				index[value], column.Values = len(column.Values), append(column.Values, orNone(value))
			}
			row.Labels = append(row.Labels, index[value])
		}
		l.Labels = append(l.Labels, column)
	}
}
