package corpus

import (
	"cmp"
	"embed"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/sluice/sluice/corpus/internal/fixture"
	"github.com/sluice/sluice/internal/parallel"
	"github.com/sluice/sluice/policy"
	"github.com/sluice/sluice/schemas"
)

//go:embed builtin sets
var builtin embed.FS

// A Corpus is what some files and folders hold.
type Corpus struct {
	Fixtures  []*Fixture // By id.
	Workflows []*policy.Workflow
	// Others are the files that belong to other packages, such as gate
	// policies, by the name of their schema. They are parsed but not checked.
	Others map[string][]*schemas.Document
	// Skipped are the files and folders that were not read, each with the reason.
	Skipped []string

	paths []string
}

// Load reads files and folders, or with no path the built-in corpus. Its error
// lists every problem. Finding no Sluice file at a path is one.
func Load(paths ...string) (*Corpus, error) {
	var found finder
	if len(paths) == 0 {
		found.files = builtinFiles("builtin", "*")
	}
	for _, path := range paths {
		found.add(path)
	}
	return load(found, paths)
}

// LoadSet reads one of the built-in sets of fixtures that are left out of the built-in corpus, and played only on request.
func LoadSet(name string) (*Corpus, error) {
	if !slices.Contains(Sets(), name) {
		return nil, fmt.Errorf("unknown set %q%s", name, schemas.Suggest(name, Sets()))
	}
	return load(finder{files: builtinFiles("sets/"+name, "*")}, nil)
}

// Sets returns the names that LoadSet takes.
func Sets() (names []string) {
	entries, _ := builtin.ReadDir("sets") // Embedded files can't fail.
	for _, entry := range entries {
		names = append(names, entry.Name())
	}
	return names
}

func load(found finder, paths []string) (*Corpus, error) {
	go schemas.Named("workflow") //nolint:errcheck // It is compiled while the workers wait for the schema of fixtures.
	parallel.Each(len(found.files), func(i int) { found.files[i].decode() })
	workflows := newWorkflowIndex(found.files)
	parallel.Each(len(found.files), func(i int) { found.files[i].link(workflows) })
	return collect(found, paths)
}

func collect(found finder, paths []string) (*Corpus, error) {
	c := &Corpus{Others: map[string][]*schemas.Document{}, Skipped: found.skipped, paths: paths}
	problems := found.problems
	byID := map[string]*Fixture{}
	for _, f := range found.files {
		problems.Add(f.err)
		switch {
		case f.fixture != nil && byID[f.fixture.ID] != nil:
			first := byID[f.fixture.ID]
			problems.Add(schemas.Problem{File: f.name, Line: f.fixture.Line, Field: "/id",
				Message: fmt.Sprintf("duplicate id %q, also at %s:%d", first.ID, first.File, first.Line)})
		case f.fixture != nil:
			byID[f.fixture.ID] = f.fixture
		case f.workflow != nil:
			c.Workflows = append(c.Workflows, f.workflow)
		case f.err == nil:
			c.Others[f.kind] = append(c.Others[f.kind], f.doc)
		}
	}
	for _, f := range found.misnamed { // A backup has its original's id, and a page about fixtures is none.
		if f.decode(); f.fixture != nil && byID[f.fixture.ID] == nil {
			problems.Add(schemas.Problem{File: f.name, Line: f.fixture.Line,
				Message: "this fixture would not be played; end its name in .yaml, .yml or .json, or move it out of the folder"})
		}
	}
	if len(problems) > 0 {
		return nil, problems.Err()
	}
	c.Fixtures = slices.SortedFunc(maps.Values(byID), func(a, b *Fixture) int { return cmp.Compare(a.ID, b.ID) })
	return c, nil
}

// A file is one YAML or JSON file on its way through loading.
type file struct {
	name     string
	embedded bool
	kind     string
	doc      *schemas.Document
	fixture  *Fixture
	workflow *policy.Workflow
	err      error
}

// builtinPrefix makes an embedded file's name its path in a clone.
const builtinPrefix = "corpus/"

func builtinFiles(root, pattern string) []*file {
	var files []*file
	_ = fs.WalkDir(builtin, root, func(name string, entry fs.DirEntry, _ error) error { // Embedded files can't fail.
		if wanted, _ := filepath.Match(pattern, entry.Name()); wanted && isData(name) {
			files = append(files, &file{name: builtinPrefix + name, embedded: true})
		}
		return nil
	})
	return files
}

func (f *file) open() (fs.File, error) {
	if f.embedded {
		return builtin.Open(strings.TrimPrefix(f.name, builtinPrefix))
	}
	return os.Open(f.name)
}

func (f *file) decode() {
	content, err := f.open()
	if f.err = err; err != nil {
		return
	}
	defer content.Close()
	if f.doc, f.err = schemas.Read(f.name, content); f.err != nil {
		return
	}
	switch f.kind, f.err = f.doc.Kind(append([]string{"fixture"}, schemas.Names()...)...); f.kind {
	case "workflow":
		f.workflow, f.err = policy.DecodeWorkflow(f.doc)
	case "fixture":
		f.fixture, f.err = fixture.Decode(f.doc)
	}
}

// link gives a fixture its workflow, and lints it.
func (f *file) link(workflows *workflowIndex) {
	if f.fixture == nil {
		return
	}
	var problems schemas.Problems
	problems.Add(f.err)
	role, err := workflows.find(f)
	if err == nil {
		err = f.doc.Locate("", fixture.Link(f.fixture, role))
	}
	problems.Add(err)
	f.doc, f.err = nil, problems.Err()
}
