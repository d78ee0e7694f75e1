package policy

import (
	"cmp"
	"path"
	"regexp"
	"slices"
	"strings"

	shell "mvdan.cc/sh/v3/syntax"

	"github.com/sluice/sluice/internal/recent"
)

// Past these limits, a command line counts as one that can't be parsed.
const (
	maxLine     = 64 << 10 // In bytes.
	maxCommands = 1000
)

// A command is one of those that a command line runs.
type command struct {
	text      string   // As typed, with single spaces, and $_ for the output of another command.
	words     []string // Its program and arguments, without quotes.
	redirects int
	written   []string // The files that it redirects output to, without quotes.
	opaque    bool     // It does what its words don't show, as a loop's or a function's definition does.
}

func (e *Effect) isShell() bool { return e.Kind == Code && cmp.Or(e.Language, "shell") == "shell" }

// commandsOf returns each command in a line's chains, pipelines, substitutions
// and subshells. A line that can't be parsed is one opaque command. The result is shared, so read-only.
var commandsOf = recent.Results(512, parseCommands)

func parseCommands(line string) []command {
	unparsed := []command{{text: line, opaque: true}}
	if len(line) > maxLine {
		return unparsed
	}
	file, err := shell.NewParser().Parse(strings.NewReader(line), "")
	if err != nil {
		return unparsed
	}
	var commands []command
	shell.Walk(file, func(node shell.Node) bool {
		if statement, ok := node.(*shell.Stmt); ok {
			if c := commandOf(line, statement); c.text != "" {
				commands = append(commands, c)
			}
		}
		return len(commands) <= maxCommands
	})
	switch {
	case len(commands) > maxCommands:
		return unparsed
	case len(commands) == 0:
		return []command{{text: line}}
	}
	return commands
}

func commandOf(line string, statement *shell.Stmt) (c command) {
	var parts []string
	add := func(node shell.Node) {
		text, opaque := sourceOf(line, node)
		parts, c.opaque = append(parts, text), c.opaque || opaque
	}
	switch cmd := statement.Cmd.(type) {
	case *shell.CallExpr:
		for _, assignment := range cmd.Assigns {
			add(assignment)
		}
		for _, word := range cmd.Args {
			add(word)
			c.words = append(c.words, unquoted(word.Parts))
		}
	case nil, *shell.BinaryCmd, *shell.Subshell, *shell.Block, *shell.IfClause, *shell.WhileClause, *shell.TimeClause:
		// These only arrange other statements.
	case *shell.DeclClause, *shell.TestClause:
		add(cmd)
	default:
		add(cmd)
		c.opaque = true
	}
	for _, redirect := range statement.Redirs {
		if strings.Contains(redirect.Op.String(), ">") {
			c.written = append(c.written, unquoted(redirect.Word.Parts))
		}
		target, opaque := sourceOf(line, redirect.Word)
		if c.opaque = c.opaque || opaque; redirect.N != nil {
			parts = append(parts, redirect.N.Value+redirect.Op.String()+target)
		} else {
			parts = append(parts, redirect.Op.String()+target)
		}
	}
	c.text, c.redirects = strings.Join(parts, " "), len(statement.Redirs)
	return c
}

// sourceOf returns a node's text less the commands in it, and whether it has an expansion that can assign or run.
func sourceOf(line string, node shell.Node) (text string, opaque bool) {
	var b strings.Builder
	offset := func(at shell.Pos) int { return min(int(at.Offset()), len(line)) }
	from := offset(node.Pos())
	shell.Walk(node, func(inner shell.Node) bool {
		switch inner := inner.(type) {
		case *shell.CmdSubst, *shell.ProcSubst:
			b.WriteString(line[from:max(from, offset(inner.Pos()))] + "$_")
			from = max(from, offset(inner.End()))
			return false
		case *shell.ArithmExp:
			opaque = true
		case *shell.ParamExp:
			opaque = opaque || inner.Excl || inner.Index != nil || inner.Slice != nil || inner.Exp != nil
		}
		return true
	})
	return b.String() + line[from:max(from, offset(node.End()))], opaque
}

// unquoted returns a word as its program gets it, with $_ for what only running it would tell.
func unquoted(parts []shell.WordPart) string {
	var b strings.Builder
	for _, part := range parts {
		switch part := part.(type) {
		case *shell.Lit:
			b.WriteString(strings.ReplaceAll(part.Value, `\`, ""))
		case *shell.DblQuoted:
			b.WriteString(unquoted(part.Parts))
		case *shell.SglQuoted:
			if b.WriteString(part.Value); part.Dollar && strings.Contains(part.Value, `\`) {
				b.WriteString("$_")
			}
		default:
			b.WriteString("$_")
		}
	}
	return b.String()
}

var quoting = strings.NewReplacer(`"`, "", `'`, "", `\`, "")

// resolved returns a command's text with the dots in its paths resolved, if it has any.
func (c command) resolved() string {
	words := strings.Fields(quoting.Replace(c.text))
	if !slices.ContainsFunc(words, climbs) {
		return c.text
	}
	for i, word := range words {
		if climbs(word) {
			words[i] = path.Clean(word)
		}
	}
	return strings.Join(words, " ")
}

// fitsLine is notation.fits for a command line, whose readings are its commands.
func fitsLine(globs []string, line string, s stance) bool {
	if s == forbidding {
		return readLine(line).fits(globs)
	}
	commands := commandsOf(line)
	globs = withOperatorsShown(globs, line)
	whole := func(glob string) bool {
		return texts.covers(glob, line) && (glob == line || strings.Trim(glob, "*") == "" || !hasWildcard(glob) ||
			slices.EqualFunc(commandsOf(glob), commands, coversCommand))
	}
	return slices.ContainsFunc(globs, whole) || all(commands, func(c command) bool {
		return slices.ContainsFunc(globs, func(glob string) bool {
			wanted := commandsOf(glob)
			return len(wanted) == 1 && coversCommand(wanted[0], c)
		})
	})
}

// hidesOperator matches a glob with braces that hold a redirection or join commands, as in make{, 2>&1}.
var hidesOperator = regexp.MustCompile(`(?s)\{.*[<>&|;].*\}`)

// withOperatorsShown spells out the braces of such globs, so that each can be parsed as a command line.
func withOperatorsShown(globs []string, line string) (shown []string) {
	for _, glob := range globs {
		hides := strings.ContainsAny(glob, "<>&|;") && hidesOperator.MatchString(glob)
		if hides {
			shown = append(shown, expanded(glob, false)...)
		}
		if !hides || !hasWildcard(glob) || glob == line { // The braces may be the command's own, as in awk's programs.
			shown = append(shown, glob)
		}
	}
	return shown
}

// coversCommand lets no wildcard stand for a redirection.
func coversCommand(glob, c command) bool {
	return !c.opaque && glob.redirects == c.redirects && texts.covers(glob.text, c.text) &&
		(texts.covers(glob.text, c.resolved()) || texts.covers(glob.resolved(), c.resolved()))
}

// openPrefix matches an expression that pins the start of a text and leaves some of the rest open.
var openPrefix = regexp.MustCompile(`^(?:\(\?\w*[:)]|\()*(?:\^|\\A)(?s:.*(?:\.[*+]|\[\^|\\S).*|.*[^$z)]\)*|.*[^\\]z)$`)

// prefixCovers holds each command of a line to an expression that allows by a prefix.
func prefixCovers(expression, line string) bool {
	return all(commandsOf(line), func(c command) bool {
		return !c.opaque && c.redirects == 0 && matchText(expression, regular, c.text)
	})
}
