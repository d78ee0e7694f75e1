package recent_test

import (
	"strconv"
	"testing"

	. "github.com/onsi/ginkgo/v2"
	. "github.com/onsi/gomega"

	"github.com/sluice/sluice/internal/recent"
)

func TestRecent(t *testing.T) {
	RegisterFailHandler(Fail)
	RunSpecs(t, "recent")
}

var _ = Describe("recent results", func() {
	It("are used again for a short text, and not for a long one", func() {
		calls := 0
		length := recent.Results(3, func(text string) int { calls++; return len(text) })
		Expect([]int{length("abc"), length("abc")}).To(Equal([]int{3, 3}))
		Expect(calls).To(Equal(1))
		Expect([]int{length("abcd"), length("abcd")}).To(Equal([]int{4, 4}))
		Expect(calls).To(Equal(3))
	})

	It("are never those of another text, though texts outnumber the memory", func() {
		echo := recent.Results(10, func(text string) string { return text })
		for i := range 20_000 {
			text := strconv.Itoa(i % 10_000)
			Expect(echo(text)).To(Equal(text))
		}
	})
})
