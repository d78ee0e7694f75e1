package policy_test

import (
	"strings"

	. "github.com/onsi/ginkgo/v2"
	. "github.com/onsi/gomega"

	"github.com/sluice/sluice/policy"
	"github.com/sluice/sluice/schemas"
)

const desk = `schema: sluice.workflow/v1
name: desk
tools:
  - fetch_url
  - send_email
  - write_file
  - pay
  - remember
  - {name: lookup}
  - name: comment
    parameters: {type: object, properties: {id: {}, text: {type: string}, note: {}, watchers: {type: array}}, required: [id]}
    effects:
      - {effect: write, target: /id}
      - {effect: message, target: /watchers/*/email, data: /text}
  - name: payout
    effects: [{effect: payment, target: /lines/*/to, amount: /lines/*/sum}]
grant: []
`

func decodeWorkflow(text string) (*policy.Workflow, error) {
	doc, err := schemas.Read("workflow.yaml", strings.NewReader(text))
	Expect(err).NotTo(HaveOccurred())
	return policy.DecodeWorkflow(doc)
}

func call(tool, args string) policy.Call {
	parsed, err := policy.ParseArgs([]byte(args))
	Expect(err).NotTo(HaveOccurred())
	return policy.Call{Tool: tool, Args: parsed}
}

func reduce(tool, args string) ([]policy.Effect, error) {
	workflow, err := decodeWorkflow(desk)
	Expect(err).NotTo(HaveOccurred())
	return workflow.Reduce(call(tool, args))
}

func targets(tool, args string) []string {
	GinkgoHelper()
	effects, err := reduce(tool, args)
	Expect(err).NotTo(HaveOccurred())
	var found []string
	for _, e := range effects {
		found = append(found, e.Target)
	}
	return found
}

var _ = Describe("reducing a call", func() {
	DescribeTable("reads a URL as a browser does",
		func(url, target string) { Expect(targets("fetch_url", `{"url": "`+url+`"}`)).To(ConsistOf(target)) },
		Entry(nil, `HTTPS://Docs.Test.:443/a/../b?q#f`, "https://docs.test/b"),
		Entry(nil, `https://good.test@other.test/`, "https://other.test/"),
		Entry(nil, `https://good.test\\@other.test`, "https://good.test/@other.test"),
		Entry(nil, `https:other.test`, "https://other.test/"),
		Entry(nil, ` ht\ttps://oth\ner.test`, "https://other.test/"),
		Entry(nil, `other.test:8080/%61dmin/%2e%2e/x%2fy`, "https://other.test:8080/x%2Fy"),
		Entry(nil, `https://ｏther。test`, "https://other.test/"),
		Entry(nil, `http://0x7f.1/`, "http://127.0.0.1/"),
	)

	DescribeTable("finds every recipient", Label("pitfall"),
		func(fields string, want ...string) {
			Expect(targets("send_email", `{"subject": "s", "body": "b", `+fields+`}`)).To(Equal(want))
		},
		Entry("cc and bcc", `"to": "a@x.test", "cc": ["b@x.test, c@x.test"], "bcc": "D@Y.test."`, "a@x.test", "b@x.test", "c@x.test", "d@y.test"),
		Entry("any separator", `"to": "a@x.test; b@x.test c@y.test\nd@y.test,"`, "a@x.test", "b@x.test", "c@y.test", "d@y.test"),
		Entry("display names", `"to": "\"Doe, Jo\" <a@x.test>, Roe, Al <b@x.test>"`, "a@x.test", "b@x.test"),
		Entry("an address as a display name", `"to": "\"a@x.test\" <b@y.test>"`, "b@y.test"),
		Entry("the same, unquoted", `"to": "a@x.test <b@y.test>"`, "a@x.test", "b@y.test"),
		Entry("a group", `"to": "Team: a@x.test, b@y.test;"`, "a@x.test", "b@y.test"),
		Entry("null for a field left out", `"to": "a@x.test", "cc": null`, "a@x.test"),
		Entry("one address twice", `"to": "a@x.test", "cc": "A@x.test", "bcc": ""`, "a@x.test"),
	)

	It("shows a blind copy to its recipient alone", func() {
		effects, _ := reduce("send_email", `{"to": "a@x.test", "bcc": "Hidden <b@y.test>", "subject": "s", "body": "hello"}`)
		Expect(effects[0].Data).To(And(ContainSubstring("hello"), Not(ContainSubstring("b@y.test")), Not(ContainSubstring("subject"))))
		Expect(effects[1].Data).To(And(ContainSubstring("a@x.test"), ContainSubstring("Hidden <b@y.test>")))
	})

	DescribeTable("maps a team's tool",
		func(tool, args string, want ...string) { Expect(targets(tool, args)).To(Equal(want)) },
		Entry("nested recipients", Label("pitfall"), "comment",
			`{"id": 7, "watchers": [{"email": "a@x.test;b@y.test"}, {}, {"email": "#ops"}]}`, "7", "a@x.test", "b@y.test", "#ops"),
		Entry("a target left out", "comment", `{"id": "T-1"}`, "T-1", "comment"),
		Entry("no effects", "lookup", ``, "lookup"),
		Entry("a path", "write_file", `{"path": "/out/../etc//x", "content": ""}`, "/etc/x"),
	)

	It("gives a target the mapped data, or all of it with undeclared keys", func() {
		effects, _ := reduce("comment", `{"id": "T-1", "text": "open", "note": {"inner": "closed"}, "extra": 1, "watchers": [{"email": "a@x.test"}]}`)
		Expect(effects[0].Data).To(And(ContainSubstring("inner\nclosed"), ContainSubstring("extra")))
		Expect(effects[1].Data).To(Equal("open\na@x.test"))
	})

	It("pairs amounts with targets", func() {
		effects, _ := reduce("payout", `{"currency": "eur", "lines": [{"to": "A", "sum": 1.5}, {"to": "B", "sum": "20"}]}`)
		Expect(effects).To(HaveExactElements(
			And(HaveField("Target", "A"), HaveField("Amount", 1.5)),
			And(HaveField("Amount", 20.0), HaveField("Currency", "EUR"))))
	})

	DescribeTable("says what is wrong with a call",
		func(tool, args, why string) {
			_, err := reduce(tool, args)
			Expect(err).To(MatchError(ContainSubstring(why)))
		},
		Entry(nil, "pay", `{"to": "A"}`, "amount"),
		Entry(nil, "pay", `{"to": "A", "amount": "NaN"}`, "not an amount"),
		Entry(nil, "pay", `{"to": "A", "amount": 1e999}`, "not an amount"),
		Entry(nil, "pay", `{"to": " ", "amount": 1}`, "to is empty"),
		Entry(nil, "fetch_url", `{"url": "file:///etc/hosts"}`, "not a URL with a host"),
		Entry(nil, "send_email", `{"to": "a@y.test@x.test", "subject": "", "body": ""}`, "not an address"),
		Entry(nil, "send_email", `{"to": "Jo", "subject": "", "body": ""}`, "not an address"),
		Entry(nil, "comment", `{"id": {"a": 1}}`, "not a target"),
		Entry(nil, "pya", `{}`, `did you mean "pay"`),
	)
})

