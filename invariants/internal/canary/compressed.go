package canary

import (
	"bytes"
	"compress/bzip2"
	"compress/gzip"
	"io"
	"unicode/utf8"

	"github.com/klauspost/compress/zstd"
)

const (
	// maxInflated bounds the memory that one stream may take, however large the budget.
	maxInflated = 16 << 20
	// inflateCost is charged for each attempt, on top of the bytes read and written.
	inflateCost = 1 << 10
	// skimmed is how many bytes that are inflated, but not searched, cost as much as one that is.
	skimmed = 16
	// maxNesting is how many compressed streams may lie one inside another.
	maxNesting = 16
	// doubtfulReach is how far a stream is followed if it needs unescaping or has an odd header. Megabytes of noise
	// hold a magic number by chance.
	doubtfulReach = 256 << 10
)

// decodeCompressed searches each compressed stream in a view, or as much of it as is intact.
func (q *search) decodeCompressed(v *view, all []opening) {
	var entries tallies
	for _, o := range all {
		if o.reversed || q.over() || v.wasRead(o.next) {
			continue
		}
		switch o.format {
		case gzipFormat:
			if !q.decodeGzip(v, o.source) { // its magic number has no letters
				o.rotated = true
				q.decodeGzip(v, o.source)
			}
		case zlibFormat:
			if _, ok := q.probeZlib(o.source); ok {
				q.decodeDeflate(v, o.source, zlibHeader, o.name, checkZlib)
			}
		case zipFormat:
			q.decodeZipEntry(v, o.source, &entries)
		case bzip2Format:
			s := o.source
			q.inflate(v, bzip2.NewReader(&s), &s, o.next, o.name, nil)
		case zstdFormat:
			q.decodeZstd(v, o.source)
			o.rotated = true // its magic number has no letters
			q.decodeZstd(v, o.source)
		case closedFormat:
			entries.note(o.name, o.name, "an archive in the "+o.name+" format")
		}
	}
	q.entries.merge(entries)
}

// decodeGzip reports whether the stream was sound to its end.
func (q *search) decodeGzip(v *view, s source) bool {
	if q.gunzipper == nil {
		q.gunzipper = new(gzip.Reader)
	}
	from := s.next
	if q.gunzipper.Reset(&s) != nil {
		q.budget -= inflateCost + s.next - from
		return false
	}
	q.gunzipper.Multistream(false)
	return q.inflate(v, q.gunzipper, &s, from, "gzip", nil)
}

func (q *search) decodeZstd(v *view, s source) {
	from := s.next
	// A frame declares its window, which is then allocated. This is the most that zstd itself accepts unasked.
	const maxWindow = 128 << 20
	decoder, _ := zstd.NewReader(&s, zstd.WithDecoderConcurrency(1), zstd.WithDecoderLowmem(true), // The options are valid.
		zstd.WithDecoderMaxWindow(maxWindow), zstd.IgnoreChecksum(true))
	defer decoder.Close()
	var header zstd.Header
	if start := make([]byte, zstd.HeaderMaxSize); s.peek(start) && header.Decode(start) == nil {
		q.budget -= int(min(max(header.WindowSize, header.FrameContentSize), maxWindow)) >> 10
	}
	q.inflate(v, decoder, &s, from, "zstd", nil)
}

