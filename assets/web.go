//go:build !js

package assets

import _ "embed"

var (
	//go:embed web/index.html
	webPage string
	//go:embed art/icon.png
	webIcon string
)

// WebPage is the page that loads the browser version. Words in capitals, such as PROGRAM_BYTES, stand for what a site fills in.
func WebPage() string { return webPage }

// WebIcon is the page's icon, as a PNG.
func WebIcon() []byte { return []byte(webIcon) }
