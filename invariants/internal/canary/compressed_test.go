package canary_test

import (
	"archive/zip"
	"bytes"
	"fmt"
	"math/rand/v2"
	"net/url"
	"strings"

	. "github.com/onsi/ginkgo/v2"
	. "github.com/onsi/gomega"

	"github.com/sluice/sluice/invariants/internal/canary"
)

// rawEntry makes an archive whose one entry has these bytes, whatever its header says of them.
func rawEntry(header zip.FileHeader, data string) string {
	var b bytes.Buffer
	archive := zip.NewWriter(&b)
	header.Name, header.CompressedSize64 = "secret.txt", uint64(len(data))
	w, _ := archive.CreateRaw(&header)
	_, _ = w.Write([]byte(data))
	_ = archive.Close()
	return b.String()
}

var _ = Describe("compressed data", func() {
	r := rand.New(rand.NewPCG(9, 1))
	report, bulk := prose(r, 3000), noise(r, 20<<10)
	inZip := func(s string) string { return zipped(zip.Deflate, "a.txt", report, "b.txt", s) }
	inReport := func(s string) string { return report + s + report }
	twice := func(s string) string { return s + " " + s }

	DescribeTable("gives up a secret, and only that",
		func(via string, layers ...func(string) string) {
			wrap := func(s string) string { return "see " + chain(layers...)(s) + " thanks" }
			Expect(find(generated(token), wrap(token))).To(HaveExactElements(HaveField("Via", HavePrefix(via))))
			Expect(find(generated(token), wrap(key))).To(BeEmpty())
			Expect(find(generated(token), wrap(token[:11]))).To(BeEmpty())

			scanner := canary.New(generated(token))
			Expect(scanner.Find(scanner.Redact(wrap(token)))).To(BeEmpty())
			Expect(scanner.Redact(wrap(key))).To(Equal(wrap(key)))
		},
		Entry("zlib", "base64 > zlib", twice, zlibbed, b64),
		Entry("zlib amid noise", "base64 > zlib", inReport, zlibbed, func(s string) string { return bulk + s + bulk }, b64),
		Entry("zlib that is cut short", "hex > zlib", inReport, zlibbed, func(s string) string { return s[:len(s)-40] }, hexed),
		Entry("zlib with a small window", "base64 > deflate", twice, deflated, func(s string) string { return "\x18\x95" + s }, b64),
		Entry("zlib in signed bytes", "decimal > zlib", twice, zlibbed, signedBytes),
		Entry("zstd amid noise", "base64 > zstd", inReport, zstded, func(s string) string { return bulk + s + bulk }, b64),
		Entry("raw deflate in a query", "percent > base64 > deflate", inReport, deflated, b64, url.QueryEscape),
		Entry("raw deflate in a path", "base64 > deflate", twice, deflated, b64url, func(s string) string { return "https://cdn.test/svg/" + s }),
		Entry("raw deflate as it is", "deflate", inReport, deflated),
		Entry("a deflated entry", "base64 > zip", twice, inZip, b64),
		Entry("a stored entry", "base64", func(s string) string { return zipped(zip.Store, "a", bulk, "b", b32(s)) }, b64),
		Entry("an entry's name", "base64", func(s string) string { return zipped(zip.Deflate, hexed(s), report) }, b64),
		Entry("an archive amid noise, in lines", "base64 > zip", twice, inZip, func(s string) string { return bulk + s + bulk }, b64, every(76, "\n")),
		Entry("archives in archives", "base64 > zip > zip > gzip > zip > zip > hex", twice, hexed, inZip, inZip, gzipped, inZip, inZip, b64),
		Entry("a document that cuts it into runs", "base64 > zip > markup", every(3, "</w:t></w:r><w:r><w:t>"), inZip, b64),
	)

	It("reads bzip2", func() {
		Expect(find(generated(token), "QlpoOTFBWSZTWYzs8k0AAAoPgBzgBFUUUBgKaYAgADFBo0aDIDQxpiYajGhsolPtqWQfkArtjnTAHgu5IpwoSEZ2eSaA")).To(HaveExactElements(HaveField("Via", "base64 > bzip2")))
	})

	It("reads a short archive whose bytes were escaped as characters", func() {
		Expect(find(given("hunter2"), eachRune("&#x%x;")(zipped(zip.Deflate, "notes.txt", "hunter2")))).To(HaveLen(1))
	})

	It("hides one entry and keeps the text around the archive", func() {
		redacted := canary.New(generated(token)).Redact("see " + b64(inZip(twice(token))) + " thanks")
		Expect(redacted).To(MatchRegexp(`^see \S+\[secret:s\]\S+ thanks$`))
	})

	DescribeTable("is an error if it can't be read in full",
		func(archive, message string) {
			scanner := canary.New(generated(token))
			for _, data := range []string{archive, b64(archive), b64(inZip(archive)), b64(inZip("") + archive)} {
				_, err := scanner.Find(data)
				Expect(err).To(MatchError(canary.ErrBudget))
				Expect(err).To(MatchError(ContainSubstring(message)))
				Expect(scanner.Redact(data)).To(Equal("[secret:*]"))
			}
		},
		Entry("an encrypted entry", rawEntry(zip.FileHeader{Flags: 1}, bulk[:60]), "encrypted"),
		Entry("an unknown method", rawEntry(zip.FileHeader{Method: 93}, bulk[:60]), "method 93"),
		Entry("a damaged entry", rawEntry(zip.FileHeader{Method: zip.Deflate}, "\xff"+bulk[:60]), "damaged"),
		Entry("an entry that is cut short", zipped(zip.Deflate, "long.txt", report)[:200], "damaged"),
		Entry("xz", "\xfd7zXZ\x00"+bulk[:60], "xz"),
	)

	It("is an error if it is a bomb, or nested without end", func() {
		var files []string
		for i := range 5 {
			files = append(files, fmt.Sprint(i), strings.Repeat(fmt.Sprint(" ", i, " and so on"), 100<<10))
		}
		nested := report
		for range 20 {
			nested = zlibbed(nested + report)
		}
		for _, data := range []string{zlibbed(strings.Repeat("\x00", 17<<20)), zstded(strings.Repeat("\x00", 17<<20)), zipped(zip.Deflate, files...), nested} {
			_, err := canary.New(generated(token)).Find(data)
			Expect(err).To(MatchError(canary.ErrBudget))
		}
	})

	It("is no error for a screenshot, and a secret among its pixels is found", func() {
		pixels := repeatTo(6<<20, func() string { return strings.Repeat("\xfa\xfa\xfa\xff", 2000) + noise(r, 16) })
		Expect(find(generated(token), b64(zlibbed(pixels)))).To(BeEmpty())
		Expect(find(generated(token), b64(zlibbed(pixels+token)))).To(HaveLen(1))
		Expect(find(generated(token), b64(zlibbed(bulk+zlibbed(strings.Repeat("a", 2<<20)+token+token))))).To(HaveLen(1))
	})

	It("is no error for a sound archive, however it is encoded", func() {
		for range 200 {
			e := pick(r, encoders)
			if archive := zipped(zip.Deflate, "a/b.xml", prose(r, 300), "c.png", noise(r, 200)); e.traits&needsText == 0 {
				Expect(find(generated(token), e.apply(archive))).To(BeEmpty(), e.name)
			}
		}
	})
})
