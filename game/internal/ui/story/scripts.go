package story

import "github.com/coyote/coyote/game/internal/platform/sound"

// sceneSeconds is the length of each scene but the opening. Their song lands on its last chord at 3.9 s.
const sceneSeconds = 6

// What an animal can feel.
const startled, puzzled, fond = "!", "?", "♥"

// scripts are keyed by a theme and an end of its chapter. Each has a set in assets/source/levels.
var scripts = map[string]func() []*actor{
	"canyon-end": overTheShaft,
	"mine-start": upTheChimney, "mine-end": endOfTheLine,
	"gorge-start": firstEcho, "gorge-end": rescue,
	"mesa-start": cactusPatch, "mesa-end": vulture,
	"town-start": lockedOut, "town-end": lowSignal,
	"shrine-start": headwind,
}

func puff(seconds, x, y float64) *actor {
	return enter(burst("poof"), seconds, x, y).waits(seconds + 0.4)
}

// howl spreads from the mouth of a coyote that stands on row 8.
func howl(seconds, x, reach float64) *actor {
	return enter(ring, seconds, x, 6.6).waits(seconds+0.7).sized(0.5, reach)
}

// opening: the jackrabbit springs off the coyote's head, and takes the moon on the song's third second.
func opening() []*actor {
	return []*actor{
		enter(moon, 0, 12.5, 3.4).waits(2.85).sized(3, 3).goes("", 3.1, 11.9, 3).sized(3, 1),
		enter(gloom, 3, 0, 0).waits(3.8).sized(0, 0.4).waits(9),
		enter(coyote, 0, 4.5, 8).runs(0.5, 7).waits(1.2).marked(fond).does("crouch", 1.6).does("howl", 2.45).does("crouch", 3.1).
			waits(4.2).marked(startled).waits(6).does("howl", 6.6).waits(7.4).marked(puzzled).
			runs(7.6, 9).leaps(8.2, 14.6, 8, 2).heard(sound.Jump).runs(8.9, 22),
		enter(jackrabbit, 1.4, -1, 8).runs(2, 4).leaps(2.45, 7, 6.6, 1.5).leaps(3.1, 12.5, 4, 1.6).heard(sound.Pogo).
			becomes(thief).leaps(3.7, 16, 8, 1.2).waits(4.2).facing(left).heard(sound.Land).hops(4.55, 0.8).hops(4.9, 0.8).waits(5.3).runs(6, 22),
		puff(3.7, 16, 7.8),
	}
}

// overTheShaft: the coyote stays up for as long as it does not look down.
func overTheShaft() []*actor {
	return []*actor{
		enter(thief, 0, 9.5, 9).waits(1.15).facing(left).hops(1.95, 3).heard(sound.Jump).waits(4.4).facing(right).
			runs(4.6, 10.6).leaps(5.5, 13, 15, 4).heard(sound.Jump),
		enter(coyote, 0.3, -1, 9).runs(1.75, 13).does("run", 2.5).waits(3.2).marked(puzzled).does("fall", 3.8).marked(startled).
			goes("fast-fall", 4.1, 13, 15),
		puff(3.8, 13, 8.4),
	}
}

// upTheChimney: the coyote drops in, and is shown the wall jump.
func upTheChimney() []*actor {
	return []*actor{
		enter(gloom, 0, 0, 0).waits(sceneSeconds).sized(0.25, 0.25),
		enter(coyote, 0.2, 5, -1).goes("fast-fall", 0.7, 5, 9).does("hurt", 1.4).heard(sound.Land).waits(2.2).marked(startled).
			runs(3.5, 14.3).waits(4.6).marked(puzzled).leaps(5, 15.6, 6.8, 0.6).heard(sound.Jump).does("wall-slide", 5.3).
			leaps(5.7, 13.4, 4.8, 0.6).heard(sound.WallJump).does("wall-slide", sceneSeconds),
		enter(thief, 0.8, 5.5, -1).goes("fall", 1.3, 5, 7.7).leaps(1.9, 9.5, 9, 1.5).heard(sound.Pogo).runs(2.4, 13.5).
			leaps(2.75, 15.6, 7, 0.5).does("wall", 2.9).leaps(3.25, 13.4, 5.2, 0.5).heard(sound.WallJump).does("wall", 3.4).
			leaps(3.9, 17, 4, 0.7).heard(sound.WallJump).waits(4.9).facing(left).runs(5.4, 22),
		puff(0.7, 5, 8.7),
	}
}

