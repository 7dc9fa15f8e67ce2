package library

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"example.com/warroom/engine"
	"example.com/warroom/engine/ai"
	"example.com/warroom/engine/battleship"
	"example.com/warroom/engine/war"
	"example.com/warroom/internal/display"
	"example.com/warroom/internal/jsonfile"
)

// War has five speeds, numbered from 1, and starts at the middle one.
const (
	WarSpeeds       = 5
	defaultWarSpeed = 3
)

// DefaultListen is port 2222 on every interface.
const DefaultListen = ":2222"

// FirstShot says who shoots first in Battleship. In a set-up, "" means FirstPlayer.
type FirstShot string

// The ways to choose who shoots first.
const (
	FirstPlayer  FirstShot = "1"
	SecondPlayer FirstShot = "2"
	Toss         FirstShot = "toss"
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
	WarPlayers   int        `json:"war_players,omitempty"` // how many people turn their own cards
	WarSpeed     int        `json:"war_speed"`             // from 1, the slowest
	Display      Display    `json:"display,omitzero"`
	Plain        bool       `json:"plain,omitempty"` // start in plain mode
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

// Accept corrects the case and spacing of words in hand-edited settings. If a
// choice is unusable, the error lists what is allowed.
func Accept(s *Settings) error {
	return cmp.Or(
		acceptWord(&s.Opponent, Opponents()...),
		acceptWord(&s.Rules, append(battleship.PresetNames(), Custom)...),
		acceptWord(&s.First, FirstPlayer, SecondPlayer, Toss),
		acceptWord(&s.Display.Glyphs, GlyphSets()[1:]...),
		acceptWord(&s.War.Short, war.LastCard, war.Forfeit),
		acceptWord(&s.War.Pickup, war.Shuffled, war.InOrder),
		oneOf(s.War.FaceDown, 1, 3),
		within(s.War.Rounds, 0, war.MaxRounds),
		within(s.WarPlayers, 0, len(s.Names)),
		within(s.WarSpeed, 1, WarSpeeds),
		within(cmp.Or(s.House.Size, battleship.Side), battleship.MinSide, battleship.Side),
	)
}

func acceptWord[T ~string](word *T, words ...T) error {
	if *word == "" {
		return nil
	}
	*word = jsonfile.Keyword(*word)
	return oneOf(*word, words...)
}

func oneOf[T comparable](value T, choices ...T) error {
	if slices.Contains(choices, value) {
		return nil
	}
	names := make([]string, len(choices))
	for i, choice := range choices {
		names[i] = fmt.Sprint(choice)
	}
	last := len(names) - 1
	return fmt.Errorf("not %s or %s", strings.Join(names[:last], ", "), names[last])
}

func within(value, least, most int) error {
	if value < least || value > most {
		return fmt.Errorf("not from %d to %d", least, most)
	}
	return nil
}

// Preset returns the rules of that name, or else the classic ones.
func Preset(name string) battleship.Rules {
	presets := battleship.Presets()
	return presets[max(slices.IndexFunc(presets, func(r battleship.Rules) bool { return r.Name == name }), 0)]
}

// Display holds the choices of the Settings screen. The zero value is the default.
type Display struct {
	Glyphs       display.Glyphs `json:"glyphs,omitempty"` // "" means those of the Theme
	HighContrast bool           `json:"high_contrast,omitempty"`
	NoAnimation  bool           `json:"no_animation,omitempty"`
	NoMouse      bool           `json:"no_mouse,omitempty"`
	NoBell       bool           `json:"no_bell,omitempty"`
}

// GlyphSets lists the choices of Display.Glyphs.
func GlyphSets() []display.Glyphs {
	return []display.Glyphs{"", display.Unicode, display.CodePage437, display.ASCII}
}

// Overridden returns the saved choices with those for one run on top of them.
func Overridden(saved, run Display) Display {
	return Display{
		Glyphs:       cmp.Or(run.Glyphs, saved.Glyphs),
		HighContrast: run.HighContrast || saved.HighContrast,
		NoAnimation:  run.NoAnimation || saved.NoAnimation,
		NoMouse:      run.NoMouse || saved.NoMouse,
		NoBell:       run.NoBell || saved.NoBell,
	}
}

// Custom is the value of Settings.Rules that stands for Settings.House.
const Custom = "custom"

// HouseRules is the custom rules of Battleship, as the set-up edits them. The
// zero value is the classic game.
type HouseRules struct {
	Size   int    `json:"size,omitempty"`
	Fleet  string `json:"fleet,omitempty"` // the ships' sizes, such as "4,3,2"
	Apart  bool   `json:"apart,omitempty"`
	Salvo  bool   `json:"salvo,omitempty"`
	Streak bool   `json:"streak,omitempty"`
}

// HouseRulesOf returns rules in the form that the set-up edits.
func HouseRulesOf(rules battleship.Rules) HouseRules {
	return HouseRules{
		Size:   rules.Side(),
		Fleet:  battleship.FormatFleet(rules.Fleet, ","),
		Apart:  !rules.MayTouch,
		Salvo:  rules.Salvo,
		Streak: rules.Streak,
	}
}

// RulesOf returns the rules that the settings choose, or says why they cannot be played.
func RulesOf(s Settings) (battleship.Rules, error) {
	rules, house := Preset(s.Rules), s.House
	if s.Rules != Custom {
		return rules, nil
	}
	rules.Size, rules.MayTouch, rules.Salvo, rules.Streak = house.Size, !house.Apart, house.Salvo, house.Streak
	if strings.TrimSpace(house.Fleet) != "" {
		fleet, err := battleship.ParseFleet(house.Fleet)
		if err != nil {
			return rules, err
		}
		rules.Fleet = fleet
	}
	rules = rules.Named()
	return rules, rules.Validate()
}

// BotPrefix begins an Opponent that is a program, as in "bot:python3 bot.py".
const BotPrefix = "bot:"

// Opponent says who takes the second seat in Battleship.
type Opponent string

// The opponents.
const (
	Friend Opponent = "friend" // at the same keyboard
	Remote Opponent = "ssh"    // a friend over SSH
	Easy            = Opponent(ai.Easy)
	Normal          = Opponent(ai.Normal)
	Hard            = Opponent(ai.Hard)
	Master          = Opponent(ai.Master)
)

// Opponents lists the opponents in the order that the set-up offers them.
func Opponents() []Opponent { return []Opponent{Easy, Normal, Hard, Master, Friend, Remote} }
