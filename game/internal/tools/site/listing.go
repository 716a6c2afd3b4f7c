package site

import (
	"crypto/sha256"
	"encoding/hex"
)

const addressHashDigits = 16

// listedFile is what the page and the worker know of a file. A host that compresses gives no usable length.
type listedFile struct {
	Address string `json:"address"`
	Bytes   int    `json:"bytes"`
	SHA256  string `json:"sha256"`
}

// listingOf gives each file an address that changes with its contents, so that no cache takes one version for another.
func listingOf(files Files) map[string]listedFile {
	listed := map[string]listedFile{}
	for name, data := range files {
		hash := hashOf(data)
		listed[name] = listedFile{name + "?" + hash[:addressHashDigits], len(data), hash}
	}
	return listed
}

func hashOf(data []byte) string {
	hash := sha256.Sum256(data)
	return hex.EncodeToString(hash[:])
}
