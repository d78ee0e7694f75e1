package corpus

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/sluice/sluice/internal/realpath"
)

// Nearest returns the absolute path of NAME.yaml or NAME.yml in a folder, or in a file's
// folder, or else in the nearest one above. It returns "" if there is none.
//
// Both spellings in one folder are an error. So is a file that another user owns, unless it
// is in the folder that was named or in the current one: such a file can name a command to
// run, or loosen a gate.
func Nearest(path, name string) (string, error) {
	here := realpath.Of(".")
	if !filepath.IsAbs(path) {
		path = filepath.Join(here, path)
	}
	found, err := climb(filepath.Clean(path), name, here)
	if real := realpath.Of(path); found == "" && err == nil && real != path { // A link may lead into a project.
		return climb(real, name, here)
	}
	return found, err
}

func climb(start, name, here string) (string, error) {
	if info, err := os.Stat(start); err != nil || !info.IsDir() {
		start = filepath.Dir(start)
	}
	for dir, below := start, ""; dir != below; dir, below = filepath.Dir(dir), dir {
		found := ""
		for _, extension := range []string{".yaml", ".yml"} {
			file := filepath.Join(dir, name+extension)
			switch info, err := os.Lstat(file); {
			case errors.Is(err, fs.ErrNotExist):
			case err != nil:
				return "", err
			case found != "":
				return "", fmt.Errorf("%s has both %s.yaml and %[2]s.yml; keep one", dir, name)
			case dir != start && realpath.Of(dir) != here && isForeign(info):
				return "", fmt.Errorf("%s belongs to another user, so it isn't used from below; if you trust it, start Sluice in %s", file, dir)
			default:
				found = file
			}
		}
		if found != "" {
			return found, nil
		}
	}
	return "", nil
}
