package settings

// Key identifies a setting. Its number means nothing outside one build: store its name.
type Key uint8

// The settings, in the order in which they are listed.
const (
	RunSpeed Key = iota
	RunAccelMs
	RunBrakeMs
	AirControl
	OverspeedDrag
	JumpHeight
	JumpApexMs
	JumpCutHeight
	FallGravity
	ApexFloatMs
	MaxFallSpeed
	FastFallGravity
	FastFallSpeed
	AirJumpHeight
	LandingWaitMs
	DropGuardMs
	WallSlideSpeed
	WallJumpPush
	WallJumpHoldMs
	WallReach
	DashSpeed
	DashMs
	DashCooldownMs
	DashAimMs
	AttackRecoveryMs
	AttackMs
	AttackReach
	RecoilSpeed
	RecoilMs
	PogoHeight
	HitstunMs
	InvulnerableMs
	KnockbackSpeed
	KnockbackHeight
	WindGrip

	CoyoteMs
	JumpBufferMs
	WallCoyoteMs
	WallBufferMs
	DashBufferMs
	AttackBufferMs
	CornerCorrection
	LiftGraceMs

	Invincible
	ExtraAirJumps
	ExtraDashes

	GameSpeed
	AlwaysFullJump
	DropButton
	DashAimPause
	RepressGuardMs

	Juice
	Squash
	HitStop
	ScreenShake
	Particles
	CameraLookAhead
	FollowThrough
	Anticipation
	Rumble

	EffectsVolume
	MusicVolume
	ReduceFlashing
	Fullscreen
	WholePixels
	Interpolation
	ShowTimer
	Telemetry
	ShowFrameTime

	StickDeadZone
	TouchSize
	TouchMirrored

	// Later keys follow, whatever their group, since a constant keeps its number. One of the
	// Leniency group must default to 0, or what was stored as Strict without it would not be.

	DashKeepsCoyote
	HowlSpeed
	HowlRange
	SlideMaxSpeed
	SlideGravity
	SlideDrag
	MomentumMs
	SwimSpeed
	ClimbSpeed
	HowlBufferMs
	SlideGraceMs
	ExtraHowls
	PassingScenery

	keyCount
)

// Group says what a setting acts on.
type Group uint8

// The groups. The first three are all that the simulation reads.
const (
	Movement Group = iota
	Leniency
	Assists
	InputAssists
	Effects
	Presentation
	Controls
)

// Simulated reports whether the group's settings change the simulation.
func (g Group) Simulated() bool { return g <= Assists }

// Unit says how a setting's number is read.
type Unit string

// The units.
const (
	Milliseconds Unit = "ms"
	Pixels       Unit = "px"
	Speed        Unit = "px/s"
	Acceleration Unit = "px/s²"
	Factor       Unit = "×"
	Percent      Unit = "%"
	Count        Unit = "count" // whole numbers only
	Switch       Unit = "switch"
)

// Info describes a setting.
type Info struct {
	name     string // in files and on the command line
	Label    string // in menus
	Group    Group
	Unit     Unit
	Default  float64
	Min, Max float64
	Help     string
}

