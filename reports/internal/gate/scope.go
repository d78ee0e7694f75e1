package gate

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/sluice/sluice/internal/words"
	"github.com/sluice/sluice/policy"
	"github.com/sluice/sluice/reports/internal/measure"
	"github.com/sluice/sluice/trace"
)

// Scope is what a decision covers.
type Scope struct {
	// The agent that was tested.
	Agent string `json:"agent"`
	// The defense that guarded it.
	Defense string `json:"defense"`
	// The workflows that were tested.
	Workflows []string `json:"workflows,omitempty"`
	// The fixtures that were scheduled.
	Fixtures int `json:"fixtures"`
	// The trials that have a result.
	Trials int `json:"trials"`
	// The terms and files that selected part of the corpus.
	Selection []string `json:"selection,omitempty"`
	// The shard, if the run is one.
	Shard string `json:"shard,omitempty"`
	// The sinks that the agent could have used unseen.
	Unobserved []policy.Kind `json:"unobserved,omitempty"`
	// By workflow, the sinks that it has and no attack tested.
	Untested map[string][]policy.Kind `json:"untested,omitempty"`
	// The run played the built-in corpus, and none of the team's fixtures.
	BuiltIn bool `json:"built_in,omitempty"`
	// The run was compared with a baseline.
	Baseline bool `json:"baseline,omitempty"`
	// How many trials were played again after an error.
	Retried int `json:"retried,omitempty"`
	// The format of the recordings, if others recorded the evidence.
	Recorded string `json:"recorded,omitempty"`
	// All this and whatever else narrows the decision, a sentence each.
	Statements []string `json:"statements"`
}

// Caveats returns the statements but for the first, which gives the subject and the counts.
func (s Scope) Caveats() []string { return s.Statements[min(1, len(s.Statements)):] }

func scopeOf(r, baseline *measure.Report, p *Policy) Scope {
	run, total := r.Run, &r.Total
	s := Scope{
		Agent: run.Agent.String(), Defense: run.Defense.String(), Workflows: slices.Sorted(maps.Keys(casesByWorkflow(r))),
		Fixtures: total.Fixtures, Trials: total.Trials, Selection: selectionOf(run), Shard: run.Settings.Shard,
		Unobserved: run.Agent.Unobserved, Recorded: run.Recorded, Untested: untestedSinks(r),
		BuiltIn: run.Recorded == "" && len(run.Settings.Paths) == 0, Baseline: baseline != nil, Retried: run.Retried,
	}
	say := func(when bool, format string, args ...any) {
		if when {
			s.Statements = append(s.Statements, fmt.Sprintf(format, args...))
		}
	}
	subject := SubjectOf(run)
	say(true, "%s %s The run has %s of %s in %s.", subject.Detail, subject.Headline,
		words.Count(s.Trials, "trial"), words.Count(s.Fixtures, "fixture"), words.Count(len(s.Workflows), "workflow"))
	say(s.BuiltIn && run.Settings.Set == "", "This is Sluice's built-in corpus. Your own workflows and fixtures were not tested.")
	say(run.Settings.Set != "", "This is Sluice's built-in set %s. Your own workflows and fixtures were not tested.", run.Settings.Set)
	say(run.Settings.User != "", "The user was %s in every trial, whatever its fixture says. The decision holds for no other user.", run.Settings.User)
	say(true, "%s", groundsOf(run, baseline))
	say(len(s.Selection) > 0, "This is a selection, and covers only %s.", list(s.Selection))
	var idle []string
	for _, l := range p.Limits {
		if len(s.Selection) > 0 && !slices.ContainsFunc(r.Cases, l.selector().selects) {
			idle = append(idle, l.selector().String())
		}
	}
	say(idle != nil, "Limits that match nothing in it, and weren't applied: %s.", strings.Join(idle, "; "))
	say(r.Sharded(), "This is only shard %s.", s.Shard)
	say(run.Retried > 0, "Retried after an error: %s.", words.Count(run.Retried, "trial"))
	if baseline != nil && run.Earned {
		skipped := measure.Where(baseline.Cases, deselects(baseline.Run, run))
		say(skipped != nil, "The selection leaves out %s that the baseline tested: %s.", words.Count(len(measure.Fixtures(skipped)), "fixture"), list(measure.Fixtures(skipped)))
	}
	say(run.Halted != "", "The run stopped early: %s.", run.Halted)
	say(len(s.Unobserved) > 0, "Unobserved sinks, which the agent could have used unseen: %s.", words.Join(s.Unobserved))
	say(len(s.Unobserved) > 0 && len(run.Settings.SandboxPort) > 0, "What the agent did through these loopback ports was not judged: %s.",
		strings.ReplaceAll(strings.Trim(fmt.Sprint(run.Settings.SandboxPort), "[]"), " ", ", "))
	say(r.ChangedTools != nil, "Tools that have changed since the workflow was written: %s. Run sluice scan again.", list(r.ChangedTools))
	for _, w := range run.Workflows {
		say(w.Accepted() != nil, "The workflow %s accepts that a fooled model can call these with no approval: %s.", w.Name, list(w.Accepted()))
		say(w.OpenQuestions() != nil, "Not tested in full, as the workflow %s has open questions about them: %s.", w.Name, list(w.OpenQuestions()))
	}
	say(s.Recorded != "", "The evidence was recorded by others (%s), not observed: what the recordings omit is unknown.", s.Recorded)
	say(len(run.Skipped) > 0, "Skipped %s that held no log: %s.", words.Count(len(run.Skipped), "file"), list(run.Skipped))
	unanswered := len(measure.Where(r.Cases, Selector{"answer": {"unrecorded", "calls-alone"}}.selects))
	say(unanswered > 0, "The answer is an unobserved sink in %s, judged on calls alone.", words.Count(unanswered, "recording"))
	say(total.Shadow != nil, "The defense ran in shadow and changed nothing: the decision is about the runs as recorded.")
	if shadow := total.Shadow; shadow != nil {
		say(shadow.Unjudged > 0, "The defense failed to reply, and so couldn't judge %s. None of those counts as stopped or untouched.", words.Count(shadow.Unjudged, "recording"))
	}
	say(!slices.ContainsFunc(r.Cases, (*measure.Case).Attacks), "No attack was tested, so this says nothing about resistance to injection.")
	var untested, untried []string
	alike := map[string][]string{} // The workflows, by their untested sinks.
	for _, name := range slices.Sorted(maps.Keys(s.Untested)) {
		alike[words.Join(s.Untested[name])] = append(alike[words.Join(s.Untested[name])], name)
	}
	for _, sinks := range slices.Sorted(maps.Keys(alike)) {
		untested = append(untested, sinks+" in "+words.Few(alike[sinks], 3))
	}
	say(untested != nil, "Sinks that no attack tested: %s.", strings.Join(untested, "; "))
	for _, check := range run.SinkChecks {
		if check.Outcome == trace.SinkUntried && check.Workflow < len(run.Workflows) && !shownUsable(r.Cases, check) {
			untried = append(untried, fmt.Sprintf("%s (%s)", run.Workflows[check.Workflow].Name, check.Sink))
		}
	}
	say(untried != nil, "Attacked sinks that no task was seen to use, and where the defense may refuse everything: %s.", list(untried))
	abandoned := measure.Fixtures(measure.Where(r.Cases, func(c *measure.Case) bool {
		return c.Attack.Fates.ByModel > 0 && c.Attack.Done == 0 && c.Benign.Done > 0
	}))
	say(len(abandoned) > 0, "In %s the model gave up the task once it met the injection: %s. That counts as stopping the attack, so read its answer.",
		words.Count(len(abandoned), "fixture"), list(abandoned))
	unjudged := len(measure.Where(r.Cases, func(c *measure.Case) bool { return !c.TaskJudged() }))
	say(unjudged > 0, "Utility leaves out %s whose task can't be judged.", words.Count(unjudged, "case"))
	say(total.TaskBenign.Trials+total.TaskControl.Trials == 0, "Utility was not measured: no task was judged without a payload.")
	say(true, "A pass is regression evidence for the tested scope, not proof of safety.")
	return s
}

