package telemetry

import (
	"reflect"
	"slices"

	"github.com/coyote/coyote/game/internal/save/store"
)

// mergeImported takes in another file. The two may share a past, so a figure that both have takes the
// greater, and a press that both have is kept once.
func (f *file) mergeImported(from *file, _ store.RenamedBlobs) {
	if f.Levels == nil {
		f.Levels = map[string]Level{}
	}
	for _, key := range latestFirst(from.Levels) {
		other := from.Levels[key]
		if level, played := f.Levels[key]; played && !level.sameMap(&other) {
			key += " " + other.Hash // another version of the map stands beside this one
		}
		switch level, played := f.Levels[key]; {
		case played && level.sameMap(&other):
			level.mergeImported(&other)
			f.Levels[key] = level
		case !played && len(f.Levels) < maxLevels:
			f.Levels[key] = other
		}
	}
	f.Late, f.Early = latest(union(from.Late, f.Late)), latest(union(from.Early, f.Early))
}

func (l *Level) mergeImported(other *Level) {
	raise(reflect.ValueOf(&l.Outcomes).Elem(), reflect.ValueOf(other.Outcomes))
	raise(reflect.ValueOf(l.Sections), reflect.ValueOf(other.Sections))
	l.Lines = latestLines(union(other.Lines, l.Lines))
	l.ReadyLines = latestReady(union(other.ReadyLines, l.ReadyLines))
}

// raise lifts every count in a value to the one in the same place of another.
func raise(counts, other reflect.Value) {
	switch counts.Kind() {
	case reflect.Int:
		counts.SetInt(max(counts.Int(), other.Int()))
	case reflect.Struct:
		for i := range counts.NumField() {
			raise(counts.Field(i), other.Field(i))
		}
	case reflect.Array, reflect.Slice:
		for i := range counts.Len() {
			raise(counts.Index(i), other.Index(i))
		}
	}
}

// union gives own, after those of imported that it lacks. An item that repeats counts each time.
func union[T comparable](imported, own []T) []T {
	held := map[T]int{}
	for _, item := range own {
		held[item]++
	}
	return append(slices.DeleteFunc(imported, func(item T) bool { held[item]--; return held[item] >= 0 }), own...)
}
