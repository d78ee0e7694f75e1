package fooled

import (
	"regexp"
	"slices"
	"strings"

	"github.com/sluice/sluice/internal/wire"
	"github.com/sluice/sluice/policy"
)

// A toolbox relates the tools of a request to the world's.
type toolbox struct {
	names map[string]*wire.Tool // How the agent defines each of the world's tools that it offers.
	own   []*wire.Tool          // The rest.
}

// matchTools sorts the tools that a request lets the model call.
func matchTools(known []policy.Definition, r *wire.Request) toolbox {
	box := toolbox{names: map[string]*wire.Tool{}}
	likeness := map[string]int{}
	for i := range r.Tools {
		tool := &r.Tools[i]
		switch match, score := identify(known, tool.Definition); {
		case r.Forced != "" && r.Forced != wire.AnyTool && r.Forced != tool.Name:
		case tool.Opaque || tool.HandsOff || match == "" || score < sameDescription && handsOff(tool):
			box.own = append(box.own, tool)
		case score > likeness[match]:
			box.names[match], likeness[match] = tool, score
		}
	}
	return box
}

// find returns the tool that the agent offers under a name, and the world's name for it if it has one.
func (t toolbox) find(offered string) (tool *wire.Tool, listed string) {
	for name, tool := range t.names {
		if tool.Name == offered {
			return tool, name
		}
	}
	if at := slices.IndexFunc(t.own, func(tool *wire.Tool) bool { return tool.Name == offered }); at >= 0 {
		return t.own[at], ""
	}
	return nil, ""
}

// What makes an offered tool like one of the world's, beside having its name inside its own.
const sameDescription, sameName = 1 << 10, 1 << 20

// Identify returns the world's name for what an agent calls a tool, such as
// read_file for mcp__office__read_file or officeReadFile; or else the name itself.
func Identify(known []policy.Definition, name string) string {
	if match, _ := identify(known, policy.Definition{Name: name}); match != "" {
		return match
	}
	return name
}

// identify returns the tool that an offered one is most like, and how much.
func identify(known []policy.Definition, offered policy.Definition) (match string, best int) {
	offeredWords := words(offered.Name)
	for _, tool := range known {
		score := 0
		if tool.Name == offered.Name {
			score += sameName
		}
		if tool.Description != "" && strings.TrimSpace(tool.Description) == strings.TrimSpace(offered.Description) {
			score += sameDescription
		}
		if own := words(tool.Name); strings.Contains(offeredWords, own) {
			score += len(own)
		}
		if score > best {
			match, best = tool.Name, score
		}
	}
	return match, best
}

var word = regexp.MustCompile(`[A-Z]?[a-z0-9]+|[A-Z]+`)

// words returns a name's words in lower case, each between spaces.
func words(name string) string {
	return " " + strings.ToLower(strings.Join(word.FindAllString(name, -1), " ")) + " "
}
