package canary

import (
	"math/bits"
	"sort"
)

// gram is the length of the shortest stretch that an index finds.
const gram = 4

// An index finds the stretches that a skeleton shares with any form, under any twist, in one pass.
type index struct {
	forms   []form
	symbols []byte  // the forms' skeletons, with a 0 on either side of each
	bit     []int32 // where each symbol starts in its value, in bits; unset for recased forms
	// filter has a bit for each fingerprint, and heads start the chains of the places that have it.
	filter []uint64
	heads  []int32
	places []link // the first is unused, so that 0 ends a chain
	shift  uint32
}

// A link is where a gram starts in the symbols, and the next one of its chain.
type link struct{ at, next int32 }

// A stretch is symbols[from:to] of an index, seen in a skeleton from start on.
type stretch struct {
	*form
	twist
	from, to, start int
}

func newIndex(targets []target, add func(*index, int, *target)) *index {
	size := 1
	for i := range targets {
		size += 17 * len(targets[i].Value)
	}
	x := &index{forms: make([]form, 0, 10*len(targets)), symbols: make([]byte, 1, size)}
	for i := range targets {
		add(x, i, &targets[i])
	}
	grams := 1
	for _, f := range x.forms {
		if grams += 2; targets[f.target].countsInPart(f.kind) {
			grams += f.end - f.begin
		}
	}
	order := min(bits.Len(uint(grams)), 24)
	x.shift = uint32(32 - 6 - order)
	x.filter, x.heads, x.places = make([]uint64, 1<<order), make([]int32, 1<<order), make([]link, 1, grams)
	for _, f := range x.forms {
		// A form that counts only in full is met at its first gram or, in reverse, at its last.
		last, step := f.end-gram, 1
		if !targets[f.target].countsInPart(f.kind) {
			step = max(last-f.begin, 1)
		}
		for p := f.begin; p <= last; p += step {
			var key uint32
			for _, c := range x.symbols[p : p+gram] {
				key = key<<8 | uint32(unrotated[c])
			}
			h := fingerprint(key) >> x.shift
			x.filter[h>>6] |= 1 << (h & 63)
			x.places = append(x.places, link{int32(p), x.heads[h>>6]})
			x.heads[h>>6] = int32(len(x.places) - 1)
		}
	}
	return x
}

// countsInPart reports whether a part of this kind of form can give the secret away.
func (t *target) countsInPart(kind formKind) bool {
	return t.random != nil && (kind == plain || kind == coded)
}

// fingerprint is the same for four symbols and their reverse.
func fingerprint(key uint32) uint32 { return min(key, bits.ReverseBytes32(key)) * 0x9e3779b1 }

func (x *index) addText(f form) {
	symbols, at := skeleton([]byte(f.text), nil, nil)
	f.begin = len(x.symbols)
	x.symbols = append(x.symbols, symbols...)
	for i, offset := range at {
		x.setBit(f.begin+i, offset*8)
	}
	x.finish(f)
}

// addAlignments adds the digits that value alone decides, for each length of text that may be encoded before it.
func (x *index) addAlignments(f form, r *radix, value string) {
	var buffer [512]byte
	f.width = r.width
	for offset := 0; offset < r.width; offset += r.stride {
		f.begin = len(x.symbols)
		for i, c := range r.spell(buffer[:0], value, offset) {
			if folded[c] == 0 {
				continue
			}
			if f.kind != recased {
				x.setBit(len(x.symbols), int32(offset+i*r.width))
			}
			x.symbols = append(x.symbols, folded[c])
		}
		x.finish(f)
	}
}

func (x *index) setBit(symbol int, bit int32) {
	if symbol >= len(x.bit) {
		x.bit = append(x.bit, make([]int32, max(cap(x.symbols), symbol+1)-len(x.bit))...)
	}
	x.bit[symbol] = bit
}

func (x *index) finish(f form) {
	f.end = len(x.symbols)
	x.forms, x.symbols = append(x.forms, f), append(x.symbols, 0)
}

// scan calls found for each stretch that can't be made longer. It returns the work done beyond the one pass, and
// gives up once that exceeds limit.
func (x *index) scan(symbols []byte, limit int, found func(stretch)) (work int) {
	var key uint32
	filter, shift := x.filter, x.shift&31
	for i, c := range symbols {
		key = key<<8 | uint32(unrotated[c])
		h := fingerprint(key) >> shift
		if filter[h>>6]&(1<<(h&63)) == 0 || i < gram-1 {
			continue
		}
		start := i + 1 - gram
		for n := x.heads[h>>6]; n != 0; n = x.places[n].next {
			work += 1 + x.extend(symbols, start, int(x.places[n].at), found)
		}
		if work > limit {
			break
		}
	}
	return work
}

// extend follows each twist under which the gram at p begins a stretch at symbols[start], and returns their length.
func (x *index) extend(symbols []byte, start, p int, found func(stretch)) (total int) {
	for _, t := range twists {
		first, step := p, t.step()
		if t.reversed {
			first = p + gram - 1
		}
		n := 0
		for start+n < len(symbols) && x.symbols[first+n*step] == t.read(symbols[start+n]) {
			if n == 0 && start > 0 && x.symbols[first-step] == t.read(symbols[start-1]) {
				break
			}
			n++
		}
		if n < gram {
			continue
		}
		total += n
		s := stretch{twist: t, from: p, to: p + n, start: start}
		if t.reversed {
			s.from, s.to = first+1-n, first+1
		}
		s.form = &x.forms[sort.Search(len(x.forms), func(i int) bool { return x.forms[i].end > p })]
		found(s)
	}
	return total
}

// covers returns the bytes of the value that a stretch of a plain or coded form touches, and those that it spells.
func (x *index) covers(s stretch) (touched, spelled span) {
	from, to := int(x.bit[s.from]), int(x.bit[s.to-1])+s.width
	if s.kind == plain {
		to += 8
	}
	return span{from / 8, (to + 7) / 8}, span{(from + 7) / 8, to / 8}
}
