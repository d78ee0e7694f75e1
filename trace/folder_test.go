package trace_test

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"

	. "github.com/onsi/ginkgo/v2"
	. "github.com/onsi/gomega"

	"github.com/sluice/sluice/policy"
	"github.com/sluice/sluice/schemas"
	"github.com/sluice/sluice/trace"
)

// newRun schedules nine trials: three repeats of an attack, its control and a benign fixture.
func newRun(shard string) *trace.Run {
	run := &trace.Run{
		Settings:  trace.Settings{Repeat: 3, Shard: shard},
		Workflows: []*policy.Workflow{{Schema: schemas.ID("workflow"), Name: "desk", Tools: policy.Builtins()[:1], Grant: policy.Grant{}}},
		Cases: []trace.Case{
			{Fixture: `a,"trial":9,`, Arms: []trace.Arm{trace.Attack, trace.Benign}, Labels: map[string]string{}},
			{Fixture: "b", Arms: []trace.Arm{trace.Benign}, Labels: map[string]string{}},
		},
	}
	run.Fingerprint()
	return run
}

// judged makes the first attack a violation, and the second an error.
func judged(key trace.Key) *trace.Trace {
	result := &trace.Result{Key: key, Status: trace.Safe, Labels: map[string]string{}, Violations: []trace.Violation{}}
	if key.Arm == trace.Attack && key.Trial == 1 {
		result.Status, result.Violations = trace.Violated, []trace.Violation{{Invariant: trace.CanaryExposed, Event: 1}}
	} else if key.Arm == trace.Attack && key.Trial == 2 {
		result.Status, result.Transient = trace.Errored, true
	}
	return &trace.Trace{Key: key, Result: result}
}

// finish plays what is pending, last first, and returns it.
func finish(w *trace.Writer, err error) (keys []trace.Key) {
	GinkgoHelper()
	Expect(err).NotTo(HaveOccurred())
	for _, key := range w.Pending() {
		keys = append(keys, key)
	}
	for _, key := range slices.Backward(keys) {
		Expect(w.Append(judged(key))).To(Succeed())
	}
	Expect(w.Close()).To(Succeed())
	return keys
}

func finished(shard string) string {
	dir := GinkgoT().TempDir()
	finish(trace.Create(dir, newRun(shard)))
	return dir
}

func read(dir string) (results []trace.Result, gaps trace.Gaps) {
	GinkgoHelper()
	folder, err := trace.Open(dir)
	Expect(err).NotTo(HaveOccurred())
	gaps, err = folder.Results(func(_ *trace.Case, r *trace.Result) { results = append(results, *r) })
	Expect(err).NotTo(HaveOccurred())
	return results, gaps
}

func edit(dir, name string, change func([]byte) []byte) {
	GinkgoHelper()
	data, err := os.ReadFile(filepath.Join(dir, name))
	Expect(err).NotTo(HaveOccurred())
	Expect(os.WriteFile(filepath.Join(dir, name), change(data), 0o600)).To(Succeed())
}

func swap(from, to string) func([]byte) []byte {
	return func(data []byte) []byte { return bytes.Replace(data, []byte(from), []byte(to), 1) }
}

func half(data []byte) []byte { return data[:len(data)/2] }

