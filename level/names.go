package level

import (
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// fold reduces a name to what must match: neither letter case, spaces, hyphens nor underscores count.
func fold(name string) string {
	return strings.Map(func(r rune) rune {
		if ignored(r) {
			return -1
		}
		return unicode.ToLower(r)
	}, name)
}

// sameName compares two names as fold would leave them, without making either.
func sameName(a, b string) bool {
	for {
		a, b = strings.TrimLeftFunc(a, ignored), strings.TrimLeftFunc(b, ignored)
		if a == "" || b == "" {
			return a == b
		}
		x, xSize := utf8.DecodeRuneInString(a)
		y, ySize := utf8.DecodeRuneInString(b)
		if unicode.ToLower(x) != unicode.ToLower(y) {
			return false
		}
		a, b = a[xSize:], b[ySize:]
	}
}

func ignored(r rune) bool { return r == '-' || r == '_' || unicode.IsSpace(r) }

// match is the known name that a typed one stands for, or "".
func match(typed string, known []string) string {
	if i := slices.IndexFunc(known, func(name string) bool { return sameName(typed, name) }); i >= 0 {
		return known[i]
	}
	return ""
}

// nearest is the known name that a typed one is probably a slip for, or "".
func nearest(typed string, known []string) string {
	if typed == "" || len(typed) > 100 {
		return ""
	}
	word := []rune(fold(typed))
	best, least := "", 1+min(2, len(word)/3)
	for _, name := range known {
		other := []rune(fold(name))
		if max(len(word)-len(other), len(other)-len(word)) >= least {
			continue
		}
		if distance := editDistance(word, other); distance < least {
			best, least = name, distance
		}
	}
	return best
}

// suggest is the cure for a name that is not among the known ones.
func suggest(typed string, known []string) string {
	if name := nearest(typed, known); name != "" {
		return fmt.Sprintf("did you mean %q?", name)
	}
	return "use one of " + strings.Join(known, ", ")
}

// editDistance counts the letters added, dropped, changed or swapped with their neighbour.
func editDistance(a, b []rune) int {
	var before, previous []int
	for i := range len(a) + 1 {
		row := make([]int, len(b)+1)
		for j := range row {
			switch {
			case i == 0 || j == 0:
				row[j] = i + j
			case a[i-1] == b[j-1]:
				row[j] = previous[j-1]
			case i > 1 && j > 1 && a[i-1] == b[j-2] && a[i-2] == b[j-1]:
				row[j] = 1 + min(previous[j], row[j-1], before[j-2])
			default:
				row[j] = 1 + min(previous[j], row[j-1], previous[j-1])
			}
		}
		before, previous = previous, row
	}
	return previous[len(b)]
}
