package scene

import (
	"image"
	"time"

	"github.com/coyote/coyote/game/internal/content/pack"
	"github.com/coyote/coyote/game/internal/content/watch"
	"github.com/coyote/coyote/game/internal/platform/input"
	"github.com/coyote/coyote/game/internal/platform/share"
	"github.com/coyote/coyote/game/internal/platform/sound"
	"github.com/coyote/coyote/game/internal/play"
	"github.com/coyote/coyote/game/internal/render/draw"
	"github.com/coyote/coyote/game/internal/render/look"
	"github.com/coyote/coyote/game/internal/render/paint"
	"github.com/coyote/coyote/game/internal/render/stage"
	"github.com/coyote/coyote/game/internal/save/journey"
	"github.com/coyote/coyote/game/internal/save/progress"
	"github.com/coyote/coyote/game/internal/save/racer"
	"github.com/coyote/coyote/game/internal/save/speedrun"
	"github.com/coyote/coyote/game/internal/save/store"
	"github.com/coyote/coyote/game/internal/save/telemetry"
	"github.com/coyote/coyote/game/internal/ui/menu"
	"github.com/coyote/coyote/level"
	"github.com/coyote/coyote/player"
	"github.com/coyote/coyote/settings"
)

// App is what every scene shares.
type App struct {
	// Campaign is the pack that the title, the level list and the ending are of.
	Campaign *pack.Pack
	// Exported says that it is the whole game, and leads to no other.
	Exported  bool
	Screens   Screens
	Store     *store.Store
	Settings  *store.Settings
	Progress  *progress.Progress
	Telemetry *telemetry.Log
	Speedruns *speedrun.Records
	Racer     *racer.Card
	Mixer     *sound.Mixer
	Devices   *input.Devices
	Stage     *stage.Stage
	Toast     menu.Toast
	// Overrides, if set, gives the command line's overrides again after their profile is saved.
	Overrides *watch.Watcher[Overrides]
	// Drops carries to the loop what has come from outside and been read.
	Drops chan Drop

	// LinkPage is the address of the browser version that links lead to, if one is known.
	LinkPage  string
	Clipboard share.Clipboard

	// StorageRisk, if set, tells the player how the browser may lose their saves.
	StorageRisk string

	// The loop sets these before each update.
	Input   input.Frame
	Layout  draw.Layout
	Focused bool
	Updates int

	journey  *journey.Journey
	expected expectation
	maps     []rememberedMap // the latest first

	values, touchValues settings.Values
	revision            uint64
	arrivals            uint64 // of the settings whose bindings the devices have
}

// Drop is something that came from outside, such as a dropped file, and has been read. The loop
// carries it out, and tells it which scenes are open.
type Drop func(app *App, open []Scene) Transition

// Warn gives the Drop that only shows a warning.
func Warn(text string) Drop {
	return func(app *App, _ []Scene) Transition {
		app.Toast.Warn(text)
		return Transition{}
	}
}

// Refuse is Warn for an error.
func Refuse(err error) Drop { return Warn(err.Error()) }

// Overrides changes settings for one run of the program.
type Overrides func(*settings.Values) error

// TouchControls says what the on-screen controls are to offer.
type TouchControls struct {
	Abilities player.Abilities
	// PointerArea is left to the pointer, such as for an open panel.
	PointerArea paint.Rect
}

// NewApp opens what is saved in a store.
func NewApp(saves *store.Store, mixer *sound.Mixer, screens Screens) *App {
	app := &App{
		Store: saves, Settings: store.OpenSettings(saves), Progress: progress.Open(saves), Telemetry: telemetry.Open(saves),
		Campaign: pack.Campaign(), Screens: screens, Mixer: mixer, Stage: stage.New(), Drops: make(chan Drop, 1),
		Layout: draw.Fit(1280, 720, false), Focused: true, Speedruns: speedrun.Open(saves), Racer: racer.Open(saves), Clipboard: share.SystemClipboard{},
	}
	defaults := input.DefaultBindings()
	keys, pad := defaults.Names()
	app.Settings.UseDefaultBindings(store.Bindings{Keys: keys, Pad: pad})
	app.Devices = input.New(app.savedBindings())
	saves.Follow()
	return app
}

func (a *App) savedBindings() input.Bindings {
	saved := a.Settings.Bindings()
	return input.BindingsFrom(saved.Keys, saved.Pad)
}

// Values gives the settings in effect. Callers only read them.
func (a *App) Values() *settings.Values {
	if revision := a.Settings.Revision(); revision != a.revision {
		a.values, a.revision = a.Settings.Values(), revision
		a.touchValues = a.values.ForTouch()
	}
	return &a.values
}

