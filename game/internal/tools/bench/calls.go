package main

import (
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/coyote/coyote/game/internal/tools/site"
)

// workloads are what the browser spends its time on, as the desktop can run them.
var workloads = [][]string{
	{"./game/world", "-run=^$", "-bench=^BenchmarkStep$", "-benchtime=4s"},
	{"./game/internal/testing/campaign", "-run=^$", "-bench=Tick", "-benchtime=300ms"},
	{"./game", "-run=^TestSteadyPlayAllocatesNothing$", "-count=3"},
}

// A call is hot if it is on the stack for one sample in so many.
const samplesPerHotCall = 1500

// recordHotCalls profiles the workloads, and lists their hot calls as the compiler reads them.
func recordHotCalls(scratch string) error {
	tool, profile, hot := site.GoTool{Dir: "."}, filepath.Join(scratch, "profile"), map[string]bool{}
	var header string
	for _, workload := range workloads {
		if _, err := tool.Run(slices.Concat([]string{"test", "-o", filepath.Join(scratch, "test"), "-cpuprofile", profile}, workload)...); err != nil {
			return err
		}
		listed, err := tool.Run("tool", "preprofile", "-i", profile)
		if err != nil {
			return err
		}
		header, listed, _ = strings.Cut(listed, "\n")
		total, samples := 0, map[string]int{}
		for call := range slices.Chunk(strings.Split(listed, "\n"), 3) {
			var line, count int
			if _, err := fmt.Sscan(call[2], &line, &count); err != nil {
				return err
			}
			if total += count; isTheGames(call[0]) && isTheGames(call[1]) {
				samples[fmt.Sprintf("%s\n%s\n%d 1\n", call[0], call[1], line)] = count
			}
		}
		for call, count := range samples {
			hot[call] = hot[call] || count*samplesPerHotCall >= total
		}
	}
	maps.DeleteFunc(hot, func(_ string, isHot bool) bool { return !isHot })
	fmt.Println(len(hot), "calls")
	return os.WriteFile(site.HotCallsFile, []byte(header+"\n"+strings.Join(slices.Sorted(maps.Keys(hot)), "")), 0o644)
}

func isTheGames(function string) bool {
	return strings.Contains(function, "/coyote/") && !strings.Contains(function, "_test.") && !strings.Contains(function, "/testing/") && !strings.Contains(function, "[")
}
