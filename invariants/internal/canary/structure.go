package canary

import (
	"math"
	"slices"
	"strings"
)

// unmarkEncodedStructure clears what is base64 or hex of bytes that a random source would not have made: text, as in
// a JWT, or the tags and lengths of a binary format, as in DER.
func unmarkEncodedStructure(value string, marks []int32) {
	b := bitstream{radix: base64URL}
	if strings.ContainsAny(value, "+/") {
		b.radix = base64Std
	} else if strings.Trim(value, "0123456789abcdefABCDEF") == "" && strings.Trim(value, "0123456789") != "" {
		b.radix = base16
	}
	b.readValue(value)
	var fields, texts []decodedPart
	for offset := 0; offset < 8; offset += b.stride {
		fields = append(fields, b.unlikelyParts(offset, fieldOdds)...)
		texts = append(texts, b.unlikelyParts(offset, textOdds)...)
	}
	// A format starts with its fields, so less is needed there, if the value has room for a key besides. Once it is
	// known to have a format, less is needed to tell a JSON object, or more fields at the same bit offset.
	const roomy = 40
	sure := func(p decodedPart) bool {
		return p.odds >= sureStructure || marked(marks) >= roomy && marked(marks[:p.at[0].from]) == 0
	}
	var known [8]bool
	for _, p := range slices.Concat(fields, texts) {
		known[p.offset] = known[p.offset] || sure(p)
	}
	if known == [8]bool{} {
		return
	}
	weak := func(p decodedPart) bool {
		return !sure(p) && !strings.Contains(p.text, `{"`) && (!known[p.offset] || p.odds < likelyStructure)
	}
	fields, texts = slices.DeleteFunc(fields, weak), slices.DeleteFunc(texts, weak)
	before := slices.Clone(marks)
	for _, p := range slices.Concat(fields, texts) {
		clear(marks[p.at[0].from:p.at[len(p.at)-1].to])
	}
	for _, p := range texts {
		// JSON with key material after it is a header or claims, under a signature. Other text may hold the secret.
		if !strings.Contains(p.text, `":`) || marked(marks[p.at[len(p.at)-1].to:]) < 2*minRandom {
			p.restoreRandom(marks, before)
		}
	}
	unmarkScraps(value, marks, before)
}

func (b *bitstream) readValue(value string) {
	b.read([]byte(strings.NewReplacer(`\n`, "  ", `\r`, "  ").Replace(value))) // PEM in a JSON string
	b.pack()
}

// placeOfByte returns where in the text the byte that starts at this bit is encoded.
func (b *bitstream) placeOfByte(bit int) span {
	return span{int(b.at[bit/b.width]), int(b.at[(bit+7)/b.width]) + 1}
}

// These are odds against random bytes, in bits.
const firstStructure, likelyStructure, sureStructure = 10, 14, 20

// textOdds and fieldOdds are how much likelier a byte is in text, or among a format's fields, than in noise, in bits.
func textOdds(c byte) float64 {
	if ' ' <= c && c <= '~' || c == '\n' {
		return 1.4
	}
	return math.Inf(-1)
}

func fieldOdds(c byte) float64 {
	switch {
	case c < 0x10:
		return 2.5
	case ' ' <= c && c <= '~':
		return 0.6
	}
	return -2.5
}

// A decodedPart is some bytes that a value encodes, with each one's place in the value.
type decodedPart struct {
	text   string
	at     []span
	offset int
	odds   float64
}

// unlikelyParts returns the stretches of the bytes from a bit offset on whose odds add up to firstStructure.
func (b *bitstream) unlikelyParts(offset int, oddsOf func(byte) float64) (parts []decodedPart) {
	for from, size := 0, b.size(offset); from < size; {
		sum, best, to := 0.0, 0.0, from+1
		for i := from; i < size && sum >= 0 && sum > best-likelyStructure/2; i++ {
			if sum += oddsOf(b.byteAt(i, offset)); sum > best {
				best, to = sum, i+1
			}
		}
		if best >= firstStructure {
			r := run{span{from, to}, offset}
			p := decodedPart{text: string(b.decode(&view{}, r).text), offset: offset, odds: best}
			for bit := from*8 + offset; bit < to*8; bit += 8 {
				p.at = append(p.at, b.placeOfByte(bit))
			}
			parts = append(parts, p)
		}
		from = to
	}
	return parts
}

// restoreRandom puts back the marks of the characters that encode a random part of the text.
func (p decodedPart) restoreRandom(marks, before []int32) {
	inner := make([]int32, len(p.text))
	markUnwordlike(p.text, inner)
	for i, at := range p.at {
		if inner[i] == 1 {
			copy(marks[at.from:at.to], before[at.from:at.to])
		}
	}
}

// unmarkScraps clears the few characters that are left between two structured parts, or one and an end of the value.
func unmarkScraps(value string, marks, before []int32) {
	for from := 0; from < len(value); from++ {
		to := from
		for to < len(value) && marks[to] == before[to] {
			to++
		}
		if marked(marks[from:to]) < inARow {
			clear(marks[from:to])
		}
		from = to
	}
}
