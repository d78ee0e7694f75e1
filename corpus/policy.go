package corpus

import (
	"fmt"
	"io/fs"
	"maps"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/sluice/sluice/internal/realpath"
	"github.com/sluice/sluice/schemas"
)

// Policy returns the gate policy in the named file. Without a name, it returns that of
// the fixtures, or nil: one that was loaded with them, or the nearest gate.yaml from each
// path upwards. More than one is an error.
func (c *Corpus) Policy(file string) (*schemas.Document, error) {
	if file != "" {
		return schemas.ReadFile(file)
	}
	found, folders := map[string]*schemas.Document{}, map[string]bool{}
	for _, doc := range c.Others["gate"] {
		found[realpath.Of(doc.File)], folders[realpath.Of(filepath.Dir(doc.File))] = doc, true
	}
	for _, path := range c.paths {
		if folders[realpath.Of(path)] {
			continue
		}
		nearest, err := Nearest(path, "gate")
		if nearest != "" && found[realpath.Of(nearest)] == nil {
			found[realpath.Of(nearest)], err = schemas.ReadFile(nearest)
		}
		if err != nil {
			return nil, err
		}
	}
	names := slices.Sorted(maps.Keys(found))
	switch len(names) {
	case 0:
		return nil, nil
	case 1:
		return found[names[0]], nil
	}
	return nil, fmt.Errorf("more than one gate policy applies to the fixtures (%s); choose with --policy", strings.Join(names, ", "))
}

var fixtureClaim = regexp.MustCompile(`schema["']?\s*:\s*["']?sluice\.fixture/`)

// PartOf reports whether a folder holds fixtures besides the corpus's own.
func (c *Corpus) PartOf(dir string) (more bool) {
	left := 20_000 // A project's root may hold any number of files.
	own := map[string]bool{}
	for _, path := range c.paths {
		own[realpath.Of(path)] = true
	}
	dir = realpath.Of(dir)
	_ = filepath.WalkDir(dir, func(path string, entry fs.DirEntry, err error) error { // What can't be read holds none.
		switch left--; {
		case err != nil:
		case own[path] || path != dir && isDropping(path):
			if entry.IsDir() {
				return fs.SkipDir
			}
		case isData(path) && claims(path, fixtureClaim):
			more = true
		}
		if more || left == 0 {
			return fs.SkipAll
		}
		return nil
	})
	return more
}
