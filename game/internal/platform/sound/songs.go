package sound

import (
	"embed"
	"fmt"
	"io/fs"
	"maps"
	"path"
	"slices"
	"strings"
	"sync"

	"github.com/coyote/coyote/game/internal/platform/sound/notation"
)

// song is a score with its instruments, ready to play. Nothing changes it.
type song struct {
	*notation.Score
	instruments []*instrument // by part
	ambience    *song
}

//go:embed songs/*.song ambience/*.song
var songFiles embed.FS

// songFolder holds songs by name. Each is read when it is first asked for.
type songFolder map[string]func() *song

var (
	ambiences = readFolder("ambience", nil)
	songs     = readFolder("songs", ambiences)
)

func readFolder(name string, ambiences songFolder) songFolder {
	folder := songFolder{}
	files, _ := fs.Glob(songFiles, name+"/*") // only a bad pattern fails
	for _, file := range files {
		folder[strings.TrimSuffix(path.Base(file), ".song")] = sync.OnceValue(func() *song {
			text, _ := songFiles.ReadFile(file) // it was just listed
			s, err := parseSong(string(text), ambiences)
			if err != nil {
				panic(fmt.Sprintf("%s: %v", file, err)) // the tests read every built-in song
			}
			return s
		})
	}
	return folder
}

func (f songFolder) names() []string { return slices.Sorted(maps.Keys(f)) }

// named is nil for an unknown name.
func (f songFolder) named(name string) *song {
	if read := f[strings.ToLower(name)]; read != nil {
		return read()
	}
	return nil
}

func parseSong(text string, ambiences songFolder) (*song, error) {
	library := notation.Library{Instruments: map[string]notation.Range{}, Ambiences: ambiences.names()}
	for name, i := range instruments() {
		library.Instruments[name] = i.notes()
	}
	score, err := notation.Parse(text, library)
	if err != nil {
		return nil, err
	}
	s := &song{Score: score, ambience: ambiences.named(score.Ambience)}
	for _, part := range score.Parts {
		s.instruments = append(s.instruments, instruments()[part.Instrument])
	}
	return s, nil
}

// keyShift is the semitones that take a tuned effect from D major to the song's key, and leave it in a comfortable register.
func (s *song) keyShift() float64 {
	if s == nil {
		return 0
	}
	const d, lowest = 2, -7
	return float64((s.MajorKey-d-lowest)%12 + lowest)
}
