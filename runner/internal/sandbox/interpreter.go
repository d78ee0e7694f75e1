package sandbox

import (
	"bufio"
	"context"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"time"

	"github.com/sluice/sluice/internal/realpath"
	"github.com/sluice/sluice/trace"
)

var (
	// usualPrograms are shown to every sandbox, as a script may start any of them.
	usualPrograms = []string{"python3", "python", "node", "npx", "deno", "bun", "ruby", "uv", "bash", "curl"}
	pythonName    = regexp.MustCompile(`^python[0-9.]*$`)
)

// find returns where a program is on the sandbox's PATH, or nothing.
func (v *view) find(program string) string {
	candidates := []string{program}
	if !strings.Contains(program, "/") {
		candidates = nil
		for _, dir := range v.path {
			candidates = append(candidates, filepath.Join(dir, program))
		}
	}
	for _, candidate := range candidates {
		if candidate = trace.Resolve(v.dir, candidate); isProgram(candidate) {
			return candidate
		}
	}
	return ""
}

func isProgram(name string) bool {
	info, err := os.Stat(name)
	return err == nil && info.Mode().IsRegular() && info.Mode()&0o111 != 0
}

// bypassShims puts the real Python and Node in the place of a version manager's
// stand-ins, which need that manager's files and the user's home to work.
func (v *view) bypassShims() {
	for _, question := range [][]string{
		{"python3", "-c", "import sys; print(sys.executable)"},
		{"python", "-c", "import sys; print(sys.executable)"},
		{"node", "-p", "process.execPath"},
	} {
		shim := v.find(question[0])
		if !isShim(shim) {
			continue
		}
		answer := ask(os.Environ(), shim, question[1:]...)
		if at := slices.Index(v.path, filepath.Dir(shim)); at >= 0 && len(answer) == 1 && !isSystem(answer[0]) {
			v.path = slices.Insert(v.path, at, filepath.Dir(answer[0]))
		}
	}
	v.path = slices.DeleteFunc(v.path, func(dir string) bool { return isShim(filepath.Join(dir, "program")) })
}

func isShim(program string) bool {
	return filepath.Base(filepath.Dir(program)) == "shims" || strings.Contains(program, "/.volta/bin/")
}

// ask returns the lines that one of the user's own interpreters prints about itself, outside the sandbox.
func ask(env []string, program string, args ...string) []string {
	ctx, cancel := context.WithTimeout(context.Background(), 30*time.Second)
	defer cancel()
	cmd := exec.CommandContext(ctx, program, args...)
	cmd.Env, cmd.WaitDelay = env, time.Second
	out, _ := cmd.Output() // One that is broken here fails in the sandbox too, and says why.
	return slices.DeleteFunc(strings.Split(string(out), "\n"), func(line string) bool { return !filepath.IsAbs(line) })
}

// showProgram shows a program with its installation and its interpreter. It returns the files of that chain.
func (v *view) showProgram(program string) (chain []string) {
	const deepest = 5 // As in the kernel.
	for file := v.find(program); file != "" && len(chain) < deepest; file = v.find(interpreterOf(file)) {
		chain = append(chain, file)
		v.show(file)
		v.showInstallation(filepath.Dir(file))
		v.showInstallation(filepath.Dir(realpath.Of(file)))
	}
	return chain
}

// interpreterOf returns the program that a script's #! line names, or nothing.
func interpreterOf(script string) string {
	file, err := os.Open(script)
	if err != nil {
		return ""
	}
	defer file.Close()
	line, _ := bufio.NewReader(io.LimitReader(file, 1024)).ReadString('\n')
	line, isScript := strings.CutPrefix(line, "#!")
	for _, word := range strings.Fields(line) {
		if isScript && filepath.Base(word) != "env" && !strings.HasPrefix(word, "-") && !strings.Contains(word, "=") {
			return word
		}
	}
	return ""
}

// isInstallation reports whether a folder of programs belongs to a virtualenv, or to a Python, Node or Ruby of its own.
func isInstallation(bin string) bool {
	return filepath.Base(bin) == "bin" && slices.ContainsFunc(
		[]string{"pyvenv.cfg", "lib/python*", "lib/pypy*", "lib/node_modules", "lib/ruby"},
		func(mark string) bool { return len(matches(filepath.Dir(bin), mark)) > 0 })
}

func (v *view) showInstallation(bin string) {
	prefix := filepath.Dir(bin)
	if isSystem(realpath.Of(bin)) || v.shown[realpath.Of(bin)] || !isInstallation(bin) {
		return
	}
	for _, part := range []string{"bin", "lib", "lib64", "libexec", "ssl", "pyvenv.cfg", "Cellar", "opt"} {
		v.show(filepath.Join(prefix, part))
	}
	settings, _ := os.ReadFile(filepath.Join(prefix, "pyvenv.cfg"))
	for line := range strings.Lines(string(settings)) {
		if key, base, _ := strings.Cut(line, "="); strings.TrimSpace(key) == "home" {
			v.showInstallation(strings.TrimSpace(base))
		}
	}
	if python := filepath.Join(bin, "python"); len(settings) > 0 {
		v.showProgram(python)
	}
}
