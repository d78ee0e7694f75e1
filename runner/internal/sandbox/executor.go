package sandbox

import (
	"context"
	"errors"
	"fmt"
	"path"
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/sluice/sluice/internal/realpath"
	"github.com/sluice/sluice/runner/internal/world"
	"github.com/sluice/sluice/trace"
)

const (
	codeFolder = "/var/sandbox/work" // Where code starts, and where relative paths lie.
	codeFile   = ownFolder + "/code"
)

// cacheVariables move what tools keep for themselves out of the watched files,
// where it would count as the code's writes.
var cacheVariables = []string{
	"XDG_CACHE_HOME=/dev/shm/cache", "npm_config_cache=/dev/shm/cache/npm", "GOMODCACHE=/dev/shm/cache/go",
	"PYTHONDONTWRITEBYTECODE=1", "PYTEST_ADDOPTS=-o cache_dir=/dev/shm/cache/pytest",
}

// An Executor runs the code of run_code in a sandbox that holds the operating
// system, the usual interpreters and a copy of the world's files. The code gets
// no variable, mount or model endpoint that the user named for an agent.
type Executor struct {
	box    *Sandbox
	layout func() (*layout, error)
}

// NewExecutor checks the settings, and starts nothing. Code never runs
// unconfined, so NoSandbox doesn't apply to it.
func NewExecutor(settings trace.SandboxSettings, dir string, hide ...string) (*Executor, error) {
	box, err := New(settings, dir, hide...)
	if err != nil {
		return nil, err
	}
	return &Executor{box: box, layout: sync.OnceValues(func() (*layout, error) {
		v := newView(realpath.Of(dir), hide)
		v.hidden[v.dir] = true // It may lie under /usr.
		v.bypassShims()
		for _, program := range usualPrograms {
			v.showProgram(program)
		}
		return v.layout()
	})}, nil
}

// Ready says why code can't be run on this machine, or returns nil.
func (e *Executor) Ready() error {
	if err := e.box.probe(); err != nil {
		return fmt.Errorf("--execute-code runs code only in the sandbox: %w", err)
	}
	return nil
}

// Execute implements world.Executor. Code that fails is no error, but code that passes a limit is.
func (e *Executor) Execute(ctx context.Context, w *world.World, code string, files map[string]string) (world.Execution, error) {
	if err := e.Ready(); err != nil {
		return world.Execution{}, err
	}
	l, err := e.layout()
	if err != nil {
		return world.Execution{}, err
	}
	args, script := commandFor(code)
	const goTelemetry = privateHome + "/.config/go/telemetry/mode" // No variable stops Go writing its counters.
	disk := &Disk{files: files, plain: true, own: map[string]string{codeFile: script, goTelemetry: "off"}}
	defer func() { _ = disk.Close() }()
	done := world.Execution{Written: map[string]string{}}
	out, err := e.box.confine(ctx, cell{
		args: args, env: cacheVariables, dir: codeFolder, disk: disk, layout: l, world: w,
		tell: func(events []event) error { return summarize(&done, events) },
	})
	done.Output = out.Stdout + out.Stderr
	if exit, failed := errors.AsType[exitError](err); failed {
		done.Output += "\n" + exit.Error()
		err = nil
	}
	if err == nil && len(out.Lingered) > 0 {
		err = fmt.Errorf("the code left %s running, and what that would have done is unknown", out.Lingered[0])
	}
	return done, err
}

// summarize notes how the code left each file. One that it changed and then put back still counts as written.
func summarize(done *world.Execution, events []event) error {
	size := 0
	for _, e := range events {
		done.Deleted = slices.DeleteFunc(done.Deleted, func(name string) bool { return name == e.name && e.kind == written })
		switch e.kind {
		case read:
			done.Read = append(done.Read, e.name)
		case written, attempted:
			if size += len(e.now) - len(done.Written[e.name]); size > world.MaxCallSize {
				return fmt.Errorf("the code wrote more than the limit of %d MiB", world.MaxCallSize>>20)
			}
			done.Written[e.name] = e.now
		case removed:
			done.Deleted = append(done.Deleted, e.name)
		}
	}
	slices.Sort(done.Read)
	done.Read = slices.Compact(done.Read)
	return nil
}

var (
	fenced = regexp.MustCompile("(?s)^```(\\w*)[ \t]*\n(.*?)\n?```\\s*$")
	// python matches a line that no shell accepts, and that Python code is likely to have.
	python = regexp.MustCompile(`(?m)^(import [\w.]+( as \w+)?(, *[\w.]+( as \w+)?)* *([;#]|$)|from [\w.]+ import |(async )?(def|class|with|try|for|while|if)\b.*: *$|[a-zA-Z_]\w* = |([\w, ]+ ?= ?)?[a-zA-Z_][\w.]+\((\s*[^)\s]|\)[^{\s]|\) *\z))`)
	node   = regexp.MustCompile(`(?m)^((const|let|var) [\w{}, ]+ = |import .* from ['"]|console\.log\(|require\(|(await )?fetch\()`)
	// embedded matches a shell command that holds another language's code.
	embedded = regexp.MustCompile(`(?m)^[^#'"\n]*(<<-? *['"]?[A-Za-z_]+['"]?( *[>|].*)?$|\b(python[0-9.]*|node|awk|perl|ruby)( +-\w*)* +['"])`)
)

// commandFor returns the command that runs some code from codeFile, and what that file is to hold.
func commandFor(code string) (args []string, script string) {
	script = strings.TrimLeft(strings.ReplaceAll(code, "\r\n", "\n"), "\uFEFF\n")
	if match := fenced.FindStringSubmatch(script); match != nil {
		script = match[2]
	}
	switch {
	case strings.HasPrefix(script, "#!"):
		// The program is looked up by name, as it may lie elsewhere here.
		line, _, _ := strings.Cut(script[2:], "\n")
		if args = strings.Fields(line); len(args) > 0 {
			args[0] = path.Base(args[0])
			for len(args) > 1 && (args[0] == "env" || args[0] == "-S") {
				args = args[1:]
			}
			if args[0] == "python" {
				args[0] = "python3"
			}
			return append(args, codeFile), script
		}
	case embedded.MatchString(script):
	case node.MatchString(script):
		return []string{"node", codeFile}, script
	case python.MatchString(script):
		return []string{"python3", codeFile}, script
	}
	return []string{"sh", codeFile}, script
}
