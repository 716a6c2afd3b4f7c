//go:build !js

package assets

import _ "embed"

var (
	//go:embed web/index.html
	webPage string
	//go:embed art/icon.png
	webIcon string
)

// WebPage is the page that loads the browser version. PROGRAM_BYTES in it stands for the program's size.
func WebPage() string { return webPage }

// WebIcon is the page's icon, as a PNG.
func WebIcon() []byte { return []byte(webIcon) }
