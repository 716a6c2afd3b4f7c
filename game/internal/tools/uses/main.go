// Uses prints how each move and thing is spread over the campaign. Run it in the checkout's root.
//
//	go run ./game/internal/tools/uses
package main

import (
	"fmt"
	"os"
	"path/filepath"

	"github.com/coyote/coyote/game/internal/analysis/audit"
	"github.com/coyote/coyote/game/internal/content/catalog"
	"github.com/coyote/coyote/game/internal/content/pack"
)

func main() {
	uses := audit.NewUses()
	for _, entry := range pack.Campaign().Levels() {
		lv, err := catalog.InPack(pack.Campaign(), entry).Load()
		if err == nil {
			err = uses.Add(entry.ID, lv, os.DirFS(filepath.Join(audit.RoutesDir, entry.ID)))
		}
		if err != nil {
			fmt.Fprintf(os.Stderr, "uses: %s: %v; run this in the checkout's root\n", entry.ID, err)
			os.Exit(1)
		}
	}
	fmt.Println("| Move or class | First in | Levels | In all | Most in one level |\n|---|---|---|---|---|")
	for _, use := range uses {
		fmt.Printf("| `%s` | `%s` | %d | %d | %d, in `%s` |\n", use.Name, use.First, use.Levels, use.Count, use.MostCount, use.Most)
	}
}
