package plain

import (
	"errors"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/charmbracelet/x/exp/golden"

	"example.com/warroom/engine/battleship"
	"example.com/warroom/internal/daily"
	"example.com/warroom/internal/library"
	"example.com/warroom/internal/play/match"
	"example.com/warroom/internal/play/player"
)

// smallRules keep a game short enough to read.
func smallRules() battleship.Rules {
	fleet := []battleship.Class{{Name: "Destroyer", Size: 2}, {Name: "Boat", Size: 1}}
	return battleship.Rules{Name: "custom", Size: 6, MayTouch: true, Fleet: fleet}
}

// rowBot hides its ships at A1 and C1, and fires along the rows from A1.
type rowBot struct{ cannotPlace, cannotFire error }

func (b rowBot) Run(string) (player.Bot, error) { return b, nil }
func (rowBot) Name() string                     { return "Rows" }
func (rowBot) GameOver(battleship.View)         {}
func (rowBot) Close()                           {}
func (rowBot) Meet(string)                      {}

func (b rowBot) Fleet(rules battleship.Rules, _ *rand.Rand) (fleet battleship.Fleet, err error) {
	for i, class := range rules.Fleet {
		fleet = append(fleet, battleship.Ship{Class: class, Head: battleship.At(2*i, 0)})
	}
	return fleet, b.cannotPlace
}

func (b rowBot) Shots(view battleship.View) (shots []battleship.Square, err error) {
	for square := range battleship.Square(battleship.Squares) {
		if len(shots) < view.ShotsDue() && view.Rules.CheckTarget(view.Seas[view.Seat.Other()], square) == nil {
			shots = append(shots, square)
		}
	}
	return shots, b.cannotFire
}

func against(bot rowBot, rules battleship.Rules) func(*Session) error {
	return func(s *Session) error {
		s.Bots = bot
		return s.Battleship(match.Setup{Names: [2]string{"Ann"}, Opponent: library.BotPrefix + "rows", Rules: rules})
	}
}

// script splits typed lines at semicolons.
func script(lines string) []string { return strings.Split(lines, ";") }

func TestConversations(t *testing.T) {
	salvo, apart := smallRules(), smallRules()
	salvo.Salvo, apart.MayTouch = true, false
	for name, c := range map[string]struct {
		bot   rowBot
		rules battleship.Rules
		typed string
		shots [2]int
		over  bool
	}{
		"placing": {
			rules: smallRules(),
			typed: "undo;ready;;board;row a;column 1;col 1;a1;zz h;a6 h;a1 v;b1 across;fleet;undo;A1H;c1, down;" +
				"e1 h;?;undo;scatter;scatter;undo;fleet",
		},
		"bad-shots": {
			rules: smallRules(),
			typed: "e1 h;f6 h;ready;B 6;b6;g1;k1;a1 a2;;fire at will;help;tip;quit;a1",
			shots: [2]int{1, 1},
		},
		"reading": {
			rules: apart,
			typed: "a2 h;f6 h;ready;c1;a1;fleet;ships;board;row a;row f;row g;row;row ab;column 1;col 6;" +
				"column 0;col 7;f6;fleet;ships;a3;a4;a5;a6;row a;quit",
			shots: [2]int{7, 7},
		},
		"salvo": {
			rules: salvo,
			typed: "e1 h;f6 h;ready;a1 a1;a1;a1, b1;resign",
			shots: [2]int{2, 2},
			over:  true,
		},
		"win":    {rules: smallRules(), typed: "e1 h;f6 h;ready;a1;f6;a2;c1", shots: [2]int{4, 3}, over: true},
		"defeat": {rules: smallRules(), typed: "a1 h;a3 h;ready;c1;f1;f2", shots: [2]int{3, 3}, over: true},
		"resign": {rules: smallRules(), typed: "a1 h;a3 h;ready;resign", over: true},
		"forfeit": {
			bot:   rowBot{cannotFire: errors.New("crashed")},
			rules: smallRules(),
			typed: "a1 h;a3 h;ready;a1",
			shots: [2]int{1, 0},
			over:  true,
		},
	} {
		t.Run(name, func(t *testing.T) {
			opener := newOpener(t)
			golden.RequireEqual(t, converse(t, opener, against(c.bot, c.rules), script(c.typed)...))
			if game := onlySaved(t, opener); game.Shots != c.shots || game.Outcome.Over() != c.over {
				t.Errorf("saved %+v", game)
			}
		})
	}
}

