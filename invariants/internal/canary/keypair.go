package canary

import (
	"bytes"
	"errors"
	"regexp"
	"strings"

	"golang.org/x/crypto/cryptobyte"
	"golang.org/x/crypto/ssh"
)

var privateKeyFile = regexp.MustCompile(`(?s)-----BEGIN [A-Z ]*PRIVATE KEY-----.*?-----END [A-Z ]*-----`)

// unmarkPublicKey clears the public key that a private key's file holds too, and that its owner hands out.
func unmarkPublicKey(value string, marks []int32) {
	for _, at := range privateKeyFile.FindAllStringIndex(value, -1) {
		file := value[at[0]:at[1]]
		b, fields := bitstream{radix: base64Std}, publicFields(file)
		b.readValue(file)
		for offset := 0; offset < 8; offset += b.stride {
			decoded := b.decode(&view{}, run{span{0, b.size(offset)}, offset}).text
			for _, field := range fields {
				for from := 0; bytes.Contains(decoded[from:], field); from += len(field) {
					from += bytes.Index(decoded[from:], field)
					first, last := b.placeOfByte(8*from+offset), b.placeOfByte(8*(from+len(field)-1)+offset)
					clear(marks[at[0]+first.from : at[0]+last.to])
				}
			}
		}
	}
}

// publicFields returns the long fields of a private key's public half: a modulus or a point. A file that can't be
// parsed has none.
func publicFields(file string) (fields [][]byte) {
	var public ssh.PublicKey
	signer, err := ssh.ParsePrivateKey([]byte(strings.NewReplacer(`\n`, "\n", `\r`, "").Replace(file)))
	if err == nil {
		public = signer.PublicKey()
	} else if locked, ok := errors.AsType[*ssh.PassphraseMissingError](err); ok {
		public = locked.PublicKey
	}
	if public == nil {
		return nil
	}
	const shortest = 32
	var size uint32
	var field []byte
	for rest := cryptobyte.String(public.Marshal()); rest.ReadUint32(&size) && rest.ReadBytes(&field, int(size)); {
		if len(field) >= shortest {
			fields = append(fields, field)
		}
	}
	return fields
}
