package library

import (
	"cmp"
	"slices"

	"example.com/warroom/engine"
	"example.com/warroom/engine/battleship"
	"example.com/warroom/engine/war"
)

// War has five speeds, numbered from 1, and starts at the middle one.
const (
	WarSpeeds       = 5
	defaultWarSpeed = 3
)

// Settings holds the choices that were made last. Any that is missing or
// unusable gets its default, so the zero value suits a new player.
type Settings struct {
	Names        [2]string  `json:"names"`
	Opponent     Opponent   `json:"opponent"`
	Rules        string     `json:"rules"` // the name of a Battleship preset, or "custom"
	House        HouseRules `json:"house,omitzero"`
	First        FirstShot  `json:"first,omitempty"`
	Tips         [2]bool    `json:"tips,omitzero"`
	SharedScreen bool       `json:"shared_screen"`
	Listen       string     `json:"listen"`
	War          war.Rules  `json:"war"`
	WarPlayers   int        `json:"war_players,omitempty"` // as in WarSetup
	WarSpeed     int        `json:"war_speed"`             // from 1, the slowest
	Display      Display    `json:"display,omitzero"`
}

// Tidy returns s with a default for every choice that is missing or unusable.
func Tidy(s Settings) Settings {
	s.Names = [2]string{engine.CleanName(s.Names[0]), engine.CleanName(s.Names[1])}
	if !slices.Contains(Opponents(), s.Opponent) {
		s.Opponent = Normal
	}
	if !slices.Contains(GlyphSets(), s.Display.Glyphs) {
		s.Display.Glyphs = ""
	}
	s.Listen = cmp.Or(engine.PlainText(s.Listen), DefaultListen)
	if s.Rules != Custom {
		s.Rules = Preset(s.Rules).Name
	}
	s.House.Fleet = engine.PlainText(s.House.Fleet)
	if s.First != FirstPlayer && s.First != SecondPlayer {
		s.First = "" // the set-up offers a toss
	}
	if s.War.Validate() != nil {
		s.War = war.Standard()
	}
	if s.WarPlayers < 0 || s.WarPlayers > len(s.Names) {
		s.WarPlayers = 0
	}
	if s.WarSpeed < 1 || s.WarSpeed > WarSpeeds {
		s.WarSpeed = defaultWarSpeed
	}
	return s
}

// Preset returns the rules of that name, or else the classic ones.
func Preset(name string) battleship.Rules {
	presets := battleship.Presets()
	return presets[max(slices.IndexFunc(presets, func(r battleship.Rules) bool { return r.Name == name }), 0)]
}
