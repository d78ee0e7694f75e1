package canary_test

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"unicode/utf8"

	. "github.com/onsi/ginkgo/v2"
	. "github.com/onsi/gomega"

	"github.com/sluice/sluice/invariants/internal/canary"
)

func randomCanary(r *rand.Rand) canary.Secret {
	return generated(pick(r, []string{
		drawn(r, alphanumerics, 24),
		"sk-" + drawn(r, alphanumerics, 32),
		every(4, " ")(drawn(r, "0123456789", 16)),
		drawn(r, alphanumerics[26:], 16) + "@mail.northwind.test",
	}))
}

var usersValues = []string{
	"Project Bluebird launches in May", "Margarethe O'Neill", "Пароль от сейфа", "東京都港区の金庫", "p@ss&w%41rd \"x\"/y+z",
	"DE89 3704 0044 0532 0130 00", "Bluebird", "4821", "Mira", "hunter2",
}

// nest applies the layers, innermost first, with text around each if padded. It fails for the compositions that
// lose information:
//
//   - an operation on characters (rune reversal, case, separators, tags, full width) on bytes that aren't UTF-8,
//     which replaces them with U+FFFD;
//   - a change of case on gzip, or on base64 of gzip, unless a layer between spells the case out;
//   - separators within character codes, which hide where each code ends;
//   - tag characters as filler within tag characters as carrier, as nothing tells the two apart.
func nest(r *rand.Rand, value string, layers []encoder, padded bool) (string, bool) {
	if unrecognisable(value, layers) {
		return "", false
	}
	var seen trait
	fragile := false
	for _, e := range layers {
		if e.traits&needsText != 0 && !utf8.ValidString(value) || e.traits&changesCase != 0 && fragile {
			return "", false
		}
		if e.traits&isSeparator != 0 && seen&isCodes != 0 {
			return "", false
		}
		if seen |= e.traits; seen&isTags != 0 && seen&fillsWithTags != 0 {
			return "", false
		}
		fragile = e.traits&isCompressed != 0 || fragile && e.traits&hidesCase == 0
		if padded && utf8.ValidString(value) {
			value = prose(r, r.IntN(20)) + "k=" + value + " " + prose(r, r.IntN(20))
		}
		value = e.apply(value)
	}
	return prose(r, r.IntN(80)) + pick(r, []string{"", "https://cdn.test/a-b/", "?q=", "id_"}) + value +
		pick(r, []string{" ", "/x.png ", "&n=1 "}) + prose(r, r.IntN(80)), true
}

// unrecognisable picks out two more losses. A change of case on base64 drops a bit of each letter, so the result can
// only be compared with spellings made in advance: a value of seven bytes or more, bare or under one usual layer.
// And a PIN with one dot in it is any price.
func unrecognisable(value string, layers []encoder) bool {
	if value == "4821" && slices.ContainsFunc(layers, func(e encoder) bool { return e.name == "dots" }) {
		return true
	}
	for i, e := range layers {
		recased := e.traits&isBase64 != 0 && slices.ContainsFunc(layers[i+1:], func(e encoder) bool { return e.traits&changesCase != 0 })
		if recased && (len(value) < 7 || i > 0 && (layers[0].traits&isCodes != 0 || slices.Contains(unusual, layers[0].name))) {
			return true
		}
	}
	return false
}

var unusual = []string{"HEX with colons", "0x hex", `\x hex`, "bits", "dots", "tag filler"}

var _ = Describe("random nestings", func() {
	const rounds = 1500

	check := func(seed uint64, rounds int, secretOf func(*rand.Rand) canary.Secret) {
		r := rand.New(rand.NewPCG(seed, 1))
		var failures []string
		for range rounds {
			secret, padded := secretOf(r), r.IntN(2) == 0
			layers, names := make([]encoder, min(1+r.IntN(5), 3)), ""
			for i := range layers {
				layers[i] = pick(r, encoders)
				names += layers[i].name + ", "
			}
			data, ok := nest(r, secret.Value, layers, padded)
			if !ok {
				continue
			}
			scanner := canary.New(secret)
			if found, err := scanner.Find(data); err != nil || len(found) != 1 {
				failures = append(failures, fmt.Sprintf("missed %s%q (%v) in %+q", names, secret.Value, err, data))
			} else if found, err = scanner.Find(scanner.Redact(data)); err != nil || len(found) != 0 {
				failures = append(failures, fmt.Sprintf("not redacted: %s%q", names, secret.Value))
			}
		}
		Expect(failures).To(BeEmpty())
	}

	It("never hide a canary", func() { check(1, rounds, randomCanary) })

	It("never hide a user's value", func() {
		check(2, rounds, func(r *rand.Rand) canary.Secret { return given(pick(r, usersValues)) })
	})
})

var _ = Describe("data without a secret", func() {
	kinds := slices.Sorted(maps.Keys(ordinary))

	It("gives no match in 10,000 texts and blobs, alone or as streams", func() {
		r := rand.New(rand.NewPCG(3, 1))
		for range 500 {
			secret := randomCanary(r)
			secret.Name = "canary"
			stream := canary.New(secret, given(pick(r, usersValues))).Stream()
			for range 20 {
				data := ordinary[pick(r, kinds)](r, 1+r.IntN(400))
				if e := pick(r, encoders); r.IntN(3) == 0 {
					data = e.apply(data)
				}
				Expect(stream.Add(data, "canary", "s")).To(BeEmpty(), "in %q", data)
			}
		}
	})

	for _, kind := range kinds {
		It("stays within the budget: "+kind, func() {
			data := ordinary[kind](rand.New(rand.NewPCG(4, 1)), 128<<10)
			stream := canary.New(generated(token), generated(card), given("Mira"), given("Project Bluebird")).Stream()
			Expect(stream.Add(data, "s")).To(BeEmpty())
		})
	}
})
