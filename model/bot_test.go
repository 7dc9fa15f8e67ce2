package model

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
	"example.com/warroom/engine/record"
	"example.com/warroom/model/internal/screen"
	"example.com/warroom/model/internal/watch"
)

// fakeBots runs bots that fire at the squares in order, and notes what they are told.
type fakeBots struct {
	commands []string
	failAt   string // "place" or "fire"
	results  []engine.Outcome
	closed   int
}

func (f *fakeBots) use(c *Config) { c.Bots = f }

func (f *fakeBots) Run(command string) (Bot, error) {
	f.commands = append(f.commands, command)
	return f, nil
}

func (*fakeBots) Name() string { return "sweeper" }
func (f *fakeBots) Close()     { f.closed++ }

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

var againstBot = against("bot:python3 secret.py", "classic")

func TestABotsCommandStaysOutOfTheRecordAndRunsOnlyWhenAgreedTo(t *testing.T) {
	bots := new(fakeBots)
	p := play(t, againstBot, bots.use)
	p.press("s enter enter .")
	p.expect("sweeper fired at A1", "classic · bot")
	p.press("esc")
	if saved := string(p.library.files[p.library.order[0]]) + fmt.Sprint(p.library.settings); strings.Contains(saved, "secret") || bots.closed != 1 {
		t.Errorf("closed %d times, and saved %s", bots.closed, saved)
	}
	p.hold("enter", 500*time.Millisecond)
	p.press(". enter . space")
	if p.expect("python3 secret.py"); len(bots.commands) != 1 {
		t.Fatalf("ran %q", bots.commands)
	}
	p.press("y . right enter .")
	p.expect("sweeper fired at A2")

	p.press("esc")
	clear(p.library.invites) // as when only the record was sent
	p.press("enter y")
	if p.expect("Type the bot's command"); len(bots.commands) != 2 {
		t.Errorf("ran %q", bots.commands)
	}
}

func TestABotThatFailsForfeitsWithAReport(t *testing.T) {
	bots := &fakeBots{failAt: "place"}
	p := play(t, againstBot, bots.use)
	p.expect("sweeper forfeits", `answering "place"`, "NameError: x")
	if strings.Contains(p.app.View(), "\x1b[2J") {
		t.Error("the bot's escape sequence got through")
	}
	bots.failAt = "fire"
	p.press(". enter . s enter enter")
	p.expect("sweeper forfeits", `answering "fire"`)
	p.press(". enter")
	if p.expect("Ann wins", "sweeper forfeited"); !slices.Equal(bots.results, []engine.Outcome{engine.OneWins}) {
		t.Errorf("the bot was told %v", bots.results)
	}
	p.press(". r")
	p.expect("REPLAY", "sweeper forfeited")
}

func TestWatchingPlaysPausesAndGoesOnToTheNextGame(t *testing.T) {
	played := play(t, hotSeat).toAnnsWin()
	game, _ := played.library.Read(played.library.order[0])
	left, clock := 2, new(fakeClock)
	env := screen.NewEnv(Config{}, clock)
	p := drive(t, newApp(env, watch.New(env, func() (record.Record, bool) {
		left--
		return game, left >= 0
	})), clock, nil)
	p.press("right")
	p.expect("Ann fired at A1: hit", "Game 1")
	p.expectRest()
	p.press("+ space e")
	p.expect("Ann wins", "Ann 1 – 0 Bob")
	p.wait(3100 * time.Millisecond)
	p.expect("Game 2, speed 4")
	p.wait(time.Minute)
	p.expect("Quit for the standings")
	p.expectRest()
}