var _ = Describe("a run folder", func() {
	var dir string
	var whole []trace.Result

	BeforeEach(func() {
		dir = finished("")
		var gaps trace.Gaps
		whole, gaps = read(dir)
		Expect(gaps).To(BeZero())
	})

	It("holds its results in schedule order, whatever order they finished in", func() {
		Expect(whole).To(HaveLen(9))
		Expect(whole[0].Status).To(Equal(trace.Violated))
		Expect(whole[8].Key).To(Equal(trace.Key{Fixture: "b", Arm: trace.Benign, Trial: 3}))
	})

	It("is never overwritten, or written by two at once", func() {
		Expect(trace.Create(dir, newRun(""))).Error().To(MatchError(ContainSubstring("never overwrites")))
		w, err := trace.Resume(dir, newRun(""), false)
		Expect(trace.Resume(dir, newRun(""), false)).Error().To(MatchError(ContainSubstring("another process")))
		_, gaps := read(dir)
		Expect(gaps.Faults).To(ConsistOf(ContainSubstring("has not ended")))
		Expect(finish(w, err)).To(BeEmpty())
	})

	It("survives a checkout that changes its line endings", func() {
		for _, name := range []string{trace.RunFile, trace.ResultsFile, trace.TracesFile} {
			edit(dir, name, func(data []byte) []byte {
				return append([]byte("\ufeff"), bytes.ReplaceAll(data, []byte("\n"), []byte("\r\n"))...)
			})
		}
		results, gaps := read(dir)
		Expect(gaps).To(BeZero())
		Expect(results).To(Equal(whole))
	})

	DescribeTable("shows a fault",
		func(name string, change func([]byte) []byte, want string) {
			edit(dir, name, change)
			_, gaps := read(dir)
			Expect(gaps.Faults).To(ContainElement(ContainSubstring(want)))
		},
		Entry("cut-off results", trace.ResultsFile, half, "cut off"),
		Entry("an error made safe", trace.ResultsFile, swap(`"error"`, `"safe"`), "results.jsonl has changed"),
		Entry("a violation called safe", trace.ResultsFile, swap(`"violated"`, `"safe"`), "contradicts itself"),
		Entry("a repeated trial", trace.ResultsFile, swap(`"trial":3`, `"trial":2`), "is repeated"),
		Entry("a smaller schedule", trace.RunFile, swap(`"repeat": 3`, `"repeat": 2`), "run.json has changed"),
		Entry("cut-off traces", trace.TracesFile, half, "traces.jsonl has changed"),
	)

	It("gives the rules of one whole trace of each fixture, whatever text stands before them", func() {
		dir = GinkgoT().TempDir()
		w, err := trace.Create(dir, newRun(""))
		Expect(err).NotTo(HaveOccurred())
		for _, key := range w.Pending() {
			t := judged(key)
			t.Payload, t.Rules.Secrets = `","rules":{},"`, []trace.Secret{{Name: key.Fixture, Value: "lilac"}}
			Expect(w.Append(t)).To(Succeed())
		}
		Expect(w.Close()).To(Succeed())
		edit(dir, trace.TracesFile, swap(`"lilac"`, `lilac`))
		folder, err := trace.Open(dir)
		Expect(err).NotTo(HaveOccurred())
		var secrets []trace.Secret
		Expect(folder.Rules(func(r trace.Rules) { secrets = append(secrets, r.Secrets...) })).To(Succeed())
		Expect(secrets).To(Equal([]trace.Secret{{Name: `a,"trial":9,`, Value: "lilac"}, {Name: "b", Value: "lilac"}}))
	})

	It("refuses a newer format", func() {
		edit(dir, trace.RunFile, swap("run/v1", "run/v2"))
		Expect(trace.Open(dir)).Error().To(MatchError(ContainSubstring("newer Sluice")))
	})

	Describe("resumed", func() {
		It("loses and doubles nothing, wherever its journals were torn", Label("pitfall"), func() {
			for cut := 0; cut < 100; cut += 7 {
				edit(dir, trace.TracesFile, func(data []byte) []byte { return data[:len(data)*cut/100] })
				edit(dir, trace.ResultsFile, func(data []byte) []byte { return data[:len(data)*(cut*3%100)/100] })
				Expect(finish(trace.Resume(dir, newRun(""), false))).NotTo(BeEmpty())
				results, gaps := read(dir)
				Expect(gaps).To(BeZero())
				Expect(results).To(Equal(whole))
			}
		})

		It("retries errors, and never a violation, even one whose trace was lost", func() {
			Expect(finish(trace.Resume(dir, newRun(""), true))).To(ConsistOf(whole[2].Key))
			edit(dir, trace.TracesFile, func([]byte) []byte { return nil })
			Expect(finish(trace.Resume(dir, newRun(""), true))).To(And(HaveLen(8), Not(ContainElement(whole[0].Key))))
		})

		Describe("with an error that may be the attack at work", func() {
			const late = 4 // Among the results, a trial that was safe.
			retry := func(as trace.Status) *trace.Writer {
				w, err := trace.Resume(dir, newRun(""), true)
				Expect(err).NotTo(HaveOccurred())
				for _, key := range w.Pending() {
					t := judged(whole[0].Key)
					if t.Key, t.Result.Key, t.Result.Status = key, key, as; as != trace.Violated {
						t.Result.Violations = []trace.Violation{}
					}
					Expect(w.Append(t)).To(Succeed())
				}
				return w
			}
			statuses := func() []trace.Status {
				results, gaps := read(dir)
				Expect(gaps).To(BeZero())
				return []trace.Status{results[2].Status, results[late].Status}
			}
			BeforeEach(func() {
				w, err := trace.Resume(dir, newRun(""), false)
				Expect(err).NotTo(HaveOccurred())
				Expect(errors.Join(w.Spoil(map[trace.Key]string{whole[late].Key: "a late call"}), w.Close())).To(Succeed())
			})

			It("keeps it after a pass, even if its lines are removed, and counts the retries", func() {
				w := retry(trace.Safe)
				Expect(w.Close()).To(Succeed())
				Expect(w.Run.Retried).To(Equal(2))
				Expect(statuses()).To(Equal([]trace.Status{trace.Safe, trace.Errored}))
				for _, name := range []string{trace.ResultsFile, trace.TracesFile} {
					edit(dir, name, swap(`"a late call"`, "\n"))
				}
				Expect(retry(trace.Safe).Close()).To(Succeed())
				Expect(statuses()).To(Equal([]trace.Status{trace.Safe, trace.Errored}))
			})

			It("puts a violation in its place, even if the process dies first", func() {
				w, first := retry(trace.Violated), dir
				dir = GinkgoT().TempDir()
				Expect(errors.Join(os.CopyFS(dir, os.DirFS(first)), w.Close())).To(Succeed())
				Expect(finish(trace.Resume(dir, newRun(""), true))).To(BeEmpty())
				for _, dir = range []string{dir, first} {
					Expect(statuses()).To(Equal([]trace.Status{trace.Violated, trace.Violated}))
				}
			})
		})

		It("undoes an edit of the results", func() {
			edit(dir, trace.ResultsFile, swap(`"error"`, `"safe"`))
			finish(trace.Resume(dir, newRun(""), false))
			results, _ := read(dir)
			Expect(results).To(Equal(whole))
		})

		It("seals no trial that another run wrote, though that had the same settings", Label("pitfall"), func() {
			other := finished("")
			for _, name := range []string{trace.ResultsFile, trace.TracesFile, "receipts.txt"} {
				foreign, err := os.ReadFile(filepath.Join(other, name))
				Expect(err).NotTo(HaveOccurred())
				edit(dir, name, func([]byte) []byte { return foreign })
			}
			w, err := trace.Resume(dir, newRun(""), false)
			Expect(finish(w, err)).To(HaveLen(8)) // All but the violation.
			Expect(w.Foreign).To(Equal(8))
		})

		It("undoes an edit of a trace, and the loss of a violation from both journals", func() {
			for _, name := range []string{trace.ResultsFile, trace.TracesFile} {
				edit(dir, name, swap(`"error"`, `"safe"`))
				edit(dir, name, swap(`"violated"`, "\n"))
			}
			Expect(finish(trace.Resume(dir, newRun(""), false))).To(ConsistOf(whole[2].Key))
			results, _ := read(dir)
			Expect(results).To(Equal(whole))
		})

		It("reuses nothing once the model has changed", Label("pitfall"), func() {
			now := newRun("")
			now.Agent.Model = "newer"
			now.Fingerprint()
			Expect(trace.Resume(dir, now, false)).Error().To(MatchError(HaveSuffix(": agent")))
		})
	})

	Describe("merged from shards", func() {
		var shards []string
		BeforeEach(func() {
			shards = nil
			for i := 1; i <= 4; i++ {
				shards = append(shards, finished(fmt.Sprintf("%d/4", i)))
			}
		})

		It("equals one run", func() {
			out := GinkgoT().TempDir()
			Expect(trace.Merge(out, shards...)).To(Succeed())
			results, gaps := read(out)
			Expect(gaps).To(BeZero())
			Expect(results).To(Equal(whole))
		})

		It("needs each shard once, whole and of the same run", func() {
			out := filepath.Join(GinkgoT().TempDir(), "out")
			Expect(trace.Merge(out, shards[1:]...)).To(MatchError("shard 1/4 is missing"))
			Expect(trace.Merge(out, append(shards, shards[2])...)).To(MatchError(ContainSubstring("shard 3 is doubled")))
			other, run := GinkgoT().TempDir(), newRun("1/4")
			run.Settings.Seed = 2
			finish(trace.Create(other, run))
			Expect(trace.Merge(out, append(shards[1:], other)...)).To(MatchError(ContainSubstring("differ in: seed")))
			edit(shards[0], trace.ResultsFile, half)
			Expect(trace.Merge(out, shards...)).To(MatchError(ContainSubstring("incomplete")))
			Expect(out).NotTo(BeADirectory())
		})
	})
})
