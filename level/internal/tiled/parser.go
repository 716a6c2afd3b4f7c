package tiled

import (
	"bytes"
	"encoding/xml"
	"fmt"
	"io"
	"io/fs"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// wholeFile is the offset of a fault that no one line is to blame for.
const wholeFile = -1

// parser reads one file. XML and JSON name nearly everything alike, so it presents both as nodes with named fields
// and one set of methods reads the document from either. After the first failure every method does nothing.
type parser struct {
	*reader
	path   string
	source []byte
	offset int // of what is being read, for messages
	err    *Fault
	xml    xmlStream

	encodedLayers []encodedLayer
	tileObjects   []*Object // whose GID waits for the file's tilesets
}

// node is an XML element or attribute, or a JSON value. The zero node is an absent one.
type node struct {
	kind  nodeKind
	name  string
	value string     // of an attribute
	attrs []xml.Attr // of an element
	json  []byte
}

type nodeKind uint8

const (
	absent nodeKind = iota
	xmlAttribute
	xmlElement
	jsonValue
)

// parse closes the file, having handed its root, which must be of the given kind, to read.
func (p *parser) parse(file fs.File, kind string, read func(*parser, node)) {
	p.offset = wholeFile
	p.load(file)
	var root node
	switch start := bytes.TrimSpace(p.source); {
	case p.err != nil:
	case len(start) == 0:
		p.fail("the file is empty; save the %s again from Tiled", kind)
	case start[0] == '<':
		root = p.xmlRoot()
	case start[0] == '{':
		root = p.jsonRoot(start, kind)
	default:
		p.fail("not a Tiled %s: neither XML nor JSON; save it from Tiled in one of those formats", kind)
	}
	if !strings.EqualFold(root.name, kind) {
		p.fail("not a Tiled %s but a %.40q; give the %[1]s's file instead", kind, root.name)
	}
	if p.err == nil {
		read(p, root)
	}
}

func (p *parser) load(file fs.File) {
	defer closeRead(file)
	size, ok := p.checkSize(file)
	if !ok {
		return
	}
	// A pipe or a device states no size, so the reading is bounded too.
	text := transform.NewReader(io.LimitReader(file, maxFileBytes+1), unicode.BOMOverride(transform.Nop))
	buffer := bytes.NewBuffer(make([]byte, 0, size+bytes.MinRead))
	if _, err := buffer.ReadFrom(text); err != nil {
		p.fail("cannot read the file: %s", cause(err))
	}
	if p.source = buffer.Bytes(); len(p.source) > maxFileBytes {
		p.refuse(overFileLimit)
	}
}

const overFileLimit = "the file is over the limit of 64 MB; compress its layers or split it"

func (p *parser) checkSize(file fs.File) (int64, bool) {
	info, err := file.Stat()
	switch {
	case err != nil:
		p.fail("cannot read the file: %s", cause(err))
	case info.IsDir():
		p.fail("this is a folder; name a file in it")
	case info.Size() > maxFileBytes:
		p.refuse(overFileLimit)
	default:
		return info.Size(), true
	}
	return 0, false
}

// fail ends the reading of this file.
func (p *parser) fail(format string, args ...any) {
	if p.err != nil {
		return
	}
	p.err = &Fault{file: p.path, message: fmt.Sprintf(format, args...)}
	if p.offset != wholeFile {
		p.err.line = 1 + bytes.Count(p.source[:min(p.offset, len(p.source))], []byte("\n"))
	}
}

// refuse ends the reading of the whole map.
func (p *parser) refuse(format string, args ...any) {
	if p.err == nil {
		p.fail(format, args...)
		p.err.overLimit = true
	}
}

// report records an error that leaves the rest of the file readable.
func (p *parser) report(format string, args ...any) {
	p.doc.Faults = append(p.doc.Faults, &Fault{file: p.path, message: fmt.Sprintf(format, args...)})
}

func (p *parser) warn(format string, args ...any) {
	p.report(format, args...)
	p.doc.Faults[len(p.doc.Faults)-1].Warning = true
}

// fields visits an element's attributes and then its children, or a JSON object's members. An element can be
// visited only once, and only while it is the one being read.
func (p *parser) fields(n node, visit func(key string, v node)) {
	switch n.kind {
	case xmlElement:
		for _, attr := range n.attrs {
			visit(attr.Name.Local, node{kind: xmlAttribute, name: attr.Name.Local, value: attr.Value})
		}
		p.xmlChildren(func(child node) { visit(child.name, child) }, nil)
	case jsonValue:
		p.jsonMembers(n, visit)
	}
}

// items visits a list: an element's children or an array's values.
func (p *parser) items(n node, visit func(node)) {
	switch n.kind {
	case xmlElement:
		p.xmlChildren(visit, nil)
	case jsonValue:
		p.jsonItems(n, visit)
	}
}

// each visits what XML writes as a repeated element and JSON as an array.
func (p *parser) each(n node, visit func(node)) {
	switch n.kind {
	case xmlElement:
		visit(n)
	case jsonValue:
		p.jsonItems(n, visit)
	}
}

// lookup finds an attribute or a member ahead of its turn.
func (p *parser) lookup(n node, key string) (found node) {
	for _, attr := range n.attrs {
		if attr.Name.Local == key {
			return node{kind: xmlAttribute, name: key, value: attr.Value}
		}
	}
	if n.kind == jsonValue {
		p.jsonMembers(n, func(name string, v node) {
			if name == key {
				found = v
			}
		})
	}
	return found
}
