package canary

import (
	"math"
	"net/url"
	"regexp"
	"slices"
	"strings"
)

// Much of a credential only looks random: every other one of its kind has the same header, prefix or host. Such a
// part says what the secret is for, and is told by its structure, never by a vendor's name.

// unmarkPublic clears the marks, one for each byte of a user's value, of all but its key material.
func unmarkPublic(value string, marks []int32) {
	if marked(marks) < inARow {
		return
	}
	unmarkEncodedStructure(value, marks)
	unmarkPublicKey(value, marks)
	unmarkAddress(value, marks)
	unmarkPrefix(value, marks)
}

func marked(marks []int32) (n int) {
	for _, mark := range marks {
		n += int(mark)
	}
	return n
}

var (
	// authority is a URL up to its path. Its groups are the user and the password.
	authority = regexp.MustCompile(`[a-zA-Z][\w+.-]*://(?:([^\s/:@]*)(?::(\S*))?@)?[\w.,:\[\]-]*`)
	// host is a domain name or an IPv4 address, with any port.
	host = regexp.MustCompile(`\b(([a-z\d-]+\.)+[a-z]{2,8}|(\d{1,3}\.){3}\d{1,3})([:,]\d{1,5})?\b`)
)

// passwordIn returns where the first URL in a value is up to its path, and where its password is. A user that stands
// alone is one, unless more of what follows the host is random.
func passwordIn(value string, marks []int32) (url, password span) {
	at := authority.FindStringSubmatchIndex(value)
	switch {
	case at == nil:
		return span{}, span{}
	case at[4] < at[5]:
		password = span{at[4], at[5]}
	case at[2] < at[3] && marked(marks[at[2]:at[3]]) >= marked(marks[at[1]:]):
		password = span{at[2], at[3]}
	}
	return span{at[0], at[1]}, password
}

// ownPassword returns the password of a value that is a URL, unless other text may have it too. It gives away as much
// as the whole, and may be too short to count as a part.
func ownPassword(value string) string {
	const fewest = 8 // Random characters.
	u, err := url.Parse(value)
	if err != nil {
		return ""
	}
	password, _ := u.User.Password()
	marks := make([]int32, len(password))
	if markUnwordlike(password, marks); marked(marks) < fewest || strings.Trim(password, "0123456789") == "" {
		return ""
	}
	return password
}

// unmarkAddress clears schemes, users and hosts, unless the value has nothing else that could be its secret.
func unmarkAddress(value string, marks []int32) {
	rest := slices.Clone(marks)
	url, password := passwordIn(value, marks)
	clear(rest[url.from:url.to])
	for _, at := range host.FindAllStringIndex(value, -1) {
		clear(rest[at[0]:at[1]])
	}
	copy(rest[password.from:password.to], marks[password.from:password.to])
	if password.len() > 0 || marked(rest) >= minRandom {
		copy(marks, rest)
	}
}

// unmarkPrefix clears the tokens that come before the first one strong enough to be a key, if they are too weak to
// be one and of a smaller alphabet: a vendor's prefix, a version, the number of an account.
func unmarkPrefix(value string, marks []int32) {
	const weak, strong = 64, 80 // bits
	tokens := token.FindAllStringIndex(value, -1)
	strength := func(at []int) (perCharacter, bits float64) {
		perCharacter, _ = alphabetBits(value[at[0]:at[1]], marks[at[0]:at[1]])
		return perCharacter, perCharacter * float64(marked(marks[at[0]:at[1]]))
	}
	key := slices.IndexFunc(tokens, func(at []int) bool { _, bits := strength(at); return bits >= strong })
	if key < 0 {
		return
	}
	keyAlphabet, _ := strength(tokens[key])
	_, password := passwordIn(value, marks)
	for _, at := range tokens[:key] {
		alphabet, bits := strength(at)
		if bits > 0 && (alphabet > keyAlphabet-0.5 || bits >= weak) || password.from <= at[0] && at[0] < password.to {
			return
		}
		clear(marks[at[0]:at[1]])
	}
}

// alphabetBits returns what each marked character carries, with and without its case, if it was drawn from the
// smallest usual alphabet that has them all.
func alphabetBits(value string, marks []int32) (cased, caseless float64) {
	var digits, lower, upper, pastHex int
	for i, c := range []byte(value) {
		switch {
		case marks[i] == 0:
			continue
		case c-'a' < 26:
			lower++
		case c-'A' < 26:
			upper++
		default:
			digits++
		}
		if folded[c] > 'f' {
			pastHex++
		}
	}
	switch letters := lower + upper; {
	case letters <= gram && digits > 3*letters && (pastHex > 0 || letters == 0): // as in an IBAN
		return bitsPerDigit, bitsPerDigit
	case pastHex == 0:
		return 4, 4
	case digits == 0:
		caseless = math.Log2(26)
	default:
		caseless = math.Log2(31) // a letter in either case, among letters and digits
	}
	if lower > 0 && upper > 0 {
		return caseless + 1, caseless
	}
	return caseless, caseless
}
