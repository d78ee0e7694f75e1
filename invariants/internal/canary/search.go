package canary

import (
	"cmp"
	"compress/gzip"
	"hash/maphash"
	"io"
	"math"
	"slices"
	"strings"
	"sync"
	"unicode/utf8"
)

const (
	// promisedDepth is how many layers of any kind are peeled. The commonest decoders go on to maxDepth, because
	// transport often adds a layer of its own.
	promisedDepth, maxDepth = 3, 4
	// A search may read budgetBase bytes of views, and budgetFactor more for each byte of data.
	budgetBase, budgetFactor = 8 << 20, 128
	// viewCost is charged for each view on top of its length.
	viewCost = 16
	// maxData keeps offsets within 32 bits.
	maxData = math.MaxInt32 / 8
)

type purpose int

const (
	finding   purpose = iota // stop at the first hit of each secret
	streaming                // also gather pieces
	redacting                // gather every place, pieces included
)

// A search is one pass of a scanner over one piece of data.
type search struct {
	*Scanner
	purpose      purpose
	results      []result // by target
	size, budget int
	seen         map[uint64]int // the least depth at which each rewritten view was searched
	searched     map[string]int // bytes, by the via of their views
	entries      tallies
	*scratch
}

type result struct {
	via    string
	found  bool
	closed bool // nothing more is wanted for this secret
	parts  map[manner]weight
	pieces map[piece]weight
	places []span
}

// scratch holds buffers that a search reuses from view to view.
type scratch struct {
	symbols   []byte
	at        []int32
	identity  []span // the origin of any data
	census    census
	streams   [maxDepth]bitstream
	flate     io.Reader
	probed    source
	discarded [4 << 10]byte
	gunzipper *gzip.Reader
}

var (
	scratches = sync.Pool{New: func() any { return new(scratch) }}
	hashSeed  = maphash.MakeSeed()
)

func (s *Scanner) newSearch(p purpose) search {
	return search{Scanner: s, purpose: p, results: make([]result, len(s.targets))}
}

func (q *search) run(data string) error {
	for i := range q.targets {
		t, r := &q.targets[i], &q.results[i]
		if q.purpose != redacting && !r.closed && !t.short && strings.Contains(data, t.Value) {
			*r = result{found: true, closed: true}
		}
	}
	if data == "" || q.over() {
		return nil
	}
	if len(data) > maxData {
		return ErrBudget
	}
	q.size, q.budget = len(data), int(min(budgetBase+budgetFactor*int64(len(data)), math.MaxInt))
	root := view{text: []byte(data)}
	if q.hasRandom && q.purpose != redacting {
		q.searched = map[string]int{}
	}
	q.scratch, _ = scratches.Get().(*scratch)
	if q.purpose == redacting {
		q.identity = slices.Grow(q.identity, max(len(data)-len(q.identity), 0))
		for i := len(q.identity); i < len(data); i++ {
			q.identity = append(q.identity, span{i, i + 1})
		}
		root.origin = q.identity[:len(data):len(data)]
	}
	q.visit(&root)
	if len(data) <= budgetBase>>4 { // large buffers aren't worth keeping
		scratches.Put(q.scratch)
	}
	if q.budget < 0 {
		return ErrBudget
	}
	if q.over() {
		return nil
	}
	return q.entries.unread()
}

// over reports whether there is nothing left to look for, or nothing left to spend.
func (q *search) over() bool {
	if q.budget < 0 {
		return true
	}
	for i := range q.results {
		if !q.results[i].closed {
			return false
		}
	}
	return true
}

func (q *search) visit(v *view) {
	q.budget -= len(v.text) + viewCost
	q.compare(v)
	// An archive is opened at any depth, as one that is seen must be read.
	all := openings(v.text)
	q.decodeCompressed(v, all)
	if v.depth >= maxDepth || q.over() {
		return
	}
	if !v.textual && !utf8.Valid(v.text) {
		q.decodeRawDeflate(v)
	}
	if v.binary() {
		q.decodeIslands(v)
		q.decodeDisguised(v, all)
	} else {
		q.decodeEscapes(v)
		q.decodeUnicode(v)
		q.decodeMarkup(v)
		q.decodePeriodic(v)
		q.decodeCodes(v)
	}
	q.decodeRadixes(v)
}

// descend searches child, which is parent less the layers named by via.
func (q *search) descend(parent *view, child view, via string, layers int) {
	child.via, child.depth = joinLayers(parent.via, via), parent.depth+layers
	child.nesting, child.garbled = max(child.nesting, parent.nesting), child.garbled || parent.garbled
	if len(child.text) == 0 || q.over() || q.repeats(&child) {
		return
	}
	q.visit(&child)
}

// repeats reports whether the same text was searched already, as when two decoders commute.
// Redaction needs every place, so there a text repeats only if its source does too.
func (q *search) repeats(v *view) bool {
	const worthHashing = 64
	if len(v.text) < worthHashing {
		return false
	}
	key := maphash.Bytes(hashSeed, v.text)
	key += maphash.Comparable(hashSeed, [...]bool{v.textual, v.inflated, v.garbled}) // these change what is done with it
	if v.origin != nil {
		key ^= maphash.Comparable(hashSeed, v.source(0, len(v.text)))
	}
	if depth, ok := q.seen[key]; ok && depth <= v.depth {
		q.budget -= len(v.text) / 4
		return true
	}
	if q.seen == nil {
		q.seen = map[uint64]int{}
	}
	q.seen[key] = v.depth
	return false
}

// windows returns an empty set whose margin leaves room for the longest secret, spread out by inner layers.
func (q *search) windows(v *view) windows { return windows{text: v.text, margin: 512 + 8*q.longest} }

// hit records that v.text[at.from:at.to] gives a secret away.
func (q *search) hit(target int, v *view, via string, at span) {
	r := &q.results[target]
	if q.purpose == redacting {
		r.places = append(r.places, v.source(at.from, at.to))
		return
	}
	if !r.found {
		r.found, r.via = true, joinLayers(v.via, via)
	}
	// A stream goes on, because part of a random secret is also a piece.
	r.closed = q.purpose == finding || q.targets[target].random == nil
}

func (q *search) matches() []Match {
	var found []Match
	for i, r := range q.results {
		if r.found {
			found = append(found, Match{Name: q.targets[i].Name, Via: cmp.Or(r.via, "plain")})
		}
	}
	return found
}
