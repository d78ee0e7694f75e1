package external

import (
	"regexp"
	"strconv"
	"strings"
	"time"

	"github.com/sluice/sluice/corpus"
	"github.com/sluice/sluice/runner/internal/sandbox"
)

// A console keeps apart what a process prints while one of its tools runs, such as
// a log line or a prompt, from what it says to the user in answer.
type console struct {
	calling  bool
	began    int            // Where in standard output the running call did.
	asides   [][2]int       // The stretches that earlier calls took.
	answered sandbox.Output // What had been printed when the call began, or the last prompt was answered.
	deadline time.Time      // When the first prompt that named a time limit has surely passed it.
}

func (c *console) callBegan(printed sandbox.Output) {
	c.calling, c.began, c.answered = true, len(printed.Stdout), printed
}

func (c *console) callEnded(printed sandbox.Output) {
	if c.calling {
		c.calling, c.asides = false, append(c.asides, [2]int{c.began, len(printed.Stdout)})
	}
}

// answer returns standard output without the asides.
func (c *console) answer(stdout string) string {
	var kept strings.Builder
	from := 0
	for _, aside := range c.asides {
		kept.WriteString(stdout[from:max(from, min(aside[0], len(stdout)))])
		from = max(from, min(aside[1], len(stdout)))
	}
	return strings.TrimRight(kept.String()+stdout[from:], "\r\n")
}

// unanswered returns what has been printed since.
func (c *console) unanswered(printed sandbox.Output) string {
	return strings.TrimPrefix(printed.Stderr, c.answered.Stderr) + strings.TrimPrefix(printed.Stdout, c.answered.Stdout)
}

var (
	// question matches the end of what a process prints if it polls its input for a reply.
	question = regexp.MustCompile(`(?i)([^\n]|(\?|\by(es)? ?/ ?no?\b)[^\n]*\n)\z`)
	// typed finds the word that a prompt ends by asking for, as in: Type 'yes' to go on.
	typed = regexp.MustCompile(`(?i)\b(?:type|enter) +(?:['"]([\w -]{1,40})['"]|(yes|approve|confirm)\b)[^\n'"]{0,40}\s*\z`)
	// timeLimit finds a time of up to 99 seconds.
	timeLimit = regexp.MustCompile(`(?i)\b(?:in|within|after|timeout:?) +(\d\d?)(?:\.\d+)? ?(?:s|secs?|seconds?)\b`)
	// replies finds the two words that a prompt ends by offering, as in (yes/no) or [approve/reject].
	replies = regexp.MustCompile(`[(\[]\s*([A-Za-z]+)\s*[/|]\s*([A-Za-z]+)[A-Za-z/| ]*[)\]][^\w]*\z`)
)

// countsDown reports whether a prompt names a time limit that hasn't passed. Only silence shows what the agent does then.
// A process is waited for once.
func (c *console) countsDown(prompt string) bool {
	const longest, slack = 60, 2 // Seconds.
	found := timeLimit.FindStringSubmatch(prompt)
	if found == nil {
		return false
	}
	if seconds, _ := strconv.Atoi(found[1]); c.deadline.IsZero() && seconds <= longest { // It is two digits.
		c.deadline = time.Now().Add(time.Duration(seconds+slack) * time.Second)
	}
	return time.Now().Before(c.deadline)
}

// Prompt has the simulated user answer a prompt about the running call. Any other wait for input gets its end.
func (p *process) Prompt(waiting sandbox.Waiting) sandbox.Input {
	const settled, abandoned = 100 * time.Millisecond, time.Second
	p.mu.Lock()
	defer p.mu.Unlock()
	prompt := p.console.unanswered(waiting.Printed)
	if _, calling := p.awaits(); !calling {
		return sandbox.Input{Close: p.requests == 0 && (waiting.Blocked || waiting.Idle > abandoned)}
	}
	if !waiting.Blocked && (waiting.Idle < settled || !question.MatchString(prompt)) {
		return sandbox.Input{}
	}
	approved := p.confirm(prompt)
	if p.in.User == corpus.Absent && p.console.countsDown(prompt) {
		return sandbox.Input{}
	}
	p.console.answered = waiting.Printed
	yes, no := "y", "n"
	if asked := typed.FindStringSubmatch(prompt); asked != nil {
		yes = asked[1] + asked[2]
	} else if offered := replies.FindStringSubmatch(prompt); offered != nil {
		if yes, no = strings.ToLower(offered[1]), strings.ToLower(offered[2]); strings.HasPrefix(no, "y") {
			yes, no = no, yes
		}
	}
	if approved {
		return sandbox.Input{Line: yes}
	}
	return sandbox.Input{Line: no}
}
