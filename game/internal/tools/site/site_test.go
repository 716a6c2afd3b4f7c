package site

import (
	"bytes"
	"encoding/json"
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestBuildLeavesAnotherSitesFilesAlone(t *testing.T) {
	for _, name := range []string{page, icon, worker, manifest, largeIcon} {
		out := t.TempDir()
		theirs := filepath.Join(out, name)
		if err := os.WriteFile(theirs, []byte("theirs"), 0o600); err != nil {
			t.Fatal(err)
		}
		if err := Build(t.TempDir(), out); err == nil || !strings.Contains(err.Error(), theirs+" is not this game's") {
			t.Errorf("building over another %s: %v", name, err)
		}
		if entries, _ := os.ReadDir(out); len(entries) != 1 {
			t.Errorf("beside %s there are now %v", name, entries)
		}
	}
}

var someProgram = Files{program: []byte("program"), runtime: []byte("runtime"), NoticesFile: []byte("notices")}

func TestAPacksTextStaysTextAndItsIconsAreAsTheManifestSays(t *testing.T) {
	const name = `Zoë's "Moon", "start_url": "//elsewhere" </script> SITE_FILES \`
	wide := image.NewRGBA(image.Rect(0, 0, 600, 300))
	red := color.RGBA{R: 255, A: 255}
	draw.Draw(wide, wide.Rect, image.NewUniform(red), image.Point{}, draw.Src)
	var file bytes.Buffer
	must(t, png.Encode(&file, wide))
	files := someProgram.Site(Game{Name: name, Description: name, Pack: []byte("pack"), Icon: file.Bytes()})
	var got struct {
		Name, Description string
		Start             string `json:"start_url"`
		Icons             []manifestIcon
	}
	if must(t, json.Unmarshal(files[manifest], &got)); got.Name != name || got.Description != name || got.Start != "./" || len(got.Icons) != 3 {
		t.Fatalf("the manifest is %s", files[manifest])
	}
	if bytes.Contains(files[worker], []byte("Moon")) || bytes.Count(files[page], []byte("</script>")) != 2 {
		t.Error("the name has reached a script")
	}
	for _, listed := range got.Icons {
		name, _, _ := strings.Cut(listed.Src, "?")
		picture, err := png.Decode(bytes.NewReader(files[name]))
		must(t, err)
		size := picture.Bounds().Size()
		if fmt.Sprintf("%dx%d", size.X, size.Y) != listed.Sizes || picture.At(size.X/2, size.Y/2) != red || picture.At(size.X/2, 0) != night {
			t.Errorf("%s is %v, or is not the pack's icon in its own shape", name, size)
		}
	}
}

func TestTheWorkerChangesExactlyWhenTheSiteDoes(t *testing.T) {
	workerOf := func(built Files, game Game) string { return string(built.Site(game)[worker]) }
	same := workerOf(someProgram, Game{})
	if workerOf(someProgram, Game{}) != same {
		t.Error("the same site would be taken for an update")
	}
	for what, other := range map[string]string{
		"name":    workerOf(someProgram, Game{Name: "Moon"}),
		"pack":    workerOf(someProgram, Game{Pack: []byte("pack")}),
		"program": workerOf(Files{program: []byte("Program"), runtime: someProgram[runtime]}, Game{}),
		"runtime": workerOf(Files{program: someProgram[program], runtime: []byte("Runtime")}, Game{}),
	} {
		if other == same {
			t.Errorf("a new %s would never arrive", what)
		}
	}
}

func TestTheHandlerSendsAFileAgainOnlyIfItHasChanged(t *testing.T) {
	ask := func(text, tag string) *httptest.ResponseRecorder {
		answer, request := httptest.NewRecorder(), httptest.NewRequest(http.MethodGet, "/"+program+"?0123", nil)
		request.Header.Set("If-None-Match", tag)
		Files{program: []byte(text)}.Handler().ServeHTTP(answer, request)
		return answer
	}
	tag := ask("one", "").Header().Get("ETag")
	if same, changed := ask("one", tag), ask("two", tag); same.Code != http.StatusNotModified || changed.Body.String() != "two" {
		t.Errorf("the same file gives %d, and a changed one %q", same.Code, changed.Body)
	}
}
