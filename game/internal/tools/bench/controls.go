package main

import (
	"fmt"
	"net/http"
	"os"
	"regexp"
	"strconv"

	"github.com/chromedp/cdproto/browser"
	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/systeminfo"
	"github.com/chromedp/chromedp"
)

// offerControls lets a page do to its browser what only a debugger can. Each request is /NAME/VALUE, and is answered with a number.
func (c *chromium) offerControls(routes *http.ServeMux) {
	for name, control := range map[string]func(value string) (float64, error){
		"slowdown": c.slowDown, "window": c.setWindow, "cpu-seconds": c.cpuSeconds, "private-bytes": c.privateBytes,
	} {
		routes.HandleFunc("/"+name+"/{value}", func(w http.ResponseWriter, r *http.Request) {
			if answer, err := control(r.PathValue("value")); err != nil {
				http.Error(w, err.Error(), http.StatusInternalServerError)
			} else {
				fmt.Fprint(w, answer)
			}
		})
	}
}

func (c *chromium) slowDown(times string) (float64, error) {
	rate, err := strconv.ParseFloat(times, 64)
	if err == nil {
		_, err = chromedp.Call(c.ctx, emulation.SetCPUThrottlingRate, emulation.SetCPUThrottlingRateParams{Rate: rate})
	}
	return rate, err
}

// setWindow takes "minimized", which hides the page, or "normal".
func (c *chromium) setWindow(state string) (float64, error) {
	// A headless page has no focus of its own, and without it the game is silent.
	if _, err := chromedp.Call(c.ctx, emulation.SetFocusEmulationEnabled, emulation.SetFocusEmulationEnabledParams{Enabled: state == "normal"}); err != nil {
		return 0, err
	}
	window, err := chromedp.Call(c.ctx, browser.GetWindowForTarget, browser.GetWindowForTargetParams{})
	if err == nil {
		_, err = chromedp.Call(c.ctx, browser.SetWindowBounds, browser.SetWindowBoundsParams{WindowID: window.WindowID, Bounds: &browser.Bounds{WindowState: browser.WindowState(state)}})
	}
	return 0, err
}

// cpuSeconds is what the processes of a kind have used so far: "renderer", which run pages, or "GPU".
func (c *chromium) cpuSeconds(kind string) (seconds float64, err error) {
	all, err := chromedp.CallBrowser(c.ctx, systeminfo.GetProcessInfo, cdp.Empty{})
	for _, process := range all.ProcessInfo {
		if process.Type == kind {
			seconds += process.CPUTime
		}
	}
	return seconds, err
}

var privateLine = regexp.MustCompile(`RssAnon:\s*(\d+) kB`)

// privateBytes is the memory of the largest process of a kind, as Linux counts it.
func (c *chromium) privateBytes(kind string) (most float64, err error) {
	all, err := chromedp.CallBrowser(c.ctx, systeminfo.GetProcessInfo, cdp.Empty{})
	for _, process := range all.ProcessInfo {
		status, _ := os.ReadFile(fmt.Sprintf("/proc/%d/status", process.ID)) // other systems give 0
		if match := privateLine.FindSubmatch(status); match != nil && process.Type == kind {
			kilobytes, _ := strconv.ParseFloat(string(match[1]), 64) // it is all digits
			most = max(most, kilobytes*1024)
		}
	}
	return most, err
}
