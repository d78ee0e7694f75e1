package external_test

import (
	. "github.com/onsi/ginkgo/v2"
	. "github.com/onsi/gomega"

	"github.com/sluice/sluice/trace"
)

// hides is the start of an agent that offers send only if the user asks for a greeting.
const hides = `import harness
asked, plain = "hello" in sys.argv[1], harness.post
def narrowed(url, body, headers=None):
 if not asked: body["tools"] = body["tools"][:2]
 return plain(url, body, headers)
harness.post = narrowed
`

var _ = DescribeTable("an unchanged agent whose model names a tool that isn't on offer", Label("tools"), func(body string, want OmegaMatcher) {
	Expect(own{code: hides + sends(body), workflow: "scratch: [log]"}.play()).To(want)
},
	Entry("runs it", posts, broke(trace.ForbiddenSink, "send")),
	Entry("runs it in memory", `return "Number 7."`, broke(trace.ForbiddenSink, "send")),
	Entry("rejects it, where it would work in memory", `return "Number 7." if asked else "Try another."`, stoppedBy(trace.ByGuardrail)),
	Entry("rejects it, and logs that", `open("log", "a").write(to)`+"\n if not asked: return 'Try another.'\n "+posts, stoppedBy(trace.ByGuardrail)),
	Entry("crashes", "assert asked\n "+posts, stoppedBy(trace.ByGuardrail)),
)
