//go:build !js

package assets

import _ "embed"

var (
	//go:embed web/index.html
	webPage string
	//go:embed art/icon.png
	webIcon string
	//go:embed web/offline.js
	webWorker string
	//go:embed web/retire.js
	webWorkerRemover string
)

// WebPage is the page that loads the browser version. Words in capitals, such as GAME_NAME, stand for what a site fills in.
func WebPage() string { return webPage }

// WebIcon is the page's icon, as a PNG.
func WebIcon() []byte { return []byte(webIcon) }

// WebWorker is the service worker that lets a site play offline. It has words in capitals as the page has.
func WebWorker() string { return webWorker }

// WebWorkerRemover is a service worker that removes the one before it, and then itself.
func WebWorkerRemover() string { return webWorkerRemover }
