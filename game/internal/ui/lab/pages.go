package lab

import (
	"fmt"
	"slices"

	"github.com/coyote/coyote/game/internal/save/telemetry"
	"github.com/coyote/coyote/game/internal/scene"
	"github.com/coyote/coyote/game/internal/ui/dialog"
	"github.com/coyote/coyote/game/internal/ui/menu"
	"github.com/coyote/coyote/physics"
	"github.com/coyote/coyote/settings"
)

type page int

const (
	leniencyPage page = iota
	runPage
	jumpPage
	movesPage
	combatPage
	juicePage
	toolsPage
	profilePage
	pageCount
)

var pageTable = [pageCount]struct{ name, help string }{
	{"Leniency", "What is forgiven: late, early and nearly."},
	{"Run", "Speed and grip."},
	{"Jump", "The rise, the peak and the fall."},
	{"Moves", "Walls, dash, howl, slide, water and assists."},
	{"Combat", "The swing, and being hurt."},
	{"Juice", "Effects. None of them changes how you move."},
	{"Tools", "The demonstration, slow motion and every tool."},
	{"Profile", "Export, import, copy and reset."},
}

// pageOf places each setting of a profile, going by the order of their table.
func pageOf(key settings.Key) page {
	switch group := key.Info().Group; {
	case group == settings.Leniency:
		return leniencyPage
	case group == settings.Effects:
		return juicePage
	case key < settings.JumpHeight, key == settings.WindGrip:
		return runPage
	case key < settings.WallSlideSpeed:
		return jumpPage
	case key < settings.AttackRecoveryMs, key >= settings.DashKeepsCoyote, group == settings.Assists:
		return movesPage
	}
	return combatPage
}

func (l *Lab) rowsOf(p page) (rows []menu.Row) {
	for key := range settings.Keys() {
		if inProfile(key) && pageOf(key) == p {
			rows = append(rows, l.settingRow(key))
		}
	}
	switch p {
	case leniencyPage:
		return slices.Insert(rows, 2, l.presetRow())
	case toolsPage:
		return l.toolRows()
	case profilePage:
		return l.profileRows()
	}
	return rows
}

func (l *Lab) settingRow(key settings.Key) menu.Row {
	row := menu.Setting(key, l.profiles.get, l.profiles.set)
	if slider, ok := row.(*menu.Slider); ok && key.Info().Unit == settings.Milliseconds {
		// The panel is too narrow for the difference from the default as well.
		slider.Format = func(ms float64) string {
			return fmt.Sprintf("%.0f ms · %s", ms, appendFrames(nil, physics.ToTicks(ms)))
		}
	}
	return row
}

func (l *Lab) presetRow() menu.Row {
	presets := settings.Presets()
	var matched settings.Values
	var match int
	row := &menu.Choice{
		Label: "Preset", Help: "Sets all of this page.", Other: "custom",
		Get: func() int {
			if now := l.profiles.active(); *now != matched { // matching allocates
				preset, _ := now.Preset()
				matched, match = *now, slices.Index(presets, preset)
			}
			return match
		},
		Set: func(index int) {
			l.next = dialog.AskToRetime(l.app, l.profiles.active(), string(presets[index]), func() scene.Transition {
				_ = l.profiles.active().ApplyPreset(presets[index]) // fails only on an unknown name
				return scene.Transition{}
			})
		},
	}
	for _, preset := range presets {
		row.Options = append(row.Options, string(preset))
	}
	return row
}

// toolRows repeats the toolbar, for a pad, which has too few buttons for all of it.
func (l *Lab) toolRows() []menu.Row {
	switchOf := func(index int, label string) menu.Row {
		t := &l.toolbar.tools[index]
		return &menu.Switch{Label: label, Help: t.help, Default: *t.on, Get: func() bool { return *t.on }, Set: func(bool) { t.use() }}
	}
	buttons := &menu.Grid{}
	for _, t := range l.toolbar.tools[rewindTool : loadTool+1] {
		buttons.Cells = append(buttons.Cells, &menu.Button{Label: t.label, Help: t.help, Press: t.use})
	}
	return []menu.Row{
		&menu.Slider{
			Label: "Demo's delay", Help: "How long after the edge the demonstration presses jump.", Max: longestDelayTicks, Step: 1, Default: float64(l.demoDelay),
			Get: func() float64 { return float64(l.demoDelay) }, Set: func(ticks float64) { l.demoDelay = physics.Ticks(ticks) },
			Format: func(ticks float64) string {
				return fmt.Sprintf("%d ms · %s", telemetry.Milliseconds(physics.Ticks(ticks)), appendFrames(nil, physics.Ticks(ticks)))
			},
		},
		l.settingRow(settings.CoyoteMs), switchOf(demoTool, "Demonstration"), l.settingRow(settings.GameSpeed),
		switchOf(pauseTool, "Pause"), buttons, switchOf(arcTool, "Jump arc"), switchOf(boxesTool, "Hitboxes"), switchOf(ghostTool, "Ghost"),
		&menu.Switch{
			Label: "Ghost may air-jump", Help: "Its late press then spends an air jump, as yours would have.",
			Get: func() bool { return l.ghostAirJumps }, Set: func(on bool) { l.ghostAirJumps = on },
		},
		&menu.Button{Label: "Hide this panel", Help: "Tune brings it back.", Press: func() { l.panel.open, l.panel.focused = false, false }},
	}
}

func (l *Lab) profileRows() []menu.Row {
	p, defaults := l.profiles, settings.Defaults()
	button := func(label, help, done string, do func()) menu.Row {
		return &menu.Button{Label: label, Help: help, Press: func() { p.replace(do); l.banner.say(done) }}
	}
	return []menu.Row{
		&menu.Button{Label: exportLabel, Help: exportHelp, Press: l.export},
		&menu.Button{Label: importLabel, Help: importHelp, Press: l.importProfile},
		&menu.Choice{
			Label: "In use", Help: "A starts as your settings, and B as the same with no leniency.", Options: profileNames[:],
			Get: func() int { return p.inUse }, Set: func(int) { l.swapProfiles() },
		},
		button("Copy to the other profile", "Makes both profiles the same as this one.", "A and B are now the same.", func() { *p.other() = *p.active() }),
		button("Reset to my settings", "What you play the campaign with.", "Reset to your settings.", func() { p.take(&p.players) }),
		button("Reset to the defaults", "The game as it comes.", "Reset to the defaults.", func() { p.take(&defaults) }),
		&menu.Button{Label: "Undo", Help: "Takes back the latest copy, reset or import. Press it again to redo.", Press: func() {
			if p.undo() {
				l.banner.say("Both profiles are as they were.")
			} else {
				l.banner.say("There is no copy, reset or import to take back.")
			}
		}},
	}
}
