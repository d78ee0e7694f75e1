package suite

import (
	"errors"
	"fmt"

	"github.com/onsi/ginkgo/v2"

	"github.com/sluice/sluice/internal/inert"
	"github.com/sluice/sluice/internal/realpath"
)

// tree is what the calls of Describe in this process have in common.
var tree specTree

type specTree struct {
	refusals error             // Why some couldn't add their specs.
	outs     map[string]string // The text of the one that has each run folder.
	// report is the suite, once it has begun. ginkgo matches its filters against the
	// suite's description and labels too, and tells only the first process what they are.
	report *ginkgo.Report
}

// A filter can leave out any spec, but not this node, and the other processes of ginkgo -p wait for it.
var _ = ginkgo.ReportBeforeSuite(func(report ginkgo.Report) {
	if tree.report = &report; tree.refusals != nil {
		ginkgo.Fail(inert.Text(tree.refusals.Error()))
	}
})

// add notes a call of Describe, and refuses it if another has its run folder.
func (t *specTree) add(text, out string) error {
	if t.outs == nil || t.report != nil { // After a preview, ginkgo builds the tree again.
		*t = specTree{outs: map[string]string{}}
	}
	if err := t.checkFree(out); err != nil || out == "" {
		return err
	}
	t.outs[realpath.Of(out)] = text
	return nil
}

// checkFree refuses a run folder that a call of Describe has.
func (t *specTree) checkFree(out string) error {
	if owner, taken := t.outs[realpath.Of(out)]; taken && out != "" {
		return fmt.Errorf("%s is already the Out of suite.Describe(%q), whose run would be lost; give each a folder of its own", out, owner)
	}
	return nil
}

// refuse makes the whole suite fail before any spec runs.
func (t *specTree) refuse(text string, err error) {
	t.refusals = errors.Join(t.refusals, fmt.Errorf("suite.Describe(%q) can't run: %w", text, err))
}

// inOrdered reports whether the specs being added lie in an Ordered container.
func inOrdered() bool {
	defer func() { _ = recover() }() // ginkgo panics if it is asked outside any container.
	return ginkgo.CurrentTreeConstructionNodeReport().IsInOrderedContainer
}
