package site

import (
	"bytes"
	"compress/gzip"
	"mime"
	"net/http"
	"path"
	"strings"
)

// gzipLevel takes about two seconds over the program, once.
const gzipLevel = 8

// Handler serves a site, gzipped. A browser must ask before it uses a copy of its own.
func (f Files) Handler() http.Handler {
	mux := http.NewServeMux()
	for name, plain := range f {
		var packed bytes.Buffer
		packer, _ := gzip.NewWriterLevel(&packed, gzipLevel) // the level is valid, and a buffer takes any write
		_, _ = packer.Write(plain)
		_ = packer.Close()
		tag, kind := `W/"`+hashOf(plain)+`"`, mime.TypeByExtension(path.Ext(name))
		if name == manifest {
			kind = "application/manifest+json"
		}
		serve := func(w http.ResponseWriter, r *http.Request) {
			w.Header().Set("Cache-Control", "no-cache")
			w.Header().Set("Vary", "Accept-Encoding")
			if w.Header().Set("ETag", tag); r.Header.Get("If-None-Match") == tag {
				w.WriteHeader(http.StatusNotModified)
				return
			}
			body := plain
			if strings.Contains(r.Header.Get("Accept-Encoding"), "gzip") {
				w.Header().Set("Content-Encoding", "gzip")
				body = packed.Bytes()
			}
			w.Header().Set("Content-Type", kind)
			_, _ = w.Write(body) // a browser that has gone away needs no answer
		}
		if mux.HandleFunc("GET /"+name, serve); name == page {
			mux.HandleFunc("GET /{$}", serve)
		}
	}
	return mux
}
