package layout

// Landmark is a large picture: a tile of its theme's collection of images.
type Landmark struct {
	Name string
	W, H int // in tiles
}

// Landmarks lists a theme's, by tile id. Maps store the ids: add at the end only.
func Landmarks(theme string) []Landmark {
	return map[string][]Landmark{
		"canyon": {
			{"great-arch", 20, 12}, {"ribcage", 18, 8}, {"hoodoos", 12, 11}, {"cliff-dwelling", 18, 12}, {"balanced-rock", 8, 11},
			{"windpump", 8, 13}, {"wagon", 10, 6}, {"petroglyphs", 14, 9}, {"saguaro", 8, 13},
		},
		"mine": {
			{"headframe", 12, 14}, {"winding-wheel", 12, 11}, {"boiler", 12, 9}, {"trestle", 20, 10}, {"stamp-mill", 12, 11},
			{"geode", 12, 9}, {"fossil-beast", 18, 9}, {"tipple", 14, 12}, {"canary-cage", 11, 13}, {"lode", 14, 10},
		},
		"gorge": {
			{"waterfall", 10, 14}, {"rope-bridge", 20, 9}, {"howling-head", 12, 13}, {"log-jam", 16, 7}, {"natural-bridge", 20, 11},
			{"organ-pipes", 14, 13}, {"drowned-mill", 14, 11}, {"broken-dam", 20, 11}, {"struck-tree", 10, 13},
			{"sleeping-owl", 10, 13}, {"ammonite", 13, 12},
		},
		"mesa": {
			{"beetle-mound", 14, 10}, {"hoodoo-field", 20, 12}, {"agave", 10, 13}, {"prickly-pear", 12, 9}, {"sundial", 14, 10},
			{"roost-tree", 14, 13}, {"vulture-nest", 14, 12}, {"mitten-butte", 18, 12}, {"twin-masks", 14, 10},
		},
		"town": {
			{"false-fronts", 20, 9}, {"water-tower", 8, 13}, {"sawmill", 18, 11}, {"hotel", 16, 13}, {"chapel", 16, 12},
			{"depot", 20, 8}, {"bank", 14, 10}, {"pianola-works", 16, 11}, {"clock-tower", 8, 15},
		},
		"shrine": {
			{"wind-gate", 14, 11}, {"wind-wheel", 10, 13}, {"great-bell", 12, 12}, {"cistern", 16, 10}, {"pagoda", 12, 15},
			{"howling-statue", 10, 12}, {"moon-cradle", 14, 12}, {"kite-line", 18, 11}, {"bent-pine", 16, 11},
		},
	}[theme]
}
