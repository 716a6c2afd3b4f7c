package share

import "errors"

// ErrCancelled is what Pick gives when the player chooses no file.
var ErrCancelled = errors.New("no file was chosen")
