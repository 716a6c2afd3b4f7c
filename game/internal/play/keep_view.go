package play

// CutInView is Cut for a move so small that the camera should follow it, and keep its lead.
func (s *Session) CutInView() {
	camera := s.camera
	s.Cut()
	s.camera = camera
}
