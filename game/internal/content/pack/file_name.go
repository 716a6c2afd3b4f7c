package pack

import (
	"fmt"
	"hash/fnv"
	"regexp"
	"strings"
)

var notPlain = regexp.MustCompile(`[^a-z0-9]+`)

// Plain makes any text a short part of a file's name that every system allows. It may be empty.
func Plain(text string) string {
	return strings.Trim(fmt.Sprintf("%.40s", notPlain.ReplaceAllString(strings.ToLower(text), "-")), "-")
}

// FileName is Plain for a pack's id, and differs for any two ids.
func FileName(id string) string {
	sum := fnv.New64a()
	_, _ = sum.Write([]byte(id)) // it never fails
	return strings.TrimPrefix(fmt.Sprintf("%s-%016x", Plain(id), sum.Sum64()), "-")
}
