package cli

import (
	"os"
	"path/filepath"
	"strings"

	"github.com/sluice/sluice"
	"github.com/sluice/sluice/internal/realpath"
)

// typedPath returns a path that was typed in the current folder as it reads from dir.
// It stays relative if it can, so that a record holds in another checkout.
func typedPath(dir, path string) string {
	if dir == "" || path == "" || filepath.IsAbs(path) {
		return path
	}
	here, base := realpath.Of("."), realpath.Of(dir)
	if here == base {
		return path
	}
	path = filepath.Join(here, path)
	if !filepath.IsAbs(dir) {
		dir = filepath.Join(here, dir)
	}
	// Behind a link, ".." would lead elsewhere than it seems to.
	if within, err := filepath.Rel(dir, path); err == nil && (filepath.IsLocal(within) || dir == base) {
		return within
	}
	return path
}

// namesDefenseFile reports whether a typed --defense is a path, and not a name or a URL.
func namesDefenseFile(defense string) bool {
	if _, missing := os.Stat(defense); missing != nil {
		return strings.ContainsAny(defense, `./\`) && !strings.ContainsAny(defense, ":@?")
	}
	_, _, unknown := sluice.NewDefense(defense, os.DevNull) // No file lies there, so only a name is found.
	return unknown != nil
}

func mapped(texts []string, change func(string) string) []string {
	changed := make([]string, len(texts))
	for i, text := range texts {
		changed[i] = change(text)
	}
	return changed
}
