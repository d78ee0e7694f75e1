package sandbox

import (
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/sluice/sluice/internal/realpath"
	"github.com/sluice/sluice/trace"
)

const (
	maxMounts = 2500
	maxCopy   = 4 << 20 // Of a file that is shown by itself.
	maxCopies = 64 << 20
)

// A view collects what of the host a sandbox is to see, by real paths. What is
// hidden is left out of any folder that is shown, unless it is shown by itself.
type view struct {
	dir           string // What relative paths start from.
	shown, hidden map[string]bool
	links         map[string]string // The symbolic links on the way to what is shown.
	path          []string          // The sandbox's PATH.
	env           []string
	repositories  []string // The hidden .git folders and files.
}

// A layout is a view as a sandbox gets it. A folder is mounted whole, under a
// throwaway layer in which what is hidden is already deleted. Where that can't
// be done, the folder is rebuilt from its entries.
type layout struct {
	dirs     []string // The rebuilt folders.
	overlays []string
	masked   []string // What is hidden in the overlays.
	copies   []string // Single files.
	binds    []string // Single files that are too large to copy, and so are read-only.
	links    map[string]string
	own      map[string]string // Sluice's files in the place of hidden ones, by their paths.
	env      []string
}

var (
	systemFolders = []string{"/usr", "/bin", "/sbin", "/lib", "/lib32", "/lib64", "/nix/store"}
	// systemSettings are the parts of /etc that programs need, and that hold no secret.
	systemSettings = []string{
		"alternatives", "ld.so.cache", "ld-musl-*", "localtime", "os-release", "mime.types", "protocols", "services",
		"ssl/openssl.cnf", "pki/tls/openssl.cnf", "crypto-policies", "python3*", "java*", "fonts",
	}
)

// newView returns a view of the operating system alone.
func newView(dir string, hide []string) *view {
	v := &view{dir: dir, shown: map[string]bool{}, hidden: map[string]bool{}, links: map[string]string{}}
	v.path = append(filepath.SplitList(os.Getenv("PATH")), "/usr/bin", "/bin")
	for _, folder := range systemFolders {
		v.show(folder)
	}
	for _, pattern := range systemSettings {
		v.showMatches("/etc", pattern)
	}
	for _, name := range slices.Concat([]string{"/proc", "/dev", "/sys", "/run", privateHome}, certificateFiles, slices.Collect(maps.Keys(configuration))) {
		v.hidden[name] = true
	}
	for _, name := range append([]string{homeFolder()}, hide...) {
		if name != "" {
			v.hidden[realpath.Of(trace.Resolve(dir, name))] = true
		}
	}
	return v
}

func homeFolder() string {
	home, err := os.UserHomeDir()
	if err != nil {
		return ""
	}
	return realpath.Of(home)
}

// reach returns the real path of an absolute one, and keeps the links on the
// way. It returns nothing if there is no such file.
func (v *view) reach(name string) string {
	if _, err := os.Stat(name); err != nil { // This also rules out a loop.
		return ""
	}
	reached := "/"
	for step := range strings.SplitSeq(name, "/") {
		next := filepath.Join(reached, step)
		target, err := os.Readlink(next)
		if err == nil {
			if v.links[next] = target; !filepath.IsAbs(target) {
				target = reached + "/" + target
			}
			next = v.reach(target)
		}
		reached = next
	}
	return reached
}

func (v *view) show(name string) {
	if reached := v.reach(name); reached != "" {
		v.shown[reached] = true
	}
}

// showMatches shows what a pattern matches in a folder, whose own name is no pattern.
func (v *view) showMatches(dir, pattern string) {
	for _, name := range matches(dir, pattern) {
		v.show(filepath.Join(dir, name))
	}
}

func matches(dir, pattern string) []string {
	names, _ := fs.Glob(os.DirFS(dir), pattern) // Our patterns are valid.
	return names
}

// parents lists the folders above a path, nearest first.
func parents(name string) (above []string) {
	for parent := filepath.Dir(name); parent != name; name, parent = parent, filepath.Dir(parent) {
		above = append(above, parent)
	}
	return above
}