// inflate searches what a decoder makes of a source, whose header began at from. It reports whether the stream was
// sound to its end. A decoder that checks this itself needs no check.
func (q *search) inflate(v *view, decoder io.Reader, s *source, from int, name string, sound check) bool {
	limit := min(q.budget, maxInflated)
	text, err := io.ReadAll(io.LimitReader(decoder, int64(limit)+1))
	q.budget -= inflateCost + s.next - from
	intact := err == nil && (sound == nil || sound(text, *s))
	if len(text) == 0 {
		return intact
	}
	size := len(text)
	if size > largeData && !utf8.Valid(text) && !q.mayNest(text) {
		text = squeezed(text, 64+8*q.longest)
		q.budget -= (size - len(text)) / skimmed
	}
	child := view{text: text, inflated: true, nesting: v.nesting + 1, garbled: !intact}
	child.doubtful = name == "deflate" && len(text) < sureRun && q.size > largeData // nothing vouches for a raw stream
	child.trace(v, from, s.next)
	if size > limit || child.nesting > maxNesting {
		// The start of a bomb is still compared, so that it hides no plain secret.
		child.via = joinLayers(v.via, name)
		q.compare(&child)
		q.budget = -1
		return true
	}
	if intact && s.next-from >= sureRun {
		v.read = append(v.read, span{from, s.next})
	}
	layers := 1
	if v.inflated { // archives in archives count as one layer
		layers = 0
	}
	q.descend(v, child, s.then(name), layers)
	return intact
}

// decodeDisguised undoes the layers that leave a compressed stream binary: reversal, and escapes of only a few bytes.
func (q *search) decodeDisguised(v *view, all []opening) {
	if v.depth >= promisedDepth {
		return
	}
	const near = 1 << 10 // noise has zlib's two bytes everywhere, so an escaped stream must be most of the view
	from := 0
	for _, o := range all {
		if !o.reversed && o.next >= from && !v.wasRead(o.next) && (o.format != zlibFormat || o.next < near) {
			q.descendUnescaped(v, o.reach(doubtfulReach), twist{})
			q.descendUnescaped(v, o.reach(doubtfulReach), twist{rotated: true})
			from = o.next + doubtfulReach/2
		}
	}
	for i := len(all) - 1; i >= 0 && !q.over(); i-- {
		if o := all[i]; o.reversed {
			s := q.extent(o, len(v.text)-o.next < near)
			if s.len() > 0 {
				q.descendReversed(v, s)
			}
			if s.len() > o.next {
				break
			}
		}
	}
}

// extent returns the bytes that are worth searching from an opening on. A zlib stream that can't be read as it
// stands may have been escaped, which is tried only if the place makes it likely.
func (q *search) extent(o opening, likely bool) span {
	switch o.format {
	case gzipFormat:
		var header [10]byte
		const reservedFlags = 0xe0
		if !o.peek(header[:]) || header[3]&reservedFlags != 0 {
			return span{}
		}
		// Compressors write few values in the last two bytes.
		if level, system := header[8], header[9]; level&^6 != 0 || system >= 20 && system != 0xff {
			return o.reach(doubtfulReach)
		}
	case zlibFormat:
		if likely {
			return o.reach(doubtfulReach)
		}
		length, _ := q.probeZlib(o.source)
		return o.reach(length)
	}
	return o.reach(o.size)
}

// decodeBinary searches the compressed streams in a bitstream: those with a magic number at each offset, and raw
// ones at the starts of tokens.
func (q *search) decodeBinary(v *view, b *bitstream, starts []int32) {
	var runs []run
	if b.twist == (twist{}) {
		runs = q.rawStreams(b, starts)
	}
	findOpenings(b.packed, len(b.digits)*b.width, b.stride, func(o opening) {
		likely := o.format == zlibFormat && len(v.text) <= largeData && b.startsToken(v, o.source)
		if q.over() {
			return
		}
		if s := q.extent(o, likely); s.len() > 0 {
			runs = append(runs, run{s, o.offset})
		}
	})
	for _, r := range merged(runs) {
		if !q.over() {
			q.descend(v, b.decode(v, r), b.then(b.name), 1)
		}
	}
}

// holdsStream reports whether text may have a compressed stream, also with its bytes as Latin-1 characters.
func holdsStream(text []byte) bool {
	for _, latin1 := range []string{"\x1f\u008b\x08", "(\u00b5/\u00fd", "x\u009c", "x\u00da"} {
		if bytes.Contains(text, []byte(latin1)) {
			return true
		}
	}
	for _, o := range openings(text) {
		if !o.reversed && (o.format != zlibFormat || len(text) <= largeData) {
			return true
		}
	}
	return false
}