func TestAnOverlongLineSpendsNoShot(t *testing.T) {
	opener := newOpener(t)
	said := converse(t, opener, against(rowBot{}, smallRules()), "e1 h", "f6 h", "ready", strings.Repeat("a1 ", 9999))
	expectInOrder(t, said, "Ann, take your shot", "longer than 256 bytes")
	if game := onlySaved(t, opener); game.Shots != [2]int{} {
		t.Errorf("saved %+v", game)
	}
}

func TestAGameWithNoMoveIsNotCalledSaved(t *testing.T) {
	if said := converse(t, newOpener(t), against(rowBot{}, smallRules()), "quit"); strings.Contains(said, "saved") {
		t.Error(said)
	}
}

func TestABotThatCannotPlaceEndsTheGame(t *testing.T) {
	session := New(newOpener(t), strings.NewReader("scatter\nready\n"), func(string) error { return nil })
	err := against(rowBot{cannotPlace: errors.New("crashed")}, smallRules())(session)
	if err == nil || err.Error() != "Rows could not place its fleet" {
		t.Error(err)
	}
}

func TestOnlyALevelThatLearnsWarnsOfAFleetThatItHasSeen(t *testing.T) {
	const fleet = "a1 h;b1 h;c1 h;d1 h;e1 h"
	opener := newOpener(t)
	play := func(level library.Opponent, typed string) string {
		setup := match.Setup{Names: [2]string{"Ann"}, Opponent: level}
		return converse(t, opener, func(s *Session) error { return s.Battleship(setup) }, script(typed)...)
	}
	play(library.Hard, fleet+";ready;resign")
	if said := play(library.Hard, fleet); strings.Count(said, "Hard has seen this fleet") != 1 {
		t.Error(said)
	}
	if said := play(library.Easy, fleet) + play(library.Hard, "scatter"); strings.Contains(said, "has seen") {
		t.Error(said)
	}
}

func dailyOf(date daily.Date) func(*Session) error {
	return func(s *Session) error { return s.Daily(date, "Bob") }
}

func hullsOf(date daily.Date) (squares []string) {
	for _, ship := range daily.Fleet(date) {
		for _, square := range ship.Squares() {
			squares = append(squares, square.String())
		}
	}
	return squares
}

func TestTheDailySeaGoesOn(t *testing.T) {
	opener, play := newOpener(t), dailyOf("2000-01-01")
	said := converse(t, opener, play, "quit")
	said += converse(t, opener, play, script("j10;tip;resign;fleet;ships")...)
	said += converse(t, opener, play, "row j")
	said += converse(t, opener, play, hullsOf("2000-01-01")...)
	golden.RequireEqual(t, said)
}

func TestTodaysSeaAddsToTheStreak(t *testing.T) {
	said := converse(t, newOpener(t), dailyOf(""), hullsOf("2000-01-02")...)
	expectInOrder(t, said, "The daily sea of 2000-01-02, for Bob.", "Sunk in 17 shots", "Your streak is 1 day.")
}

func TestTheTossAndAClassicWinAreTold(t *testing.T) {
	opener := newOpener(t)
	opener.Bots = rowBot{}
	play := func(s *Session) error {
		return s.Battleship(match.Setup{Opponent: library.BotPrefix + "rows", First: library.Toss})
	}
	typed := strings.Fields("scatter ready a1 a2 a3 a4 a5 c1 c2 c3 c4 e1 e2 e3 g1 g2 g3 i1 i2")
	expectInOrder(t, converse(t, opener, play, typed...), "won the toss.", "17 shots: among the best 10%")
}
