package sound

import "github.com/ebitengine/purego"

// silenceDriverLog stops ALSA from printing a screenful of errors on a machine with no sound card.
func silenceDriverLog() {
	alsa, err := purego.Dlopen("libasound.so.2", purego.RTLD_NOW)
	if err != nil {
		return
	}
	setHandler, err := purego.Dlsym(alsa, "snd_lib_error_set_handler")
	if err != nil {
		return
	}
	// Any C function that ignores its arguments and does nothing will serve as the handler.
	if ignore, err := purego.Dlsym(alsa, "snd_asoundlib_version"); err == nil {
		purego.SyscallN(setHandler, ignore)
	}
}
