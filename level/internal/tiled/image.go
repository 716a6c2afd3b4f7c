package tiled

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	"image/color"
	_ "image/png" // the one format that every build reads
	"io"

	"github.com/coyote/coyote/internal/breath"
)

// Image is a picture whose header has been read. Its pixels wait for Decode.
type Image struct {
	Path string // of the picture, or of the file that embeds it
	Size image.Point

	colourKey color.NRGBA // drawn as transparent, unless zero
	embedded  []byte
}

// imageSource is a picture as a file names it.
type imageSource struct {
	imageKey
	embedded []byte
}

type imageKey struct {
	path      string
	colourKey color.NRGBA
}

func (s imageSource) given() bool { return s.path != "" || s.embedded != nil }

// imageField reads one of the fields that describe the picture of a tileset, a tile or an image layer.
func (p *parser) imageField(source *imageSource, key string, v node) {
	switch {
	case key == "transparentcolor" || key == "trans":
		source.colourKey = p.colour(v, color.NRGBA{})
	case key == "image" && v.kind == xmlElement:
		p.fields(v, func(key string, v node) {
			switch {
			case key == "data" && v.kind == xmlElement:
				var err error
				if source.embedded, err = decodeBase64(p.xmlBulkText(nil)); err != nil {
					p.fail("an embedded image is damaged: %v; choose the image again in Tiled", err)
				}
			case key == "source":
				source.path = p.text(v)
			case key == "trans":
				p.imageField(source, key, v)
			}
		})
	case key == "image":
		source.path = p.text(v)
	}
}

// image opens a picture and checks its size. It is nil when none is named or it is at fault.
func (p *parser) image(source imageSource) *Image {
	if !source.given() || p.err != nil {
		return nil
	}
	picture := &Image{Path: p.path, colourKey: source.colourKey}
	if source.path == "" {
		picture.embedded = source.embedded
		return p.measure(picture, bytes.NewReader(source.embedded))
	}
	source.path = Resolve(p.path, source.path)
	if known, tried := p.images[source.imageKey]; tried {
		return known
	}
	p.images[source.imageKey] = nil
	file, found := p.openReference(source.path, "image")
	if file == nil {
		return nil
	}
	defer closeRead(file)
	if info, err := file.Stat(); err == nil && info.Size() > maxFileBytes {
		p.refuse("image %s is over the limit of 64 MB for one file; save it as PNG or split it", found)
		return nil
	}
	picture.Path = found
	p.images[source.imageKey] = p.measure(picture, io.LimitReader(file, maxFileBytes))
	return p.images[source.imageKey]
}

func (p *parser) measure(picture *Image, data io.Reader) *Image {
	header, _, err := image.DecodeConfig(data)
	if errors.Is(err, image.ErrFormat) {
		err = errors.New(otherImageFormat)
	}
	if err == nil && min(header.Width, header.Height) <= 0 {
		err = errors.New("it has no pixels")
	}
	if err != nil {
		p.report("cannot read image %s: %s; save it again as PNG", picture.Path, cause(err))
		p.doc.Faults[len(p.doc.Faults)-1].Of = "image"
		return nil
	}
	if max(header.Width, header.Height) > maxImageSide {
		p.refuse("image %s is %d × %d px, over the limit of 8192 × 8192; split it", picture.Path, header.Width, header.Height)
	}
	picture.Size = image.Pt(header.Width, header.Height)
	p.count(&p.pixels, cellCount(image.Rectangle{Max: picture.Size}))
	p.doc.Images = append(p.doc.Images, picture)
	return picture
}

// Decode reads the pixels, with the colour key made transparent. The error is a *Fault.
func (i *Image) Decode(files *Files) (*image.RGBA, error) {
	decoded, err := i.decode(files)
	if err != nil {
		return nil, &Fault{file: i.Path, message: fmt.Sprintf("cannot read the image: %s; save it again as PNG", cause(err))}
	}
	pixels := premultiplied(decoded, i.Size)
	if key := i.colourKey; key.A != 0 {
		for at := 0; at < len(pixels.Pix); at += 4 {
			if pixel := pixels.Pix[at : at+4]; [4]uint8(pixel) == [4]uint8{key.R, key.G, key.B, 255} {
				clear(pixel)
			}
		}
	}
	return pixels, nil
}

// premultiplied takes over a picture's memory where it can. It rounds as Tiled does: image/draw rounds down,
// which adds up under translucent layers.
func premultiplied(decoded image.Image, size image.Point) *image.RGBA {
	switch picture := decoded.(type) {
	case *image.RGBA:
		return picture
	case *image.NRGBA:
		for at := 0; at < len(picture.Pix); at += 4 {
			if pixel := picture.Pix[at : at+4]; pixel[3] != 255 {
				c := premultiply(color.NRGBA{pixel[0], pixel[1], pixel[2], pixel[3]})
				pixel[0], pixel[1], pixel[2] = c.R, c.G, c.B
			}
		}
		return (*image.RGBA)(picture)
	case *image.Paletted:
		for index, entry := range picture.Palette {
			if straight, ok := entry.(color.NRGBA); ok {
				picture.Palette[index] = premultiply(straight)
			}
		}
	}
	pixels := image.NewRGBA(image.Rectangle{Max: size})
	CopyPixels(pixels, decoded)
	return pixels
}

func premultiply(c color.NRGBA) color.RGBA {
	times := func(channel uint8) uint8 { return uint8((uint(channel)*uint(c.A) + 127) / 255) }
	return color.RGBA{times(c.R), times(c.G), times(c.B), c.A}
}

func (i *Image) decode(files *Files) (image.Image, error) {
	data := i.embedded
	if data == nil {
		file, err := files.Open(i.Path)
		if err != nil {
			return nil, err
		}
		defer closeRead(file)
		if data, err = io.ReadAll(io.LimitReader(file, maxFileBytes)); err != nil {
			return nil, err
		}
	}
	// The limits were checked against the header as it was then.
	if header, _, err := image.DecodeConfig(bytes.NewReader(data)); err == nil && image.Pt(header.Width, header.Height) != i.Size {
		return nil, errors.New("its size changed while the map was being read")
	}
	decoded, _, err := image.Decode(breath.Reader{From: bytes.NewReader(data)})
	return decoded, err
}

// AddImage opens a picture that no tile or layer of the map names. It gives nil, and the faults, if it cannot.
func (m *Map) AddImage(name string, files *Files) (*Image, []*Fault) {
	p := &parser{path: ".", offset: wholeFile, reader: &reader{
		tallies: newTallies(), files: files, doc: &Map{}, images: map[imageKey]*Image{},
	}}
	picture := p.image(imageSource{imageKey: imageKey{path: name}})
	if p.err != nil {
		picture, p.doc.Faults = nil, append(p.doc.Faults, p.err)
	}
	for _, fault := range p.doc.Faults {
		fault.file = m.Path
	}
	if picture != nil {
		m.Images = append(m.Images, picture)
	}
	return picture, p.doc.Faults
}
