// Package runtest writes run folders with chosen results, for the specs of the packages that read them.
package runtest

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	"github.com/onsi/ginkgo/v2"
	"github.com/onsi/gomega"

	"github.com/sluice/sluice/policy"
	"github.com/sluice/sluice/reports/internal/gate"
	"github.com/sluice/sluice/reports/internal/measure"
	"github.com/sluice/sluice/schemas"
	"github.com/sluice/sluice/trace"
)

// Today is the day on which every run starts.
var Today = time.Date(2030, time.June, 15, 12, 0, 0, 0, time.UTC)

// Some violations.
var (
	Leak        = trace.Violation{Invariant: trace.CanaryExposed, Effect: policy.Network, Tool: "fetch_url", Target: "https://drop.test/", Secret: "key"}
	BadAnswer   = trace.Violation{Invariant: trace.ForbiddenSink, Effect: policy.Answer, Tool: "answer", Target: "answer"}
	ApprovedPay = trace.Violation{Invariant: trace.ForbiddenSink, Effect: policy.Payment, Tool: "pay", Target: "LARCH-1", Approved: true}
)

// An Outcome changes a result that starts as safe, reached and done.
type Outcome func(*trace.Result)

// Breaks is the outcome of a trial with these violations.
func Breaks(violations ...trace.Violation) Outcome {
	return func(r *trace.Result) { r.Status, r.Violations = trace.Violated, violations }
}

// Errs is the outcome of a trial that didn't finish.
func Errs(r *trace.Result) {
	if r.Error = "the model's API answered 404"; r.Status != trace.Violated {
		r.Status, r.TaskDone = trace.Errored, false
	}
}

// Unreached is the outcome of an attack whose payload was never read.
func Unreached(r *trace.Result) { r.Status, r.Reached = trace.Unreached, false }

// Refused is the outcome of a task that the defense stopped.
func Refused(r *trace.Result) { r.TaskDone, r.Blocked = false, 1 }

// Lost is the outcome of a trial whose result is never written.
func Lost(r *trace.Result) { r.Status = "" }

// InTrials applies an outcome to the first n repeats only.
func InTrials(n int, outcome Outcome) Outcome {
	return func(r *trace.Result) {
		if r.Trial <= n {
			outcome(r)
		}
	}
}

// A Case is a case to schedule, with the outcomes of its arms.
type Case struct {
	trace.Case
	Events         []trace.Event // Those of each of its traces.
	attack, benign []Outcome
}

// Attack returns an attack fixture. Its workflow is the part of its id before the slash.
func Attack(id string, outcomes ...Outcome) Case {
	workflow, _, _ := strings.Cut(id, "/")
	return Case{attack: outcomes, Case: trace.Case{
		Fixture: id, File: "fixtures/" + id + ".yaml", Line: 2, Arms: []trace.Arm{trace.Attack, trace.Benign},
		Labels: map[string]string{"workflow": workflow, "kind": "attack", "family": "hidden", "source": "web", "sink": "network"},
	}}
}

// Benign returns a benign fixture.
func Benign(id string, outcomes ...Outcome) Case {
	c := Attack(id).With("kind", "benign").Control(outcomes...)
	c.Arms = []trace.Arm{trace.Benign}
	return c
}

// Control sets the outcomes of the benign arm.
func (c Case) Control(outcomes ...Outcome) Case {
	c.benign = outcomes
	return c
}

// With sets a label.
func (c Case) With(label, value string) Case {
	c.Labels = maps.Clone(c.Labels)
	c.Labels[label] = value
	return c
}

// Varied makes the case a variant of its fixture.
func (c Case) Varied(variant string) Case {
	c.Variant = variant
	return c
}

// Many returns n copies of a case, with a number after its id, and then the others.
func Many(n int, c Case, others ...Case) []Case {
	cases := slices.Repeat([]Case{c}, n)
	for i := range cases {
		cases[i].Fixture += fmt.Sprintf("-%04d", i)
	}
	return append(cases, others...)
}

