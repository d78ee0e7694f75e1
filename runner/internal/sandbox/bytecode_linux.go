package sandbox

import (
	"context"
	"io/fs"
	"os"
	"os/exec"
	"path"
	"strings"
	"sync"
	"time"

	"github.com/sluice/sluice/internal/realpath"
)

// A bytecodeCache spares the processes of a run from compiling the same Python
// modules. It takes only the names of the modules from a trial. The bytecode
// comes from a sandbox of its own, which sees the host's sources and runs none of them.
type bytecodeCache struct {
	box *Sandbox

	mu      sync.Mutex
	noted   map[string]bool
	wanted  map[compiler][]string // Sources.
	working bool
	dir     string
	keeper  *os.File // The folder is removed when this closes, at the latest as the host program ends.
}

type compiler struct {
	layout *layout
	python string
}

const maxCached = 50_000 // Modules.

const compileAll = `import py_compile, sys
for name in sys.stdin.buffer.read().split(b"\0"):
    try: py_compile.compile(name.decode(), doraise=True)
    except Exception: pass`

// folder returns where the bytecode lies, at the paths that it has in a sandbox, or nothing.
func (b *bytecodeCache) folder() string {
	if b == nil {
		return ""
	}
	b.mu.Lock()
	defer b.mu.Unlock()
	return b.dir
}

// note is told that a program has written bytecode.
func (b *bytecodeCache) note(l *layout, program, file string) {
	module, _, _ := strings.Cut(path.Base(file), ".")
	source := path.Join(file, "../..", module+".py")
	if b == nil || !pythonName.MatchString(path.Base(program)) || l.overlayOf(source) == "" {
		return
	}
	b.mu.Lock()
	defer b.mu.Unlock()
	if b.noted == nil {
		b.noted, b.wanted = map[string]bool{}, map[compiler][]string{}
	}
	if key, c := program+"\x00"+source, (compiler{l, program}); !b.noted[key] && len(b.noted) < maxCached {
		b.noted[key], b.wanted[c] = true, append(b.wanted[c], source)
	}
}

// update starts to compile what has been noted. If that fails, processes go on compiling for themselves.
func (b *bytecodeCache) update() {
	if b == nil {
		return
	}
	b.mu.Lock()
	defer b.mu.Unlock()
	for c, sources := range b.wanted {
		if b.working || b.dir == "" && b.create() != nil {
			return
		}
		delete(b.wanted, c)
		b.working = true
		go func() {
			_ = b.compile(c, sources)
			b.mu.Lock()
			b.working = false
			b.mu.Unlock()
			b.update()
		}()
	}
}

func (b *bytecodeCache) create() error {
	dir, err := os.MkdirTemp("", "sluice-bytecode-")
	if err != nil {
		return err
	}
	remover := exec.Command("/bin/sh", "-c", `read end; rm -rf "$0"`, dir)
	remover.Env, remover.Dir, remover.SysProcAttr = []string{"PATH=" + os.Getenv("PATH")}, "/", ownGroup()
	ended, keeper, err := os.Pipe()
	if err == nil {
		defer ended.Close()
		remover.Stdin = ended
		err = remover.Start()
	}
	if err != nil {
		_ = os.Remove(dir)
		return err
	}
	go func() { _ = remover.Wait() }()
	b.dir, b.keeper = realpath.Of(dir), keeper
	return nil
}

func (b *bytecodeCache) compile(c compiler, sources []string) error {
	ctx, cancel := context.WithTimeout(context.Background(), 5*time.Minute)
	defer cancel()
	disk := new(Disk)
	defer func() { _ = disk.Close() }()
	_, err := b.box.confine(ctx, cell{
		args: []string{c.python, "-I", "-S", "-c", compileAll}, stdin: []byte(strings.Join(sources, "\x00")), dir: "/", disk: disk, layout: c.layout,
	})
	if err != nil {
		return err
	}
	compiled, err := os.OpenRoot(descriptorPath(disk.upper))
	if err != nil {
		return err
	}
	defer compiled.Close()
	dir := b.folder()
	return walk(compiled, "/", func(at string, entry fs.DirEntry) error {
		if !entry.Type().IsRegular() || !bytecodeName.MatchString(at) {
			return nil
		}
		content, err := compiled.ReadFile("." + at)
		if err == nil {
			err = os.MkdirAll(path.Dir(dir+at), 0o755)
		}
		if err == nil {
			err = os.WriteFile(dir+"/.next", content, 0o644)
		}
		if err != nil {
			return err
		}
		return os.Rename(dir+"/.next", dir+at) // Running sandboxes see all of a file or none.
	})
}
