package world_test

import (
	"testing"

	"github.com/coyote/coyote/game/internal/testing/room"
)

// diver hangs over the spawn's right, and takes 30 ticks to warn and 30 to come down beside the player.
func diver(r *room.Room, properties ...string) *room.Room {
	return r.AddMoving("boss", room.Box(820, floor-146, 44, 26), room.Shuttle(0, 120, 240, 0), append(properties, "warn_ms=500")...)
}

func TestABossGoesRoundItsActs(t *testing.T) {
	r := play(t, diver(hall(), "rest_ms=1000"), "160")
	r.happens("boss_warn", 1, 151).happens("boss_swoop", 31, 121).happens("boss_rest", 61).never("hurt")
	play(t, diver(hall(), "sight=0"), "160").never("boss_warn")
}

func TestABossIsOpenOnlyWhileItRests(t *testing.T) {
	fight := func(properties ...string) *room.Room {
		return diver(hall(), append(properties, "channel=won")...).Add("gate", barrier, "channel=won")
	}
	play(t, fight(), "62; 1 attack; 200").happens("boss_struck", 63).happens("gate_open", 64).happens("boss_warn", 1)
	early := play(t, fight(), "53; 1 attack; 6").never("boss_struck")
	early.first("hit")
	play(t, fight("rest_ms=0"), "59; 1 attack; 30").never("boss_struck")
}

func TestABossHurtsExceptWhileItRests(t *testing.T) {
	play(t, diver(hall()), "12 right; 50").first("hurt")
	play(t, diver(hall()), "62; 12 right; 60").never("hurt")
}

func TestABossStalksNoFurtherThanItMay(t *testing.T) {
	play(t, diver(hall(), "stalk=64"), "62").first("hurt")
	play(t, diver(hall(), "stalk=2"), "62").never("hurt")
	play(t, diver(hall(), "stalk=200"), "21; 40 left").never("hurt")
}

func TestABossBlowsWhileItWarns(t *testing.T) {
	r := play(t, hall().Add("boss", room.Box(860, floor-100, 44, 26), "gust=120", "warn_ms=1000"), "100")
	r.is("calm at first", r.at(24).x, 808).holds("blown away", r.at(60).x < 750).is("calm while it rests", r.at(100).x, r.at(70).x)
}

func TestABossComesAfterAnotherAndACheckpointStoresTheBlow(t *testing.T) {
	fight := func() *room.Room { return diver(diver(hall(), "channel=one"), "after=One", "channel=two") }
	play(t, fight(), "62; 1 attack; 70").happens("boss_warn", 1, 117)
	// Without a checkpoint the first is back, and can be struck again.
	again := "62; 1 attack; 40 left; 1 retry; 1 right; 62; 1 attack; 5"
	r := play(t, fight().Add("gate", barrier, "channel=two"), again).never("gate_open")
	r.holds("two blows", len(r.ticksOf("boss_struck")) == 2)
	r = play(t, fight().Add("checkpoint", room.Box(740, floor-32, 16, 32)).Add("gate", barrier, "channel=two"),
		"62; 1 attack; 40 left; 1 retry; 62 right; 1 left; 1 attack; 5")
	r.holds("one warning each", len(r.ticksOf("boss_warn")) == 2)
}
