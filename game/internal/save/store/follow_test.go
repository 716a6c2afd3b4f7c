package store

import (
	"flag"
	"strings"
	"syscall"
	"testing"

	"pgregory.net/rapid"

	"github.com/coyote/coyote/settings"
)

func init() { _ = flag.Set("rapid.seed", "1") } // the command line still overrides it

func TestFollowingCopiesNeitherLoseNorDoubleAChange(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		memory, total := &Memory{}, 0
		var copies [2]*Document[tally, func(*tally)]
		var own [2]int
		for i := range copies {
			copies[i] = openTally(memory.Open())
			copies[i].store.Follow()
			defer func() { _ = copies[i].store.Close() }()
		}
		for _, step := range rapid.SliceOfN(rapid.IntRange(0, 5), 1, 60).Draw(t, "steps") {
			document := copies[step%2]
			switch step / 2 {
			case 0:
				document.Change(addOne)
				total, own[step%2] = total+1, own[step%2]+1
			case 1:
				document.store.CatchUp()
			default:
				_ = document.store.Flush()
			}
			if count := document.Value().Count; count < own[step%2] || count > total {
				t.Fatalf("a copy that made %d of %d changes sees %d", own[step%2], total, count)
			}
			own[step%2] = document.Value().Count // what has been seen stays seen
		}
		_, _ = copies[0].store.Flush(), copies[1].store.Flush()
		for _, document := range copies {
			if document.store.CatchUp(); document.Value().Count != total {
				t.Fatalf("a copy ends on %d of %d", document.Value().Count, total)
			}
		}
	})
}

func TestAnotherCopysChoicesYieldToOverridesAndLeaveTheWindowAlone(t *testing.T) {
	mine, first, memory := settingsIn(t, "{}")
	first.Follow()
	must(t, mine.Override(profile(`{"coyote_ms":0}`)))
	second := closing(t, memory.Open())
	theirs := OpenSettings(second)
	theirs.Set(settings.CoyoteMs, 50)
	theirs.Set(settings.MusicVolume, 5)
	theirs.Set(settings.Fullscreen, 1)
	must(t, second.Flush())
	first.CatchUp()
	inEffect(t, mine, `{"coyote_ms":0,"music_volume":5}`)
}

func TestCopiesThatHaveNotHeardOfEachOtherChangeOneActionsKeys(t *testing.T) {
	for _, c := range []struct{ first, second, want string }{
		{"Space K M", "Space K N", `["Space","K","N","M"]`},
		{"Space", "Space K N", `["Space","N"]`},
		{"M K", "Space N", `["N","M"]`},
		{"Space", "K", `["K"]`},
	} {
		memory := &Memory{}
		first, second := closing(t, memory.Open()), closing(t, memory.Open())
		for i, chosen := range []*Settings{OpenSettings(first), OpenSettings(second)} {
			chosen.UseDefaultBindings(Bindings{Keys: map[string][]string{"jump": {"Space", "K"}}})
			chosen.SetBindings(Bindings{Keys: map[string][]string{"jump": strings.Fields([]string{c.first, c.second}[i])}})
			must(t, chosen.document.store.Flush())
		}
		holdsJSON(t, memory, settingsName, `{"version":1,"keys":{"jump":`+c.want+`}}`)
	}
}

func TestAHalfWrittenFileIsNotFollowed(t *testing.T) {
	memory := holding(t, map[string]string{tallyName: goodTally})
	s := closing(t, memory.Open())
	document := openTally(s)
	must(t, memory.write(tallyName, []byte(goodTally[:9])))
	s.Follow()
	s.CatchUp()
	same(t, document.Value().Count, 7)
	toldOnly(t, s)
}

func TestTroubleIsKnownBeforeTheFirstChange(t *testing.T) {
	blocked := &Memory{}
	blocked.FailWith(syscall.EROFS)
	for memory, trouble := range map[*Memory]string{
		blocked: "the save folder is read-only",
		holding(t, map[string]string{tallyName: `{"version":2}`}): "tally.json is from a newer Coyote",
	} {
		s := closing(t, memory.Open())
		openTally(s)
		s.Follow()
		same(t, s.Flush() != nil, true)
		same(t, s.Trouble(), trouble)
	}
}
