package races_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/coyote/coyote/game/internal/platform/input"
	"github.com/coyote/coyote/game/internal/race/wire"
	"github.com/coyote/coyote/game/internal/save/replaystore"
	"github.com/coyote/coyote/game/internal/ui/hud"
	"github.com/coyote/coyote/game/internal/ui/replays"
	"github.com/coyote/coyote/settings"
)

func (p *party) awaitGo(racers ...*person) {
	p.t.Helper()
	for _, each := range racers {
		each.awaitScreen("running")
	}
	start := time.Now().Add(3100 * time.Millisecond)
	p.await("the start", func() bool { return time.Now().After(start) })
}

func TestARoomIsMadeSharedRacedReplayedAndRacedAgain(t *testing.T) {
	p := newParty(t)
	ann, bo := p.add(""), p.add("Bo")
	ann.Open(ann.Screens.Races(ann.App))
	ann.awaitText("race live")
	ann.keepInEveryWindow("menu")
	ann.Press("Your name")
	ann.keepInEveryWindow("name")
	ann.typeText(" Ann <b> ")
	ann.Press("Make a room")
	ann.awaitButton("Course")
	ann.Press("Course")
	ann.keepInEveryWindow("courses")
	ann.Press("Playground")
	ann.awaitText("Next: Playground")
	ann.Press("Invite")
	link, _ := ann.Clipboard.Paste()
	if ann.keepInEveryWindow("invite"); len(link) != len(p.server+wire.LinkMark)+16 {
		t.Fatalf("the link is %q", link)
	}
	ann.Press("Done")
	ann.Press("Ready")
	ann.Press("Options") // the start fetches her from there

	bo.Settings.Set(settings.GameSpeed, 70)
	bo.Drops <- replays.OpenLink(link)
	bo.awaitScreen("room")
	bo.awaitText("Your assists slow your game. Finish over 10 s behind")
	bo.Press("Ready")
	p.awaitGo(ann, bo)
	ann.play(toTheGoal)
	ann.awaitScreen("watching")
	bo.Keys(ebiten.KeyEscape)
	bo.keepInEveryWindow("pause")
	bo.Press("Give up")
	bo.Press("Give up")
	ann.awaitScreen("results")
	bo.awaitScreen("results")
	p.update(25)
	bo.keepInEveryWindow("results")

	own, err := replaystore.Load(ann.Store, replaystore.List(ann.Store, "")[0])
	ann.Must(err)
	want := fmt.Sprintf("1  Ann <b> (you) | %s · standard\n2  Bo | gave up · assisted\n", hud.TimeText(int(own.Ticks())))
	if !own.Finished || !strings.Contains(ann.text(), want) || ann.Title() != "You win!" || bo.Title() != "Ann <b> wins" {
		t.Errorf("%q says\n%swant\n%s", ann.Title(), ann.text(), want)
	}
	bo.Press("1  Ann <b>")
	if theirs, err := replaystore.Load(bo.Store, replaystore.List(bo.Store, "")[0]); err != nil || string(theirs.Bytes()) != string(own.Bytes()) || !bo.Focus("Watch") {
		t.Errorf("Bo does not have Ann's replay: %v", err)
	}
	if bo.Press("Race its ghost"); bo.Title() != "Leave this room?" {
		t.Errorf("racing a ghost leads to %q", bo.Title())
	}
	bo.Keys(ebiten.KeyEscape, ebiten.KeyEscape)
	bo.Press("Rematch")
	ann.Press("Rematch")
	ann.awaitScreen("running")
	ann.Keys(ebiten.KeyEscape)
	if ann.Press("Leave the room"); ann.Title() != "Leave this room?" {
		t.Errorf("leaving a race leads to %q", ann.Title())
	}
	if ann.Progress.Level("playground").Finished {
		t.Error("a race set a record")
	}
}

func TestEightRaceAndANinthWatches(t *testing.T) {
	p := newParty(t)
	ann := p.enter("Ann", wire.Plan{Course: "canyon-3", Players: 8})
	for i, name := range []string{"Bo", "Twenty-four wide letters", "WWWWWWWWWWWWWWWWWWWWWWWW", "Zoë", "", "Fern", "Gus"} {
		p.addScripted(name, "canyon-3", 10+12*i)
	}
	ann.awaitText("starts when everyone is ready")
	ninth := p.enter("Ninth", wire.Plan{})
	p.await("the notice", func() bool { return strings.Contains(ninth.Toast.Text(), "limit of 8 racers, so you are watching") })
	ann.awaitText("1 watching")
	ann.keepInEveryWindow("lobby")
	ann.Press("Ready")
	ninth.awaitScreen("watching")
	ann.awaitScreen("running")
	ann.keepInEveryWindow("countdown")
	p.awaitGo(ann)
	ann.play("70 right")
	ann.keepInEveryWindow("running")
	ninth.keepInEveryWindow("watching")
	ninth.Keys(ebiten.KeyEnter, ebiten.KeyEscape)
	ninth.awaitText("A race is under way")
	if ninth.Press("Watch the race"); !ninth.on("watching") || !ann.on("running") {
		t.Errorf("they are at %T and %T", ninth.Top(), ann.Top())
	}
}

func TestWithNoServerTheMenuSaysHowToStartOneAndAnotherCanBeTypedWithAPad(t *testing.T) {
	p := newParty(t)
	ann := p.add("Ann")
	ann.LinkPage = "http://127.0.0.1:1/"
	ann.Open(ann.Screens.Races(ann.App))
	ann.awaitText("run “coyote serve")
	ann.keepInEveryWindow("no-server")
	ann.Press("Server")
	ann.Buttons(input.PadDown)
	for _, key := range strings.TrimPrefix(p.server, "http://") {
		ann.Focus(string(key))
		ann.Buttons(input.PadSouth)
	}
	ann.Focus("Done")
	ann.Buttons(input.PadSouth)
	ann.awaitText("race live")
	if got := ann.Racer.Details().Server; got != p.server {
		t.Errorf("the server is %q", got)
	}

	ann.Press("Join a room")
	if ann.typeText("abc"); !strings.Contains(ann.Toast.Text(), "4 to 32 letters") {
		t.Errorf("a short code gives %q", ann.Toast.Text())
	}
	ann.typeText("d")
	ann.awaitText("Waiting for 1 more")
	if p.enter("Bo", wire.Plan{}); !strings.Contains(p.players[1].text(), "starts when everyone is ready") {
		t.Errorf("the two have not met:\n%s", p.players[1].text())
	}
}

func TestAChaptersNextLevelFollowsForItsRacerAndItsWatcher(t *testing.T) {
	p := newParty(t)
	ann, bo := p.enter("Ann", wire.Plan{Course: "chapter-4", Players: 1}), p.enter("Bo", wire.Plan{})
	bo.Press("Only watch")
	ann.awaitText("1 watching")
	ann.Press("Ready")
	p.awaitGo(ann)
	ann.play(p.route("mesa-1") + "\n90")
	ann.Keep("race-second-level")
	bo.Keep("race-second-level-watched")
	ann.Keys(ebiten.KeyEscape)
	ann.Press("Give up")
	ann.Press("Give up")
	bo.awaitScreen("results")
	p.update(25)
	bo.Press("1  Ann")
	first, err := replaystore.Load(ann.Store, replaystore.List(ann.Store, "")[0])
	ann.Must(err)
	if want := "Level 1 | " + hud.TimeText(int(first.Ticks())) + "\nLevel 2 | 0:01"; !strings.HasPrefix(bo.text(), want) {
		t.Errorf("her replays are\n%swant\n%s", bo.text(), want)
	}
}