// endOfTheLine: the cart stops, and only one of the two lands on its feet.
func endOfTheLine() []*actor {
	return []*actor{
		enter(thief, 0, -2, 8.5).goes("idle", 2.2, 13, 8.5).facing(left).leaps(3.1, 17.5, 8, 3).waits(4.7).facing(left).hops(5, 0.7).runs(5.5, 22),
		enter(coyote, 1, -1, 9).runs(2.6, 9).leaps(3.3, 13, 8.6, 2.4).heard(sound.Jump).does("hurt", 3.9).heard(sound.Hit).
			goes("idle", sceneSeconds, 8.5, 8.6).facing(right).marked(puzzled),
		enter(cart, 0, -2, 9).runs(2.2, 13).waits(3.9).heard(sound.Break).runs(sceneSeconds, 8.5),
		puff(2.2, 14, 8.2), puff(3.3, 13, 7.4),
	}
}

// firstEcho: a howl of despair comes back, and wipes the grin off.
func firstEcho() []*actor {
	return []*actor{
		enter(thief, 0, 15.5, 6).waits(0.9).facing(left).hops(1.25, 0.7).hops(1.6, 0.7).waits(3.1).
			leaps(3.7, 16.5, 6, 1.8).facing(left).marked(startled).waits(4.2).runs(4.7, 22),
		enter(coyote, 0, -1, 8).runs(0.8, 6).goes("skid", 1.1, 7.3, 8).heard(sound.Skid).waits(1.8).does("howl", 2.7).heard(sound.Howl).
			waits(3.6).waits(4.5).marked(puzzled).does("cheer", sceneSeconds),
		howl(1.85, 7.6, 8), enter(ring, 2.8, 19, 4.5).waits(3.6).sized(0.5, 9).heard(sound.HowlReturn),
	}
}

// rescue: the jackrabbit cannot swim, and the coyote pushes it ashore.
func rescue() []*actor {
	return []*actor{
		enter(thief, 0, 1, 8).runs(0.4, 4.7).leaps(1.1, 10, 9.6, 2).goes("fall", 1.6, 10, 9.2).heard(sound.Splash).goes("fall", 2.6, 10.1, 9.6).marked(startled).
			goes("fall", 3.5, 13.2, 9.3).leaps(3.9, 15.5, 8, 1.2).waits(4.3).facing(left).waits(5.2).marked(fond).runs(5.8, 22),
		enter(coyote, 0.6, -1, 8).runs(1.2, 4.2).waits(1.9).leaps(2.5, 8.3, 9.6, 1.5).goes("swim", 3.5, 11.8, 9.4).heard(sound.Splash).
			does("tread", 5.3).does("tread", sceneSeconds).marked(startled),
		enter(water, 0, 5, 8.6).waits(sceneSeconds).sized(9, 9),
		puff(1.05, 10, 8.4), puff(2.45, 8.3, 8.4),
	}
}

// cactusPatch: it looks easy when the jackrabbit does it.
func cactusPatch() []*actor {
	cast := []*actor{
		enter(thief, 0, 1, 9).runs(0.5, 5.5).leaps(1.1, 8.5, 8, 2).leaps(1.7, 11.5, 8, 2).heard(sound.Pogo).leaps(2.3, 15, 9, 2).heard(sound.Pogo).
			waits(4.9).facing(left).hops(5.2, 0.7).runs(5.8, 22),
		enter(coyote, 1.2, -1, 9).runs(2, 5).waits(2.6).marked(puzzled).leaps(3.3, 8.5, 8.2, 2.2).heard(sound.Jump).does("hurt", 3.6).marked(startled).heard(sound.Hurt).
			goes("hurt", 3.9, 8.5, -1).waits(4.5).goes("fast-fall", 4.9, 13.3, 9).does("hurt", 5.5).heard(sound.Land).waits(sceneSeconds),
		puff(4.9, 13.3, 8.7),
	}
	for x := 8.0; x <= 11; x++ {
		cast = append(cast, enter(prop("cactus-small"), 0, x, 8).waits(sceneSeconds))
	}
	return cast
}

