//go:build !js

package cli

import (
	"errors"
	"fmt"
	"log/slog"
	"net/http"
	"os"
	"os/signal"
	"path"
	"strings"
	"sync"
	"syscall"
	"time"

	"github.com/coyote/coyote/game/internal/race/server"
)

type serveCommand struct {
	Addr        string   `help:"Serve on this address in place of 127.0.0.1:8080. Give :8080 to let in others on your network. Port 0 picks a free one." placeholder:"HOST:PORT"`
	NoSite      bool     `help:"Serve only the rooms, and not the browser version."`
	AllowOrigin []string `help:"Also let in pages of this origin, such as https://example.com or *.example.com. May be repeated." placeholder:"ORIGIN"`

	AddressHeader         string `help:"Behind a proxy, the header in which it gives each client's address, such as X-Real-IP." placeholder:"NAME"`
	MaxRooms              int    `help:"The most rooms at once." default:"500"`
	RoomsPerAddress       int    `help:"The most rooms that one address may have made." default:"64"`
	ConnectionsPerAddress int    `help:"The most connections from one address." default:"256"`
}

func (c *serveCommand) config(e *env) (config server.Config, err error) {
	if min(c.MaxRooms, c.RoomsPerAddress, c.ConnectionsPerAddress) < 1 {
		return config, usageError{errors.New("--max-rooms, --rooms-per-address and --connections-per-address must each be at least 1")}
	}
	config = server.Config{
		AddressHeader: c.AddressHeader, MaxRooms: c.MaxRooms, RoomsPerAddress: c.RoomsPerAddress, ConnectionsPerAddress: c.ConnectionsPerAddress,
		Log: slog.New(slog.NewJSONHandler(e.stderr, nil)),
	}
	for _, typed := range c.AllowOrigin {
		// A page's whole address does as well as its origin.
		scheme, rest, whole := strings.Cut(strings.TrimSpace(typed), "://")
		origin, _, _ := strings.Cut(scheme, "/")
		if host, _, _ := strings.Cut(rest, "/"); whole {
			origin += "://" + host
		}
		if _, err := path.Match(origin, ""); err != nil || origin == "" {
			return config, usageError{fmt.Errorf("--allow-origin %q is not an origin, such as https://example.com", typed)}
		}
		config.Origins = append(config.Origins, origin)
	}
	return config, nil
}

func (c *serveCommand) Run(e *env) error {
	config, err := c.config(e)
	if err != nil {
		return err
	}
	signals := make(chan os.Signal, 2)
	signal.Notify(signals, os.Interrupt, syscall.SIGTERM)
	defer signal.Stop(signals)
	listener, err := listen(c.Addr)
	if err != nil {
		return err
	}
	failed := make(chan error, 2)
	if !c.NoSite {
		config.Site = siteInBackground(config.Log, failed)
	}
	rooms := server.New(config)
	web := &http.Server{Handler: rooms, ReadHeaderTimeout: 10 * time.Second, IdleTimeout: time.Minute, ErrorLog: slog.NewLogLogger(config.Log.Handler(), slog.LevelWarn)}
	defer func() { _ = web.Close() }()
	for _, address := range addressesOf(listener) {
		fmt.Fprintf(e.stdout, "http://%s/\n", address)
	}
	config.Log.Info("serving", "address", listener.Addr().String(), "version", version())
	go func() { failed <- web.Serve(listener) }()
	select {
	case err := <-failed:
		return err
	case <-signals:
	}
	stopped := make(chan struct{})
	go func() {
		rooms.Stop()
		close(stopped)
	}()
	select {
	case <-stopped:
		config.Log.Info("stopped")
		return nil
	case <-signals:
		return errors.New("stopped at once, with races still under way")
	}
}

// siteInBackground lets rooms open while the browser version is built, which from source takes a minute. Pages wait for it.
func siteInBackground(log *slog.Logger, failed chan<- error) http.Handler {
	built := sync.OnceValue(func() http.Handler {
		files, err := siteOf("", &env{stderr: slog.NewLogLogger(log.Handler(), slog.LevelInfo).Writer()})
		if err != nil {
			failed <- fmt.Errorf("%w; --no-site serves the rooms alone", err)
			return http.NotFoundHandler()
		}
		return files.Handler()
	})
	go built()
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) { built().ServeHTTP(w, r) })
}
