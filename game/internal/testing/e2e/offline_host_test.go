package e2e_test

import (
	"bytes"
	"maps"
	"net"
	"net/http"
	"slices"
	"strings"
	"sync"
	"testing"
	"testing/fstest"
	"time"

	"github.com/coyote/coyote/game/internal/tools/site"
)

var compileProgram = sync.OnceValues(func() (site.Files, error) { return site.Compile(checkout) })

// awkwardHost is a static host that can be stopped and started at one address. As some do, it lets every file be
// cached for an hour, redirects index.html, does not know what a .wasm file is, and adds a script to each page.
type awkwardHost struct {
	t       *testing.T
	address string
	server  *http.Server

	lock     sync.Mutex
	files    fstest.MapFS
	cutShort string
	asked    map[string]int
}

func newAwkwardHost(t *testing.T) *awkwardHost {
	h := &awkwardHost{t: t, address: "127.0.0.1:0", files: fstest.MapFS{}, asked: map[string]int{}}
	h.start()
	t.Cleanup(h.stop)
	return h
}

func (h *awkwardHost) start() { h.startWith(h) }

func (h *awkwardHost) startWith(handler http.Handler) {
	listener, err := net.Listen("tcp", h.address)
	must(h.t, err)
	server := &http.Server{Handler: handler, ReadHeaderTimeout: patience}
	h.address, h.server = listener.Addr().String(), server
	go func() { _ = server.Serve(listener) }()
}

func (h *awkwardHost) stop() { _ = h.server.Close() }

func (h *awkwardHost) change(do func()) {
	h.lock.Lock()
	defer h.lock.Unlock()
	do()
}

// upload puts a site's files into a folder, such as "" or "moon/", but for those that have yet to arrive.
func (h *awkwardHost) upload(folder string, files site.Files, late ...string) {
	h.change(func() {
		for name, data := range files {
			if name == "index.html" {
				data = bytes.Replace(data, []byte("</body>"), []byte("<script>window.visitors = 1</script></body>"), 1)
			}
			if !slices.Contains(late, name) {
				h.files[folder+name] = &fstest.MapFile{Data: data}
			}
		}
	})
}

func (h *awkwardHost) timesAsked(path string) (times int) {
	h.change(func() { times = h.asked[path] })
	return times
}

func (h *awkwardHost) awaitAsked(path string, times int) {
	h.t.Helper()
	for deadline := time.Now().Add(patience); h.timesAsked(path) < times; time.Sleep(20 * time.Millisecond) {
		if time.Now().After(deadline) {
			h.t.Fatalf("%s was not asked for %d times", path, times)
		}
	}
}

func (h *awkwardHost) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	h.lock.Lock()
	h.asked[r.URL.Path]++
	files, cutShort := maps.Clone(h.files), r.URL.Path == h.cutShort
	h.lock.Unlock()
	if w.Header().Set("Cache-Control", "max-age=3600"); cutShort {
		w.Header().Set("Content-Length", "1000000")
		_, _ = w.Write(files[r.URL.Path[1:]].Data[:1000])
		return
	}
	if strings.HasSuffix(r.URL.Path, ".wasm") {
		w.Header().Set("Content-Type", "application/octet-stream")
	}
	http.FileServerFS(files).ServeHTTP(w, r)
}
