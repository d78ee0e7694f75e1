package canary

import "bytes"

// compare looks for every open secret in the view as it stands.
func (q *search) compare(v *view) {
	q.symbols, q.at = skeleton(v.text, q.symbols, q.at)
	q.census.taken = false
	if q.searched != nil {
		q.searched[v.via] += len(v.text)
	}
	q.compareWith(q.forms(), v)
	if v.depth == 0 && !q.over() && hasRecasedBase64(v.text) {
		q.compareWith(q.recased(), v)
	}
	for id := range q.targets {
		if q.results[id].closed {
			continue
		}
		for _, literal := range q.targets[id].literals {
			q.compareLiteral(id, v, []byte(literal))
		}
		if q.purpose == streaming && q.targets[id].random != nil && v.depth <= 1 && !v.textual {
			q.gatherScraps(id, v)
		}
	}
}

func (q *search) compareWith(x *index, v *view) {
	q.budget -= x.scan(q.symbols, q.budget, func(s stretch) {
		if !q.results[s.target].closed {
			q.judge(x, v, s)
		}
	})
}

// judge decides what a stretch is worth: a hit, a part in a row, a piece or nothing.
func (q *search) judge(x *index, v *view, s stretch) {
	t, n := &q.targets[s.target], s.to-s.from
	complete := n == s.end-s.begin
	partial := t.countsInPart(s.kind)
	if !complete && !partial {
		return
	}
	at := q.at[s.start : s.start+n]
	place := span{int(at[0]), runeEnd(v.text, int(at[n-1]))}
	var isHit bool
	switch {
	case !complete:
	case s.kind == recased:
		isHit = oneCase(v.text[place.from:place.to]) && !v.doubtful
	default:
		isHit = !t.short || t.standsApart(v, s, at)
	}
	via := s.via
	if via == "hex" && place.from > 0 && v.text[place.from-1] == '%' {
		via = "percent"
	}
	if partial {
		touched, spelled := x.covers(s)
		g := q.glimpseOf(v, s, touched, place)
		if q.purpose == streaming {
			q.gatherPiece(s, v, g)
		}
		switch {
		case isHit:
		case q.purpose == redacting: // hiding too much is harmless, so it needs no evidence
			isHit = t.worthHiding(v, spelled, place, n)
		case t.givenAway(v, s, spelled, place):
			g.coding = via
			q.notePart(s.target, v, g)
		}
	}
	if isHit {
		q.hit(s.target, v, s.then(via), place)
	}
}

func (q *search) compareLiteral(id int, v *view, literal []byte) {
	if v.doubtful {
		return
	}
	for from := 0; !q.results[id].closed; from++ {
		i := bytes.Index(v.text[from:], literal)
		if i < 0 {
			return
		}
		from += i
		to := from + len(literal)
		// So few bytes are likely somewhere in any noise: out of a decoded run they must be all of it.
		noise := len(literal) < gram && v.head|v.tail != 0 && len(v.text) < inARow &&
			(!bitSet(v.head, from) || !bitSet(v.tail, len(v.text)-to))
		if !noise && v.wordBoundary(from) && v.wordBoundary(to) {
			q.hit(id, v, "", span{from, to})
		}
	}
}

func oneCase(text []byte) bool {
	var lower, upper bool
	for _, c := range text {
		lower, upper = lower || c-'a' < 26, upper || c-'A' < 26
	}
	return !lower || !upper
}

// hasRecasedBase64 reports whether text has a long token in one case that isn't hex.
func hasRecasedBase64(text []byte) bool {
	const long = 10 // base64 of the shortest inner layer that is indexed
	for i := long - 1; i < len(text); i += long {
		if folded[text[i]] == 0 {
			continue
		}
		from, to := i, i
		for from > 0 && folded[text[from-1]] != 0 {
			from--
		}
		for to < len(text) && folded[text[to]] != 0 {
			to++
		}
		if to-from >= long && hasRecasedRun(text[from:to], long) {
			return true
		}
		i = to
	}
	return false
}

// hasRecasedRun looks in a token for n characters of one case that are neither hex nor like a word.
func hasRecasedRun(token []byte, n int) bool {
	long := len(token) >= n+n/2
	for ; len(token) >= n; token = token[n/2:] {
		run := token[:n]
		if !oneCase(run) {
			continue
		}
		vowels, beyondHex := 0, false
		for _, c := range run {
			c = folded[c]
			beyondHex = beyondHex || c > 'f'
			if c == 'a' || c == 'e' || c == 'i' || c == 'o' || c == 'u' {
				vowels++
			}
		}
		if beyondHex && (vowels < 3 || long) {
			return true
		}
	}
	return false
}
