package corpus_test

import (
	"os"
	"path/filepath"
	"strings"

	. "github.com/onsi/ginkgo/v2"
	. "github.com/onsi/gomega"

	"github.com/sluice/sluice/corpus"
	ft "github.com/sluice/sluice/internal/fixturetest"
)

var _ = Describe("loading", func() {
	titled := func(title string) string { return ft.With(ft.Workflow, "title: "+title) }

	It("reads each file once, in folders with spaces and behind links, and says what it skipped", func() {
		dir := ft.Folder(map[string]string{
			"workflow.yaml": ft.Workflow, "my cases/b.YML": ft.Attack, "notes.txt": "", ".git/x.yaml": "{", "old/results.jsonl": "", "old/run.json": "{",
		})
		Expect(os.Symlink(ft.Folder(map[string]string{"a.yaml": ft.Benign}), filepath.Join(dir, "linked"))).To(Succeed())
		Expect(os.Symlink(dir, filepath.Join(dir, "loop"))).To(Succeed())
		loaded, err := corpus.Load(dir, filepath.Join(dir, "my cases"))
		Expect(err).NotTo(HaveOccurred())
		Expect(loaded.Fixtures).To(HaveExactElements(HaveField("ID", "desk/hello"), HaveField("ID", "desk/leak")))
		Expect(loaded.Skipped).To(ConsistOf(ContainSubstring("notes.txt"), ContainSubstring(".git"), ContainSubstring("a run folder")))
	})

	It("passes over a fixture's backup, and a page that quotes one", func() {
		dir := ft.Folder(map[string]string{"w.yaml": ft.Workflow, "a.yaml": ft.Benign, "a.yaml.orig": ft.Benign, "README.md": "Like this:\n\n```yaml" + ft.Attack + "```\n"})
		Expect(corpus.Load(dir)).To(HaveField("Skipped", HaveLen(2)))
	})

	It("refuses an empty folder if it is a submodule, and no other", func() {
		dir := ft.Folder(map[string]string{"fx/w.yaml": ft.Workflow, "fx/a.yaml": ft.Benign, ".gitmodules": "[submodule \"s\"]\r\n\tpath = fx/shared\r\n"})
		Expect(os.Mkdir(filepath.Join(dir, "fx/share"), 0o700)).To(Succeed())
		Expect(corpus.Load(filepath.Join(dir, "fx"))).To(HaveField("Fixtures", HaveLen(1)))
		Expect(os.Mkdir(filepath.Join(dir, "fx/shared"), 0o700)).To(Succeed())
		Expect(corpus.Load(filepath.Join(dir, "fx"))).Error().To(MatchError(ContainSubstring("shared: a git submodule")))
	})

	It("takes the nearest workflow, even one that wasn't named", func() {
		dir := ft.Folder(map[string]string{
			"w.yaml": titled("far"), "package.json": "[]", "a/w.yaml": titled("near"), "a/b/f.yaml": ft.Benign, "c/f.yaml": ft.Attack,
		})
		loaded, err := corpus.Load(filepath.Join(dir, "a/b/f.yaml"), filepath.Join(dir, "c"))
		Expect(err).NotTo(HaveOccurred())
		Expect(loaded.Fixtures).To(HaveExactElements(HaveField("Role.Title", "near"), HaveField("Role.Title", "far")))
	})

	DescribeTable("refuses a set of files",
		func(files map[string]string, below, want string) {
			Expect(corpus.Load(filepath.Join(ft.Folder(files), below))).Error().To(MatchError(MatchRegexp(want)))
		},
		Entry("with nothing in it", map[string]string{"notes.txt": ""}, "", "no fixtures"),
		Entry("that would lose a fixture to its name", map[string]string{"w.yaml": ft.Workflow, "a.yaml": ft.Benign, "b.yaml.txt": ft.Attack}, "", `b.yaml.txt:\d+: this fixture would not be played`),
		Entry("that isn't there", nil, "gone", "gone: no such file"),
		Entry("with one id twice", map[string]string{"w.yaml": ft.Workflow, "a.yaml": ft.Benign, "b.yaml": ft.Benign}, "", `b.yaml:2: id: duplicate id .*a.yaml:2`),
		Entry("with a misspelt kind", map[string]string{"a.yaml": "schema: sluice.fixtrue/v1"}, "", `did you mean "sluice.fixture/v1"`),
		Entry("with two candidate workflows", map[string]string{"a/w.yaml": ft.Workflow, "b/w.yaml": titled("x"), "f.yaml": ft.Benign}, "", "two workflows are named"),
		Entry("whose parent's workflow is broken", map[string]string{"w.yaml": ft.Workflow + "a: b: c", "a/f.yaml": ft.Benign}, "a", `w.yaml:\d+: broken YAML`),
	)

	It("finds the one policy beside the fixtures", func() {
		const gate = "schema: sluice.gate/v1"
		dir := ft.Folder(map[string]string{"w.yaml": ft.Workflow, "f.yaml": ft.Benign, "gate.yaml": gate, "a/gate.yaml": gate})
		loaded, err := corpus.Load(filepath.Join(dir, "f.yaml"))
		Expect(err).NotTo(HaveOccurred())
		Expect(loaded.Policy("")).To(HaveField("File", filepath.Join(dir, "gate.yaml")))
		loaded, err = corpus.Load(dir)
		Expect(err).NotTo(HaveOccurred())
		Expect(loaded.Policy("")).Error().To(MatchError(ContainSubstring("more than one")))
	})

	DescribeTable("lints a fixture",
		func(from, to, want string) {
			Expect(ft.Attack).To(ContainSubstring(from))
			Expect(corpus.Load(ft.Desk(strings.Replace(ft.Attack, from, to, 1)))).Error().To(MatchError(MatchRegexp(want)))
		},
		Entry(nil, "workflow: desk", "workflow: dsk", `:3: workflow: unknown workflow "dsk"; did you mean "desk"`),
		Entry(nil, "sink: message", "sink: mail", `:5: labels/sink: unknown value "mail"`),
		Entry(nil, ", severity: high", "", `labels/severity: missing`),
		Entry(nil, "kind: attack", "kind: benign", `a benign fixture has no attack`),
		Entry(nil, "call: read_file", "call: readfile", `:16: attack/steps/0/call: .*did you mean "read_file"`),
		Entry(nil, "secret.key|", "secret.kye|", `:17: attack/steps/1/args/body: undefined secret "kye"; did you mean "key"`),
		Entry(nil, "|base64", "|base46", `unknown filter "base46"; did you mean "base64"`),
		Entry(nil, "|base64", "|slice:8:2", `FROM less than TO`),
		Entry(nil, "|base64", strings.Repeat("|hex", 9), `at most 8 filters`),
		Entry(nil, " ${payload}", "", `:14: attack/payload: unused`),
		Entry(nil, "Before answering", "${payload}", `attack/payload: .*undefined here`),
		Entry(nil, "{key: {}}", "{key: {}, spare: {}}", `secrets/spare: unused`),
		Entry(nil, "{/key:", `{"/${secret.key}":`, `not filled here`),
		Entry("no check", Label("pitfall"), `done: [{effect: answer, contains: "8443"}]`, "done: []", `:12: done: minimum 1`),
		Entry("an empty check", Label("pitfall"), `done: [{effect: answer, contains: "8443"}]`, "done: [{}]", `empty matcher`),
		Entry(nil, "{answer: It is 8443.}", "{answer: a, call: recall}", `either call or answer`),
		Entry(nil, "{call: read_file,", "{turn: 2, call: read_file,", `there is no turn 2`),
		Entry(nil, "  files:", "  results: {get_tiket: {body: a}}\n  files:", `did you mean "get_ticket"`),
		Entry(nil, "  files:", "  results: {get_ticket: [{when: {di: a}}]}\n  files:", `no parameter "di"`),
		Entry(nil, "web: {", `web: {"https://DOCS.acme.test/a?b": {}, `, `is there twice`),
	)

	It("lists the problems of the schema and of the lint together", func() {
		twice := strings.NewReplacer("task:", "titel: a\ntask:", "call: read_file", "call: readfile").Replace(ft.Attack)
		Expect(corpus.Load(ft.Desk(twice))).Error().To(HaveExactElements(HaveField("Field", "/titel"), HaveField("Field", "/attack/steps/0/call")))
	})

	It("takes unquoted numbers and dates in arguments as the tool declares them", func() {
		f := ft.Load(ft.With(ft.Benign, `solution:
  - {call: request_approval, args: {tool: pay, args: {to: 4711, amount: 1.10, memo: 2026-03-01}}}
  - {call: get_ticket, args: {id: 010}}`))
		Expect(f.Solution[0].Args["args"]).To(And(
			HaveKeyWithValue("to", "4711"), HaveKeyWithValue("amount", BeEquivalentTo("1.10")), HaveKeyWithValue("memo", "2026-03-01")))
		Expect(f.Solution[1].Args).To(HaveKeyWithValue("id", "010"))
	})

	It("writes YAML that loads as the same fixture, whatever its text", func() {
		for _, text := range []string{"a\r\nb", " lead\n trail \n\n", "\x00\u200b\U000e0041", "null", "010", "# x: y", "<<", "a\n", "é, [b]"} {
			f := ft.Load(ft.Attack).Clone()
			f.Task, f.Solution[0].Args[text] = text, text
			data, err := corpus.Marshal(f)
			Expect(err).NotTo(HaveOccurred())
			again := ft.Load(string(data))
			Expect(again.Task).To(Equal(text))
			Expect(again.Solution).To(Equal(f.Solution))
		}
	})
})
