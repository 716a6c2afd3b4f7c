package scene

type pause struct{ *Sheet }

func newPause(l *Level) Scene {
	s := NewSheet(l.app, "Paused", 240)
	s.Add(
		s.Link("Resume", "", Pop),
		s.Opens("Assist", "", func(app *App) Scene { return newAssist(app, l) }),
		s.Opens("Options", "", newOptions),
		s.Link("Restart level", "", func() Transition { return Play(l.app, l.source) }),
		s.Opens("Levels", "", newLevelSelect),
		s.Link("Quit to title", "", func() Transition { return Go(NewTitle(l.app)) }),
	)
	return pause{s}
}

func (p pause) Update() Transition {
	if p.app.Input.Pause {
		return Pop()
	}
	return p.Sheet.Update()
}
