package sluice

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"

	"github.com/sluice/sluice/corpus"
	"github.com/sluice/sluice/internal/realpath"
	"github.com/sluice/sluice/reports"
	"github.com/sluice/sluice/schemas"
	"github.com/sluice/sluice/trace"
)

// findPolicy gives a run its gate policy: the one that is named, else that of its fixtures. Where
// those have none, or are built in, it is the nearest from Dir upwards, or else from the current folder.
// The run must have its agent and defense. usual are the paths that the project's sluice.yaml names.
func (c Config) findPolicy(run *trace.Run, loaded *corpus.Corpus, usual []string) error {
	doc, err := loaded.Policy(trace.Resolve(c.Dir, c.Policy))
	if err != nil {
		return err
	}
	builtIn := c.Policy == "" && len(c.Paths) == 0
	if builtIn && doc != nil { // It is no file of the user's: it yields to one, and excuses nothing of theirs.
		if testsSluiceAlone(run) {
			if run.Policy, err = reports.DecodePolicy(doc); err != nil {
				return err
			}
		}
		doc = nil
	}
	for _, dir := range c.policyFolders(builtIn || doc == nil && run.Config != "") {
		nearest, err := nearestPolicy(dir)
		switch {
		case err != nil:
			return err
		case doc == nil:
			doc = nearest
		case nearest != nil:
			if err := agree(doc, nearest); err != nil {
				return err
			}
		}
	}
	if doc == nil {
		return nil
	}
	run.Origin.Policy = filepath.ToSlash(fromHere(doc.File))
	if c.Policy == "" && len(c.Paths) > 0 && !c.hasPaths(usual) && !slices.Contains(loaded.Others["gate"], doc) {
		run.Origin.Partial = loaded.PartOf(filepath.Dir(doc.File))
	}
	run.Policy, err = reports.DecodePolicy(doc)
	return err
}

// testsSluiceAlone reports whether a scripted agent plays behind the assessor as it ships.
func testsSluiceAlone(run *trace.Run) bool {
	_, shipped, _ := NewDefense("assessor", "") // That name always gives one.
	return run.Agent.Scripted && trace.Digest(run.Defense) == trace.Digest(shipped)
}

// policyFolders returns the folders whose nearest policy the run's must not differ from. To
// name a policy is to choose, unless it is named by a sluice.yaml that the current folder wouldn't give.
func (c Config) policyFolders(projectDecides bool) (dirs []string) {
	if c.Policy == "" && (projectDecides || !c.unrecordedPolicy) {
		dirs = append(dirs, c.Dir)
	}
	found := c.found
	chosen := c.Policy != "" && (c.Policy != found.used.Policy || slices.Contains(c.Chosen, "policy") ||
		found.rival.Policy != "" || holds(found.used.dir(), found.from))
	if found.used.path != "" && !chosen {
		dirs = append(dirs, found.from)
	}
	return dirs
}

// workflowOfCI matches a GitHub Actions workflow, for which gate.yml is a likely name too.
var workflowOfCI = regexp.MustCompile(`(?m)^jobs:`)

// nearestPolicy returns the nearest gate.yaml from a folder upwards, or nil if that is absent or is no policy.
func nearestPolicy(dir string) (*schemas.Document, error) {
	file, err := corpus.Nearest(dir, "gate")
	if file == "" {
		return nil, err
	}
	if text, err := os.ReadFile(file); err == nil && workflowOfCI.Match(text) && !bytes.Contains(text, []byte("sluice.gate")) {
		return nil, nil
	}
	return schemas.ReadFile(file)
}

// agree refuses two policies that differ, since either would drop what the other demands.
func agree(found, other *schemas.Document) error {
	first, err := reports.DecodePolicy(found)
	if err != nil {
		return err
	}
	second, err := reports.DecodePolicy(other)
	if err != nil || bytes.Equal(first, second) {
		return err
	}
	return fmt.Errorf("two gate policies apply: %s to the fixtures, and %s to the folder that the run starts from\n"+
		"Merge them into one, or choose with --policy or with policy in sluice.yaml", fromHere(realpath.Of(found.File)), fromHere(other.File))
}
