//go:build !js

package cli

import (
	"fmt"
	"net"
	"net/http"
	"path/filepath"
	"time"

	"github.com/coyote/coyote/game/internal/tools/site"
)

type webCommand struct {
	Pack      string `arg:"" optional:"" help:"A pack to serve as export would write it."`
	BuildOnly bool   `help:"Build, and do not serve."`
	Out       string `help:"Write the site into this folder. Without it, --build-only writes dist/web, in the checkout or else here." placeholder:"DIR"`
	Addr      string `help:"Serve on this address in place of 127.0.0.1:8080. Give :8080 to reach the game from a phone on your network." placeholder:"HOST:PORT"`
}

func (c *webCommand) Run(e *env) error {
	if c.Out == "" && c.BuildOnly {
		checkout, _ := site.FindCheckout() // outside one, the current folder serves
		c.Out = filepath.Join(checkout, "dist", "web")
	}
	if c.Out != "" {
		if err := site.CheckNothingIsLost(c.Out); err != nil {
			return err
		}
	}
	var listener net.Listener
	if !c.BuildOnly {
		var err error
		if listener, err = listen(c.Addr); err != nil {
			return err
		}
		defer func() { _ = listener.Close() }()
	}
	files, err := siteOf(c.Pack, e)
	if err == nil && c.Out != "" {
		fmt.Fprintln(e.stderr, "Writing", c.Out)
		err = files.Write(c.Out)
	}
	if err != nil || c.BuildOnly {
		return err
	}
	handler := files.Preview().Handler()
	fmt.Fprintln(e.stderr, "Serving until Ctrl+C. Open:")
	for _, address := range addressesOf(listener) {
		fmt.Fprintf(e.stdout, "http://%s/\n", address)
	}
	return (&http.Server{Handler: handler, ReadHeaderTimeout: 10 * time.Second}).Serve(listener)
}
