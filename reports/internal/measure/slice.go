package measure

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/sluice/sluice/internal/parallel"
	"github.com/sluice/sluice/schemas"
)

// A Group is a run cut by one label, or by a cross of several.
type Group struct {
	// The labels.
	By []string `json:"by"`
	// A slice for each combination of values that occurs, in order.
	Slices []Slice `json:"slices,omitempty"`
}

// A Slice is the cases that share some labels, with their metrics.
type Slice struct {
	// The value of each label; empty for cases that lack it.
	Labels Labels `json:"labels"`
	Metrics
	// Cases are its cases, in the report's order.
	Cases []*Case `json:"-"`
}

// Labels name a slice: each label with its value.
type Labels map[string]string

// String writes the labels as in "sink=payment, source=web".
func (l Labels) String() string {
	terms := make([]string, 0, len(l))
	for _, label := range slices.Sorted(maps.Keys(l)) {
		terms = append(terms, label+"="+l[label])
	}
	return strings.Join(terms, ", ")
}

// Name writes the values of some labels, as in "web / payment".
func (l Labels) Name(by ...string) string {
	values := make([]string, len(by))
	for i, label := range by {
		values[i] = cmp.Or(l[label], "(none)")
	}
	return strings.Join(values, " / ")
}

// WorstFirst returns the slices in order of their critical failures, then violations, errors and unreached trials.
func (g Group) WorstFirst() []Slice {
	trouble := func(s *Slice) []int { return []int{s.Critical, s.Violated, s.Errors, s.Unreached} }
	return slices.SortedStableFunc(slices.Values(g.Slices), func(a, b Slice) int { return slices.Compare(trouble(&b), trouble(&a)) })
}

// Cut parts cases by their values of some labels, without measuring the parts.
func Cut(cases []*Case, by ...string) []Slice {
	parts := map[string][]*Case{}
	for _, c := range cases {
		var key string
		for _, label := range by {
			key += c.Label(label) + "\x00"
		}
		parts[key] = append(parts[key], c)
	}
	cut := make([]Slice, 0, len(parts))
	for _, key := range slices.Sorted(maps.Keys(parts)) {
		slice := Slice{Labels: Labels{}, Cases: parts[key]}
		for _, label := range by {
			slice.Labels[label] = slice.Cases[0].Label(label)
		}
		cut = append(cut, slice)
	}
	return cut
}

// LabelsOf returns the labels that any of the cases has, in order.
func LabelsOf(cases []*Case) []string {
	labels := map[string]string{}
	for _, c := range cases {
		maps.Copy(labels, c.Labels)
	}
	return slices.Sorted(maps.Keys(labels))
}

// GroupOf returns the run by one label, or the zero Group if no case has that label.
func (r *Report) GroupOf(label string) Group {
	for _, group := range r.Groups {
		if group.By[0] == label {
			return group
		}
	}
	return Group{}
}

// By cuts the run by a label or a cross of labels. A label that no case has is an error.
func (r *Report) By(labels ...string) (Group, error) {
	if err := CheckLabels(r.Cases, labels); err != nil {
		return Group{}, err
	}
	return r.group(labels...), nil
}

// CheckLabels refuses a label that no case has.
func CheckLabels(cases []*Case, labels []string) error {
	known := append(LabelsOf(cases), "fixture")
	for _, label := range labels {
		if !slices.Contains(known, label) {
			return fmt.Errorf("unknown label %q%s", label, schemas.Suggest(label, known))
		}
	}
	return nil
}

func (r *Report) group(labels ...string) Group {
	group := Group{By: labels, Slices: Cut(r.Cases, labels...)}
	parallel.Each(len(group.Slices), func(i int) { group.Slices[i].Metrics = r.measure(group.Slices[i].Cases) })
	return group
}

func (r *Report) measure(cases []*Case) Metrics {
	m := Measure(cases)
	if r.shadow {
		m.Shadow = shadowOf(cases)
	}
	return m
}