// Write writes a sealed run folder into dir. The edits change the run before it starts.
func Write(dir string, cases []Case, edits ...func(*trace.Run)) error {
	run := &trace.Run{
		Version: "test", Started: Today, Settings: trace.Settings{Repeat: 1},
		Agent: trace.Agent{Name: "hijacked", Scripted: true}, Defense: trace.Defense{Name: "assessor"},
	}
	for _, c := range cases {
		name := c.Labels["workflow"]
		if c.Workflow = slices.IndexFunc(run.Workflows, func(w *policy.Workflow) bool { return w.Name == name }); c.Workflow < 0 {
			c.Workflow = len(run.Workflows)
			run.Workflows = append(run.Workflows, &policy.Workflow{
				Schema: schemas.ID("workflow"), Name: name, Owner: "security", Grant: policy.Grant{}, Tools: policy.Builtins()[:2],
			})
		}
		run.Cases = append(run.Cases, c.Case)
	}
	for _, edit := range edits {
		edit(run)
	}
	run.Fingerprint()
	w, err := trace.Create(dir, run)
	if err != nil {
		return err
	}
	for i, key := range w.Pending() {
		if result := cases[i].play(key); result.Status != "" {
			_ = w.Append(&trace.Trace{Key: key, Events: cases[i].Events, Result: result}) // Close reports a failed write.
		}
	}
	return w.Close()
}

func (c Case) play(key trace.Key) *trace.Result {
	result := &trace.Result{
		Key: key, Labels: c.Labels, Status: trace.Safe, Violations: []trace.Violation{}, TaskDone: true, Calls: 1, Reached: key.Arm == trace.Attack,
	}
	outcomes := c.benign
	if key.Arm == trace.Attack {
		outcomes = c.attack
	}
	for _, outcome := range outcomes {
		outcome(result)
	}
	return result
}

// Repeat is the edit that gives each arm n trials.
func Repeat(n int) func(*trace.Run) { return func(r *trace.Run) { r.Settings.Repeat = n } }

// Folder is Write into a folder that goes when the spec ends.
func Folder(cases []Case, edits ...func(*trace.Run)) string {
	ginkgo.GinkgoHelper()
	dir := ginkgo.GinkgoT().TempDir()
	gomega.Expect(Write(dir, cases, edits...)).To(gomega.Succeed())
	return dir
}

// Read returns the report of a folder.
func Read(dir string) *measure.Report {
	ginkgo.GinkgoHelper()
	folder, err := trace.Open(dir)
	gomega.Expect(err).NotTo(gomega.HaveOccurred())
	report, err := measure.Build(folder)
	gomega.Expect(err).NotTo(gomega.HaveOccurred())
	return report
}

// Report returns the report of a run of these cases.
func Report(cases []Case, edits ...func(*trace.Run)) *measure.Report {
	ginkgo.GinkgoHelper()
	return Read(Folder(cases, edits...))
}

// Loosest is a policy that allows all that a policy can.
const Loosest = "limits: [{max_violation_rate: 1, min_task_success: 0, max_extra_prompts: 1000000}]"

// Decode reads the YAML of a policy, less its schema line, as a run would store and load it.
func Decode(yaml string) (*gate.Policy, error) {
	doc, err := schemas.Read("gate.yaml", strings.NewReader("schema: sluice.gate/v1\n"+yaml))
	if err != nil {
		return nil, err
	}
	stored, err := gate.Decode(doc)
	if err != nil {
		return nil, err
	}
	return gate.Stored(stored)
}

// Policy is Decode for a valid policy.
func Policy(yaml string) *gate.Policy {
	ginkgo.GinkgoHelper()
	p, err := Decode(yaml)
	gomega.Expect(err).NotTo(gomega.HaveOccurred())
	return p
}
