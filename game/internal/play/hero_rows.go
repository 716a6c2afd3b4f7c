package play

import "slices"

// HeroRow is a row of an author's hero sheet.
type HeroRow struct {
	Name string
	// Clips are those that it stands for. The coyote's first is its model.
	Clips []Clip
	// Else is the row, further up, that is shown if this one is blank.
	Else int
	// Holds says that its last frame stays, where others start again.
	Holds bool
}

// HeroRows lists them from the top. Packs depend on the order, so a new one goes last.
var HeroRows = [...]HeroRow{
	{Name: "idle", Clips: []Clip{idleClip, crouchClip, landClip}},
	{Name: "run", Clips: []Clip{runClip, skidClip, howlRunClip}},
	{Name: "jump", Clips: []Clip{riseClip, apexClip, howlAirClip}, Holds: true},
	{Name: "fall", Clips: []Clip{fallClip, fastFallClip}, Else: 2},
	{Name: "wall", Clips: []Clip{wallSlideClip}, Else: 3},
	{Name: "dash", Clips: []Clip{dashLevelClip, dashUpClip, dashDownClip}, Else: 2},
	{Name: "slide", Clips: []Clip{slideClip, howlSlideClip}, Else: 5},
	{Name: "swing", Clips: []Clip{swingForwardClip, swingUpClip, swingDownClip}, Holds: true},
	{Name: "hurt", Clips: []Clip{hurtClip, deathClip}, Else: 3, Holds: true},
	{Name: "swim", Clips: []Clip{swimClip, treadClip}, Else: 1},
	{Name: "climb", Clips: []Clip{climbClip}, Else: 1},
	{Name: "howl", Clips: []Clip{howlClip}, Holds: true},
	{Name: "cheer", Clips: []Clip{cheerClip}},
}

// HeroRow gives the index of the row that stands for a clip.
func (c Clip) HeroRow() int {
	for i := range HeroRows {
		if slices.Contains(HeroRows[i].Clips, c) {
			return i
		}
	}
	return 0
}
