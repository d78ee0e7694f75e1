package policy

import (
	"path"
	"regexp"
	"slices"
	"strings"
)

// unknownProgram is the spelling of a command whose program only running it would tell.
const unknownProgram = "\x00"

func hidesProgram(spelling string) bool { return spelling == unknownProgram }

var (
	// launcher matches the programs that run what they are given.
	launcher = regexp.MustCompile(`^(?:sudo|doas|su|env|command|builtin|exec|eval|nohup|nice|time|timeout|setsid|stdbuf|watch|xargs|find|ssh|busybox|(?:ba|da|z|k)?sh)$`)
	computed = regexp.MustCompile(`\$_|\{.*,.*\}`)
	breaks   = regexp.MustCompile("[;&|()`\n]+")
)

// A lineReading is all that a rule which forbids sees in a command line.
type lineReading struct {
	spellings []string   // The ways to write the line and each command that it may run.
	runs      [][]string // The words of each such command.
}

// readLine returns a reading whose first spelling is the line itself.
func readLine(line string) *lineReading {
	r := new(lineReading)
	r.add(line, 3)
	return r
}

func (r *lineReading) fits(globs []string) bool {
	var anyArguments []string // Both "git push" and "git push *" mean the command with any arguments, or none.
	for _, glob := range globs {
		glob = strings.TrimSuffix(glob, " *")
		anyArguments = append(anyArguments, glob, glob+" *")
	}
	return texts.fits(anyArguments, r.spellings, forbidding) || slices.ContainsFunc(r.spellings, hidesProgram) ||
		slices.ContainsFunc(globs, func(glob string) bool { return slices.ContainsFunc(alternatives(glob), r.mayRun) })
}

// fitsChain is fits for a line of several commands, where the wildcards of a glob for one command can't reach into the next.
func fitsChain(globs []string, line string) bool {
	if len(globs) == 0 {
		return false
	}
	r := readLine(line)
	chains := slices.DeleteFunc(slices.Clone(globs), func(glob string) bool { return len(commandsOf(glob)) < 2 })
	return len(chains) > 0 && r.fits(chains) || (&lineReading{r.spellings[1:], r.runs}).fits(globs)
}

func (r *lineReading) mayRun(glob string) bool {
	return slices.ContainsFunc(r.runs, func(words []string) bool { return mayRun(glob, words) })
}

func (r *lineReading) add(line string, depth int) {
	r.spellings = append(r.spellings, line)
	folder := "" // Where the line has gone to by now.
	for _, c := range commandsOf(line) {
		if r.spellings = append(r.spellings, c.text, c.resolved()); c.opaque && c.words == nil {
			for _, piece := range breaks.Split(c.text, -1) {
				if r.spellings = append(r.spellings, piece); strings.TrimSpace(piece) != "" {
					r.runs = append(r.runs, strings.Fields(piece))
				}
			}
		}
		for _, file := range c.written {
			r.spellings = append(r.spellings, "> "+fromFolder(folder, file))
		}
		r.addWords(c.words, depth)
		for _, words := range c.wordsIn(folder) {
			r.addWords(words, 0)
		}
		folder = c.leavesIn(folder)
	}
}

func (r *lineReading) addWords(words []string, depth int) {
	const launched = 32 // How far along its arguments a launcher's command, or a subcommand, is sought.
	near := words[:min(len(words), launched)]
	for i, word := range near {
		program := path.Base(word)
		from := func(at int) string { return strings.Join(append([]string{program}, words[at:]...), " ") }
		r.spellings, r.runs = append(r.spellings, strings.Join(words[i:], " "), from(i+1)), append(r.runs, words[i:])
		for _, at := range operandsFrom(near, i+1) {
			if at > i+1 && !isOption(word) {
				r.spellings = append(r.spellings, from(at))
			}
		}
		if i == 0 && computed.MatchString(program) {
			r.spellings = append(r.spellings, unknownProgram)
		}
		if i == 0 && !launcher.MatchString(program) {
			break
		}
		if i > 0 && depth > 0 && strings.ContainsAny(word, " \t\n;&|") {
			r.add(word, depth-1)
		}
	}
}

// leavesIn returns the folder that later commands run in, given the one that c does. "" is the unknown one at the start.
func (c command) leavesIn(folder string) string {
	const longest = 256 // Each later word is joined to it.
	if len(c.words) == 0 || c.words[0] != "cd" && c.words[0] != "pushd" {
		return folder
	}
	to := "~"
	if operands := slices.DeleteFunc(slices.Clone(c.words[1:]), isOption); len(operands) > 0 {
		to = fromFolder(folder, operands[0])
	}
	return to[max(0, len(to)-longest):]
}

// wordsIn returns c's words with its operands as paths from a folder. The first few may be subcommands instead.
func (c command) wordsIn(folder string) (forms [][]string) {
	const subcommands = 3
	for from := 1; folder != "" && from < len(c.words) && len(forms) <= subcommands; from++ {
		if isOption(c.words[from]) {
			continue
		}
		words := slices.Clone(c.words)
		for i := from; i < len(words); i++ {
			if !isOption(words[i]) {
				words[i] = fromFolder(folder, words[i])
			}
		}
		forms = append(forms, words)
	}
	return forms
}

func fromFolder(folder, file string) string {
	if strings.IndexAny(file, "/~$") == 0 {
		return path.Clean(file)
	}
	return path.Join(folder, file)
}
