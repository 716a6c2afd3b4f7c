package sound

import (
	"time"

	"github.com/ebitengine/oto/v3"
)

// feedDevice plays until the device fails. A failure is not reported: the game is whole without sound.
func (m *Mixer) feedDevice() {
	m.preparePlatform()
	frames := bufferFrames()
	device, ready, err := oto.NewContext(&oto.NewContextOptions{
		SampleRate:      sampleRate,
		ChannelCount:    2,
		Format:          oto.FormatFloat32LE,
		BufferSize:      (time.Duration(frames)*time.Second + sampleRate - 1) / sampleRate, // rounded up, since oto rounds down
		ApplicationName: "Coyote",
	})
	if err != nil {
		return
	}
	source := &stream{mixer: m, engine: newEngine()}
	<-ready
	if device.Err() != nil {
		return
	}
	resumeAfterInterruptions(device)
	suspendWhileHidden(device)
	player := device.NewPlayer(source)
	player.SetBufferSize(frames * bytesPerFrame)
	player.Play()
	m.ahead.begin(player, frames)
	m.live.Store(true)
	// Asking the player also keeps it reachable; oto closes one that is not.
	for device.Err() == nil && player.Err() == nil {
		time.Sleep(time.Second)
	}
	m.live.Store(false)
	player.PauseAndStopReading()
}