// ValuesIn gives the settings for a level, which may have movement of its own, on the device in use.
func (a *App) ValuesIn(lv *level.Level) settings.Values {
	values := progress.Over(lv.Standard(), *a.Values())
	if a.Input.Device == input.Touch {
		return values.ForTouch()
	}
	return values
}

// Journey is the player's way through the campaign.
func (a *App) Journey() *journey.Journey {
	if a.journey == nil || a.journey.Pack != a.Campaign {
		a.journey = journey.New(a.Campaign, a.Progress)
	}
	return a.journey
}

// ForgetMaps is for when a map has changed, so that the Journey reads it again.
func (a *App) ForgetMaps() { a.journey = nil }

// Controls gives the part of this update's input that moves the coyote.
func (a *App) Controls() play.Controls {
	return play.Controls{Held: a.Input.Held, Pressed: a.Input.Pressed, ShortHop: a.Input.ShortHopPressed}
}

// InputConfig tells the devices about the window and the scene on top.
func (a *App) InputConfig(top Scene, devicePxPerScreenPx float64) input.Config {
	config := input.Config{
		DevicePxPerInterfacePx: a.Layout.InterfaceScale, DevicePxPerScreenPx: devicePxPerScreenPx,
		Size: image.Pt(int(a.Layout.Interface.Right), int(a.Layout.Interface.Bottom)), Settings: a.Values(),
	}
	if playable, ok := top.(Playable); ok {
		controls := playable.TouchControls()
		config.Playing, config.Abilities, config.PointerArea = true, controls.Abilities, controls.PointerArea
	}
	_, config.Paused = top.(PauseMenu)
	_, config.UsesTab = top.(TabUser)
	return config
}

// PlayValues gives the settings that a level is played with on the device in use: touch widens two
// windows. Callers only read them.
func (a *App) PlayValues() *settings.Values {
	if values := a.Values(); a.Input.Device != input.Touch {
		return values
	}
	return &a.touchValues
}

// Toggle flips a switch.
func (a *App) Toggle(key settings.Key) { a.Settings.Set(key, 1-a.Settings.Get(key)) }

// Poll takes in what has happened off the loop since the last update.
func (a *App) Poll() {
	if a.Store.CatchUp(); a.arrivals != a.Settings.Arrivals() {
		a.arrivals, a.Devices.Bindings = a.Settings.Arrivals(), a.savedBindings()
	}
	if notice, ok := a.Store.Notice(); ok {
		a.Toast.Warn(notice)
	}
	if trouble := a.Overrides.Trouble(); trouble != nil {
		a.Toast.Warn("The profile may not reload when it is saved: " + trouble.Error())
	}
	if overrides, ok := a.Overrides.Latest(); ok {
		if err := a.Settings.Override(overrides); err != nil {
			a.Toast.Warn(err.Error())
		} else {
			a.Toast.Show("Profile reloaded")
		}
	}
	a.Stage.Scarf = look.ScarfNamed(a.Progress.Scarf())
	a.Toast.Update()
}

// SavesState says whether the player's progress is kept. It may change at any update.
func (a *App) SavesState() string {
	if a.Store.Trouble() != "" {
		return "Your records and finds are not being saved. See Options, Saves."
	}
	return "Your records and finds are saved."
}

// ShowDone tells of a change to the saves, and says so if it cannot reach storage.
func (a *App) ShowDone(news string) {
	if trouble := a.Store.Trouble(); trouble != "" {
		a.Toast.Warn(news + ", but that is not saved: " + trouble + ".")
	} else {
		a.Toast.Show(news)
	}
}

// Play plays a sound. With Rumble, it makes an App the feedback of a play.Session.
func (a *App) Play(effect sound.Effect, strength float64) { a.Mixer.Play(effect, strength) }

// Rumble shakes the pad in use.
func (a *App) Rumble(strength float64, duration time.Duration) { a.Devices.Rumble(strength, duration) }

// Seconds is the time since the game started, as counted in updates.
func (a *App) Seconds() float64 { return float64(a.Updates) / 60 }

// PlayMenuSound plays the sound of what a menu did.
func (a *App) PlayMenuSound(event menu.Event) {
	if event != menu.None {
		a.Mixer.Play([...]sound.Effect{
			menu.Moved: sound.MenuMove, menu.Confirmed: sound.MenuConfirm, menu.Changed: sound.SliderTick,
			menu.Refused: sound.MenuBack, menu.Back: sound.MenuBack,
		}[event], 1)
	}
}
