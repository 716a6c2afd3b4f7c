// Package client is a member's end of a race room. It belongs to one goroutine, which polls it, and it never waits.
package client

import (
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/coyote/coyote/game/internal/race/course"
	"github.com/coyote/coyote/game/internal/race/wire"
	"github.com/coyote/coyote/level"
	"github.com/coyote/coyote/physics"
)

// Options is how to enter a room.
type Options struct {
	Name     string
	Watch    bool
	Plan     wire.Plan
	RaceOnly bool
	// Token resumes a place that an earlier client had.
	Token string
	// Rules is 0 for the newest.
	Rules physics.Rules
}

// Client is a place in a room. It resumes by itself when its connection drops.
type Client struct {
	// Address has no Code while the server is being asked for one.
	Address wire.Address
	// Room is nil until the server has first told it. Race is the latest, or nil. Callers only read them.
	Room *wire.Room
	Race *Race
	// Err says why the client has stopped for good.
	Err error

	hello  wire.Hello // as it would be sent now
	member int
	notice string
	connection
}

// UnreachableError is a failure to get any answer from a server.
type UnreachableError struct {
	Server string
	Cause  error
}

func (e *UnreachableError) Error() string {
	return fmt.Sprintf("no race server was reached at %s: %v", e.Server, e.Cause)
}

// Join starts to enter a room. With no code in the address it only asks the server for a new one, and is then done.
func Join(address wire.Address, options Options) *Client {
	c := &Client{Address: address, hello: wire.Hello{
		Protocol: wire.Version, Rules: options.Rules, Token: options.Token, Plan: options.Plan, RaceOnly: options.RaceOnly,
		Wish: wire.Wish{Name: options.Name, Watch: options.Watch},
	}}
	if c.hello.Rules == 0 {
		c.hello.Rules = physics.NewestRules
	}
	c.born = time.Now()
	c.dial(0)
	return c
}

// Again gives a new client for the same place and wishes, after this one has stopped.
func (c *Client) Again() *Client {
	h := c.hello
	return Join(c.Address, Options{Name: h.Wish.Name, Watch: h.Wish.Watch, Plan: h.Plan, Token: h.Token})
}

// Token resumes this place.
func (c *Client) Token() string { return c.hello.Token }

// Self gives the client's own line among the racers, or false for a watcher.
func (c *Client) Self() (wire.Racer, bool) {
	i := slices.IndexFunc(c.Room.Racers, c.Is)
	if i < 0 {
		return wire.Racer{}, false
	}
	return c.Room.Racers[i], true
}

// Is reports whether a racer is this client.
func (c *Client) Is(racer wire.Racer) bool { return racer.Member == c.member }

// IsHost reports whether the client may change the plan.
func (c *Client) IsHost() bool { return c.Room.Host == c.member }

// Notice gives, once, the latest reason why a wish was not met.
func (c *Client) Notice() (notice string) {
	notice, c.notice = c.notice, ""
	return notice
}

func (c *Client) wish() { c.send(wire.Request{Wish: &c.hello.Wish}) }

// Rename takes a name that wire.CleanName has passed.
func (c *Client) Rename(name string) {
	c.hello.Wish.Name = name
	c.wish()
}

// Watch asks to be a watcher, or a racer.
func (c *Client) Watch(watch bool) {
	c.hello.Wish.Watch, c.hello.Wish.Ready = watch, nil
	c.wish()
}

// Ready enters the next race, with the levels of the room's course as this game has them.
func (c *Client) Ready(levels []*level.Level, assists wire.Assists) {
	c.hello.Wish.Ready = &wire.Entry{Race: 1, Course: c.Room.Plan.Course, LevelHashes: course.Hashes(levels), Assists: assists}
	if c.Race != nil {
		c.hello.Wish.Ready.Race = c.Race.Race + 1
	}
	c.wish()
}

// IsReady holds from Ready until the race starts, its course changes, or Unready.
func (c *Client) IsReady() bool { return c.hello.Wish.Ready != nil }

// Unready withdraws from the next race.
func (c *Client) Unready() {
	c.hello.Wish.Ready = nil
	c.wish()
}

// SetPlan changes the next race, if this client is the host.
func (c *Client) SetPlan(plan wire.Plan) { c.send(wire.Request{Plan: &plan}) }

// GiveUp ends the client's own run where it is.
func (c *Client) GiveUp() {
	c.sendInputs()
	c.hello.Wish.GiveUp = c.Race.Race
	c.wish()
}

// Leave gives the place up.
func (c *Client) Leave() {
	c.sendInputs()
	c.send(wire.Request{Leave: true})
	c.hangUp(c.welcomed)
	c.stop(errors.New("you have left the room"))
}

func (c *Client) stop(cause error) {
	if c.hangUp(false); c.Err == nil {
		c.Err = cause
	}
}

func (c *Client) take(news wire.News, now time.Duration) error {
	switch {
	case news.Refusal != "":
		return errors.New(news.Refusal)
	case c.Address.Code == "":
		code, err := wire.CleanCode(news.Code)
		c.Address.Code, c.done = code, true
		c.hangUp(false)
		return err
	case news.Inputs != nil:
		return c.Race.take(news.Inputs)
	case news.Welcome != nil:
		c.takeWelcome(news.Welcome)
	case news.Start != nil:
		c.Race, c.hello.Wish.Ready = newRace(c, news.Start), nil
	case news.Room != nil:
		if err := c.takeRoom(news.Room); err != nil {
			return err
		}
	case news.Notice != "":
		c.notice = news.Notice
	}
	c.noteClock(news, now)
	return nil
}

func (c *Client) takeWelcome(welcome *wire.Welcome) {
	if welcome.Token != c.hello.Token {
		if c.Race != nil && !c.Race.Over {
			c.notice = "the server no longer has your place in the race"
		}
		c.Race, c.hello.Wish.Ready, c.hello.Wish.GiveUp, c.clockKnown = nil, nil, 0, false
	}
	c.member, c.hello.Token, c.welcome, c.welcomed = welcome.Member, welcome.Token, *welcome, true
	if c.Race != nil {
		c.Race.resume(welcome)
	}
	c.sendInputs()
	c.wish() // it may have changed since the hello
}

func (c *Client) takeRoom(room *wire.Room) error {
	if ready := c.hello.Wish.Ready; ready != nil && ready.Course != room.Plan.Course {
		c.hello.Wish.Ready = nil
	}
	c.Room, c.hello.Plan = room, room.Plan // to make it again, should the server have lost it
	if c.Race == nil {
		return nil
	}
	return c.Race.takeStandings(room)
}
