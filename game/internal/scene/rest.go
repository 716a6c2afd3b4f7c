package scene

// Restful is a Backdrop that lets the loop stop drawing while no device is touched and all that is shown, the scenes
// above it too, has stayed the same for a while. Updates go on. A change that no device caused shows up to 0.2 s late.
type Restful interface{ MayRest() bool }
