package level_test

import (
	"fmt"
	"log"
	"testing/fstest"

	"github.com/coyote/coyote/level"
)

const corridor = `<map orientation="orthogonal" width="20" height="6" tilewidth="16" tileheight="16">
 <objectgroup name="Things">
  <object id="1" class="solid" x="0" y="80" width="320" height="16"/>
  <object id="2" class="spawn" x="24" y="80"><point/></object>
  <object id="3" class="spring" x="96" y="72" width="16" height="8">
   <properties><property name="hieght" value="120"/></properties>
  </object>
  <object id="4" class="goal" x="280" y="80"><point/></object>
 </objectgroup>
</map>`

func Example() {
	files := fstest.MapFS{"corridor.tmx": {Data: []byte(corridor)}}
	lv, err := level.Load("corridor.tmx", files.Open, level.Options{})
	if err != nil {
		log.Fatal(err)
	}
	spring := lv.Objects[0]
	fmt.Println(lv.Name, "has a", spring.Class, "of height", spring.Number("height"))
	fmt.Println(lv.Report.Problems[0].Message)
	// Output:
	// corridor has a spring of height 96
	// corridor.tmx: layer "Things", object 3 at 96,72: a spring has no property "hieght"; did you mean "height"?
}
