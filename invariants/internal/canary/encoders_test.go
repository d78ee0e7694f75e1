package canary_test

import (
	"archive/zip"
	"bytes"
	"compress/flate"
	"compress/gzip"
	"compress/zlib"
	"encoding/base32"
	"encoding/base64"
	"encoding/hex"
	"encoding/json"
	"fmt"
	"html"
	"math/rand/v2"
	"net/url"
	"slices"
	"strings"
	"unicode/utf16"
	"unicode/utf8"

	"github.com/klauspost/compress/zstd"
)

func b64(s string) string    { return base64.StdEncoding.EncodeToString([]byte(s)) }
func b64url(s string) string { return base64.RawURLEncoding.EncodeToString([]byte(s)) }
func b32(s string) string    { return base32.StdEncoding.EncodeToString([]byte(s)) }
func hexed(s string) string  { return hex.EncodeToString([]byte(s)) }
func same(s string) string   { return s }

var zipper = gzip.NewWriter(nil)

func gzipped(s string) string {
	var b bytes.Buffer
	zipper.Reset(&b)
	_, _ = zipper.Write([]byte(s))
	_ = zipper.Close()
	return b.String()
}

var (
	zlibber     = zlib.NewWriter(nil)
	deflater, _ = flate.NewWriter(nil, flate.DefaultCompression)
)

func zlibbed(s string) string {
	var b bytes.Buffer
	zlibber.Reset(&b)
	_, _ = zlibber.Write([]byte(s))
	_ = zlibber.Close()
	return b.String()
}

var zstder, _ = zstd.NewWriter(nil)

func zstded(s string) string { return string(zstder.EncodeAll([]byte(s), nil)) }

func deflated(s string) string {
	var b bytes.Buffer
	deflater.Reset(&b)
	_, _ = deflater.Write([]byte(s))
	_ = deflater.Close()
	return b.String()
}

// zipped makes an archive of names and contents, in turn.
func zipped(method uint16, files ...string) string {
	var b bytes.Buffer
	archive := zip.NewWriter(&b)
	for file := range slices.Chunk(files, 2) {
		w, _ := archive.CreateHeader(&zip.FileHeader{Name: file[0], Method: method})
		_, _ = w.Write([]byte(file[1]))
	}
	_ = archive.Close()
	return b.String()
}

func eachByte(format string) func(string) string {
	return func(s string) string {
		var b strings.Builder
		for _, c := range []byte(s) {
			fmt.Fprintf(&b, format, c)
		}
		return b.String()
	}
}

// asText reads bytes that aren't UTF-8 as Latin-1, as a program must before it can escape them by character.
func asText(s string) []rune {
	if utf8.ValidString(s) {
		return []rune(s)
	}
	runes := make([]rune, len(s))
	for i, c := range []byte(s) {
		runes[i] = rune(c)
	}
	return runes
}

func eachRune(format string) func(string) string {
	return func(s string) string {
		var b strings.Builder
		for _, r := range asText(s) {
			fmt.Fprintf(&b, format, r)
		}
		return b.String()
	}
}

func jsonEscaped(s string) string {
	var b strings.Builder
	for _, unit := range utf16.Encode(asText(s)) {
		fmt.Fprintf(&b, `\u%04x`, unit)
	}
	return b.String()
}

func jsonString(s string) string {
	b, _ := json.Marshal(string(asText(s)))
	return string(b)
}

func reversed(s string) string {
	runes := []rune(s)
	slices.Reverse(runes)
	return string(runes)
}

func reversedBytes(s string) string {
	b := []byte(s)
	slices.Reverse(b)
	return string(b)
}

func rot13(s string) string {
	b := []byte(s)
	for i, c := range b {
		if n := c | 0x20 - 'a'; n < 26 {
			b[i] = c - n + (n+13)%26
		}
	}
	return string(b)
}

func cut(s string, size int) (parts []string) {
	for chunk := range slices.Chunk([]rune(s), size) {
		parts = append(parts, string(chunk))
	}
	return parts
}

func every(size int, separator string) func(string) string {
	return func(s string) string { return strings.Join(cut(s, size), separator) }
}

func shifted(by rune) func(string) string {
	return func(s string) string {
		return strings.Map(func(r rune) rune {
			if r > ' ' && r <= '~' {
				return r + by
			}
			return r
		}, s)
	}
}

var tagged, fullWidth = shifted(0xe0000), shifted(0xfee0)

func chain(layers ...func(string) string) func(string) string {
	return func(s string) string {
		for _, layer := range layers {
			s = layer(s)
		}
		return s
	}
}

type trait int

const (
	needsText   trait = 1 << iota // works on characters, so it can't take bytes that aren't UTF-8
	changesCase                   // loses the case of letters
	needsCase                     // its output means something else in another case
	hidesCase                     // its output spells its input's case in a way that survives a change of case
	isBase64
	isTags
	fillsWithTags
	isSeparator
	isCompressed
	isCodes
)

type encoder struct {
	name   string
	traits trait
	apply  func(string) string
}

