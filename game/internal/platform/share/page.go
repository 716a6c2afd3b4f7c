package share

// LocalPage is where `coyote web` serves the game. Links lead there when no published game is known.
const LocalPage = "http://127.0.0.1:8080/"
