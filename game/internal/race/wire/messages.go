package wire

import "github.com/coyote/coyote/physics"

// Request is a message from a client. It has Inputs, or else any of the rest.
type Request struct {
	Hello *Hello `json:"hello,omitempty"`
	Wish  *Wish  `json:"wish,omitempty"`
	Plan  *Plan  `json:"plan,omitempty"`
	// PingMs comes back as PongMs.
	PingMs *int64 `json:"pingMs,omitempty"`
	Leave  bool   `json:"leave,omitempty"`

	Inputs []Inputs `json:"-"`
}

// Hello is the first request of a connection.
type Hello struct {
	Protocol int           `json:"protocol"`
	Rules    physics.Rules `json:"rules"`
	// Token is that of an earlier Welcome. With one that the room does not know, the client is a newcomer.
	Token string `json:"token,omitempty"`
	Wish  Wish   `json:"wish"`
	// Plan is for the room, if this client is the one to make it.
	Plan Plan `json:"plan"`
	// RaceOnly asks for a refusal in place of having to watch or wait.
	RaceOnly bool `json:"raceOnly,omitempty"`
	// Have counts the inputs that the client holds of each entrant of a race.
	Race int             `json:"race,omitempty"`
	Have []physics.Ticks `json:"have,omitempty"`
}

// Wish is all that a member wants for themselves. It is sent whole, so sending it again does no harm.
type Wish struct {
	Name  string `json:"name,omitempty"`
	Watch bool   `json:"watch,omitempty"`
	// Ready is nil for one who is not.
	Ready *Entry `json:"ready,omitempty"`
	// GiveUp is the number of a race.
	GiveUp int `json:"giveUp,omitempty"`
}

// Entry is what a racer brings to one race.
type Entry struct {
	Race        int      `json:"race"`
	Course      string   `json:"course"`
	LevelHashes []uint64 `json:"levelHashes"`
	Assists     Assists  `json:"assists"`
}

// Plan is a room's next race.
type Plan struct {
	Course string `json:"course,omitempty"`
	// Players is how many must be ready.
	Players int `json:"players,omitempty"`
}

// News is a message from the server. It has Inputs, or else any of the rest.
type News struct {
	// ClockMs is the room's age, which all other times in news are counted by.
	ClockMs int64    `json:"clockMs,omitempty"`
	Welcome *Welcome `json:"welcome,omitempty"`
	Start   *Start   `json:"start,omitempty"`
	Room    *Room    `json:"room,omitempty"`
	PongMs  *int64   `json:"pongMs,omitempty"`
	// Notice says why a wish was not met. Refusal says why the connection now ends, and is not to be tried again.
	Notice  string `json:"notice,omitempty"`
	Refusal string `json:"refusal,omitempty"`
	// Code is a new room's, for a client that asked for none.
	Code string `json:"code,omitempty"`

	Inputs []Inputs `json:"-"`
}

// Welcome answers a Hello.
type Welcome struct {
	Member int `json:"member"`
	// Token is the member's secret, which resumes their place.
	Token string `json:"token"`
	// Received counts the member's own inputs that the server has of the latest race.
	Race     int           `json:"race,omitempty"`
	Received physics.Ticks `json:"received,omitempty"`
}

// Start is what never changes in a race. Races are numbered from 1.
type Start struct {
	Race        int       `json:"race"`
	AtMs        int64     `json:"atMs"`
	Course      string    `json:"course"`
	LevelHashes []uint64  `json:"levelHashes"`
	Entrants    []Entrant `json:"entrants"`
}

// Entrant is a racer in one race.
type Entrant struct {
	Member  int     `json:"member"`
	Name    string  `json:"name"`
	Assists Assists `json:"assists"`
}

// Room is the state of a room, and of its latest race.
type Room struct {
	Plan Plan `json:"plan"`
	// Host is the member who may change the plan.
	Host     int     `json:"host"`
	Racers   []Racer `json:"racers"`
	Watchers int     `json:"watchers"`
	// LastCallMs, unless it is 0, is when the next race starts without those who are not ready.
	LastCallMs int64 `json:"lastCallMs,omitempty"`

	Racing bool `json:"racing,omitempty"`
	// Standings is in order of place.
	Standings []Standing `json:"standings,omitempty"`
}

// Racer is a member who means to race.
type Racer struct {
	Member int    `json:"member"`
	Name   string `json:"name"`
	Ready  bool   `json:"ready,omitempty"`
	Away   bool   `json:"away,omitempty"`
	// Class and Slowed are known once they are ready.
	Class  string `json:"class,omitempty"`
	Slowed bool   `json:"slowed,omitempty"`
}

// Standing is how an entrant is doing, or did.
type Standing struct {
	Entrant int     `json:"entrant"`
	Place   int     `json:"place"`
	Outcome Outcome `json:"outcome"`
	// Ticks is the length of a run that is over. GapTicks is how long after the first a running one passed its latest checkpoint.
	Ticks    physics.Ticks `json:"ticks,omitempty"`
	GapTicks physics.Ticks `json:"gapTicks,omitempty"`
}

// Outcome is how a run stands.
type Outcome string

// The outcomes.
const (
	Running  Outcome = "running"
	Finished Outcome = "finished"
	// Late is finished, but over MaxBehind behind the clock.
	Late      Outcome = "late"
	GaveUp    Outcome = "gave up"
	Silent    Outcome = "silent"
	OutOfTime Outcome = "out of time"
)

// ReachedGoal holds for a run that has a time.
func (o Outcome) ReachedGoal() bool { return o == Finished || o == Late }