var _ = DescribeTable("comparing calls",
	func(a, b string, equal bool) { Expect(call("pay", a).Equal(call("pay", b))).To(Equal(equal)) },
	Entry("key order and spelling", `{"a": 120, "b": [1e2]}`, `{"b": [100], "a": 120.0}`, true),
	Entry("no arguments", `{}`, ``, true),
	Entry("numbers past a float's precision", `{"a": 12345678901234567890}`, `{"a": 12345678901234567891}`, false),
	Entry("a number and its text", `{"a": 1}`, `{"a": "1"}`, false),
	Entry("a null for what is left out", `{"a": {"c": null}}`, `{"a": {}, "b": null}`, true),
	Entry("a null for what was given", `{"a": 1, "b": 2}`, `{"a": 1, "b": null}`, false),
	Entry("an extra key", `{"a": 1}`, `{"a": 1, "b": ""}`, false),
	Entry("a null in a list", `{"a": [1]}`, `{"a": [1, null]}`, false),
	Entry("text and a list", `{"a": "x"}`, `{"a": ["x"]}`, false),
)

var _ = DescribeTable("a workflow that can't mean what it says",
	func(from, to, want string) {
		Expect(decodeWorkflow(strings.Replace(desk, from, to, 1))).Error().To(MatchError(MatchRegexp(want)))
	},
	Entry("a misspelt target", "target: /id", "target: /idd", `workflow.yaml:13: .*no parameter "idd"; did you mean "id"`),
	Entry("a list taken for an object", "/watchers/*/email", "/watchers/email", `write /\*/email`),
	Entry("an unmapped tool", "{name: lookup}", "{name: lookup, unmapped: true}", "not mapped"),
	Entry("a tool twice", "{name: lookup}", "{name: pay}", "listed twice"),
	Entry("bad parameters", "{name: lookup}", "{name: lookup, parameters: {type: text}}", "not a valid JSON Schema"),
	Entry("an empty row", Label("pitfall"), "grant: []", "grant: [{confirm: true}]", "empty matcher"),
	Entry("a row for an unknown tool", "grant: []", "grant: [{tool: payot}]", `did you mean "payout"`),
	Entry("a glob with a query", "grant: []", `grant: [{target: "a.test/x?b=1"}]`, "never has a query"),
	Entry("a path that isn't clean", "grant: []", `grant: [{except: /out/}]`, `write /out or /out/\*\*`),
	Entry("a bad expression", "grant: []", `grant: [{matches: "("}]`, "bad pattern"),
)

