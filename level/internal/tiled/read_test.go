package tiled

import (
	"image"
	"testing"
	"testing/fstest"

	"github.com/google/go-cmp/cmp"
)

func readText(t *testing.T, text string) *Map {
	t.Helper()
	doc, err := Read("map", &Files{Open: fstest.MapFS{"map": {Data: []byte(text)}}.Open})
	if err != nil {
		t.Fatal(err)
	}
	return doc
}

func TestEveryPropertyTypeReadsAlikeInXMLAndJSON(t *testing.T) {
	want := []Property{
		{Name: "s", Type: "string", Value: "two\nlines"},
		{Name: "i", Type: "int", Value: "-3"},
		{Name: "f", Type: "float", Value: "1.5"},
		{Name: "b", Type: "bool", Value: "true"},
		{Name: "c", Type: "color", Value: "#80ff0000"},
		{Name: "p", Type: "file", Value: "../a b.tmx"},
		{Name: "o", Type: "object", Value: "7"},
		{Name: "k", Type: "class", Members: []Property{{Name: "in", Type: "class", Members: []Property{{Name: "deep", Type: "string", Value: "é"}}}}},
		{Name: "l", Type: "list", Members: []Property{{Type: "int", Value: "1"}, {Type: "list", Members: []Property{{Type: "bool", Value: "false"}}}}},
	}
	for _, text := range []string{
		`<map tilewidth="1" tileheight="1"><properties>
			<property name="s">two&#10;lines</property><property name="i" type="int" propertytype="Enum" value="-3"/>
			<property name="f" type="float" value="1.5"/><property name="b" type="bool" value="true"/>
			<property name="c" type="color" value="#80ff0000"/><property name="p" type="file" value="../a b.tmx"/>
			<property name="o" type="object" value="7"/>
			<property name="k" type="class"> <properties><property name="in" type="class"><properties>
				<property name="deep" value="é"/></properties></property></properties> </property>
			<property name="l" type="list"> <item type="int" value="1"/><item type="list"><item type="bool" value="false"/></item> </property>
		</properties></map>`,
		`{"tilewidth":1,"tileheight":1,"properties":[
			{"name":"s","value":"two\nlines"},{"name":"i","type":"int","propertytype":"Enum","value":-3},
			{"name":"f","type":"float","value":1.5},{"name":"b","type":"bool","value":true},
			{"name":"c","type":"color","value":"#80ff0000"},{"name":"p","type":"file","value":"..\/a b.tmx"},
			{"name":"o","type":"object","value":7},
			{"name":"k","type":"class","value":{"in":{"deep":"\u00e9"}}},
			{"name":"l","type":"list","value":[{"type":"int","value":1},{"type":"list","value":[{"type":"bool","value":false}]}]}]}`,
	} {
		if diff := cmp.Diff(want, readText(t, text).Properties); diff != "" {
			t.Errorf("%.10s (-want +got):\n%s", text, diff)
		}
	}
}

func TestCellsAreVisitedInRenderOrderAcrossChunks(t *testing.T) {
	layer := readText(t, `<map tilewidth="1" tileheight="1" infinite="1"><layer><data encoding="csv">
		<chunk x="-2" y="-1" width="4" height="2">9,1,2,9, 9,3,4,9</chunk><chunk x="0" y="40" width="1" height="1">9</chunk>
		</data></layer></map>`).Layers[0]
	for order, want := range map[Order][]GID{
		{}:                             {1, 2, 3, 4},
		{Leftward: true}:               {2, 1, 4, 3},
		{Upward: true}:                 {3, 4, 1, 2},
		{Leftward: true, Upward: true}: {4, 3, 2, 1},
	} {
		var got []GID
		layer.VisitCells(image.Rect(-1, -5, 1, 40), order, func(_, _ int, gid GID) { got = append(got, gid) })
		if diff := cmp.Diff(want, got); diff != "" {
			t.Errorf("%+v (-want +got):\n%s", order, diff)
		}
	}
}