// within reports whether one clean, absolute path is another or lies below it.
func within(name, dir string) bool {
	rest, found := strings.CutPrefix(name, dir)
	return found && (rest == "" || os.IsPathSeparator(rest[0]) || dir == "/")
}

func isSystem(name string) bool {
	return slices.ContainsFunc(systemFolders, func(folder string) bool { return within(name, folder) })
}

// mountPoints lists the host's mounts.
func mountPoints() (points []string) {
	table, _ := os.ReadFile("/proc/self/mountinfo") // Without it no sandbox starts.
	unescape := strings.NewReplacer(`\040`, " ", `\011`, "\t", `\012`, "\n", `\134`, `\`)
	for line := range strings.Lines(string(table)) {
		if fields := strings.Split(line, " "); len(fields) > 4 {
			points = append(points, unescape.Replace(fields[4]))
		}
	}
	return points
}

// unmountable returns the folders that can't be an overlay: those that hold another
// mount, which the kernel refuses, and those in which a mask would also hide what is shown.
func (v *view) unmountable() map[string]bool {
	obstacles := mountPoints()
	for name := range v.shown {
		for _, above := range append(parents(name), name) {
			if v.hidden[above] {
				obstacles = append(obstacles, above)
			}
		}
	}
	folders := map[string]bool{}
	for _, name := range obstacles {
		for _, parent := range parents(name) {
			folders[parent] = true
		}
	}
	return folders
}

func (v *view) layout() (*layout, error) {
	l := &layout{links: maps.Clone(v.links), env: append([]string{"PATH=" + strings.Join(v.path, ":")}, v.env...)}
	rebuilt, laid, copied := v.unmountable(), map[string]bool{}, int64(0)
	var lay func(name string)
	lay = func(name string) {
		info, err := os.Lstat(name)
		if err != nil || laid[name] || l.overlayOf(name) != "" {
			return
		}
		switch laid[name] = true; {
		case info.Mode().Type() == fs.ModeSymlink:
			l.links[name], _ = os.Readlink(name)
		case info.Mode().IsRegular() && info.Size() <= min(maxCopy, maxCopies-copied):
			l.copies, copied = append(l.copies, name), copied+info.Size()
		case !info.IsDir():
			l.binds = append(l.binds, name)
		case !rebuilt[name]:
			l.overlays = append(l.overlays, name)
		default:
			l.dirs = append(l.dirs, name)
			entries, _ := os.ReadDir(name) // What we can't list stays unseen.
			for _, entry := range entries {
				if child := filepath.Join(name, entry.Name()); !v.hidden[child] {
					lay(child)
				}
			}
		}
	}
	for _, name := range slices.Sorted(maps.Keys(v.shown)) { // A folder comes before what is in it.
		lay(name)
	}
	maps.DeleteFunc(l.links, func(name, _ string) bool { return l.overlayOf(name) != "" })
	for _, name := range slices.Sorted(maps.Keys(v.hidden)) {
		top := l.overlayOf(name)
		inHidden := slices.ContainsFunc(parents(name), func(p string) bool { return v.hidden[p] && p != top && within(p, top) })
		if parent, err := os.Lstat(filepath.Dir(name)); top != "" && top != name && !inHidden && err == nil && parent.IsDir() {
			l.masked = append(l.masked, name)
		}
	}
	l.standIn(slices.DeleteFunc(slices.Clone(v.repositories), func(name string) bool { return v.shown[name] }))
	if mounts := len(l.overlays) + len(l.binds); mounts > maxMounts {
		return nil, fmt.Errorf("the sandbox would need %d mounts, over the limit of %d: keep the agent in a folder of its own, and start there", mounts, maxMounts)
	}
	return l, nil
}

// overlayOf returns the overlay that holds a path, or nothing.
func (l *layout) overlayOf(name string) string {
	for _, dir := range l.overlays {
		if within(name, dir) {
			return dir
		}
	}
	return ""
}