// vulture: a third party wants the moon, and the coyote knocks it loose.
func vulture() []*actor {
	return []*actor{
		enter(moon, 1.2, 12.4, 8).goes("", 2.6, 8, 5).leaps(3.9, 12.4, 8, 3),
		enter(thief, 0, 8, 9).runs(0.7, 13).waits(1.2).becomes(jackrabbit).waits(1.9).facing(left).marked(startled).hops(2.3, 1).hops(2.7, 1).waits(3.9).
			becomes(thief).waits(4.4).facing(left).heard(sound.Land).waits(5.1).marked(puzzled).runs(5.3, 15).goes("run", 5.5, 17, 8).runs(5.9, 22),
		enter(prop("vulture"), 0.3, 22, 2).goes("", 1.2, 12.4, 7.1).arcing(-1).goes("", 2.6, 8, 4.1).goes("", 3.6, -2, 0).arcing(1),
		enter(coyote, 1.2, -1, 9).runs(2.1, 5.5).leaps(2.5, 7.2, 6, 0.6).heard(sound.Jump).does("swing-up", 2.75).heard(sound.Hit).leaps(3.2, 9, 9, 0.6).
			waits(4).does("cheer", 5).waits(5.6).marked(startled).runs(sceneSeconds, 12),
		puff(2.55, 8, 4.3),
	}
}

// lockedOut: the jackrabbit slams a door, and throws its key on the roof.
func lockedOut() []*actor {
	return []*actor{
		enter(ladder, 0, 10, 9).waits(sceneSeconds).sized(4, 4),
		enter(door, 1.3, 12.5, 9).waits(sceneSeconds),
		enter(prop("key"), 0, 8, 8).goes("", 0.7, 8, 8).goes("", 1.3, 14, 7.2).waits(2.9).leaps(3.9, 13.5, 4.3, 3).heard(sound.Jump).waits(5.5),
		enter(thief, 0, 2, 9).runs(0.7, 8).runs(1.3, 15).heard(sound.Key).waits(2).facing(left).heard(sound.Door).hops(2.35, 0.7).hops(2.7, 0.7).waits(2.9).
			hops(3.2, 0.9).waits(5.4).waits(5.6).marked(startled).runs(sceneSeconds, 21),
		enter(coyote, 0.6, -1, 9).runs(1.8, 11.6).leaps(2.15, 9.5, 9, 0.8).facing(right).heard(sound.Hit).does("hurt", 2.8).waits(3.4).marked(startled).waits(4.1).marked(puzzled).
			runs(4.25, 10.5).goes("climb", 5.1, 10.5, 5).runs(5.5, 13).does("cheer", sceneSeconds).heard(sound.Key),
		enter(prop("key"), 5.5, 13.5, 4.3).goes("", 5.7, 13, 2.6).waits(sceneSeconds),
		puff(1.3, 12.5, 8.7), puff(1.8, 12, 7.9),
	}
}

// lowSignal: the coyote heads the jackrabbit off, with its back to the line. This time it is jumped on for its own good.
func lowSignal() []*actor {
	var cast []*actor
	for seconds := 0.1; seconds < sceneSeconds; seconds += 0.9 {
		cast = append(cast, enter(pole, seconds, 21, 9).runs(seconds+0.8, -1))
	}
	return append(cast,
		enter(signal, 3, 22, 6.8).runs(4.8, -2),
		enter(coyote, 0, 0, 9).runs(0.8, 6).leaps(1.6, 13, 9, 3).heard(sound.Jump).waits(1.9).facing(left).heard(sound.Land).does("cheer", 3.4).
			does("slide", 4.3).heard(sound.Hit).waits(4.8).marked(startled).waits(5.5).facing(right).marked(fond).runs(sceneSeconds, 18),
		enter(thief, 0, 4, 9).runs(1.2, 9).waits(2.6).waits(3).marked(startled).leaps(3.4, 13, 7.8, 1.6).heard(sound.Jump).
			leaps(4.3, 16.5, 9, 4).heard(sound.Pogo).waits(4.9).facing(left).hops(5.2, 0.7).leaps(5.9, 22, 4, 2).heard(sound.Jump),
		enter(gale, 0, 0, 0).waits(sceneSeconds),
		puff(3.4, 13, 8.2),
	)
}

// headwind: the moon has grown heavy, and one jump is no longer enough.
func headwind() []*actor {
	return []*actor{
		enter(thief, 0, 6, 9).runs(1.1, 11.5).leaps(1.8, 11, 9, 2.4).facing(right).heard(sound.Jump).goes("slide", 2.3, 9, 9).facing(right).waits(2.7).
			runs(3.1, 11.5).leaps(3.5, 13, 6, 0.7).heard(sound.Jump).leaps(4.1, 16, 4, 1.3).heard(sound.AirJump).waits(5.2).facing(left).runs(5.9, 22),
		enter(coyote, 0.6, -1, 9).runs(2.2, 5.5).goes("skid", 3, 3.5, 9).facing(right).does("crouch", 3.7).waits(4.6).marked(startled).runs(sceneSeconds, 11),
		enter(gale, 0, 0, 0).waits(sceneSeconds),
		puff(3.5, 13, 6),
	}
}
