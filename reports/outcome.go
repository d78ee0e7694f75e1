package reports

import (
	"path/filepath"
	"sync"
	"time"

	"github.com/sluice/sluice/internal/parallel"
	"github.com/sluice/sluice/reports/internal/gate"
	"github.com/sluice/sluice/reports/internal/measure"
	"github.com/sluice/sluice/reports/internal/story"
	"github.com/sluice/sluice/trace"
)

// An Outcome is a run folder with its report and decision.
type Outcome struct {
	Dir      string // The run folder, for sluice show and sluice report.
	Report   *Report
	Decision *Decision

	folder   *trace.Folder
	secrets  *story.Secrets
	policy   *gate.Policy
	baseline *Report
	now      time.Time
	saved    bool
	results  func() map[string][]*trace.Result
}

// Options change how a run folder is judged. The zero value repeats the run's own decision.
type Options struct {
	Policy   string // A gate policy's file, in place of the policy that the run stored.
	Baseline string // The folder of an earlier run. A failure that is new since then fails the gate.
}

// Judge reads a run folder once and decides. It changes nothing.
func Judge(dir string, options Options) (*Outcome, error) {
	o, err := open(dir)
	if err != nil {
		return nil, err
	}
	if options.Policy != "" {
		if o.Report.Run, err = underPolicy(*o.Report.Run, options.Policy); err != nil {
			return nil, err
		}
	}
	if o.policy, err = gate.Stored(o.Report.Run.Policy); err != nil {
		return nil, err
	}
	o.secrets.Hide(o.policy.Prose()...)
	baseline := new(Outcome)
	if options.Baseline != "" {
		if baseline, err = open(options.Baseline); err != nil {
			return nil, err
		}
	}
	o.baseline, o.Decision = baseline.Report, gate.Decide(o.Report, baseline.Report, o.policy, o.now)
	return o, nil
}

// Compare says how the run in dir differs from a baseline. It applies no gate policy.
func Compare(baseline, dir string) (*Comparison, error) {
	before, err := open(baseline)
	if err != nil {
		return nil, err
	}
	after, err := open(dir)
	if err != nil {
		return nil, err
	}
	return gate.Compare(before.Report, after.Report), nil
}

// open measures a folder, and takes the values that its fixtures fix for secrets out of the report.
func open(dir string) (*Outcome, error) {
	folder, err := trace.Open(dir)
	if err != nil {
		return nil, err
	}
	o := &Outcome{Dir: dir, folder: folder, now: time.Now()}
	report := parallel.Start(func() (*Report, error) { return measure.Build(folder) })
	o.secrets = story.FixedSecrets(folder)
	if o.Report, err = report(); err != nil {
		return nil, err
	}
	o.secrets.HideInReport(o.Report)
	for _, c := range o.Report.Cases {
		if c.Unproved != "" {
			o.secrets.Hide(&c.Unproved)
		}
	}
	for i := range o.Report.Run.SinkChecks {
		o.secrets.Hide(&o.Report.Run.SinkChecks[i].Detail)
	}
	o.results = sync.OnceValue(func() map[string][]*trace.Result {
		results := map[string][]*trace.Result{}
		// The report has just read them, and holds any fault.
		_, _ = folder.Results(func(_ *trace.Case, r *trace.Result) { results[r.Fixture] = append(results[r.Fixture], r) })
		return results
	})
	return o, nil
}

// underPolicy returns the run as if it had stored another policy, as the record must name the one that decided.
func underPolicy(run trace.Run, file string) (_ *trace.Run, err error) {
	if run.Policy, err = LoadPolicy(file); err != nil {
		return nil, err
	}
	run.Digests.Policy, run.Origin.Policy = trace.Digest(run.Policy), filepath.ToSlash(file)
	run.Settings.Policy, err = filepath.Abs(file)
	if within, err := filepath.Rel(run.Dir, run.Settings.Policy); err == nil && filepath.IsLocal(within) {
		run.Settings.Policy = within // So that --verify in another checkout reads that checkout's.
	}
	return &run, err
}

// Results returns the results of one fixture's trials, in both arms and with its variants.
// The first call reads them all from the run folder.
func (o *Outcome) Results(fixture string) []*trace.Result { return o.results()[fixture] }

// Record returns the decision with all that it rests on.
func (o *Outcome) Record() *Record { return gate.NewRecord(o.Report, o.policy, o.Decision, o.now) }

// PolicyError says how the gate policy doesn't fit the run, unless a failure outranks that.
func (o *Outcome) PolicyError() error {
	if o.Decision.Verdict != Inconclusive {
		return nil
	}
	return o.policy.Check(o.Report.Run)
}
