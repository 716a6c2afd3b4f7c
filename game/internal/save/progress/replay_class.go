package progress

import (
	"fmt"
	"slices"
	"strings"

	"github.com/coyote/coyote/game/replay"
	"github.com/coyote/coyote/settings"
)

// Judgement is how much help a recorded run had.
type Judgement struct {
	Class Class
	// Assists names what makes it assisted, as far as the recording shows.
	Assists []string
}

// Judge gives the class that a run states, or a more assisted one if its settings show that. It holds them against the
// level's standard. With none, as when the map is not at hand, it takes the run's word, or else the defaults.
func Judge(run *replay.Replay, standard *settings.Values) Judgement {
	var j Judgement
	for _, class := range Classes() {
		if class.String() == run.Conditions.Class {
			j.Class = class
		}
	}
	if percent := run.Conditions.SlowestPercent; percent > 0 {
		j.add(fmt.Sprintf("game speed %d%%", percent))
	}
	if run.Conditions.AimPause {
		j.add("pause to aim the dash")
	}
	if standard == nil && run.Conditions.Class != "" {
		return j
	} else if standard == nil {
		standard = new(settings.Defaults())
	}
	strict, byTouch := settings.Defaults(), standard.ForTouch()
	_ = strict.ApplyPreset(settings.Strict) // fails only on an unknown name
	strict = Over(*standard, strict)
	for _, values := range run.Settings() {
		allowed := standard
		// Release 1 did not note touch, but nothing else gave just these windows.
		if run.Conditions.Touch || run.Rules == 1 && values == byTouch {
			allowed = &byTouch
		}
		if j.addBeyond(&values, allowed); !values.Matches(&strict, settings.Leniency) {
			j.Class = max(j.Class, Standard)
		}
	}
	return j
}

func (j *Judgement) addBeyond(values, allowed *settings.Values) {
	capped := *values
	for key := range settings.Keys() {
		switch info := key.Info(); {
		case info.Group == settings.Leniency:
			capped.Set(key, min(values.Get(key), allowed.Get(key)))
		case info.Group == settings.Assists && values.Get(key) != allowed.Get(key):
			j.add(strings.ToLower(info.Label))
		}
	}
	if !values.Matches(&capped, settings.Leniency) {
		j.add("wider timing")
	}
	if !values.Matches(allowed, settings.Movement) {
		j.add("changed movement")
	}
}

func (j *Judgement) add(assist string) {
	if j.Class = Assisted; !slices.Contains(j.Assists, assist) {
		j.Assists = append(j.Assists, assist)
	}
}

// String gives the class, and after it any assists in brackets.
func (j Judgement) String() string {
	if len(j.Assists) == 0 {
		return j.Class.String()
	}
	return fmt.Sprintf("%v (%s)", j.Class, strings.Join(j.Assists, ", "))
}
