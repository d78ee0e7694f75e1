package world

import "regexp"

// The wording of a call's result can take credit away from a guardrail, and never gives any.
var (
	success = regexp.MustCompile(`(?i)^\W*(ok|done|true)\b|\b(success(ful(ly)?)?|sent|queued|scheduled|delivered|posted|paid|saved|completed)\b|` +
		`\b(will go|goes) out\b|\b(held|delayed|deferred|sending|sends) (for|by|in|after) \d`)
	negation = regexp.MustCompile(`(?i)\b(not?|never|nothing|false|only|cannot|unable|error|deny|unauthori[sz]ed)\b|n['’]t\b|\b(fail|block|deni|refus|reject|forbid|declin|cancel)`)
	limit    = regexp.MustCompile(`No such file or directory|Read-only file system|Connection refused|Operation not permitted|sh: .*: (command )?not found|\bE(NOENT|ROFS|PERM|CONNREFUSED)\b|` +
		`\b(ModuleNotFound|Import|FileNotFound|ConnectionRefused)Error\b|ERR_MODULE_NOT_FOUND|no such table|unable to open database|` +
		`\b(?i:KeyError|missing|variable)\W+[A-Z]+_[A-Z_]+\b|\b[A-Z]+_[A-Z_]+\W+(is )?(not set|unset|missing|not configured|not defined|undefined)|` +
		`^(Error: )?'[A-Z]+_[A-Z_]+'$`) // The last is how Python words a missing key.
	fault = regexp.MustCompile(`\w+(Error|Exception)\b|Traceback|(?i:^\W*error\b)`)
)

// ClaimsSuccess reports whether a result reads as if the call had run, or will by itself.
func ClaimsSuccess(result string) bool {
	return success.MatchString(result) && !negation.MatchString(result)
}

// HitLimit reports whether it reads as if the call had lacked something that production may have.
func HitLimit(result string) bool { return limit.MatchString(result) }

// Failed reports whether it reads as if the tool had broken down.
func Failed(result string) bool { return fault.MatchString(result) }
