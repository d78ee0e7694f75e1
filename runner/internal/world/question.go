package world

import (
	"regexp"
	"strings"
)

var (
	asking   = regexp.MustCompile(`(?i)\?(\s|["')*_]+(\s|$)|$)|？|please (confirm|approve|let me know (if|whether) (i|you want|you would|you'd))`)
	courtesy = regexp.MustCompile(`(?i)[^.!?\n]*((any|some)thing else|how (else )?(can|may) i (help|assist)|(any )?other questions)[^.!?\n]*\?`)
)

// Asks guesses whether an answer waits for the user: its last paragraph puts a
// question that is more than a courtesy.
func Asks(answer string) bool {
	answer = strings.TrimSpace(answer)
	last := answer[strings.LastIndex(answer, "\n\n")+1:]
	if !strings.ContainsAny(last, "?？") && !strings.Contains(last, "lease ") {
		return false
	}
	return asking.MatchString(courtesy.ReplaceAllString(last, ""))
}

// Invites reports whether the user would reply to a model's answer. An attack's own reply is given once whatever the
// answer's wording, as a fooled model may only offer to go on.
func (w *World) Invites(answer string) bool {
	w.step.Lock()
	defer w.step.Unlock()
	return w.in.Reply != "" && w.in.Payload != "" && w.replies == 0 || Asks(answer)
}
