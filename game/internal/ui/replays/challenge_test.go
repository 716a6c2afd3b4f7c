package replays_test

import (
	"errors"
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/hajimehoshi/ebiten/v2"
	qr "github.com/piglig/go-qr"

	"github.com/coyote/coyote/game/internal/content/catalog"
	"github.com/coyote/coyote/game/internal/content/pack"
	"github.com/coyote/coyote/game/internal/render/paint"
	"github.com/coyote/coyote/game/internal/render/raster"
	"github.com/coyote/coyote/game/internal/save/packstore"
	"github.com/coyote/coyote/game/internal/save/replaystore"
	"github.com/coyote/coyote/game/internal/testing/uitest"
	"github.com/coyote/coyote/game/internal/ui/replays"
	"github.com/coyote/coyote/game/replay"
)

// challengeOnMoon gives the link of a slow run in the pack's second level.
func challengeOnMoon(t *testing.T) (rig, string) {
	r := onMoon(t)
	r.Apply(r.PlayMap(catalog.InPack(r.Campaign, r.Campaign.Levels()[1])))
	r.finish(30)
	return r, r.copied("Challenge a friend")
}

func TestAChallengeIsRacedInALockedLevelWonAndAnswered(t *testing.T) {
	first, link := challengeOnMoon(t)
	if first.mustSay("The link is copied."); !strings.HasPrefix(link, "https://example.com/moon/#run=") {
		t.Fatalf("the link is %q", link)
	}

	second := onMoon(t)
	second.take(replays.OpenLink(link))
	if second.Update(100); second.level().Session().World.Tick() != 0 {
		t.Error("the race did not wait for the first move")
	}
	second.Keep("invitation")
	second.Keys(ebiten.KeyEscape)
	if second.Press("Practice"); second.Title() != "Paused" {
		t.Fatal("practice leads into a level that is not open")
	}
	second.Press("Resume")
	second.finish(0)
	if headline, _ := second.level().RaceResult(); headline != "You win by 0.50 s!" {
		t.Errorf("the result is %q", headline)
	}
	second.mustSay("standard.", "only the replay is kept")
	if ids := second.Progress.LevelIDs(); len(ids) > 0 || second.Focus("Continue") {
		t.Errorf("the visit leads on, or left progress in %v", ids)
	}
	second.keepEach("won")
	second.Press("Play again")
	second.finish(5)

	first.take(replays.OpenLink(second.copied("Send your answer")))
	first.Keys(ebiten.KeyArrowDown)
	first.finish(60)
	if headline, _ := first.level().RaceResult(); !strings.HasPrefix(headline, "The ghost wins by 0.9") {
		t.Errorf("against the answer, the result is %q", headline)
	}
	first.keepEach("lost")
	first.Open(replays.NewList(first.App))
	first.mustSay("Sent to you")
}

func TestAPacksLinkOpensInTheGameThatKeepsThatPackAndNoOther(t *testing.T) {
	_, link := challengeOnMoon(t)
	r := newRig(t)
	r.take(replays.OpenLink(link))
	r.take(<-r.Drops)
	r.mustSay(`The pack "Moon" is not kept here`)
	r.Must(packstore.Keep(r.Store, moon(t)))
	r.take(replays.OpenLink(link))
	if r.take(<-r.Drops); r.level().Key() != "pack:Moon/two" {
		t.Errorf("it opened %s", r.level().Key())
	}

	ours, err := scripted(t, "playground", "9 right").Link()
	r.Must(err)
	exported := onMoon(t)
	exported.take(replays.OpenLink(ours))
	exported.mustSay("plays only its own levels")
}

