package tiled

import (
	"bytes"
	"encoding/xml"
	"errors"
	"io"

	"github.com/coyote/coyote/internal/breath"
)

// maxElementDepth is more than groups, properties and the elements between them can add up to within their limits.
const maxElementDepth = 8 * maxNesting

const tokensPerBreath = 32

// xmlStream is the state of an XML file, which is read once from start to end.
type xmlStream struct {
	input   *bytes.Reader
	decoder *xml.Decoder
	depth   int
	tokens  int
}

func (p *parser) xmlRoot() node {
	p.xml.input = bytes.NewReader(p.source)
	p.xml.decoder = xml.NewDecoder(p.xml.input)
	// The text is UTF-8 by now, whatever its declaration says.
	p.xml.decoder.CharsetReader = func(_ string, input io.Reader) (io.Reader, error) { return input, nil }
	for p.err == nil {
		if start, ok := p.xmlToken().(xml.StartElement); ok {
			return node{kind: xmlElement, name: start.Name.Local, attrs: start.Attr}
		}
	}
	return node{}
}

func (p *parser) xmlToken() xml.Token {
	if crowdedTag(p.source[len(p.source)-p.xml.input.Len():]) {
		p.refuse("an element is over the limit of 10,000 attributes; save the file again from Tiled")
		return nil
	}
	if p.xml.tokens++; p.xml.tokens%tokensPerBreath == 0 {
		breath.Take()
	}
	token, err := p.xml.decoder.Token()
	p.offset = len(p.source) - p.xml.input.Len()
	if syntax, ok := errors.AsType[*xml.SyntaxError](err); ok {
		p.fail("broken XML: %.100s; repair it, or save it again from Tiled as UTF-8", syntax.Msg)
	} else if err != nil {
		p.fail("broken XML: %.100s; save it again from Tiled", err)
	}
	switch token.(type) {
	case xml.StartElement:
		if p.xml.depth++; p.xml.depth > maxElementDepth {
			p.checkNesting(p.xml.depth, "elements")
		}
	case xml.EndElement:
		p.xml.depth--
	}
	return token
}

// crowdedTag reports whether the tag being entered has more attributes than the decoder, which keeps them all, should
// be given.
func crowdedTag(rest []byte) bool {
	tag, _, _ := bytes.Cut(bytes.TrimPrefix(rest, []byte("<")), []byte("<"))
	return len(tag) > maxListed && bytes.Count(tag, []byte(`"`))+bytes.Count(tag, []byte("'")) > 2*maxListed &&
		bytes.Count(tag, []byte("=")) > maxListed
}

// xmlChildren reads to the end of the element just opened. Whatever a visit leaves unread is passed over.
func (p *parser) xmlChildren(visit func(node), text *[]byte) {
	for depth := p.xml.depth; p.err == nil && p.xml.depth >= depth; {
		switch token := p.xmlToken().(type) {
		case xml.StartElement:
			if p.xml.depth == depth+1 && visit != nil {
				visit(node{kind: xmlElement, name: token.Name.Local, attrs: token.Attr})
			}
		case xml.CharData:
			if p.xml.depth == depth && text != nil {
				*text = append(*text, token...)
			}
		}
	}
}

// xmlText reads to the end of the element just opened, visiting its children if asked, and returns its own text.
func (p *parser) xmlText(visit func(node)) []byte {
	var text []byte
	p.xmlChildren(visit, &text)
	return text
}

// xmlBulkText is xmlText for cell data. That is most of a map, so it is taken in place when it needs no unescaping,
// rather than copied byte by byte through the decoder.
func (p *parser) xmlBulkText(visit func(node)) []byte {
	rest := p.source[p.offset:]
	end := bytes.IndexAny(rest, "<&")
	if selfClosed := p.source[p.offset-2] == '/'; selfClosed || end < 0 || !bytes.HasPrefix(rest[end:], []byte("</")) {
		return p.xmlText(visit)
	}
	p.xml.input.Reset(rest[end:])
	p.xmlChildren(nil, nil)
	return rest[:end]
}
