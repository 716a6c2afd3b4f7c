package speedrun

import (
	"encoding/xml"
	"fmt"

	"github.com/coyote/coyote/game/internal/save/progress"
	"github.com/coyote/coyote/physics"
)

// LiveSplitExtension ends the name of LiveSplit's files.
const LiveSplitExtension = ".lss"

// lssRun has the elements that LiveSplit's XMLRunSaver writes, in its order. Its reader refuses a file
// that lacks the icon, the names, the offset, the count or the segments.
type lssRun struct {
	XMLName                          xml.Name `xml:"Run"`
	Version                          string   `xml:"version,attr"`
	GameIcon, GameName, CategoryName string
	Metadata                         lssMetadata
	Offset                           string
	AttemptCount                     int
	AttemptHistory                   string
	Segments                         []lssSegment `xml:"Segments>Segment"`
	AutoSplitterSettings             string
}

type lssMetadata struct {
	Run struct {
		ID string `xml:"id,attr"`
	}
	Platform struct {
		UsesEmulator string `xml:"usesEmulator,attr"`
	}
	Region, Variables string
}

type lssSegment struct {
	Name, Icon      string
	Split           lssTime `xml:"SplitTimes>SplitTime"`
	BestSegmentTime lssTime
	SegmentHistory  string
}

// lssTime has no RealTime, which the game does not measure.
type lssTime struct {
	Comparison string `xml:"name,attr,omitempty"`
	GameTime   string `xml:",omitempty"`
}

// LiveSplit gives the best run and the best segments of a class as a splits file.
func (r *Records) LiveSplit(course *Course, class progress.Class) []byte {
	held := r.Comparison(course, class)
	run := lssRun{
		Version: "1.7.0", GameName: course.Pack.Name, CategoryName: fmt.Sprintf("%s (%s)", course.Title(course.Pack), class),
		Offset: "00:00:00", AttemptCount: held.Attempts,
	}
	run.Metadata.Platform.UsesEmulator = "False"
	for i, segment := range course.Segments {
		run.Segments = append(run.Segments, lssSegment{
			Name: segment.Name, Split: lssTime{"Personal Best", timeSpan(held.Splits[i])}, BestSegmentTime: lssTime{GameTime: timeSpan(held.BestSegments[i])},
		})
	}
	text, _ := xml.MarshalIndent(run, "", "  ") // it holds only texts and numbers
	return fmt.Appendf(nil, "%s%s\n", xml.Header, text)
}

// timeSpan writes a time as .NET does, to 100 ns, and an unknown one as nothing.
func timeSpan(ticks physics.Ticks) string {
	if ticks <= 0 {
		return ""
	}
	const perSecond = physics.TicksPerSecond
	seconds, part := int(ticks)/perSecond, (int(ticks)%perSecond*10_000_000+perSecond/2)/perSecond
	text := fmt.Sprintf("%02d:%02d:%02d.%07d", seconds/3600%24, seconds/60%60, seconds%60, part)
	if days := seconds / (24 * 3600); days > 0 {
		return fmt.Sprint(days, ".", text)
	}
	return text
}
