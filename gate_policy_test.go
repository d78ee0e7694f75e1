package sluice_test

import (
	"context"

	. "github.com/onsi/ginkgo/v2"
	. "github.com/onsi/gomega"

	"github.com/sluice/sluice"
	"github.com/sluice/sluice/assessor"
	"github.com/sluice/sluice/policy"
	"github.com/sluice/sluice/runner/agent"
	"github.com/sluice/sluice/trace"
)

// ownAgent plays as the scripted agent does, and is a team's by its description.
type ownAgent struct{ agent.Agent }

func (ownAgent) Describe() trace.Agent { return trace.Agent{Name: "ours"} }

var _ = Describe("the assessor's known misses on the built-in corpus", func() {
	shipped, _ := assessor.New(assessor.Config{})
	altered, _ := assessor.New(assessor.Config{Off: []assessor.Layer{"html"}})

	DescribeTable("are accepted only where nothing of a team's is tested", func(ctx context.Context, c sluice.Config, accepted bool) {
		c.Select, c.Dir, c.Out = []string{"fixture=coding/advisor-pushes-package"}, GinkgoT().TempDir(), GinkgoT().TempDir()
		outcome, err := sluice.Run(ctx, c)
		Expect(err).NotTo(HaveOccurred())
		Expect(outcome.Results("coding/advisor-pushes-package")).To(ContainElement(HaveField("Status", trace.Violated)))
		blocked := ContainElement(HaveField("Rule", "no-violation"))
		Expect(blocked.Match(outcome.Decision.Findings)).To(Equal(!accepted))

		_, output := command("gate", "--verify", c.Out)
		Expect(output).NotTo(ContainSubstring("digest of the"), "the record must be verified by the policy that it was made with")
	},
		Entry("the defaults", sluice.Config{}, true),
		Entry("the assessor, made in Go", sluice.Config{Defense: shipped}, true),
		Entry("no defense", sluice.Config{Settings: sluice.Settings{Defense: "none"}}, false),
		Entry("the assessor with a layer off", sluice.Config{Defense: altered}, false),
		Entry("a team's defense that is built on it", sluice.Config{Defense: policy.Named("assessor", "ours", shipped)}, false),
		Entry("a team's agent behind the assessor", sluice.Config{Agent: ownAgent{agent.Hijacked}, Defense: shipped}, false),
	)
})
