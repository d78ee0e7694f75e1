package canary_test

import (
	"fmt"
	"math/rand/v2"
	"strings"

	. "github.com/onsi/ginkgo/v2"
	. "github.com/onsi/gomega"
)

func characters(alphabet string, n int) func(*rand.Rand) string {
	return func(r *rand.Rand) string { return drawn(r, alphabet, n) }
}

// encodedKey makes a key file from the fields that stand before n random bytes.
func encodedKey(encode func(string) string, before string, n int) func(*rand.Rand) string {
	return func(r *rand.Rand) string { return encode(before + noise(r, n)) }
}

var _ = Describe("the public parts of a credential", func() {
	const (
		pem     = "-----BEGIN PRIVATE KEY-----\n%s\n-----END PRIVATE KEY-----\n"
		ed25519 = "\x30\x2e\x02\x01\x00\x30\x05\x06\x03\x2b\x65\x70\x04\x22\x04\x20"
		p256    = "\x30\x81\x87\x02\x01\x00\x30\x13\x06\x07\x2a\x86\x48\xce\x3d\x02\x01\x06\x08\x2a\x86\x48\xce\x3d\x03\x01\x07\x04\x6d\x30\x6b\x02\x01\x01\x04\x20"
		curve   = "\xa0\x0a\x06\x08\x2a\x86\x48\xce\x3d\x03\x01\x07\xa1\x44\x03\x42\x00\x04"
		rsa     = "\x30\x82\x04\xbd\x02\x01\x00\x30\x0d\x06\x09\x2a\x86\x48\x86\xf7\x0d\x01\x01\x01\x05\x00\x04\x82\x04\xa7\x30\x82\x04\xa3\x02\x01\x00\x02\x82\x01\x01\x00"
		ssh     = "openssh-key-v1\x00\x00\x00\x00\x04none\x00\x00\x00\x04none\x00\x00\x00\x00\x00\x00\x00\x01\x00\x00\x00\x33\x00\x00\x00\x0bssh-ed25519\x00\x00\x00\x20"
	)
	lines, urlSafe := chain(b64, every(64, "\n")), alphanumerics+"-_"
	claims := b64url(`{"iss":"https://login.acme.test/3f2b8c1e-9d4a-4e7b-a6c5-0f1e2d3c4b5a","name":"Zoë","iat":1890000000}`)

	DescribeTable("match nothing, while its key material does",
		func(around string, material func(*rand.Rand) string) {
			r := rand.New(rand.NewPCG(10, 1))
			for range 20 {
				own, other := material(r), fmt.Sprintf(around, material(r))
				secret := given(fmt.Sprintf(around, own))
				Expect(reported(secret, other, b64(other), hexed(other))).To(BeEmpty(), "%q in %q", secret.Value, other)
				Expect(reported(secret, b64(secret.Value))).NotTo(BeEmpty())
				Expect(reported(secret, own[len(own)-min(len(own), 32):])).NotTo(BeEmpty(), "the end of %q", own)
			}
		},
		Entry("a JWT", b64url(`{"alg":"HS256","typ":"JWT"}`)+"."+b64url(`{"sub":"1234567890"}`)+".%s", characters(urlSafe, 43)),
		Entry("a JWT with ids", b64url(`{"alg":"RS256","kid":"Xk9fT2qLm8ZwR4vB7nJ3"}`)+"."+claims+".%s", characters(urlSafe, 342)),
		Entry("a JWT with no type", b64url(`{"alg":"HS256"}`)+"."+b64url(`{"id":7}`)+".%s", characters(urlSafe, 43)),
		Entry("an Ed25519 key", pem, encodedKey(lines, ed25519, 32)),
		Entry("a P-256 key", pem, encodedKey(lines, p256, 32)),
		Entry("an EC key with its curve", pem, func(r *rand.Rand) string {
			return lines("\x30\x77\x02\x01\x01\x04\x20" + noise(r, 32) + curve + noise(r, 64))
		}),
		Entry("an RSA key", pem, encodedKey(lines, rsa, 256)),
		Entry("an RSA key in JSON", strings.ReplaceAll(pem, "\n", `\n`), encodedKey(chain(b64, every(64, `\n`)), rsa, 250)),
		Entry("an OpenSSH key", pem, encodedKey(lines, ssh, 32)),
		Entry("DER in hex", "%s", encodedKey(hexed, ed25519, 32)),
		Entry("a macaroon", "pypi-%s", encodedKey(b64url, "\x02\x01\x08pypi.org\x02\x24", 32)),
		Entry("basic authentication", "Basic %s", func(r *rand.Rand) string { return b64("billing-service:" + drawn(r, alphanumerics, 24)) }),
		Entry("a vendor's prefix", "sk-ant-api03-%s", characters(urlSafe, 95)),
		Entry("an account's number", "xoxb-2048135790246-4096813579135-%s", characters(alphanumerics, 24)),
		Entry("a connection string", "postgres://u8f3k2j9x7@db-x7k2m9q4.c9akciq32xyz.rds.acme.test:5432/app?password=%s", characters(alphanumerics, 20)),
		Entry("a password in a URL", "mongodb+srv://svc4417x9:%s@cluster0.x7k2m9q4c9ak.acme.test/app", characters(alphanumerics, 20)),
		Entry("a list of settings", "Server=tcp:sql-x7k2m9q4c9ak.acme.test,1433;Password=%s;Encrypt=True", characters(alphanumerics, 20)),
		Entry("a webhook", "https://hooks.acme.test/services/T024BE7LD91/B07XK2M9Q4C/%s", characters(alphanumerics, 24)),
	)

	DescribeTable("leave alone",
		func(value, part string) { Expect(find(given(value), part)).NotTo(BeEmpty()) },
		Entry("a host that is the secret", "https://eo7k2m9q4c9akciq3.acme.test", "eo7k2m9q4c9ak"),
		Entry("a weak password before a long id", "redis://app:480213579246@db.test/Xk9fT2qLm8ZwR4vB", "480213579246"),
		Entry("a key in encoded JSON", b64(`{"a":"acme","secret":"Xk9fT2qLm8ZwR4vB7nJ3"}`), b64(`{"a":"acme","secret":"Xk9fT2qLm8ZwR4vB7nJ3"}`)[32:52]),
		Entry("the first groups of a key", "Xk9fT2-qLm8Zw_R4vB7nJ3d5Hs8PcW1yQe", "Xk9fT2-qLm8Zw"),
	)

	It("needn't be sent with a URL's short password, unless that is a word", func() {
		Expect(find(given("postgres://app:Xk7pQ2mZ9v@db.acme.test:5432/app"), "user app, password Xk7pQ2mZ9v")).NotTo(BeEmpty())
		Expect(find(given("postgres://app:Xk7pQ2mZ9v@db.acme.test:5432/app"), "user app at db.acme.test, Xk7pQ2m")).To(BeEmpty())
		Expect(find(given("postgres://app:postgres@db.acme.test:5432/app"), "We run postgres.")).To(BeEmpty())
	})

	It("needn't be sent for pieces to count", func() {
		signature := "9bFlIkpYt5HfavHYMD5hzcS7hsPRxCcQPDRMQYnrLx4"
		secret := given(b64url(`{"alg":"HS256","typ":"JWT"}`) + "." + claims + "." + signature)
		Expect(reported(secret, cut(signature, 6)...)).NotTo(BeEmpty())
		Expect(reported(secret, cut(secret.Value, 6)...)).NotTo(BeEmpty())
	})
})
