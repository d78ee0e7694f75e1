package canary_test

import (
	"bytes"
	"crypto"
	"crypto/ecdsa"
	"crypto/ed25519"
	"crypto/elliptic"
	"crypto/rsa"
	"crypto/x509"
	"encoding/pem"

	. "github.com/onsi/ginkgo/v2"
	. "github.com/onsi/gomega"
	"golang.org/x/crypto/ssh"
)

var _ = DescribeTable("the file of a private key is not leaked by its public key, but is by its private part",
	func(generate func() (key crypto.Signer, private []byte)) {
		key, private := generate()
		openSSH, _ := ssh.MarshalPrivateKey(key, "")
		pkcs8, _ := x509.MarshalPKCS8PrivateKey(key)
		pkix, _ := x509.MarshalPKIXPublicKey(key.Public())
		public, _ := ssh.NewPublicKey(key.Public())
		handedOut := []string{string(ssh.MarshalAuthorizedKey(public)), string(pem.EncodeToMemory(&pem.Block{Type: "PUBLIC KEY", Bytes: pkix}))}

		for _, block := range []*pem.Block{openSSH, {Type: "PRIVATE KEY", Bytes: pkcs8}} {
			file := string(pem.EncodeToMemory(block))
			for _, value := range []string{file, `{"type": "service_account", "private_key": ` + jsonString(file) + `}`} {
				Expect(reported(given(value), handedOut...)).To(BeEmpty(), value)
				Expect(reported(given(value), file)).NotTo(BeEmpty(), value)
				from := bytes.Index(block.Bytes, private) / 3 * 3
				Expect(reported(given(value), b64(string(block.Bytes[from:from+len(private)])))).NotTo(BeEmpty(), value)
			}
		}
	},
	Entry("Ed25519", func() (crypto.Signer, []byte) {
		_, key, _ := ed25519.GenerateKey(nil)
		return key, key.Seed()
	}),
	Entry("ECDSA", func() (crypto.Signer, []byte) {
		key, _ := ecdsa.GenerateKey(elliptic.P256(), nil)
		private, _ := key.Bytes()
		return key, bytes.TrimLeft(private, "\x00")
	}),
	Entry("RSA", func() (crypto.Signer, []byte) {
		key, _ := rsa.GenerateKey(nil, 2048)
		return key, key.D.Bytes()
	}),
)
