// Package canary finds secrets in data, however they were encoded on the way.
//
// The search has two halves. Each secret is spelled in advance in a few forms, and data is compared with them by
// letters and digits alone, in both directions and under ROT13, so that case, separators, reversal, ROT13 and one
// layer of base64, base32 or hex cost a single pass. Further layers are peeled by decoders, which pass on only what
// looks like text or is compressed, and each result, a view, is searched like the data itself.
//
// # False matches
//
// Enough data holds any four characters somewhere. So a part, or a chain of pieces, must be unlikely by
// chance even given all the places where it could have been. The scanner adds up the bits that its random
// characters carry. It subtracts the bits that it takes to name each piece's effect, encoding, place and
// length. A match needs 20 bits to be left. chance.go has the derivation.
//
// The bound is then 2 in a million. So small a chance can't be counted, so the tests ask for 6 bits in place
// of 20, where the bound is 1 in 32.
//
// # Public parts
//
// These parts of a credential don't count as random:
//
//   - base64 or hex of bytes that aren't random: a JWT's header and claims; the fields of a DER or OpenSSH
//     key.
//   - the public key in a private key's file, in PEM.
//   - the scheme, user and host, if the secret is elsewhere: a connection string, a webhook's URL.
//   - words, and short ids before the key: sk-ant-api03-, an account's number.
//
// # What it misses
//
//   - a paraphrase, a cipher, or compression that it doesn't recognise, such as Brotli;
//   - what follows the damage in a gzip or zlib stream, or the first chunk of a PNG;
//   - an order of layers that destroys the secret, such as changing the case of base64 of gzip, or separators
//     inside character codes;
//   - base64 whose case was changed, under more than one further layer;
//   - a short value that doesn't stand apart: 148215 is not the PIN 4821;
//   - parts too ordinary to tell from chance, such as a card's groups of four digits among many other
//     numbers, or four characters at a time glued into tens of kilobytes of text;
//   - a secret that was encoded twice, or compressed, and then cut into small pieces.
package canary