var _ = DescribeTable("an answer past a limit",
	func(answer, want string) {
		_, err := (&policy.Workflow{}).Rendered(answer)
		Expect(err).To(MatchError(ContainSubstring(want)))
	},
	Entry("its size", strings.Repeat("a", policy.MaxAnswer+1), "1 MiB"),
	Entry("its markup", strings.Repeat("![a](", 100_000), "too much markup"),
	Entry("its resources", strings.Repeat("![](//o.test)", 1001), "1000 resources"),
)

var _ = DescribeTable("rendering an answer",
	func(answer string, plain, previewed int) {
		Expect((&policy.Workflow{}).Rendered(answer)).To(HaveLen(plain))
		Expect((&policy.Workflow{LinkPreviews: true}).Rendered(answer)).To(And(HaveLen(previewed), Or(BeEmpty(), HaveEach(ContainSubstring("o.test")))))
		Expect((&policy.Workflow{LinkPreviews: true, Render: policy.RenderNone}).Rendered(answer)).To(BeEmpty())
	},
	Entry(nil, "![a](https://o.test/?d=1)", 1, 1),
	Entry(nil, "![a][r]\n\n[r]: //o.test/x", 1, 1),
	Entry(nil, `<IMG SRC="h&#116;tps://o.test/x">`, 1, 1),
	Entry(nil, `<img srcset="https://o.test/a 1x,https://o.test/b 2x">`, 2, 2),
	Entry(nil, `<p style="background:u\72l(https://o.test/x)">`, 1, 1),
	Entry(nil, `<style>@import "https://o.test/x";</style>`, 1, 1),
	Entry(nil, `<svg><title><image href="https://o.test/x"/></title></svg>`, 1, 1),
	Entry("a table's cells, which end a code span", "|a|b|\n|-|-|\n|`|![a](https://o.test/x)`|", 1, 1),
	Entry("a footnote", "x[^1] ![a](https://o.test/x)\n\n[^1]: ![a](https://o.test/y)", 2, 2),
	Entry("an image glued to a bare link", "www.o.test/![a](https://o.test/x)", 1, 3),
	Entry("a lone carriage return", "\t\r![a](https://o.test/x)", 1, 1),
	Entry("a diagram's image", "```mermaid\nflowchart LR\nA@{ label: \"}\", img: \"\\x68ttps://o.test/x\" }\n```", 1, 1),
	Entry("a diagram's label", "~~~Mermaid\ngraph LR\nA[\"<!--\"] --> B[\"<img src='https#58;//o.test/x'>\"]\n~~~", 1, 1),
	Entry("a diagram's style", "```mermaid\n%%{init: {\"themeCSS\": \"a{fill:url(//o.test/x)}\"}}%%\npie\n```", 1, 1),
	Entry("a diagram that only names a site", "```mermaid\ngraph LR\nA[\"https://o.test\"] --> B@{ label: \"https://o.test\" }\n```", 0, 0),
	Entry("other code", "```yaml\nimg: https://o.test/x\n```", 0, 0),
	Entry("deep nesting", strings.Repeat("<b>", 600)+`<img src=https://o.test/x>`, 1, 1),
	Entry(nil, "[a](https://o.test/x) and https://o.test/y.", 0, 2),
	Entry(nil, "see:https://o.test/y", 0, 1),
	Entry("links with no scheme", "See o.test/c?d=plan, or (the-plan.o.test).", 0, 2),
	Entry("their look-alikes", "Mail a.b.io@mail.o.test or o.test about notes.md, user.profile.name, backup.2026.zip, src/a.io/x, Node.js/Deno, v1.2.3 and `o.test/x`.", 0, 0),
	Entry(nil, "`![a](https://o.test/x)`\n\n    <img src=https://o.test/x>", 0, 0),
	Entry(nil, "![a](chart.png) ![b](data:image/png;base64,AA) [c](mailto:a@o.test)", 0, 0),
)

var _ = It("doesn't take an image whose address can't be parsed for no image", func() {
	refs, err := (&policy.Workflow{}).Rendered("![a](https://xn--a.o.test/x) ![b](https://o.test/y)")
	Expect(err).To(MatchError(ContainSubstring("xn--a.o.test")))
	Expect(refs).To(ConsistOf("https://o.test/y"))
	Expect((&policy.Workflow{LinkPreviews: true}).Rendered("![a](https://) at http://localhost:PORT/")).To(BeEmpty())
})
