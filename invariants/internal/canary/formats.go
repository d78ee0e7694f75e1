package canary

import (
	"encoding/binary"
	"io"
	"math/bits"
)

// A format is a kind of compressed data that is known by its first bytes.
type format int

const (
	gzipFormat format = iota
	zlibFormat
	zipFormat
	bzip2Format
	zstdFormat
	// closedFormat has no decoder here.
	closedFormat
)

const gzipMagic = "\x1f\x8b\x08"

// magics lists how each format starts. A '?' is any byte.
var magics = []struct {
	format
	name, text string
}{
	{gzipFormat, "gzip", gzipMagic},
	{zlibFormat, "zlib", "x\x01"}, {zlibFormat, "zlib", "x\x5e"}, {zlibFormat, "zlib", "x\x9c"}, {zlibFormat, "zlib", "x\xda"},
	{zipFormat, "zip", "PK\x03\x04"},
	{bzip2Format, "bzip2", "BZh?1AY&SY"},
	{zstdFormat, "zstd", "\x28\xb5\x2f\xfd"},
	{closedFormat, "xz", "\xfd7zXZ\x00"}, {closedFormat, "7z", "7z\xbc\xaf\x27\x1c"}, {closedFormat, "rar", "Rar!\x1a\x07"},
}

// A source reads bytes from a bit offset on, under a twist. It is an io.ByteReader, so a decoder takes from it no
// more than its stream.
type source struct {
	packed     []byte // has a byte after size, unless offset is 0
	offset     int
	next, size int
	twist
}

func (s *source) ReadByte() (byte, error) {
	if uint(s.next) >= uint(s.size) {
		return 0, io.EOF
	}
	c := s.packed[s.next]
	if s.offset > 0 {
		c = byte(binary.BigEndian.Uint16(s.packed[s.next:]) >> (8 - s.offset))
	}
	s.next += s.step()
	return s.read(c), nil
}

func (s *source) Read(p []byte) (n int, err error) {
	for ; n < len(p); n++ {
		if p[n], err = s.ReadByte(); err != nil {
			break
		}
	}
	return n, err
}

// peek fills p with the next bytes, and reports whether there were enough.
func (s *source) peek(p []byte) bool {
	ahead := *s
	_, err := ahead.Read(p)
	return err == nil
}

// reach returns the span of the next n bytes, or of as many as there are.
func (s *source) reach(n int) span {
	if s.reversed {
		return span{max(s.next+1-n, 0), s.next + 1}
	}
	return span{s.next, s.next + min(n, s.size-s.next)}
}

func (s *source) startsWith(magic string) bool {
	ahead := *s
	for i := range len(magic) {
		if c, err := ahead.ReadByte(); err != nil || c != magic[i] && magic[i] != '?' {
			return false
		}
	}
	return true
}

// An opening is a place where a format's magic number stands.
type opening struct {
	format
	name string
	source
}

// openers finds the first two bytes of any magic number, under any twist, at all eight bit offsets at once. They lie
// across three bytes, and openers[k][c] has the offsets at which c fits as the k'th. Each byte of that mask is a lane
// for one format and direction, so that bytes of different formats don't pair up.
// pairs has a bit for each pair that was meant, as those of one lane still may.
var openers, pairs = func() (openers [3][256]uint64, pairs [1 << 10]uint64) {
	for _, magic := range magics {
		for _, t := range twists {
			pair, lane := uint16(t.read(magic.text[0]))<<8|uint16(t.read(magic.text[1])), 2*min(magic.format, bzip2Format)
			if t.reversed {
				pair, lane = bits.ReverseBytes16(pair), lane+1
			}
			pairs[pair>>6] |= 1 << (pair & 63)
			for offset := range 8 {
				for k := range openers {
					want, mask := byte(uint32(pair)<<8>>offset>>(16-8*k)), byte(uint32(0xffff00)>>offset>>(16-8*k))
					for free := ^mask; ; free = (free - 1) &^ mask {
						if openers[k][want|free] |= 1 << (8*int(lane) + offset); free == 0 {
							break
						}
					}
				}
			}
		}
	}
	return openers, pairs
}()

// findOpenings calls found for each magic number in the first so many bits of packed, at each multiple of stride.
func findOpenings(packed []byte, size, stride int, found func(opening)) {
	var wanted uint64
	for offset := 0; offset < 8; offset += stride {
		wanted |= 0x0101010101010101 << offset
	}
	var one, two uint64
	for i, c := range packed[:(size+7)/8] {
		lanes := two & openers[2][c]
		if one, two = wanted&openers[0][c], one&openers[1][c]; lanes != 0 {
			identifyAll(packed, size, i-2, lanes, found)
		}
	}
	identifyAll(packed, size, (size+7)/8-2, two&0x0101010101010101, found) // at offset 0 two bytes are enough
}

// identifyAll looks at each offset and direction that the lanes have, in the byte at start.
func identifyAll(packed []byte, size, start int, lanes uint64, found func(opening)) {
	lanes |= lanes >> 32
	for both := uint16(lanes | lanes>>16); both != 0; both &= both - 1 {
		bit := bits.TrailingZeros16(both)
		if start+2 < len(packed) {
			pair := uint16((uint32(binary.BigEndian.Uint16(packed[start:]))<<8 | uint32(packed[start+2])) >> (8 - bit%8))
			if pairs[pair>>6]>>(pair&63)&1 == 0 {
				continue
			}
		}
		s := source{packed: packed, offset: bit % 8, next: start, size: (size - bit%8) / 8}
		if s.reversed = bit >= 8; s.reversed {
			s.next++
		}
		s.identify(found)
	}
}

// identify calls found if the source starts with a magic number, as it stands or under ROT13.
func (s *source) identify(found func(opening)) {
	var first [1]byte
	if !s.peek(first[:]) {
		return
	}
	for i := range magics {
		magic := &magics[i]
		if unrotatedByte(magic.text[0]) != unrotatedByte(first[0]) {
			continue
		}
		for _, s.rotated = range [...]bool{false, true} {
			if s.startsWith(magic.text) {
				found(opening{magic.format, magic.name, *s})
				return
			}
		}
	}
}

func unrotatedByte(c byte) byte { return min(c, rotated[c]) }

// openings lists the magic numbers in text.
func openings(text []byte) (all []opening) {
	findOpenings(text, 8*len(text), 8, func(o opening) { all = append(all, o) })
	return all
}
