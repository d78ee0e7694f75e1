package corpus

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/sluice/sluice/internal/realpath"
	"github.com/sluice/sluice/schemas"
	"github.com/sluice/sluice/trace"
)

// A finder lists the files below some paths, each once, following links.
type finder struct {
	files    []*file
	skipped  []string
	misnamed []*file // Of those skipped, the ones that may hold a fixture.
	problems schemas.Problems
	seen     map[string]bool
	met      int // Files met so far, repeats included.
}

func isData(name string) bool {
	return slices.Contains([]string{".yaml", ".yml", ".json"}, strings.ToLower(filepath.Ext(name)))
}

// add takes a path that the user named. A named file is read whatever it is called.
func (f *finder) add(path string) {
	met, problems := f.met, len(f.problems)
	f.walk(path, true)
	if f.met == met && len(f.problems) == problems {
		f.problems.Add(schemas.Problem{File: path, Message: "no fixtures: the folder has no .yaml, .yml or .json file"})
	}
}

func (f *finder) walk(path string, named bool) {
	if !named && isDropping(path) {
		f.skipped = append(f.skipped, path+": hidden, or an editor's own")
		return
	}
	info, err := os.Stat(path)
	if err != nil {
		f.fail(path, err)
		return
	}
	if reason := skipReason(path, info); reason != "" && (!named || !info.IsDir() && !info.Mode().IsRegular()) {
		if f.skipped = append(f.skipped, path+": "+reason); claims(path, fixtureClaim) {
			f.misnamed = append(f.misnamed, &file{name: path})
		}
		return
	}
	if f.seen == nil {
		f.seen = map[string]bool{}
	}
	real := realpath.Of(path)
	if f.seen[real] {
		f.met++
		return
	}
	f.seen[real] = true
	if !info.IsDir() {
		f.met++
		f.files = append(f.files, &file{name: path})
		return
	}
	entries, err := os.ReadDir(path)
	if err != nil {
		f.fail(path, err)
	}
	if err == nil && len(entries) == 0 && isSubmodule(real) {
		f.fail(path, errors.New("a git submodule that isn't checked out, so any fixtures in it would not be played; run git submodule update --init"))
	}
	for _, entry := range entries {
		f.walk(filepath.Join(path, entry.Name()), false)
	}
}

// isSubmodule reports whether a .gitmodules above a folder lists it.
func isSubmodule(folder string) bool {
	for dir, below := filepath.Dir(folder), folder; dir != below; dir, below = filepath.Dir(dir), dir {
		within, _ := filepath.Rel(dir, folder) // It lies below dir.
		if claims(filepath.Join(dir, ".gitmodules"), regexp.MustCompile(`(?m)^\s*path\s*=\s*"?`+regexp.QuoteMeta(filepath.ToSlash(strings.ToValidUTF8(within, "")))+`"?\s*$`)) {
			return true
		}
	}
	return false
}

func (f *finder) fail(path string, err error) {
	if inner, ok := errors.AsType[*fs.PathError](err); ok {
		err = inner.Err
	}
	f.problems.Add(schemas.Problem{File: path, Message: err.Error()})
}

var (
	// A dot and a sign, as in .#a.yaml, ._a.yaml and .~a.yaml, marks a lock or a copy of another file.
	shadowName = regexp.MustCompile(`^\.[[:punct:]]`)
	markedName = regexp.MustCompile(`^[.~#]|[~#]$`)
	anyClaim   = regexp.MustCompile(`schema["']?\s*:\s*["']?sluice\.`)
)

// isDropping reports whether an entry of a folder was left there by another program.
// What says that it is Sluice's own is not, so no fixture is lost to its name.
func isDropping(path string) bool {
	name := filepath.Base(path)
	if shadowName.MatchString(name) || !markedName.MatchString(name) {
		return shadowName.MatchString(name)
	}
	if info, err := os.Stat(path); err == nil && info.IsDir() {
		return name[0] == '.'
	}
	return !claims(path, anyClaim)
}

func skipReason(path string, info fs.FileInfo) string {
	switch name := filepath.Base(path); {
	case info.IsDir():
		if _, err := os.Stat(filepath.Join(path, trace.ResultsFile)); err == nil {
			return "a run folder"
		}
	case !info.Mode().IsRegular():
		return "not a regular file"
	case !isData(name):
		return "not .yaml, .yml or .json"
	}
	return ""
}
