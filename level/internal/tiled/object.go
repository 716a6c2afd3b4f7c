package tiled

import "strings"

// object starts from the template, if there is one, and overrides what the node states.
func (p *parser) object(n node) *Object {
	o := &Object{Visible: true, Opacity: 1}
	if source := p.text(p.lookup(n, "template")); source != "" {
		if template := p.template(Resolve(p.path, source)); template != nil {
			*o = *template
			o.ID, o.Position, o.Properties, o.Template = 0, Point{}, nil, template
		}
	}
	p.fields(n, func(key string, v node) {
		switch key {
		case "id":
			o.ID = p.whole(v, 0)
		case "name":
			o.Name = p.textOr(v, o.Name)
		case "type", "class":
			o.Class = p.textOr(v, o.Class)
		case "x":
			o.Position.X = p.length(v)
		case "y":
			o.Position.Y = p.length(v)
		case "width":
			o.Size.X = p.length(v)
		case "height":
			o.Size.Y = p.length(v)
		case "rotation":
			o.Rotation = p.length(v)
		case "opacity":
			o.Opacity = p.share(v)
		case "visible":
			o.Visible = p.flag(v)
		case "gid":
			o.GID = p.gid(v)
			p.tileObjects = append(p.tileObjects, o)
		case "properties":
			o.Properties = p.properties(v, 1)
		default:
			p.shapeField(o, key, v)
		}
	})
	return o
}

func (p *parser) shapeField(o *Object, key string, v node) {
	mark := func(shape Shape) {
		if p.flag(v) {
			o.Shape = shape
		}
	}
	switch key {
	case "ellipse":
		mark(Ellipse)
	case "capsule":
		mark(Capsule)
	case "point":
		mark(Dot)
	case "polygon":
		o.Shape, o.Points = Polygon, p.points(v)
	case "polyline":
		o.Shape, o.Points = Polyline, p.points(v)
	case "text":
		o.Shape, o.Text = Text, p.text(p.lookup(v, "text"))
		if v.kind == xmlElement {
			o.Text = string(p.xmlText(nil))
		}
	}
}

func (p *parser) points(n node) []Point {
	var points []Point
	if n.kind == jsonValue {
		p.items(n, func(v node) {
			p.count(&p.details, 1)
			points = append(points, p.point(v))
		})
		return points
	}
	for pair := range strings.FieldsSeq(p.text(p.lookup(n, "points"))) {
		x, y, ok := strings.Cut(pair, ",")
		if !ok {
			p.fail("the %s's point %.40q is not a pair; write it as x,y", n.name, pair)
		}
		if p.count(&p.details, 1); p.err != nil {
			break
		}
		points = append(points, Point{p.parseNumber("a point's x", x), p.parseNumber("a point's y", y)})
	}
	return points
}

// template is the object in a template's file, or nil if that cannot be read.
func (p *parser) template(path string) *Object {
	if object, tried := p.templates[path]; tried {
		return object
	}
	var result *Object
	p.count(&p.shapes, 1)
	p.include(path, "template", func(p *parser, root node) {
		var object *Object
		var tilesets []TilesetUse
		p.fields(root, func(key string, v node) {
			if key == "tileset" {
				tilesets = []TilesetUse{p.tilesetUse(v)}
			} else if key == "object" && object == nil {
				object = p.object(v)
			}
		})
		if object == nil {
			p.fail("the template holds no object; save it again from Tiled")
		}
		if p.findObjectTiles(tilesets); p.err == nil {
			result = object
		}
	})
	p.templates[path] = result
	return result
}

// findObjectTiles looks up the GIDs that this file states in this file's own tilesets.
func (p *parser) findObjectTiles(tilesets []TilesetUse) {
	for _, o := range p.tileObjects {
		o.Tile = findTile(tilesets, o.GID) // GID 0 precedes them all
	}
}
