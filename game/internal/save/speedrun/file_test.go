package speedrun

import (
	"bytes"
	"hash/crc32"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/coyote/coyote/game/internal/content/pack"
	"github.com/coyote/coyote/game/internal/save/progress"
	"github.com/coyote/coyote/game/internal/testing/packtest"
	"github.com/coyote/coyote/game/replay"
	"github.com/coyote/coyote/physics"
	"github.com/coyote/coyote/settings"
)

const fixture = "all-stones" + Extension

func TestTheFileOfFormat1Verifies(t *testing.T) {
	file, err := Parse(read(t, fixture))
	must(t, err)
	shown, err := file.Verify(errands(t))
	if err != nil || file.Category != allStones || file.Class != progress.Standard || shown.Rules != 2 || len(shown.Levels) != 4 || shown.Levels[1].Tries != 3 {
		t.Errorf("%+v shows %+v: %v", file.Category, shown, err)
	}
}

func TestARunIsHeldToItsLevelsItsGoalAndItsClass(t *testing.T) {
	porch, yard, shed := take{level: "porch", script: straight}, take{level: "yard", script: straight}, take{level: "shed", script: straight}
	yardWith := func(key settings.Key, value float64) take {
		return take{level: "yard", script: straight, set: map[settings.Key]float64{key: value}}
	}
	p := errands(t)
	for _, c := range []struct {
		want     string
		category Category
		class    progress.Class
		takes    []take
	}{
		{"", home, progress.Standard, []take{porch, {level: "yard", script: "5 right"}, yard}},
		{"", home, progress.Assisted, []take{porch, yardWith(settings.Invincible, 1)}},
		{`has "yard" where porch comes next`, home, progress.Standard, []take{yard, porch}},
		{`has "porch" where yard comes next`, home, progress.Standard, []take{porch, porch, yard}},
		{"ends before lane", wholeGame, progress.Standard, []take{porch, yard}},
		{"ends before porch", wholeGame, progress.Standard, nil},
		{`goes on to "shed" after its last level`, home, progress.Standard, []take{porch, yard, shed}},
		{"leaves porch before its goal", home, progress.Standard, []take{{level: "porch", script: "5 right"}, yard}},
		{"leaves yard before its goal", home, progress.Standard, []take{porch, {level: "yard", script: "5 right"}}},
		{"leaves yard with 0 of its 1", Category{1, AllStones}, progress.Standard, []take{porch, yard, shed}},
		{"chapter 3", Category{Chapter: 3}, progress.Standard, []take{porch}},
		{"does not start at the spawn", home, progress.Standard, []take{porch, {level: "yard", script: straight, start: &physics.Point{X: 130 * physics.Pixel, Y: 320 * physics.Pixel}}}},
		{"under rules 1", home, progress.Standard, []take{porch, {level: "yard", script: straight, rules: 1}}},
		{"claims to be strict", home, progress.Strict, []take{porch, yard}},
		{"claims to be standard", home, progress.Standard, []take{porch, yardWith(settings.Invincible, 1)}},
		{"claims to be standard", home, progress.Standard, []take{porch, yardWith(settings.CoyoteMs, 183)}},
		{"claims to be standard", home, progress.Standard, []take{porch, yardWith(settings.RunSpeed, 200)}},
	} {
		file := &File{PackID: p.ID, Category: c.category, Class: c.class}
		for _, each := range c.takes {
			try, _ := each.play(t, p)
			file.tries, file.Ticks = append(file.tries, try.Bytes()), file.Ticks+try.Ticks()
		}
		file, err := Parse(file.Bytes())
		must(t, err)
		if _, err := file.Verify(p); (err == nil) != (c.want == "") || err != nil && !strings.Contains(err.Error(), c.want) {
			t.Errorf("got %v, want %q", err, c.want)
		}
	}
}

