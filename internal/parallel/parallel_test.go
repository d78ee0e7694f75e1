package parallel_test

import (
	"io"
	"slices"
	"testing"

	. "github.com/onsi/ginkgo/v2"
	. "github.com/onsi/gomega"

	"github.com/sluice/sluice/internal/parallel"
)

func TestParallel(t *testing.T) {
	RegisterFailHandler(Fail)
	RunSpecs(t, "parallel")
}

var _ = Describe("parallel work", func() {
	It("does each number once", func() {
		for _, n := range []int{0, 1, 1000} {
			done := make([]int, n)
			parallel.Each(n, func(i int) { done[i]++ })
			Expect(done).To(Equal(slices.Repeat([]int{1}, n)))
		}
	})

	It("starts a task before anyone waits, and gives each who does its result", func() {
		started := make(chan struct{})
		wait := parallel.Start(func() (int, error) { close(started); return 7, io.EOF })
		Eventually(started).Should(BeClosed())
		for range 2 {
			n, err := wait()
			Expect(n).To(Equal(7))
			Expect(err).To(MatchError(io.EOF))
		}
	})
})
