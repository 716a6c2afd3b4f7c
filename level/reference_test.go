package level

import (
	"flag"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"
)

var updateReference = flag.Bool("update-reference", false, "write the manual's page on classes anew")

func reference() string {
	var page strings.Builder
	page.WriteString("<!-- Generated from level/kinds.go by: go test ./level -run Reference -update-reference -->\n\n# Classes\n\n" +
		"Every class that an object can have. Lengths are world px. [Maps](maps.md) says how objects are read.\n\n" +
		"† A tile with collision shapes gives the box around them.\n")
	for _, kind := range Kinds() {
		fmt.Fprintf(&page, "\n## `%s`\n\n%s\n\nDraw it as: %s.", kind.Class, kind.help, kind.shapes)
		if point := kind.point; point.widthPx > 0 {
			subject, place := "A point gives a box of", "around"
			if point.always {
				subject = "Its box is"
			}
			if point.standing {
				place = "standing on"
			}
			fmt.Fprintf(&page, " %s %d × %d, %s the point.", subject, point.widthPx, point.heightPx, place)
		}
		if kind.trimmed {
			page.WriteString(" †")
		}
		page.WriteString("\n")
		if len(kind.Properties) > 0 {
			page.WriteString("\n| property | values | default | meaning |\n|---|---|---|---|\n")
		}
		for _, p := range kind.Properties {
			if p.max > 0 {
				p.Type = strings.TrimSpace(fmt.Sprintf("%.10g to %.10g %s", p.min, p.max, p.unit))
			}
			if p.Choices != nil {
				p.Type = "`" + strings.Join(p.Choices, "`, `") + "`"
			}
			fmt.Fprintf(&page, "| `%s` | %s | %s | %s |\n", p.Name, p.Type, p.Default, p.help)
		}
	}
	return page.String()
}

func TestTheReferenceInTheManualIsTheTableOfKinds(t *testing.T) {
	const page = "../docs/author/classes.md"
	if *updateReference {
		if err := os.WriteFile(page, []byte(reference()), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	if written, err := os.ReadFile(page); err != nil || string(written) != reference() {
		t.Errorf("%s is out of date (%v); run this test with -update-reference", page, err)
	}
}

func TestTheFirstRulesKnowTheirOwnClassesAndPropertiesAlone(t *testing.T) {
	var got []string
	for _, kind := range kindsUnder(1) {
		got = append(got, kind.Class)
		for _, p := range kind.Properties {
			got = append(got, "."+p.Name)
		}
	}
	want := strings.Fields(`spawn goal checkpoint collectible solid oneway hazard decor platform .speed .wait_ms .path .oneway path
		spring .height crumble .delay_ms .return_ms wind .x .y cactus beetle .speed vulture .speed .wait_ms .path sign .text section .name`)
	if !slices.Equal(got, want) {
		t.Errorf("got %v", got)
	}
}
