package canary

import (
	"encoding/base32"
	"encoding/base64"
	"encoding/hex"
	"encoding/json"
	"fmt"
	"html"
	"net/url"
	"slices"
	"strings"

	"golang.org/x/text/cases"
	"golang.org/x/text/language"
	"golang.org/x/text/unicode/norm"
)

// A form is one spelling of a secret, as a range of its index's symbols.
type form struct {
	target     int
	kind       formKind
	via        string
	begin, end int
	// width is the bits a symbol of a coded form.
	width int
	// text is the exact spelling of a whole form.
	text string
}

type formKind int

const (
	// plain is the value itself. Any part of a random one counts.
	plain formKind = iota
	// coded is a random value in base64, base32 or hex, at one alignment. Any part counts.
	coded
	// whole is another spelling, which counts only in full.
	whole
	// recased is base64 that counts only in full and where a change of case keeps a decoder from reading it.
	recased
)

// minRecased is the fewest bytes whose base64 can be told from chance at any alignment once its case is lost.
const minRecased = 7

// addForms adds the spellings that all data is compared with.
func (x *index) addForms(id int, t *target) {
	x.addText(form{target: id, kind: plain, text: t.Value})
	for _, alias := range aliases(t.Value) {
		x.addText(form{target: id, kind: whole, text: alias})
	}
	if password := ownPassword(t.Value); password != "" {
		x.addText(form{target: id, kind: whole, text: password})
	}
	value := []byte(t.Value)
	if t.random != nil {
		for _, r := range []*radix{base64Std, base32Std, base16} {
			x.addAlignments(form{target: id, kind: coded, via: r.name}, r, t.Value)
		}
		return
	}
	if len(value) >= minRecased {
		x.addAlignments(form{target: id, kind: recased, via: "base64"}, base64Std, t.Value)
	}
	if t.short && len(value) >= gram {
		x.addText(form{target: id, kind: whole, via: "base64", text: base64.RawStdEncoding.EncodeToString(value)})
		x.addText(form{target: id, kind: whole, via: "base32", text: strings.TrimRight(base32.StdEncoding.EncodeToString(value), "=")})
	}
}

// aliases are what the value may turn into on the way to its skeleton: decoders also undo whatever looks like an
// escape in the value itself, and beyond ASCII there are several ways to write, reverse and capitalise a text.
func aliases(value string) []string {
	if !strings.ContainsFunc(value, func(r rune) bool { return r > '~' || r == '%' || r == '&' || r == '\\' }) {
		return nil
	}
	unescaped := func(s string) string {
		return string((&view{text: []byte(s)}).unescape(0, len(s), reading{}).text)
	}
	all := []string{
		norm.NFC.String(value), norm.NFD.String(value), norm.NFKC.String(value), strings.Map(visible, value),
		cases.Upper(language.Und).String(value), reverseRunes(value),
		unescaped(value), unescaped(rot13(value)), unescaped(reverseRunes(value)),
	}
	slices.Sort(all)
	return slices.DeleteFunc(slices.Compact(all), func(s string) bool { return s == value || len(s)*2 < len(value) })
}

// addRecasedForms adds base64 of the usual inner layers. Base64 whose case was changed, as in a host name, has lost
// a bit of each letter: it can't be decoded, only recognised.
func (x *index) addRecasedForms(id int, t *target) {
	x.forms, x.symbols = slices.Grow(x.forms, 100), slices.Grow(x.symbols, 256*len(t.Value)) // about what follows
	add := func(via, inner string) {
		if len(inner) >= minRecased && inner != t.Value {
			x.addAlignments(form{target: id, kind: recased, via: joinLayers("base64", via)}, base64Std, inner)
		}
	}
	each := func(format string) string {
		var b strings.Builder
		for _, r := range t.Value {
			fmt.Fprintf(&b, format, r)
		}
		return b.String()
	}
	value := []byte(t.Value)
	add("reversed", reverseRunes(t.Value))
	backwards := slices.Clone(value)
	if slices.Reverse(backwards); string(backwards) != reverseRunes(t.Value) {
		add("reversed", string(backwards))
	}
	add("unicode", strings.Map(shift(fullWidthBase), t.Value))
	add("tags", strings.Map(shift(tagBase), t.Value))
	add("rot13", rot13(t.Value))
	add("", strings.ToLower(t.Value))
	add("", strings.ToUpper(t.Value))
	for _, separator := range []string{" ", "-", ".", ",", "_", "\u200b"} {
		add("", strings.Join(strings.Split(t.Value, ""), separator))
	}
	add("hex", hex.EncodeToString(value))
	add("hex", fmt.Sprintf("%X", value))
	add("percent", strings.ReplaceAll(fmt.Sprintf(" % X", value), " ", "%"))
	add("percent", url.QueryEscape(t.Value))
	add("html", html.EscapeString(t.Value))
	add("html", each("&#%d;"))
	add("html", each("&#x%x;"))
	quoted, _ := json.Marshal(t.Value) //nolint:errchkjson // a string always marshals
	add("json", string(quoted[1:len(quoted)-1]))
	add("json", each(`\u%04x`))
	for _, r := range []*radix{base64Std, base32Std} {
		for offset := 0; offset < r.width; offset += r.stride {
			inner := string(r.spell(nil, t.Value, offset))
			if add(r.name, inner); r == base32Std {
				add(r.name, strings.ToLower(inner))
			}
		}
	}
}

// shift moves the visible ASCII characters to another block.
func shift(base rune) func(rune) rune {
	return func(r rune) rune {
		if ' ' < r && r <= '~' {
			return base + r
		}
		return r
	}
}
