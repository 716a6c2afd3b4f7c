package site

import (
	"bytes"
	"compress/gzip"
	"mime"
	"net/http"
	"path"
	"strings"
)

// Handler serves a site, gzipped.
func (f Files) Handler() http.Handler {
	mux := http.NewServeMux()
	for name, plain := range f {
		var packed bytes.Buffer
		packer, _ := gzip.NewWriterLevel(&packed, gzip.BestSpeed) // the level is valid, and a buffer takes any write
		_, _ = packer.Write(plain)
		_ = packer.Close()
		serve := func(w http.ResponseWriter, r *http.Request) {
			body := plain
			if strings.Contains(r.Header.Get("Accept-Encoding"), "gzip") {
				w.Header().Set("Content-Encoding", "gzip")
				body = packed.Bytes()
			}
			w.Header().Set("Content-Type", mime.TypeByExtension(path.Ext(name)))
			w.Header().Set("Cache-Control", "no-store")
			_, _ = w.Write(body) // a browser that has gone away needs no answer
		}
		if mux.HandleFunc("GET /"+name, serve); name == page {
			mux.HandleFunc("GET /{$}", serve)
		}
	}
	return mux
}