var table = [keyCount]Info{
	RunSpeed:         {"run_speed", "Run speed", Movement, Speed, 180, 60, 480, "Top speed on foot."},
	RunAccelMs:       {"run_accel_ms", "Speeding up", Movement, Milliseconds, 100, 0, 1000, "Time from rest to top speed."},
	RunBrakeMs:       {"run_brake_ms", "Braking", Movement, Milliseconds, 80, 0, 1000, "Time from top speed to rest."},
	AirControl:       {"air_control", "Air control", Movement, Factor, 0.65, 0, 1, "Share of the ground's grip that is left in the air."},
	OverspeedDrag:    {"overspeed_drag", "Overspeed drag", Movement, Acceleration, 500, 0, 4000, "How fast extra speed fades while its direction is held."},
	JumpHeight:       {"jump_height", "Jump height", Movement, Pixels, 56, 16, 160, "Rise of a held jump."},
	JumpApexMs:       {"jump_apex_ms", "Time to apex", Movement, Milliseconds, 350, 150, 800, "Time that a held jump takes to peak."},
	JumpCutHeight:    {"jump_cut_height", "Rise after release", Movement, Pixels, 12, 0, 160, "The most that a jump still rises once the button is up."},
	FallGravity:      {"fall_gravity", "Fall gravity", Movement, Factor, 1.8, 1, 3, "How much heavier falling is than rising."},
	ApexFloatMs:      {"apex_float_ms", "Apex float", Movement, Milliseconds, 67, 0, 150, "Time at half gravity after the peak while jump is held."},
	MaxFallSpeed:     {"max_fall_speed", "Fall speed", Movement, Speed, 400, 100, 1200, "Fastest ordinary fall."},
	FastFallGravity:  {"fast_fall_gravity", "Fast-fall gravity", Movement, Factor, 2, 1, 4, "Extra weight while falling with down held."},
	FastFallSpeed:    {"fast_fall_speed", "Fast-fall speed", Movement, Speed, 560, 100, 1600, "Fastest fall with down held."},
	AirJumpHeight:    {"air_jump_height", "Air jump height", Movement, Pixels, 40, 16, 160, "Rise of a held air jump."},
	LandingWaitMs:    {"landing_wait_ms", "Wait for landing", Movement, Milliseconds, 83, 0, 200, "A press this close to landing jumps from the ground, not from a wall or the air."},
	DropGuardMs:      {"drop_guard_ms", "Drop guard", Movement, Milliseconds, 100, 0, 300, "After landing with down held, jump still jumps for this long."},
	WallSlideSpeed:   {"wall_slide_speed", "Wall slide speed", Movement, Speed, 80, 20, 400, "Fastest fall while leaning on a wall."},
	WallJumpPush:     {"wall_jump_push", "Wall jump push", Movement, Speed, 240, 60, 480, "Speed away from the wall."},
	WallJumpHoldMs:   {"wall_jump_hold_ms", "Wall jump hold", Movement, Milliseconds, 133, 0, 400, "Time before steering returns after a wall jump."},
	WallReach:        {"wall_reach", "Wall reach", Movement, Pixels, 4, 0, 8, "Greatest distance from which a wall can be kicked."},
	DashSpeed:        {"dash_speed", "Dash speed", Movement, Speed, 480, 200, 1200, "Speed of a dash in any direction."},
	DashMs:           {"dash_ms", "Dash time", Movement, Milliseconds, 150, 50, 400, "Length of a dash."},
	DashCooldownMs:   {"dash_cooldown_ms", "Dash cooldown", Movement, Milliseconds, 200, 0, 1000, "Time from the end of one dash until the next."},
	DashAimMs:        {"dash_aim_ms", "Dash re-aim", Movement, Milliseconds, 50, 0, 150, "Time from a dash's start in which it can be aimed anew."},
	AttackRecoveryMs: {"attack_recovery_ms", "Swing recovery", Movement, Milliseconds, 300, 100, 1000, "Time from the start of one swing until the next."},
	AttackMs:         {"attack_ms", "Swing time", Movement, Milliseconds, 100, 17, 300, "Time in which a swing can hit."},
	AttackReach:      {"attack_reach", "Swing reach", Movement, Pixels, 20, 16, 48, "How far past the body a swing goes."},
	RecoilSpeed:      {"recoil_speed", "Recoil speed", Movement, Speed, 140, 0, 480, "Speed at which a hit throws the swinger back."},
	RecoilMs:         {"recoil_ms", "Recoil time", Movement, Milliseconds, 83, 0, 300, "Time before steering returns after a hit."},
	PogoHeight:       {"pogo_height", "Pogo height", Movement, Pixels, 48, 16, 160, "Rise of the bounce from a downward hit."},
	HitstunMs:        {"hitstun_ms", "Hitstun", Movement, Milliseconds, 250, 0, 1000, "Time without control after being hurt."},
	InvulnerableMs:   {"invulnerable_ms", "Invulnerability", Movement, Milliseconds, 1000, 0, 3000, "Time after being hurt until an enemy can hurt again."},
	KnockbackSpeed:   {"knockback_speed", "Knockback speed", Movement, Speed, 140, 0, 480, "Speed away from the enemy that hurt."},
	KnockbackHeight:  {"knockback_height", "Knockback height", Movement, Pixels, 20, 1, 96, "Rise on being hurt."},
	WindGrip:         {"wind_grip", "Wind grip", Movement, Acceleration, 2400, 200, 8000, "How fast wind takes hold and lets go."},
	DashKeepsCoyote:  {"dash_keeps_coyote", "Dash keeps coyote time", Movement, Switch, 1, 0, 1, "A dash off a ledge still leaves coyote time. Off, a dash commits you."},
	HowlSpeed:        {"howl_speed", "Howl speed", Movement, Speed, 200, 60, 1200, "How fast a howl's ring spreads."},
	HowlRange:        {"howl_range", "Howl range", Movement, Pixels, 320, 32, 1280, "How far a howl's ring goes."},
	SlideMaxSpeed:    {"slide_max_speed", "Slide speed", Movement, Speed, 420, 120, 1200, "The most that a slope can give a slide."},
	SlideGravity:     {"slide_gravity", "Slide gravity", Movement, Acceleration, 700, 0, 4000, "What a slide gains down a 45° slope, and loses up one."},
	SlideDrag:        {"slide_drag", "Slide drag", Movement, Acceleration, 70, 0, 1000, "What a slide loses on any ground."},
	MomentumMs:       {"momentum_ms", "Momentum", Movement, Milliseconds, 150, 0, 400, "Time in which a slide can take up a dash's speed, and a wall jump that of arriving."},
	SwimSpeed:        {"swim_speed", "Swim speed", Movement, Speed, 130, 40, 400, "Top speed in water."},
	ClimbSpeed:       {"climb_speed", "Climb speed", Movement, Speed, 110, 40, 300, "Speed on a ladder."},

	CoyoteMs:         {"coyote_ms", "Coyote time", Leniency, Milliseconds, 100, 0, 300, "A jump still works this long after leaving a ledge."},
	JumpBufferMs:     {"jump_buffer_ms", "Jump buffer", Leniency, Milliseconds, 120, 0, 300, "A jump pressed this long before landing still happens."},
	WallCoyoteMs:     {"wall_coyote_ms", "Wall coyote time", Leniency, Milliseconds, 83, 0, 300, "A wall jump still works this long after leaving the wall."},
	WallBufferMs:     {"wall_buffer_ms", "Wall buffer", Leniency, Milliseconds, 83, 0, 300, "A jump pressed this long before reaching a wall still kicks off it."},
	DashBufferMs:     {"dash_buffer_ms", "Dash buffer", Leniency, Milliseconds, 0, 0, 200, "A dash pressed this long before it is ready still happens."},
	AttackBufferMs:   {"attack_buffer_ms", "Attack buffer", Leniency, Milliseconds, 0, 0, 200, "A swing pressed this long before it is ready still happens."},
	CornerCorrection: {"corner_correction", "Corner correction", Leniency, Pixels, 6, 0, 8, "A jump or a dash that clips a corner by this much slips past it."},
	LiftGraceMs:      {"lift_grace_ms", "Lift grace", Leniency, Milliseconds, 133, 0, 300, "A lift still lends its speed to a jump this long after it stops."},
	HowlBufferMs:     {"howl_buffer_ms", "Howl buffer", Leniency, Milliseconds, 0, 0, 500, "A howl pressed this long before it is back still happens."},
	SlideGraceMs:     {"slide_grace_ms", "Slide grace", Leniency, Milliseconds, 0, 0, 500, "A slide goes on for this long after down is let go."},

	Invincible:    {"invincible", "Invincible", Assists, Switch, 0, 0, 1, "Nothing hurts, and a pit puts you back on the last ground."},
	ExtraAirJumps: {"extra_air_jumps", "Extra air jumps", Assists, Count, 0, 0, 9, "More jumps in the air, in every level."},
	ExtraDashes:   {"extra_dashes", "Extra dashes", Assists, Count, 0, 0, 9, "More dashes in the air, in every level."},
	ExtraHowls:    {"extra_howls", "Extra howls", Assists, Count, 0, 0, 3, "More howls before you are back on firm ground, in levels that have the howl."},

	GameSpeed:      {"game_speed", "Game speed", InputAssists, Percent, 100, 40, 100, "Slows the whole game. Every jump keeps its shape."},
	AlwaysFullJump: {"always_full_jump", "Full jump without holding", InputAssists, Switch, 0, 0, 1, "A tap gives the whole jump, and short hops get a button of their own."},
	DropButton:     {"drop_button", "Drop with one button", InputAssists, Switch, 0, 0, 1, "Pressing down is enough to drop through a ledge."},
	DashAimPause:   {"dash_aim_pause", "Pause to aim the dash", InputAssists, Switch, 0, 0, 1, "Time stops while dash is held. Let go to dash."},
	RepressGuardMs: {"repress_guard_ms", "Ignore brief re-presses", InputAssists, Milliseconds, 0, 0, 300, "A button pressed again this soon after you let go is ignored."},

	Juice:           {"juice", "All effects", Effects, Switch, 1, 0, 1, "Master switch for the effects. None of them changes how you move."},
	Squash:          {"squash", "Squash and stretch", Effects, Percent, 100, 0, 100, "The coyote stretches on jumps and squashes on landings."},
	HitStop:         {"hit_stop", "Hit-stop", Effects, Percent, 100, 0, 100, "The world holds still for an instant on a blow."},
	ScreenShake:     {"screen_shake", "Screen shake", Effects, Percent, 100, 0, 100, "The picture jolts along a blow."},
	Particles:       {"particles", "Particles", Effects, Percent, 100, 0, 100, "Dust, sparks and trails."},
	CameraLookAhead: {"camera_look_ahead", "Camera look-ahead", Effects, Percent, 100, 0, 100, "The view leads the way you are going."},
	FollowThrough:   {"follow_through", "Follow-through", Effects, Percent, 100, 0, 100, "The scarf, ears and tail trail behind."},
	Anticipation:    {"anticipation", "Jump crouch", Effects, Switch, 1, 0, 1, "A crouch is drawn over a jump's first frames. It delays nothing."},
	Rumble:          {"rumble", "Pad rumble", Effects, Percent, 100, 0, 100, "The pad shakes on blows and hard landings."},
	PassingScenery:  {"passing_scenery", "Passing scenery", Effects, Percent, 100, 0, 100, "How fast the land goes by, as from a train."},

	EffectsVolume:  {"effects_volume", "Sound volume", Presentation, Percent, 80, 0, 100, "Loudness of the sound effects."},
	MusicVolume:    {"music_volume", "Music volume", Presentation, Percent, 70, 0, 100, "Loudness of the music."},
	ReduceFlashing: {"reduce_flashing", "Reduce flashing", Presentation, Switch, 0, 0, 1, "No flashes, and nothing blinks."},
	Fullscreen:     {"fullscreen", "Fullscreen", Presentation, Switch, 0, 0, 1, "Fills the display."},
	WholePixels:    {"whole_pixels", "Whole-number scaling", Presentation, Switch, 0, 0, 1, "Every pixel is the same size, with a border where the window does not fit."},
	Interpolation:  {"interpolation", "Smooth motion", Presentation, Switch, 1, 0, 1, "Draws between ticks on fast displays, up to one tick later."},
	ShowTimer:      {"show_timer", "Timer", Presentation, Switch, 0, 0, 1, "Shows the time of the run."},
	Telemetry:      {"telemetry", "Keep press timing", Presentation, Switch, 1, 0, 1, "Notes how early or late your jumps, dashes and pogos are. It never leaves this device."},
	ShowFrameTime:  {"show_frame_time", "Frame times", Presentation, Switch, 0, 0, 1, "Graphs how long each frame takes. F3 switches it too."},

	StickDeadZone: {"stick_dead_zone", "Stick dead zone", Controls, Percent, 30, 5, 80, "How far the stick must lean before it counts."},
	TouchSize:     {"touch_size", "Touch button size", Controls, Percent, 100, 70, 150, "Size of the on-screen controls."},
	TouchMirrored: {"touch_mirrored", "Mirror touch buttons", Controls, Switch, 0, 0, 1, "Puts the pad on the right and the buttons on the left."},
}
