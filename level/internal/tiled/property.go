package tiled

import "cmp"

// properties reads a list of properties, or the members of a class value, which JSON writes as a plain object.
func (p *parser) properties(n node, depth int) []Property {
	p.checkNesting(depth, "properties")
	var list []Property
	if !n.isJSON('{') {
		p.items(n, func(v node) {
			if v.kind == jsonValue || v.name == "property" {
				list = p.appendProperty(list, p.property(v, depth))
			}
		})
		return list
	}
	p.fields(n, func(name string, v node) {
		member := Property{Name: name, Type: "string"} // JSON leaves a member's type to the project file
		p.propertyValue(&member, v, depth)
		list = p.appendProperty(list, member)
	})
	return list
}

// property reads a property or an item of a list.
func (p *parser) property(n node, depth int) Property {
	property := Property{Name: p.text(p.lookup(n, "name")), Type: cmp.Or(p.text(p.lookup(n, "type")), "string")}
	value := p.lookup(n, "value")
	p.propertyValue(&property, value, depth)
	if n.kind != xmlElement {
		return property
	}
	text := p.xmlText(func(child node) {
		switch child.name {
		case "properties":
			property.Members = p.properties(child, depth+1)
		case "item":
			p.checkNesting(depth+1, "properties")
			property.Members = p.appendProperty(property.Members, p.property(child, depth+1))
		}
	})
	if value.kind == absent && property.Type != "class" && property.Type != "list" {
		property.Value = string(text)
	}
	return property
}

func (p *parser) propertyValue(property *Property, value node, depth int) {
	switch {
	case value.isJSON('{'):
		property.Type, property.Members = "class", p.properties(value, depth+1)
	case value.isJSON('['):
		p.checkNesting(depth+1, "properties")
		property.Type = "list"
		p.items(value, func(item node) {
			if item.isJSON('{') {
				property.Members = p.appendProperty(property.Members, p.property(item, depth+1))
				return
			}
			var bare Property
			p.propertyValue(&bare, item, depth+1)
			property.Members = p.appendProperty(property.Members, bare)
		})
	default:
		property.Value = p.text(value)
	}
}

func (p *parser) appendProperty(list []Property, property Property) []Property {
	if p.count(&p.details, 1); len(list) == maxListed {
		p.refuse("one list is over the limit of 10,000 properties; remove some")
	}
	return append(list, property)
}
