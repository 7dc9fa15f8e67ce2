package model_test

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"example.com/warroom/engine"
	"example.com/warroom/engine/battleship"
	"example.com/warroom/internal/play/player"
	"example.com/warroom/model/apptest"
	"example.com/warroom/model/screen"
)

// fakeBots runs bots that fire at the squares in order, and notes what they are told.
type fakeBots struct {
	commands []string
	failAt   string // "place" or "fire"
	results  []engine.Outcome
	closed   int
}

func (f *fakeBots) use(c *screen.Config) { c.Bots = f }

func (f *fakeBots) Run(command string) (player.Bot, error) {
	f.commands = append(f.commands, command)
	return f, nil
}

func (*fakeBots) Name() string { return "sweeper" }

func (f *fakeBots) Close() { f.closed++ }

func (*fakeBots) Meet(string) {}

func (f *fakeBots) GameOver(view battleship.View) { f.results = append(f.results, view.Outcome) }

func (f *fakeBots) fail(line string) error {
	if f.failAt != line {
		return nil
	}
	return errors.New("it crashed while answering \"" + line + "\"\nits log ends:\n\x1b[2JNameError: x")
}

func (f *fakeBots) Fleet(rules battleship.Rules, rng *rand.Rand) (battleship.Fleet, error) {
	return rules.Scatter(rng, nil), f.fail("place")
}

func (f *fakeBots) Shots(view battleship.View) ([]battleship.Square, error) {
	fired, _ := view.Tally(view.Seat)
	return []battleship.Square{battleship.Square(fired)}, f.fail("fire")
}

var againstBot = apptest.Against("bot:python3 secret.py", "classic")

func TestABotsCommandStaysOutOfTheRecordAndRunsOnlyWhenAgreedTo(t *testing.T) {
	bots := new(fakeBots)
	p := apptest.Play(t, againstBot, bots.use)
	p.Press("s enter enter .")
	p.Expect("sweeper fired at A1", "classic · bot")
	p.Press("esc")
	if saved := string(p.Library.Files[p.Library.Order[0]]) + fmt.Sprint(p.Library.Settings); strings.Contains(saved, "secret") || bots.closed != 1 {
		t.Errorf("closed %d times, and saved %s", bots.closed, saved)
	}
	p.Hold("enter", 500*time.Millisecond)
	p.Press(". enter . space")
	if p.Expect("python3 secret.py"); len(bots.commands) != 1 {
		t.Fatalf("ran %q", bots.commands)
	}
	p.Press("y . right enter .")
	p.Expect("sweeper fired at A2")

	p.Press("esc")
	clear(p.Library.Invites) // as when only the record was sent
	p.Press("enter y")
	if p.Expect("Type the bot's command"); len(bots.commands) != 2 {
		t.Errorf("ran %q", bots.commands)
	}
}

func TestABotThatFailsForfeitsWithAReport(t *testing.T) {
	bots := &fakeBots{failAt: "place"}
	p := apptest.Play(t, againstBot, bots.use)
	p.Expect("sweeper forfeits", `answering "place"`, "NameError: x")
	if strings.Contains(p.App.View(), "\x1b[2J") {
		t.Error("the bot's escape sequence got through")
	}
	bots.failAt = "fire"
	p.Press(". enter . s enter enter")
	p.Expect("sweeper forfeits", `answering "fire"`)
	p.Press(". enter")
	if p.Expect("Ann wins", "sweeper forfeited"); !slices.Equal(bots.results, []engine.Outcome{engine.OneWins}) {
		t.Errorf("the bot was told %v", bots.results)
	}
	p.Press(". r")
	p.Expect("REPLAY", "sweeper forfeited: it ")
}

func TestAShotWaitsForABotToPlaceButThePlayerCanLeave(t *testing.T) {
	bots := &fakeBots{failAt: "place"}
	p := apptest.Play(t, againstBot, bots.use)
	bots.failAt, p.Clock.Busy = "", true
	p.Press(". enter . s enter b7 enter .")
	p.ExpectNo("Not your turn")
	p.Press("esc")
	p.Expect("Saved games")
}
