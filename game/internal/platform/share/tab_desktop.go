//go:build !js

package share

// ForgetFragment does nothing here, where there is no address bar.
func ForgetFragment(string) {}

// ShowFragment likewise does nothing.
func ShowFragment(string) {}

// KeepInTab keeps nothing, as nothing reloads.
func KeepInTab(string) {}

// KeptInTab gives no text.
func KeptInTab() string { return "" }

// Ask has nobody to ask.
func Ask(_, _ string) (answer string, given bool) { return "", false }
