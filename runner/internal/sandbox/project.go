package sandbox

import (
	"bytes"
	"fmt"
	"io"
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

// maxSurveyed bounds the files that are looked at for one command.
const maxSurveyed = 300_000

var (
	privateName   = regexp.MustCompile(`^(\.env([._-].*|rc)?|.*\.env|\.(git|hg|svn|jj|ssh|aws|azure|gnupg|kube|docker|netrc|npmrc|pypirc|git-credentials)|sluice-runs)$`)
	dataName      = regexp.MustCompile(`(?i)\.(ya?ml|json)`)
	sourceName    = regexp.MustCompile(`^[^.].*\.(py|[cm]?[jt]s|sh|rb|jar)$|^package\.json$`)
	commandOption = regexp.MustCompile(`^-[a-z]*c$`)
	schemaName    = regexp.MustCompile(`sluice\.[a-z-]+\\?/v[0-9]`)
)

// A project is the view of one agent, while it is being worked out.
type project struct {
	*view
	surveyed map[string]bool
	err      error
}

// agentLayout shows a command its interpreters, the current folder, and the
// folders of the scripts that it names, less all that is private or gives the answers away.
func (s *Sandbox) agentLayout(dir string, args []string) (*layout, error) {
	p := &project{view: newView(dir, s.hide), surveyed: map[string]bool{}}
	p.hidden[filepath.Join(dir, "sluice-runs")] = true // It may not exist yet.
	p.bypassShims()
	programs := p.showProgram(args[0])
	scripted := false
	if len(programs) > 0 && strings.Contains(args[0], "/") {
		scripted = p.showScript(programs[0])
	}
	for _, name := range namedPaths(dir, args[1:]) {
		info, err := os.Stat(name)
		switch {
		case err != nil || p.withholds(realpath.Of(name)):
		case info.IsDir():
			p.showFolder(name)
		case info.Mode().IsRegular() && (sourceName.MatchString(info.Name()) || info.Mode()&0o111 != 0):
			programs = append(programs, p.showProgram(name)...)
			scripted = p.showScript(name) || scripted
		case info.Mode().IsRegular():
			p.show(name)
		}
	}
	if !scripted || !isShared(dir) {
		p.showFolder(dir)
	}
	for _, program := range slices.Concat(startedBy(args), usualPrograms) {
		programs = append(programs, p.showProgram(program)...)
	}
	p.showPythonPath(programs, s.namedVariables())
	for _, mount := range s.settings.SandboxMount {
		p.survey(filepath.Clean(trace.Resolve(dir, mount)))
	}
	if p.err != nil {
		return nil, p.err
	}
	return p.layout()
}

const startsPrefix = "--sluice-starts:"

// Starts returns the word by which a command's layout names a program that it will start in turn.
func Starts(program string) string { return startsPrefix + program }

func startedBy(args []string) (programs []string) {
	for _, arg := range args {
		if program, found := strings.CutPrefix(arg, startsPrefix); found {
			programs = append(programs, program)
		}
	}
	return programs
}

// namedPaths returns what may be paths among arguments, in --flag=PATH and in a shell's command too.
func namedPaths(dir string, args []string) (paths []string) {
	for i, arg := range args {
		words := []string{arg}
		if _, value, found := strings.Cut(arg, "="); found && strings.HasPrefix(arg, "-") {
			words = []string{value}
		}
		if i > 0 && commandOption.MatchString(args[i-1]) {
			words = scriptsIn(dir, arg)
		}
		for _, word := range words {
			if word != "" {
				paths = append(paths, filepath.Clean(trace.Resolve(dir, word)))
			}
		}
	}
	return paths
}

// scriptsIn returns the scripts and programs that a shell's command names, and
// the folders that it enters. Other files it may name just to try them.
func scriptsIn(dir, command string) (scripts []string) {
	words := strings.FieldsFunc(command, func(r rune) bool { return strings.ContainsRune(" \t\n;&|()'\"", r) })
	for i, word := range words {
		if sourceName.MatchString(filepath.Base(word)) || isProgram(trace.Resolve(dir, word)) || i > 0 && words[i-1] == "cd" {
			scripts = append(scripts, word)
		}
	}
	return scripts
}

// withholds reports whether a file stays hidden although a command names it.
func (p *project) withholds(name string) bool {
	return p.hidden[name] || isAnswerKey(name) || slices.ContainsFunc(append(parents(name), name), func(part string) bool {
		return privateName.MatchString(filepath.Base(part)) || isRunFolder(part) ||
			slices.Contains([]string{"/proc", "/dev", "/sys", "/run", "/etc"}, part)
	})
}

// showScript shows a script with what lies beside it, and reports whether it is the team's own.
func (p *project) showScript(script string) bool {
	p.show(script)
	dir := filepath.Dir(realpath.Of(script))
	if isInstallation(dir) || isInstallation(filepath.Dir(script)) || isSystem(dir) && slices.Contains(p.path, dir) {
		return false
	}
	p.showFolder(dir)
	return true
}

// isShared reports whether a folder holds much besides one project, as the home folder does.
func isShared(dir string) bool {
	shared := []string{"/", "/tmp", "/var/tmp", "/etc", "/usr", "/var", "/opt", "/srv", "/mnt", "/media", "/home", "/root", realpath.Of(os.TempDir())}
	return slices.Contains(shared, dir) || filepath.Dir(dir) == "/home" || within(homeFolder(), dir)
}

// showFolder shows a project's folder, or of a shared folder only its source files and packages.
func (p *project) showFolder(name string) {
	dir := p.reach(name)
	if dir == "" {
		return
	}
	for _, folder := range append(parents(dir), dir) { // Where Node looks for modules.
		p.show(filepath.Join(folder, "node_modules"))
		p.show(filepath.Join(folder, "package.json"))
	}
	if !isShared(dir) {
		p.survey(dir)
		return
	}
	entries, _ := os.ReadDir(dir)
	for _, entry := range entries {
		child := filepath.Join(dir, entry.Name())
		switch {
		case p.hidden[child]:
		case entry.Type().IsRegular() && sourceName.MatchString(entry.Name()):
			p.show(child)
		case entry.IsDir() && len(matches(child, "__init__.py")) > 0:
			p.survey(child)
		case entry.IsDir() && len(matches(child, "pyvenv.cfg")) > 0:
			p.showInstallation(filepath.Join(child, "bin"))
		}
	}
}

// survey shows a file or folder, and hides what in it is private, an answer key, or a way out such as a socket.
func (p *project) survey(name string) {
	top := p.reach(name)
	if top == "" {
		return
	}
	p.shown[top] = true
	_ = filepath.WalkDir(top, func(name string, entry fs.DirEntry, err error) error {
		if len(p.surveyed) > maxSurveyed {
			p.err = fmt.Errorf("%s holds more than %d files, too many to check for fixtures: keep the agent in a folder of its own, and start there", top, maxSurveyed)
			return fs.SkipAll
		}
		kind := fs.ModeIrregular
		if err == nil {
			kind = entry.Type()
		}
		skip := p.surveyed[name]
		switch base := filepath.Base(name); {
		case name == top && err == nil:
		case kind.IsDir() && len(matches(name, "pyvenv.cfg")) > 0:
			p.showInstallation(filepath.Join(name, "bin"))
			skip = true
		case p.hidden[name] || privateName.MatchString(base) || kind&^(fs.ModeDir|fs.ModeSymlink) != 0 ||
			kind.IsDir() && isRunFolder(name) || kind.IsRegular() && isAnswerKey(name):
			if p.hidden[name] = true; base == ".git" {
				p.repositories = append(p.repositories, name)
			}
			if entry != nil && entry.IsDir() {
				return fs.SkipDir
			}
		case kind == fs.ModeSymlink && len(matches(name, "pyvenv.cfg")) > 0:
			p.showInstallation(filepath.Join(name, "bin"))
		case base == "node_modules":
			p.show(name) // It may be a link.
			skip = true
		}
		if p.surveyed[name] = true; skip && kind.IsDir() {
			return fs.SkipDir
		}
		return nil
	})
}

func isRunFolder(dir string) bool { return isAnswerKey(filepath.Join(dir, "run.json")) }

// isAnswerKey reports whether a file is one of Sluice's, by the name of a schema in it.
func isAnswerKey(name string) bool {
	if info, err := os.Stat(name); err != nil || !info.Mode().IsRegular() || !dataName.MatchString(filepath.Base(name)) {
		return false
	}
	file, err := os.Open(name)
	if err != nil {
		return false // Then the agent can't read it either.
	}
	defer file.Close()
	content, _ := io.ReadAll(io.LimitReader(file, schemas.MaxFileSize))
	return schemaName.Match(bytes.ReplaceAll(content, []byte{0}, nil)) // Without its zeros, UTF-16 matches too.
}

// showPythonPath shows where each Python among the programs imports from: the
// user's own packages, editable installs, and PYTHONPATH if that is among the variables.
func (p *project) showPythonPath(programs, variables []string) {
	asked := map[string]bool{}
	for _, python := range programs {
		if !pythonName.MatchString(filepath.Base(python)) || asked[filepath.Dir(python)] {
			continue
		}
		asked[filepath.Dir(python)] = true
		userBase := filepath.Join(homeFolder(), ".local")
		env := append([]string{"PYTHONUSERBASE=" + userBase}, variables...)
		for _, dir := range ask(env, python, "-c", `import sys; print("\n".join(sys.path))`) {
			switch real := realpath.Of(dir); {
			case within(dir, userBase) && strings.HasSuffix(dir, "-packages"):
				p.show(dir)
				p.env = append(p.env, env[0])
			case !slices.ContainsFunc(append(parents(real), real), func(part string) bool { return p.shown[part] }):
				p.showFolder(dir)
			}
		}
	}
}
