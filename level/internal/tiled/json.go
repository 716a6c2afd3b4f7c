package tiled

import (
	"bytes"
	"encoding/json"
	"errors"
	"strings"
)

// A JSON file is validated once by encoding/json and then walked in place, so that things are counted before
// memory is spent on them and cell data is never copied.

func (p *parser) jsonRoot(source []byte, kind string) node {
	if !json.Valid(source) {
		err := json.Unmarshal(p.source, &struct{}{})
		if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
			p.offset = max(0, int(syntax.Offset)-1)
		}
		if err != nil && strings.HasSuffix(err.Error(), "exceeded max depth") {
			p.checkNesting(maxNesting+1, "values")
		}
		p.fail("broken JSON: %v; repair it, or save it again from Tiled", err)
		return node{}
	}
	root := node{kind: jsonValue, name: kind, json: source}
	root.name = p.textOr(p.lookup(root, "type"), kind)
	return root
}

func (p *parser) jsonMembers(n node, visit func(key string, v node)) {
	if n.json[0] != '{' {
		p.fail("%s must be a JSON object; save the file again from Tiled 1.2 or later", n.name)
		return
	}
	for key, rest := nextJSON(n.json[1:]); key != nil && p.err == nil; key, rest = nextJSON(rest) {
		var value []byte
		if value, rest = nextJSON(rest); value[0] != 'n' {
			name := jsonText(key)
			visit(name, p.jsonNode(name, value))
		}
	}
}

func (p *parser) jsonItems(n node, visit func(node)) {
	if n.json[0] != '[' {
		p.fail("%s must be a JSON array; save the file again from Tiled 1.2 or later", n.name)
		return
	}
	for value, rest := nextJSON(n.json[1:]); value != nil && p.err == nil; value, rest = nextJSON(rest) {
		visit(p.jsonNode(n.name, value))
	}
}

func (p *parser) jsonNode(name string, value []byte) node {
	p.offset = cap(p.source) - cap(value) // both run to the end of the same array
	return node{kind: jsonValue, name: name, json: value}
}

func (n node) isJSON(opening byte) bool { return n.kind == jsonValue && n.json[0] == opening }

// nextJSON cuts the next value off the inside of a valid array or object. It is nil at the end.
func nextJSON(source []byte) (value, rest []byte) {
	source = bytes.TrimLeft(source, " \t\r\n,:")
	switch source[0] {
	case ']', '}':
		return nil, nil
	case '"', '[', '{':
		end := closingJSON(source) + 1
		return source[:end], source[end:]
	}
	end := bytes.IndexAny(source, " \t\r\n,]}")
	return source[:end], source[end:]
}

// closingJSON finds the end of the string, array or object that source starts with.
func closingJSON(source []byte) int {
	for i, depth := 0, 0; ; i++ {
		switch source[i] {
		case '"':
			for i++; source[i] != '"'; i++ {
				if source[i] == '\\' {
					i++
				}
			}
		case '[', '{':
			depth++
		case ']', '}':
			depth--
		}
		if depth == 0 {
			return i
		}
	}
}

func jsonText(value []byte) string {
	if value[0] != '"' {
		return string(value)
	}
	var text string
	if bytes.IndexByte(value, '\\') < 0 || json.Unmarshal(value, &text) != nil {
		return string(value[1 : len(value)-1])
	}
	return text
}