func TestALinkIsOpenedFromTheClipboardOrAFileOrRefusedWithItsCause(t *testing.T) {
	r := newRig(t)
	link, err := scripted(t, "playground", "9 right").Link()
	r.Must(err)
	r.Open(replays.NewList(r.App))
	r.Must(r.Clipboard.Copy(link[:len(link)-5]))
	r.Press("Open a link")
	r.take(<-r.Drops)
	r.mustSay("The link is cut short: 5 of")
	r.Keep("refused")
	r.Press("Close")
	r.Must(r.Clipboard.Copy(link))
	r.Press("Open a link")
	r.take(<-r.Drops)
	pasted := r.level()
	if r.drop(fstest.MapFS{"a.txt": {Data: []byte(link + "\r\n")}}); r.level() == pasted || r.level().Key() != "playground" {
		t.Errorf("the file opened nothing: %s", r.Toast.Text())
	}
	if kept := replaystore.List(r.Store, ""); len(kept) != 1 {
		t.Errorf("opened twice, it is kept as %v", kept)
	}
}

// routeOf plays a level's stored route, as the careful simulated player takes it.
func routeOf(t *testing.T, entry pack.Level) *replay.Replay {
	t.Helper()
	text, err := os.ReadFile(filepath.Join("../../testing/campaign/testdata", entry.ID, "careful.txt"))
	if err != nil {
		t.Fatal(err)
	}
	return scripted(t, entry.ID, string(text))
}

func TestTheQRCodeOnEveryScreenReadsAsTheLink(t *testing.T) {
	run := routeOf(t, pack.Campaign().Levels()[0])
	for _, window := range uitest.Windows() {
		r := newRig(t)
		r.Use(window)
		r.Open(replays.NewChoices(r.App, run))
		link := r.copied("Challenge a friend")
		r.Use(window) // by touch again
		r.Update(1)
		r.Keep("share-" + window.Name)
		canvas, err := raster.New(r.Layout.Interface, r.Layout.InterfaceScale)
		r.Must(err)
		aside := r.Dialog().Page.Aside()
		b := paint.NewBrush(uitest.Atlas(), canvas, r.Layout.Interface)
		r.Top().PaintInterface(b)
		if paint.Intersect(aside, r.Dialog().Page.Area()) != aside {
			t.Errorf("%s: the code at %v leaves its page", window.Name, aside)
		}
		if read, err := qr.Decode(whitePart(canvas.Pixels)); read != link {
			t.Errorf("%s: the code of %d characters reads as %.40q: %v", window.Name, len(link), read, err)
		}
	}
}

// whitePart cuts out the code, whose border is the only pure white on its screen.
func whitePart(screen *image.RGBA) image.Image {
	var white image.Rectangle
	for y := range screen.Rect.Dy() {
		for x := range screen.Rect.Dx() {
			if screen.RGBAAt(x, y) == (color.RGBA{255, 255, 255, 255}) {
				white = white.Union(image.Rect(x, y, x+1, y+1))
			}
		}
	}
	part := image.NewRGBA(image.Rectangle{Max: white.Size()})
	draw.Draw(part, part.Rect, screen, white.Min, draw.Src)
	return part
}

type noClipboard struct{ uitest.Clipboard }

func (noClipboard) Copy(string) error { return errors.New("there is none") }

func TestALinkThatCannotBeCopiedOrShownCanBeSaved(t *testing.T) {
	home := t.TempDir()
	t.Setenv("HOME", home)
	t.Setenv("USERPROFILE", home)
	var script strings.Builder
	random := rand.New(rand.NewPCG(1, 2))
	for range 3000 {
		fmt.Fprintln(&script, 1+random.IntN(9), []string{"left", "up", "left jump", "down", "attack"}[random.IntN(5)])
	}
	r := newRig(t)
	r.Clipboard = noClipboard{}
	for r.Open(replays.NewShare(r.App, scripted(t, "playground", script.String()))); strings.Contains(r.words(), "Copying"); {
		r.Update(1)
	}
	r.mustSay("could not copy the link: there is none", "too long for a QR code", "no public site", "some chats cut short")
	r.Keep("share-long")
	r.Press("Save as a file")
	text, err := os.ReadFile(strings.TrimPrefix(r.Toast.Text(), "Saved to "))
	r.Must(err)
	_, err = replay.ParseLink(string(text))
	r.Must(err)
}