func TestARunIsCheckedOnTodaysMaps(t *testing.T) {
	file, err := Parse(read(t, fixture))
	must(t, err)
	for want, p := range map[string]*pack.Pack{
		"lane, try 6 of the run: the map has changed": errandsWith(t, `x="180"`, `x="200"`), `is of the pack "errands", not of the campaign`: pack.Campaign(),
	} {
		if _, err := file.Verify(p); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
	if shown, err := file.Verify(errandsWith(t, `width="640"`, `width="600"`)); err != nil || !shown.Levels[3].Changed {
		t.Errorf("a change that the run never meets gives %+v: %v", shown, err)
	}
}

func TestARunOfTheCampaignIsCheckedOnTheMapsOfItsRelease(t *testing.T) {
	const room = "room-1-1.tmx"
	try, _ := take{level: "room-1-1", script: straight}.play(t, packtest.New(t, 1))
	file := &File{Category: wholeGame, Class: progress.Standard, Ticks: try.Ticks(), tries: [][]byte{try.Bytes()}}
	for release, verifies := range map[string]bool{"1": false, "2": true, "10": true} {
		files := packtest.Files(1)
		files["earlier/"+release+"/"+room] = files[room]
		files[room] = &fstest.MapFile{Data: bytes.Replace(files[room].Data, []byte(`x="100"`), []byte(`x="200"`), 1)}
		later, err := pack.Read(files)
		must(t, err)
		if _, err := file.Verify(later); (err == nil) != verifies {
			t.Errorf("with its map kept as release %s's: %v", release, err)
		}
	}
}

// resealed mends the length and the checksum of a file that was edited.
func resealed(data []byte) []byte {
	const lengthAt = len(magic) + 2
	data = slices.Clone(data)
	if end := len(data) - crc32.Size; end >= lengthAt+4 {
		order.PutUint32(data[lengthAt:], uint32(len(data)))
		order.PutUint32(data[end:], crc32.ChecksumIEEE(data[:end]))
	}
	return data
}

func TestABadFileIsRefusedWithItsCause(t *testing.T) {
	good := read(t, fixture)
	flipped := func(at int) []byte { return slices.Replace(slices.Clone(good), at, at+1, good[at]^0x40) }
	edited := func(edit func(*File)) []byte {
		file, err := Parse(good)
		must(t, err)
		edit(file)
		return file.Bytes()
	}
	for want, data := range map[string][]byte{
		"is empty":                     nil,
		"not a Coyote run":             []byte("COYOTErp, and so a replay of one level"),
		"cut short after 5 bytes":      good[:5],
		"cut short: it has 100 of":     good[:100],
		"and should have":              append(slices.Clone(good), 0),
		"checksum does not match":      flipped(len(good) / 2),
		"in format 65":                 flipped(len(magic)),
		"limit of 64 MB":               make([]byte, maxFileBytes+1),
		"try 6 of the run: the replay": resealed(flipped(len(good) - 12)),
		"try 6 runs past its end":      resealed(good[:len(good)-1]),
		"does not end after":           resealed(append(slices.Clone(good), 0)),
		"and its levels add up to":     edited(func(f *File) { f.Ticks-- }),
		"limit of 5,184,000 ticks":     edited(func(f *File) { f.Ticks = replay.MaxTicks + 1 }),
		"limit of 2,000 tries":         edited(func(f *File) { f.tries = slices.Repeat(f.tries[:1], maxTries+1) }),
		"category or class is unknown": edited(func(f *File) { f.Goal = 2 }),
	} {
		if _, err := Parse(data); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func FuzzParse(f *testing.F) {
	f.Add(read(f, fixture))
	f.Add((&File{PackID: "errands"}).Bytes())
	p := errands(f)
	f.Fuzz(func(t *testing.T, data []byte) {
		for _, data := range [][]byte{data, resealed(data)} {
			file, err := Parse(data)
			if err == nil && !bytes.Equal(file.Bytes(), data) {
				t.Fatal("the file is not written as it was read")
			}
			if err == nil {
				_, err = file.Verify(p)
			}
			if err != nil && strings.Contains(err.Error(), "\n") {
				t.Fatalf("the error is not one line: %q", err)
			}
		}
	})
}
