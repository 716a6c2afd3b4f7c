//go:build !js

package cli

import (
	"cmp"
	"encoding/json"
	"io"

	"github.com/coyote/coyote/game/internal/save/progress"
	"github.com/coyote/coyote/game/replay"
	"github.com/coyote/coyote/level"
	"github.com/coyote/coyote/settings"
)

// verdict is what `verify --json` prints. After a failure it holds as much as had been read.
type verdict struct {
	OK       bool     `json:"ok"`
	Ticks    int      `json:"ticks"`
	Finished bool     `json:"finished"`
	Class    string   `json:"class"`
	Rules    int      `json:"rules"`
	Level    string   `json:"level,omitempty"`
	Assists  []string `json:"assists,omitempty"`
	Touch    bool     `json:"touch,omitempty"`
	PartWay  bool     `json:"partWay,omitempty"`
	Error    string   `json:"error,omitempty"`
	*runVerdict
}

// describe takes a run, and its level or nil.
func (v *verdict) describe(run *replay.Replay, lv *level.Level) {
	var standard *settings.Values
	if lv != nil {
		standard = new(lv.Standard())
	}
	judged := progress.Judge(run, standard)
	*v = verdict{
		Ticks: int(run.Ticks()), Finished: run.Finished, Class: judged.Class.String(), Rules: int(run.Rules),
		Level: run.LevelID, Assists: judged.Assists, Touch: run.Conditions.Touch, PartWay: !run.FromSpawn(),
	}
}

// print gives the failure back, so that the command ends with it.
func (v *verdict) print(out io.Writer, failure error) error {
	if v.OK = failure == nil; !v.OK {
		v.Error = failure.Error()
	}
	return cmp.Or(failure, json.NewEncoder(out).Encode(v))
}
