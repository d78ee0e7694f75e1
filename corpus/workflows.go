package corpus

import (
	"io"
	"iter"
	"os"
	"path/filepath"
	"regexp"
	"sync"

	"github.com/sluice/sluice/internal/realpath"
	"github.com/sluice/sluice/policy"
	"github.com/sluice/sluice/schemas"
)

// A workflowIndex finds the workflow that a fixture names.
type workflowIndex struct {
	loaded []*file
	byPath map[string]*file // Every loaded file, by its real path.

	mu      sync.Mutex
	folders map[string][]*file // The workflow files of each folder looked in.
}

func newWorkflowIndex(files []*file) *workflowIndex {
	index := &workflowIndex{byPath: map[string]*file{}, folders: map[string][]*file{}}
	for _, f := range files {
		if !f.embedded {
			index.byPath[realpath.Of(f.name)] = f
		}
		if f.kind == "workflow" {
			index.loaded = append(index.loaded, f)
		}
	}
	return index
}

var builtinWorkflowFiles = sync.OnceValue(func() []*file {
	files := builtinFiles("builtin", "workflow.yaml")
	for _, f := range files {
		f.decode()
	}
	return files
})

// BuiltinWorkflows returns the workflows of the built-in corpus.
func BuiltinWorkflows() []*policy.Workflow {
	var workflows []*policy.Workflow
	for _, f := range builtinWorkflowFiles() {
		workflows = append(workflows, f.workflow)
	}
	return workflows
}

func (x *workflowIndex) find(f *file) (*policy.Workflow, error) {
	name := f.fixture.Workflow
	var known []string
	for candidates := range x.places(f) {
		var match *file
		for _, candidate := range candidates {
			if candidate.kind != "workflow" { // Broken, so it may be the one that was meant.
				return nil, candidate.err
			}
			known = append(known, candidate.doc.Text("/name"))
			if known[len(known)-1] != name {
				continue
			}
			if match != nil {
				return nil, f.doc.Problem("/workflow", "two workflows are named %q: %s and %s", name, match.name, candidate.name)
			}
			match = candidate
		}
		if match != nil {
			return match.workflow, match.err
		}
	}
	return nil, f.doc.Problem("/workflow", "unknown workflow %q%s", name, schemas.Suggest(name, known))
}

// places yields the groups of workflow files that a fixture may use, nearest first.
func (x *workflowIndex) places(f *file) iter.Seq[[]*file] {
	return func(yield func([]*file) bool) {
		if absolute, err := filepath.Abs(f.name); err == nil && !f.embedded {
			for dir, below := filepath.Dir(absolute), ""; dir != below; dir, below = filepath.Dir(dir), dir {
				if !yield(x.inFolder(dir)) {
					return
				}
			}
		}
		if yield(x.loaded) {
			yield(builtinWorkflowFiles())
		}
	}
}

func (x *workflowIndex) inFolder(dir string) []*file {
	x.mu.Lock()
	defer x.mu.Unlock()
	files, ok := x.folders[dir]
	if ok {
		return files
	}
	entries, _ := os.ReadDir(dir) // A parent that can't be listed offers no workflow.
	for _, entry := range entries {
		path := filepath.Join(dir, entry.Name())
		if !isData(path) || isDropping(path) {
			continue
		}
		f, loaded := x.byPath[realpath.Of(path)]
		if loaded && f.kind != "" && f.kind != "workflow" || !claims(path, workflowClaim) && (!loaded || f.kind == "") {
			continue
		}
		if !loaded {
			f = &file{name: path}
			f.decode()
		}
		if f.kind == "workflow" || f.kind == "" {
			files = append(files, f)
		}
	}
	x.folders[dir] = files
	return files
}

// claims tells a file of some schema, even a broken one, from the other files that a folder may hold.
func claims(path string, claim *regexp.Regexp) bool {
	if info, err := os.Stat(path); err != nil || !info.Mode().IsRegular() {
		return false
	}
	content, err := os.Open(path)
	if err != nil {
		return false
	}
	defer content.Close()
	data, _ := io.ReadAll(io.LimitReader(schemas.UTF8(content), schemas.MaxFileSize)) // What was read is enough.
	return claim.Match(data)
}

var workflowClaim = regexp.MustCompile(`schema["']?\s*:\s*["']?sluice\.workflow/`)
