package level_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/coyote/coyote/level"
)

func withScroll(layer, speed string) string {
	return strings.Replace(layer, ">", ">"+props("scroll", speed), 1)
}

func pictureLayer(attributes string) string {
	return `<imagelayer name="far" ` + attributes + `><image source="far.png"/></imagelayer>`
}

func roomWithPicture(body ...string) folder {
	f := room16(body...)
	f["far.png"] = blankPNG(200, 16)
	return f
}

func leftsAfter(lv *level.Level, seconds float64) (lefts []float64) {
	view := wholeRoom()
	view.ScrollSeconds = seconds
	for _, quad := range quads(lv, level.Behind, view) {
		lefts = append(lefts, areaOf(quad).Left)
	}
	return lefts
}

func scrollProblems(lv *level.Level) []level.Problem {
	return slices.DeleteFunc(slices.Clone(lv.Report.Problems), func(p level.Problem) bool { return !strings.Contains(p.Message, "scroll") })
}

func TestAScrollingLayerComesRoundAgain(t *testing.T) {
	post := tiles(`name="decor"`, cells{{2, 1}: 1})
	for name, c := range map[string]struct {
		layer string
		want  map[float64][]float64
	}{
		"tiles":    {withScroll(post, "-40"), map[float64][]float64{0: {32}, 0.5: {12}, 1: {-8, 312}, 8000.5: {12}}},
		"picture":  {withScroll(pictureLayer(`repeatx="1"`), "30"), map[float64][]float64{0: {0, 200}, 1: {-170, 30, 230}}},
		"in group": {withScroll(`<group name="g">`+withScroll(post, "10")+`</group>`, "6"), map[float64][]float64{1: {48}}},
	} {
		lv := roomWithPicture(c.layer).level(t)
		equal(t, name+": problems", scrollProblems(lv), nil)
		for seconds, want := range c.want {
			equal(t, name, leftsAfter(lv, seconds), want)
		}
	}
}

func TestALayerThatCannotScrollKeepsStillAndSaysWhy(t *testing.T) {
	for cure, layer := range map[string]string{
		"it collides":        withScroll(tiles(`name="solid"`, cells{{2, 1}: 1}), "40"),
		"tick Repeat X":      withScroll(pictureLayer(""), "40"),
		"objects do not":     withScroll(objects(`<object id="1" gid="5" x="32" y="32" width="16" height="16"/>`), "40"),
		"from -2000 to 2000": withScroll(pictureLayer(`repeatx="1"`), "fast"),
	} {
		lv := roomWithPicture(layer).level(t)
		if found := scrollProblems(lv); len(found) != 1 || !strings.Contains(found[0].Message, cure) {
			t.Errorf("want one problem with %q, got %v", cure, found)
		}
		equal(t, cure, leftsAfter(lv, 1), leftsAfter(lv, 0))
	}
}

func TestTravelChangesNothingOfPlay(t *testing.T) {
	far := pictureLayer(`repeatx="1"`)
	still, moving := roomWithPicture(far).level(t), roomWithPicture(props("travel", "-300", "rumble", "1.5"), withScroll(far, "300")).level(t)
	if moving.TravelPxPerSecond != -300 || moving.RumblePx != 1.5 || moving.Hash != still.Hash {
		t.Errorf("travel %v, rumble %v, hashes %x and %x", moving.TravelPxPerSecond, moving.RumblePx, moving.Hash, still.Hash)
	}
}
