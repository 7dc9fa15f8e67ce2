package model

import (
	"cmp"
	"slices"

	"example.com/warroom/engine"
	"example.com/warroom/engine/ai"
	"example.com/warroom/engine/battleship"
	"example.com/warroom/engine/record"
	"example.com/warroom/engine/war"
)

// Opponent says who takes the second seat in Battleship.
type Opponent string

// The opponents.
const (
	Friend Opponent = "friend" // at the same keyboard
	Remote Opponent = "ssh"    // a friend over SSH; see HostSetup
	Easy            = Opponent(ai.Easy)
	Normal          = Opponent(ai.Normal)
	Hard            = Opponent(ai.Hard)
)

var opponents = []Opponent{Easy, Normal, Hard, Friend, Remote}

// kind returns the opponent as a record knows it.
func (o Opponent) kind() record.Kind {
	if kind := record.Kind(o); kind.Computer() {
		return kind
	}
	return record.Person
}

// Settings holds the choices that were made last. Any that is missing or
// unusable gets its default, so the zero value suits a new player.
type Settings struct {
	Names        [2]string `json:"names"`
	Opponent     Opponent  `json:"opponent"`
	Rules        string    `json:"rules"` // the name of a Battleship preset
	SharedScreen bool      `json:"shared_screen"`
	Listen       string    `json:"listen"`
	War          war.Rules `json:"war"`
	WarSpeed     int       `json:"war_speed"` // from 1, the slowest
}

func (s Settings) tidied() Settings {
	s.Names = [2]string{engine.CleanName(s.Names[0]), engine.CleanName(s.Names[1])}
	if !slices.Contains(opponents, s.Opponent) {
		s.Opponent = Normal
	}
	s.Listen = cmp.Or(engine.PlainText(s.Listen), DefaultListen)
	s.Rules = s.preset().Name
	if s.War.Validate() != nil {
		s.War = war.Standard()
	}
	if s.WarSpeed < 1 || s.WarSpeed > len(speeds) {
		s.WarSpeed = middleSpeed
	}
	return s
}

func (s Settings) preset() battleship.Rules {
	presets := battleship.Presets()
	return presets[max(slices.IndexFunc(presets, func(r battleship.Rules) bool { return r.Name == s.Rules }), 0)]
}

// BattleshipSetup describes a new game of Battleship. Empty names get defaults.
type BattleshipSetup struct {
	Names    [2]string
	Opponent Opponent
	Rules    battleship.Rules
	// SharedScreen lets two friends watch together: once the fleets are placed,
	// both seas show only shots.
	SharedScreen bool
}

// WarSetup describes a new game of War. Empty names get defaults.
type WarSetup struct {
	Names [2]string
	Rules war.Rules
}

// players returns a person and an opponent of some kind, under usable names.
func players(names [2]string, second record.Kind) [2]record.Player {
	names = engine.Names(names[engine.One], names[engine.Two])
	return [2]record.Player{{Name: names[engine.One], Kind: record.Person}, {Name: names[engine.Two], Kind: second}}
}
