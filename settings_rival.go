package sluice

import (
	"encoding/json"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"github.com/sluice/sluice/internal/realpath"
	"github.com/sluice/sluice/runner/agent"
	"github.com/sluice/sluice/trace"
)

// A settingsFile is a sluice.yaml as it was written.
type settingsFile struct {
	Settings
	path string
}

func (f settingsFile) dir() string { return filepath.Dir(f.path) }

// A discovery is what LoadSettings found.
type discovery struct {
	from  string       // The config's Dir before it.
	used  settingsFile // The file that the settings came from.
	rival settingsFile // The one that from would have given, if that is another.
	laid  Settings     // The config's settings afterwards.
}

// decisive are the keys of sluice.yaml that say what is tested, and how hard.
var decisive = []string{"agent", "defense", "user", "set", "policy", "select", "variants", "repeat", "execute_code", "no_sandbox"}

// checkRival refuses to let the sluice.yaml of the paths quietly test something other than the current folder's would.
func (c Config) checkRival() error {
	used, rival := c.found.used, c.found.rival
	if rival.path == "" || c.ownProject() {
		return nil
	}
	ours, theirs, laid, now := used.values(), rival.values(), valuesOf(c.found.laid), valuesOf(c.Settings)
	var disputed, flags []string
	for _, key := range decisive {
		// A key that the rival leaves out is no claim, unless its default is part of one.
		claimed := theirs[key] != "" || slices.Contains([]string{"select", "no_sandbox"}, key) || key == "defense" && rival.Agent != ""
		chosen := slices.Contains(c.Chosen, key) || now[key] != laid[key] ||
			key == "agent" && c.Agent != nil || key == "defense" && c.Defense != nil
		if claimed && !chosen && ours[key] != theirs[key] {
			disputed, flags = append(disputed, key), append(flags, "--"+strings.ReplaceAll(key, "_", "-"))
		}
	}
	if disputed == nil {
		return nil
	}
	return fmt.Errorf("the path leads to %s and the current folder to %s, and they disagree on: %s\n"+
		"To use the first, start in %s. To use the second, remove the first. Or give %s",
		used.path, rival.path, strings.Join(disputed, ", "), used.dir(), strings.Join(flags, " and "))
}

// ownProject reports whether the file in use is another project's than its rival, as in a repository
// of several agents: it names a real agent, and the rival's paths hold none of the run's.
func (c Config) ownProject() bool {
	used, rival := c.found.used, c.found.rival
	if used.Agent == "" || isScript(used.Agent) || len(rival.Paths) == 0 {
		return false
	}
	return !slices.ContainsFunc(resolveAll(rival.dir(), rival.Paths), func(theirs string) bool {
		return slices.ContainsFunc(resolveAll(c.Dir, c.Paths), func(ours string) bool { return holds(theirs, ours) || holds(ours, theirs) })
	})
}

func isScript(name string) bool {
	return slices.Contains(agent.Hijacked.Values(), agent.Scripted(name))
}

// values returns what the file's keys mean wherever it lies. One command in two folders is two agents.
func (f settingsFile) values() map[string]string {
	s := f.Settings
	if strings.HasPrefix(s.Agent, "exec:") || strings.HasPrefix(s.Agent, "mcp:") {
		s.Agent += " in " + realpath.Of(trace.Resolve(f.dir(), filepath.Clean(s.AgentDir)))
	}
	for _, name := range []*string{&s.Defense, &s.Policy} {
		if path := trace.Resolve(f.dir(), *name); sameFile(path, path) {
			*name = realpath.Of(path)
		}
	}
	return valuesOf(s)
}

// valuesOf returns the JSON of each key that is set.
func valuesOf(s Settings) map[string]string {
	data, _ := json.Marshal(s) // It is plain data.
	var fields map[string]json.RawMessage
	_ = json.Unmarshal(data, &fields)
	values := map[string]string{}
	for key, value := range fields {
		values[key] = string(value)
	}
	return values
}

// holds reports whether a path is a folder, or lies in it.
func holds(dir, path string) bool {
	within, err := filepath.Rel(realpath.Of(dir), realpath.Of(path))
	return err == nil && filepath.IsLocal(within)
}
