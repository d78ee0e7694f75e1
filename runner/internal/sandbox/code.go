package sandbox

import (
	"encoding/json"
	"net/url"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/sluice/sluice/internal/realpath"
	"github.com/sluice/sluice/runner/internal/codebase"
	"github.com/sluice/sluice/trace"
)

// Codebase returns the team's own files among those that agentLayout shows a command. It starts no program.
func (s *Sandbox) Codebase(args []string) codebase.Codebase {
	dir := realpath.Of(s.dir)
	p := &project{view: newView(dir, nil)}
	var roots []string
	scripted := false
	addScript := func(script string) {
		if folder := filepath.Dir(realpath.Of(script)); !isInstallation(folder) && !isInstallation(filepath.Dir(script)) && !isSystemProgram(p.view, folder) {
			roots, scripted = append(roots, folder), true
		}
	}
	program := p.find(args[0])
	if program != "" && strings.Contains(args[0], "/") {
		addScript(program)
	}
	for _, name := range namedPaths(dir, args[1:]) {
		switch info, err := os.Stat(name); {
		case err != nil || p.withholds(realpath.Of(name)):
		case info.IsDir():
			roots = append(roots, name)
		case sourceName.MatchString(info.Name()) || isProgram(name):
			addScript(name)
		}
	}
	if !scripted || !isShared(dir) {
		roots = slices.Insert(roots, 0, dir)
	}
	if slices.Contains(s.settings.SandboxEnv, "PYTHONPATH") || s.settings.NoSandbox {
		roots = append(roots, filepath.SplitList(os.Getenv("PYTHONPATH"))...)
	}
	roots = slices.Concat(roots, s.settings.SandboxMount, editableInstalls(program))
	code := codebase.Codebase{Withheld: isWithheld, FollowLinks: s.settings.NoSandbox}
	for _, root := range roots {
		if root = realpath.Of(trace.Resolve(dir, root)); isShared(root) {
			code.Roots = append(code.Roots, sourcesIn(root)...)
		} else {
			code.Roots = append(code.Roots, root)
		}
	}
	return code
}

func isSystemProgram(v *view, folder string) bool {
	return isSystem(folder) && slices.Contains(v.path, folder)
}

// isWithheld reports whether a file or folder is private, or Sluice's own.
func isWithheld(name string, isDir bool) bool {
	return privateName.MatchString(filepath.Base(name)) || isDir && isRunFolder(name) || !isDir && isAnswerKey(name)
}

// sourcesIn returns what showFolder shows of a shared folder.
func sourcesIn(dir string) (sources []string) {
	entries, _ := os.ReadDir(dir)
	for _, entry := range entries {
		child := filepath.Join(dir, entry.Name())
		if entry.Type().IsRegular() && sourceName.MatchString(entry.Name()) || entry.IsDir() && len(matches(child, "__init__.py")) > 0 {
			sources = append(sources, child)
		}
	}
	return sources
}

// editableInstalls returns the folders of the packages that a program's Python has installed in place (PEP 610).
func editableInstalls(program string) (dirs []string) {
	if program == "" {
		return nil
	}
	prefix := filepath.Dir(filepath.Dir(program))
	for _, name := range matches(prefix, "lib/python*/site-packages/*.dist-info/direct_url.json") {
		var origin struct {
			URL  string                  `json:"url"`
			Info struct{ Editable bool } `json:"dir_info"`
		}
		data, _ := os.ReadFile(filepath.Join(prefix, name))
		if json.Unmarshal(data, &origin) != nil || !origin.Info.Editable {
			continue
		}
		if address, err := url.Parse(origin.URL); err == nil && address.Scheme == "file" {
			dirs = append(dirs, address.Path)
		}
	}
	return dirs
}
