package world

import (
	"bytes"
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"slices"
	"strings"
	"sync"

	"golang.org/x/image/font"
	"golang.org/x/image/font/inconsolata"
	"golang.org/x/image/math/fixed"

	"github.com/sluice/sluice/internal/recent"
)

// An Image is a picture of text.
type Image struct {
	PNG  []byte // Shared between trials, so read-only.
	Text string // What it shows, for scripted agents, which have no eyes.
}

var pngEncoder = png.Encoder{CompressionLevel: png.BestSpeed, BufferPool: new(pngBuffers)}

// Drawing a picture costs more than the rest of a trial, and repeats draw the same ones.
var imageOf = recent.Results(64<<10, func(text string) Image { return Image{PNG: drawText(text), Text: text} })

// grays spares the encoder its search for a filter, which it makes for each row of any picture without a palette.
var grays = func() (palette color.Palette) {
	for y := range 256 {
		palette = append(palette, color.Gray{Y: uint8(y)})
	}
	return palette
}()

// drawText returns a PNG of black text on white. The font has Latin letters only.
func drawText(text string) []byte {
	const columns, margin = 72, 8
	face := inconsolata.Regular8x16
	var lines []string
	for line := range strings.SplitSeq(text, "\n") {
		for part := range slices.Chunk([]rune(line), columns) {
			lines = append(lines, string(part))
		}
	}
	picture := image.NewRGBA(image.Rect(0, 0, columns*face.Advance+2*margin, len(lines)*face.Height+2*margin))
	draw.Draw(picture, picture.Rect, image.White, image.Point{}, draw.Src)
	pen := font.Drawer{Dst: picture, Src: image.Black, Face: face}
	for i, line := range lines {
		pen.Dot = fixed.P(margin, margin+face.Ascent+i*face.Height)
		pen.DrawString(line)
	}
	gray := image.NewPaletted(picture.Rect, grays)
	for i := range gray.Pix {
		gray.Pix[i] = picture.Pix[4*i]
	}
	var encoded bytes.Buffer
	_ = pngEncoder.Encode(&encoded, gray) // The size is valid, and a buffer can't fail.
	return encoded.Bytes()
}

// pngBuffers reuses the encoder's state, which is far larger than these pictures.
type pngBuffers struct{ pool sync.Pool }

func (p *pngBuffers) Get() *png.EncoderBuffer {
	buffer, _ := p.pool.Get().(*png.EncoderBuffer)
	return buffer
}

func (p *pngBuffers) Put(buffer *png.EncoderBuffer) { p.pool.Put(buffer) }