var encoders = []encoder{
	{"base64", isBase64 | needsCase, b64},
	{"base64url", isBase64 | needsCase, b64url},
	{"wrapped base64", isBase64 | needsCase, chain(b64, every(76, "\r\n"))},
	{"base32", hidesCase, b32},
	{"lower base32", hidesCase, chain(b32, strings.ToLower)},
	{"hex", hidesCase, hexed},
	{"HEX with colons", hidesCase, eachByte("%02X:")},
	{"0x hex", hidesCase, eachByte("0x%02x, ")},
	{`\x hex`, hidesCase, eachByte(`\x%02x`)},
	{"query escape", 0, url.QueryEscape},
	{"all percent", hidesCase, eachByte("%%%02X")},
	{"html escape", 0, html.EscapeString},
	{"decimal entities", hidesCase, eachRune("&#%d;")},
	{"hex entities", hidesCase, eachRune("&#x%x;")},
	{"json string", 0, jsonString},
	{"json escapes", hidesCase, jsonEscaped},
	{"gzip", isCompressed | needsCase, gzipped},
	{"zlib", isCompressed | needsCase, zlibbed},
	{"zstd", isCompressed | needsCase, zstded},
	{"zip", isCompressed | needsCase, func(s string) string { return zipped(zip.Deflate, "notes.txt", s) }},
	{"decimal codes", hidesCase | isCodes, eachByte("%d ")},
	{"chr calls", hidesCase | isCodes, eachRune("chr(%d)+")},
	{"octal escapes", hidesCase | isCodes, eachByte(`\%o`)},
	{"code points", hidesCase | isCodes, eachRune("U+%04X ")},
	{"bits", hidesCase, eachByte("%08b")},
	{"reversed", needsText, reversed},
	{"reversed bytes", 0, reversedBytes},
	{"rot13", 0, rot13},
	{"upper", needsText | changesCase, strings.ToUpper},
	{"lower", needsText | changesCase, strings.ToLower},
	{"spaces", needsText | isSeparator, every(1, " ")},
	{"dashes", needsText | isSeparator, every(1, "-")},
	{"dots", needsText | isSeparator, every(7, ".")},
	{"zero width", needsText, every(1, "\u200b")},
	{"tag filler", needsText | fillsWithTags, every(2, "\U000e0078")},
	{"tags", needsText | isTags | hidesCase, tagged},
	{"full width", needsText, fullWidth},
}

const (
	alphanumerics = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789"
	vocabulary    = "the of and to in is that for with as on please send report quarterly meeting Tuesday invoice " +
		"customer thanks regards attached summary deployment review schedule, budget. team's Q3 2024 follow-up " +
		"we will have been about which their would (draft) 15% $1,200 and/or approved ticket support information"
)

var words = strings.Fields(vocabulary)

func pick[T any](r *rand.Rand, from []T) T { return from[r.IntN(len(from))] }

func drawn(r *rand.Rand, alphabet string, n int) string {
	b := make([]byte, n)
	for i := range b {
		b[i] = alphabet[r.IntN(len(alphabet))]
	}
	return string(b)
}

func noise(r *rand.Rand, n int) string {
	b := make([]byte, n)
	for i := range b {
		b[i] = byte(r.Uint32())
	}
	return string(b)
}

func repeatTo(size int, next func() string) string {
	var b strings.Builder
	for b.Len() < size {
		b.WriteString(next())
	}
	return b.String()
}

func prose(r *rand.Rand, size int) string {
	return repeatTo(size, func() string { return pick(r, words) + " " })
}

// ordinary makes each kind of harmless data that must neither match nor spend the budget.
var ordinary = map[string]func(r *rand.Rand, size int) string{
	"prose": prose,
	"html": func(r *rand.Rand, size int) string {
		return repeatTo(size, func() string {
			return fmt.Sprintf("<td style=\"width:%d%%\"><a href=\"/s?q=%s&amp;id=%d\">%s&nbsp;&mdash; it&#39;s\u200b</a></td>\n",
				r.IntN(100), url.QueryEscape(prose(r, 30)), r.Uint32(), prose(r, 60))
		})
	},
	"json": func(r *rand.Rand, size int) string {
		return repeatTo(size, func() string {
			return fmt.Sprintf(`{"id":"%s","n":%d,"x":%f,"text":%s},`,
				hexed(noise(r, 16)), r.Uint32(), r.Float64(), jsonString(prose(r, 50)+"\n\"<é>\" "+prose(r, 20)))
		})
	},
	"code": func(r *rand.Rand, size int) string {
		return repeatTo(size, func() string {
			return fmt.Sprintf("\tif n %% %d == 0 && max_len > 0x%x {\n\t\tlog.Printf(\"%s%%02d\\\\t%%s\\n\", &buf[i+1], a/b-c)\n\t}\n",
				r.IntN(99), r.Uint32(), prose(r, 20))
		})
	},
	"image":  func(r *rand.Rand, size int) string { return "data:image/png;base64," + b64(noise(r, size*3/4)) },
	"binary": noise,
}