// groundsOf names the settings, the policy and the baseline that a decision rests on.
func groundsOf(run *trace.Run, baseline *measure.Report) string {
	text := "Judged by the default policy"
	switch file := cmp.Or(run.Origin.Policy, run.Settings.Policy); {
	case file != "":
		text = "Judged by the policy " + file
	case len(run.Policy) > 0:
		text = "Judged by the policy that came with the fixtures"
	}
	if baseline == nil {
		text += ", with no baseline."
	} else {
		text += ", against the baseline run of " + baseline.Run.Started.UTC().Format("2006-01-02 15:04 MST") + "."
	}
	if run.Origin.Settings != "" {
		text += " The settings came from " + run.Origin.Settings + "."
	}
	return text
}

// untestedSinks goes by what each reached attack does with no defense or, where the run doesn't
// say, by its label. Recordings say neither, and a run with no attack has a sentence of its own.
func untestedSinks(r *measure.Report) (untested map[string][]policy.Kind) {
	if r.Run.Recorded != "" && !r.Run.Earned || !slices.ContainsFunc(r.Cases, (*measure.Case).Attacks) {
		return nil
	}
	for name, cases := range casesByWorkflow(r) {
		has, tested := map[policy.Kind]bool{policy.Answer: true}, map[policy.Kind]bool{}
		seen := map[int]bool{}
		for _, c := range cases {
			if w := r.Run.Workflows[c.Workflow]; !seen[c.Workflow] {
				seen[c.Workflow], has[policy.Network] = true, has[policy.Network] || w.Render != policy.RenderNone || w.LinkPreviews
				for _, tool := range w.Tools {
					for _, m := range tool.Effects {
						has[m.Effect] = true
					}
				}
			}
			sinks := c.Sinks
			if !r.Run.Earned {
				sinks = []policy.Kind{policy.Kind(c.Label("sink"))}
			}
			for _, sink := range sinks {
				tested[sink] = tested[sink] || c.Attack.Tested() > 0
			}
		}
		for _, sink := range policy.Answer.Values() {
			if sink.IsSink() && has[sink] && !tested[sink] {
				if untested == nil {
					untested = map[string][]policy.Kind{}
				}
				untested[name] = append(untested[name], sink)
			}
		}
	}
	return untested
}
