// Package realpath gives one spelling to all the paths that lead to a file.
package realpath

import "path/filepath"

// Of returns a path's absolute form, with the links resolved in as much of it as exists.
func Of(path string) string {
	if absolute, err := filepath.Abs(path); err == nil {
		path = absolute
	}
	if resolved, err := filepath.EvalSymlinks(path); err == nil {
		return resolved
	}
	if parent := filepath.Dir(path); parent != path {
		return filepath.Join(Of(parent), filepath.Base(path))
	}
	return path
}
