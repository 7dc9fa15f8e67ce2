package apptest

import (
	"regexp"
	"strings"
	"testing"
	"time"

	"example.com/warroom/engine"
	"example.com/warroom/engine/battleship"
	"example.com/warroom/internal/daily"
	"example.com/warroom/internal/library"
	"example.com/warroom/internal/play/match"
	"example.com/warroom/model/screen"
)

// MidGame plays a hot-seat game until Ann has sunk one ship and hit another.
func MidGame(p *Player) {
	p.ToFirstShot("s", RowsAToE)
	for _, shots := range [][2]string{{"e1", "e5"}, {"e2", "f6"}, {"g7", "c3"}, {"b2", "h8"}} {
		p.Press(shots[0] + " enter" + Pass + shots[1] + " enter" + Pass)
	}
	p.Press("right")
}

// ComputerPause is how long the computer seems to aim.
const ComputerPause = 550 * time.Millisecond

// AnnAndBob are the names in most games.
var AnnAndBob = [2]string{"Ann", "Bob"}

// Scripts for Press, and lists of squares.
const (
	RowsAToE   = "a1 enter b1 enter c1 enter d1 enter e1 enter"
	RowsFToJ   = "f1 enter g1 enter h1 enter i1 enter j1 enter"
	hullsAToE  = "a1 a2 a3 a4 a5 b1 b2 b3 b4 c1 c2 c3 d1 d2 d3 e1 e2"
	emptyWater = "a10 b10 c10 d10 e10 f10 g10 h10 i10 j10 a9 b9 c9 d9 e9 f9 g9"
	Pass       = " . space . "
)

// BattleshipOf leads to a new game of Battleship.
func BattleshipOf(setup match.Setup) screen.Destination {
	return screen.NewBattleship{Setup: setup}
}

// HotSeat leads to a classic game between Ann and Bob.
var HotSeat = BattleshipOf(match.Setup{Names: AnnAndBob, Opponent: library.Friend, Rules: battleship.Classic()})

// ToFirstShot places both fleets and hands the keyboard to Ann.
func (p *Player) ToFirstShot(ann, bob string) *Player {
	p.Press(ann + " . enter . space . " + bob + " . enter . space .")
	return p
}

// ToAnnsWin plays a game in which Bob's fleet lies in rows A to E.
func (p *Player) ToAnnsWin() *Player {
	p.ToFirstShot(RowsFToJ, RowsAToE)
	misses := strings.Fields(emptyWater)
	for i, hull := range strings.Fields(hullsAToE) {
		if i > 0 {
			p.Press(Pass + misses[i] + " enter" + Pass)
		}
		p.Press(hull + " enter")
	}
	return p
}

// State is a state of the Battleship screen, known by words that only it shows.
type State string

// The states.
const (
	Placing    State = "enter place"
	Confirming State = "enter confirm"
	Switching  State = "switch players"
	Aiming     State = "enter (fire|mark)"
	Over       State = "Play again"
	Waiting    State = "type a square"
)

// State returns the state that Battleship is in, or "".
func (p *Player) State() State {
	shown := p.Screen()
	for _, s := range []State{Placing, Confirming, Switching, Aiming, Over, Waiting} {
		if regexp.MustCompile(string(s)).MatchString(shown) {
			return s
		}
	}
	return ""
}

// ExpectState stops the test unless Battleship is in a state.
func (p *Player) ExpectState(want State) {
	p.T.Helper()
	if got := p.State(); got != want {
		p.T.Fatalf("in state %q, want %q:\n%s", got, want, p.Screen())
	}
}

// Saved returns the game that was saved last, as seat One sees it.
func (p *Player) Saved() battleship.View {
	p.T.Helper()
	saved, err := p.Library.Read(p.Library.Order[0])
	if err != nil {
		p.T.Fatal(err)
	}
	game, _ := saved.Battleship.Replay()
	return game.View(engine.One)
}

// Against leads to a game of Ann against an opponent, under the named rules.
func Against(opponent library.Opponent, rules string) screen.Destination {
	return BattleshipOf(
		match.Setup{Names: [2]string{"Ann"}, Opponent: opponent, Rules: library.Preset(rules)},
	)
}

// Sweep plays on to the end, firing at the squares in order.
func (p *Player) Sweep() {
	p.T.Helper()
	for range 1000 {
		switch p.State() {
		case Over:
			return
		case Placing:
			p.Press("s . enter .")
		case Switching:
			p.Press(". enter .")
		case Aiming:
			p.FireAtNext()
		default:
			p.Wait(ComputerPause)
		}
	}
	p.T.Fatalf("the game does not end:\n%s", p.Screen())
}

// FireAtNext takes a turn at the first squares that may be fired at.
func (p *Player) FireAtNext() {
	seen := p.Saved()
	for square, left := battleship.Square(0), seen.ShotsDue(); left > 0; square++ {
		if seen.Rules.CheckTarget(seen.Seas[seen.Turn.Other()], square) == nil {
			p.Press(square.String() + " enter")
			left--
		}
	}
	if seen.Rules.Salvo {
		p.Press("enter")
	}
}

// BeforeFirstShot returns Ann before her first shot against Easy.
func BeforeFirstShot(t *testing.T) *Player {
	p := Play(t, Against(library.Easy, "classic"))
	p.Press("s enter .")
	return p
}

// DailyToday is the date on the fake clock.
const DailyToday daily.Date = "2026-03-14"

// DailySquares returns the squares of a day's fleet.
func DailySquares(date daily.Date) (squares []battleship.Square) {
	for _, ship := range daily.Fleet(date) {
		squares = append(squares, ship.Squares()...)
	}
	return squares
}

// FireAt fires at each square in turn.
func (p *Player) FireAt(squares []battleship.Square) {
	for _, square := range squares {
		p.Press(square.String() + " enter")
	}
}

// SinkDaily sinks today's fleet without a miss.
func (p *Player) SinkDaily() {
	p.FireAt(DailySquares(DailyToday))
	p.Press(". .")
}
