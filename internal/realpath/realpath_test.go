package realpath_test

import (
	"os"
	"path/filepath"
	"testing"

	. "github.com/onsi/ginkgo/v2"
	. "github.com/onsi/gomega"

	"github.com/sluice/sluice/internal/realpath"
)

func TestRealpath(t *testing.T) {
	RegisterFailHandler(Fail)
	RunSpecs(t, "realpath")
}

var _ = It("is the same through a link, and from the current folder, whether or not the file exists", func() {
	target, link := GinkgoT().TempDir(), filepath.Join(GinkgoT().TempDir(), "link")
	Expect(os.Symlink(target, link)).To(Succeed())
	GinkgoT().Chdir(link)
	for _, below := range []string{".", "not/yet"} {
		want := filepath.Join(realpath.Of(target), below)
		Expect([]string{realpath.Of(filepath.Join(link, below)), realpath.Of(below)}).To(HaveEach(want))
	}
	Expect(realpath.Of(link + "2")).NotTo(HavePrefix(realpath.Of(target)))
})
