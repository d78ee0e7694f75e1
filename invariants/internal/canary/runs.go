package canary

import (
	"cmp"
	"encoding/binary"
	"math/bits"
	"slices"
	"unicode/utf8"
)

// A run is a range of the bytes that a bitstream holds from a bit offset on.
type run struct {
	span
	offset int
}

// merged joins the runs that overlap at the same offset.
func merged(runs []run) []run {
	slices.SortFunc(runs, func(a, b run) int { return cmp.Or(a.offset-b.offset, a.from-b.from) })
	joined := runs[:0]
	for _, r := range runs {
		if last := len(joined) - 1; last >= 0 && joined[last].offset == r.offset && r.from < joined[last].to {
			joined[last].to = max(joined[last].to, r.to)
		} else {
			joined = append(joined, r)
		}
	}
	return joined
}

const (
	// In data longer than largeData, a run shorter than sureRun may be noise that spells a short value by chance.
	largeData, sureRun = 16 << 10, 32
	// A run with fewer symbols than freeRun is so common in noise that it must also line up with tokens.
	freeRun = 8
	// noisySize is the length from which a view that isn't UTF-8 is taken for binary data.
	noisySize = 256
)

// decodeRuns searches each run of text in a bitstream. Decoding at the wrong offset, or decoding what was never
// encoded, gives noise, which seldom passes for text for long.
func (q *search) decodeRuns(v *view, b *bitstream) {
	b.markText()
	b.findRuns(q.minRun)
	for _, r := range b.runs {
		symbols := b.symbolsIn(r, q.hasWide)
		if symbols < q.minSymbols {
			continue
		}
		var head, tail uint32
		if q.hasShort || q.minRun < freeRun {
			head, tail = b.edges(v, r)
			if symbols < freeRun && r.len()-bits.TrailingZeros32(head)-bits.TrailingZeros32(tail) < q.minRun {
				continue
			}
		}
		child := b.decode(v, r)
		child.head, child.tail, child.textual = head, tail, true
		child.doubtful = child.doubtful || q.size > largeData && r.len() < sureRun
		q.descend(v, child, b.then(b.name), 1)
	}
}

func (v *view) binary() bool { return !v.textual && len(v.text) >= noisySize && !utf8.Valid(v.text) }

// decodeIslands searches the runs of text in binary data, whose other bytes hold stray escapes of every kind.
func (q *search) decodeIslands(v *view) {
	b := bitstream{radix: octets, digits: v.text, packed: append(slices.Clip(v.text), make([]byte, slack+1)...)}
	b.markText()
	b.findRuns(q.minRun)
	for _, r := range b.runs {
		if b.symbolsIn(r, q.hasWide) >= max(q.minSymbols, freeRun) {
			child := view{text: v.text[r.from:r.to], textual: true, doubtful: v.doubtful || r.len() < sureRun}
			if v.origin != nil {
				child.origin = v.origin[r.from:r.to]
			}
			q.descend(v, child, "", 0)
		}
	}
}

// markText sets each bit of b.text at which a byte of ASCII, or of a UTF-8 sequence in either byte order, starts.
// It works on 64 bit positions at once, which covers all eight offsets.
func (b *bitstream) markText() {
	size := len(b.packed) - slack
	b.text = slices.Grow(b.text[:0], size+slack)[:size+slack]
	// Each step looks at eight bytes and settles the sequences that start in the first four.
	var carried uint64
	for i := 0; i < size; i += 4 {
		w := binary.BigEndian.Uint64(b.packed[i:])
		follower, lead := w&^(w<<1), w&(w<<1)
		lead2, lead3, lead4 := lead&^(w<<2), lead&(w<<2)&^(w<<3), lead&(w<<2)&(w<<3)&^(w<<4)
		followers2 := follower & (follower << 8)
		followers3 := followers2 & (follower << 16)
		const settled = 0xffffffff << 32
		four := (lead4&(followers3<<8) | followers3&(lead4<<24)) & settled
		three := (lead3&(followers2<<8)|followers2&(lead3<<16))&settled | four
		two := (lead2&(follower<<8)|follower&(lead2<<8))&settled | three
		marks := carried | ^w&settled | two | two>>8 | three>>16 | four>>24
		binary.BigEndian.PutUint32(b.text[i:], uint32(marks>>32))
		carried = marks << 32
	}
	clear(b.text[size:])
}

// findRuns lists the runs of text that have at least n bytes, where n is from 3 to 12.
func (b *bitstream) findRuns(n int) {
	b.runs = b.runs[:0]
	var offsets uint64
	for offset := 0; offset < 8; offset += b.stride {
		offsets |= 0x8080808080808080 >> offset
	}
	var done [8]int
	for i := 0; i+n <= len(b.text)-slack; i += 8 {
		ahead := (*[24]byte)(b.text[i:])
		at := func(k int) uint64 { return binary.LittleEndian.Uint64(ahead[k : k+8]) }
		starts := at(0) & at(1) & at(2)
		for k := n & 15; k > 3; k -= 3 {
			starts &= at(k-1) & at(k-2) & at(k-3)
		}
		starts = bits.ReverseBytes64(starts) & offsets
		for starts != 0 {
			bit := bits.LeadingZeros64(starts)
			starts &^= 1 << (63 - bit)
			from, offset := i+bit/8, bit%8
			if from < done[offset] {
				continue
			}
			to, size := from, b.size(offset)
			for to < size && b.text[to]&(0x80>>offset) != 0 {
				to++
			}
			if done[offset] = to; to-from >= n {
				b.runs = append(b.runs, run{span{from, to}, offset})
			}
		}
	}
}

// symbolsIn estimates the most letters and digits that a run has with no control character between them, or with
// only one kind, several times over, as in UTF-16 or where it serves as a separator. Unless a secret is itself wide,
// beyond ASCII, it takes three such bytes to disguise one of its characters.
func (b *bitstream) symbolsIn(r run, wide bool) int {
	const whole = 3
	perWideByte := 1
	if wide {
		perWideByte = whole
	}
	var control byte
	most, clean, separated, controls := 0, 0, 0, 0
	for i := r.from; i < r.to; i++ {
		c := b.byteAt(i, r.offset)
		if c < ' ' && c != '\n' && c != '\r' && c != '\t' {
			if c != control {
				control, separated, controls = c, clean, 0
			}
			clean, controls = 0, controls+1
			continue
		}
		worth := (int(folded[c])+255)>>8*whole + int(c>>7)*perWideByte
		clean, separated = clean+worth, separated+worth
		if most = max(most, clean); controls > 2 {
			most = max(most, separated)
		}
	}
	return most / whole
}
