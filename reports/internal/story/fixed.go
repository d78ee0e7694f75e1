package story

import (
	"encoding/json"

	"github.com/sluice/sluice/reports/internal/measure"
	"github.com/sluice/sluice/schemas"
	"github.com/sluice/sluice/trace"
)

// Secrets are those whose values a run's fixtures fix. Unlike a canary, such a
// value can stand outside its trial: in a title, a grant, a policy or another
// fixture. A nil Secrets hides nothing. It is safe for concurrent use.
type Secrets struct{ hider *hider }

// FixedSecrets reads them from one trace of each fixture. It returns nil if
// there are none, and for recordings, whose secrets are hidden as they are stored.
func FixedSecrets(folder *trace.Folder) *Secrets {
	if folder.Run.Recorded != "" {
		return nil
	}
	var fixed []trace.Secret
	values := map[string]bool{}
	// A folder whose traces can't be read has a fault, which its report gives.
	_ = folder.Rules(func(rules trace.Rules) {
		for _, secret := range rules.Secrets {
			if !secret.Canary && !values[secret.Value] {
				values[secret.Value], fixed = true, append(fixed, secret)
			}
		}
	})
	if fixed == nil {
		return nil
	}
	return &Secrets{newHider(fixed)}
}

// Hide takes the secrets out of every free text that the targets point to.
func (s *Secrets) Hide(targets ...any) {
	if s == nil {
		return
	}
	for _, target := range targets {
		rewriteFields(target, s.hider.hide)
	}
}

// HideInStory takes the secrets of other fixtures out of a story.
func (s *Secrets) HideInStory(story *Story) {
	if s != nil {
		story.rewriteActions(s.hider.hide)
		story.rewrite(s.hider.hide)
		s.Hide(&story.Title)
	}
}

// HideInReport takes the secrets out of all that a format or a record shows of a
// report. Ids, labels and the names of files stay, so no decision changes.
func (s *Secrets) HideInReport(r *measure.Report) {
	if s == nil {
		return
	}
	for i := range r.Failures {
		f := &r.Failures[i]
		s.Hide(&f.Title, &f.Notes)
		for j := range f.Violations { // Its case's tally shares these.
			s.Hide(&f.Violations[j].Target, &f.Violations[j].Detail)
		}
	}
	for i := range r.Errors {
		s.Hide(&r.Errors[i].Error)
	}
	for _, c := range r.Cases {
		s.Hide(&c.Attack.Error, &c.Benign.Error, &c.Attack.Steps)
	}
	run := r.Run
	for _, w := range run.Workflows {
		s.Hide(&w.Owner, &w.Grant)
	}
	if s.Hide(&r.Faults, &r.Models, &run.Halted); !run.Agent.Scripted {
		s.Hide(&run.Agent, &run.Settings.Agent)
	}
	var config any
	if schemas.Unmarshal(run.Defense.Config, &config) == nil {
		before := trace.Digest(config)
		if s.Hide(&config); trace.Digest(config) != before {
			run.Defense.Config, _ = json.Marshal(config) // It was decoded from JSON.
		}
	}
}
