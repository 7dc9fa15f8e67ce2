package bot

import (
	"errors"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"example.com/warroom/engine"
	"example.com/warroom/engine/battleship"
)

func newRand() *rand.Rand { return rand.New(rand.NewPCG(1, 2)) }

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func solo(t testing.TB, rules battleship.Rules, rng *rand.Rand) *battleship.Game {
	t.Helper()
	game, err := battleship.NewSolo(rules, rules.Scatter(rng, nil))
	must(t, err)
	return game
}

func wantForfeit(t *testing.T, err error, reason string) *Forfeit {
	t.Helper()
	forfeit, ok := errors.AsType[*Forfeit](err)
	if !ok || !strings.Contains(forfeit.Reason, reason) {
		t.Fatalf("got %v, want a forfeit with %q", err, reason)
	}
	return forfeit
}

func TestAContinuedGameIsToldFromItsStart(t *testing.T) {
	classes, err := battleship.ParseFleet("2, 1")
	must(t, err)
	rules := battleship.Rules{Name: "custom", Size: 6, Fleet: classes}
	fleet, err := parseFleet("A1v F6h", rules, nil)
	must(t, err)
	game := battleship.New(rules, engine.One)
	for _, seat := range []engine.Seat{engine.One, engine.Two} {
		must(t, game.Arrange(seat, fleet))
		must(t, game.Confirm(seat))
	}
	fire := func(names string) {
		for name := range strings.FieldsSeq(names) {
			square, _ := battleship.ParseSquare(name)
			_, err := game.Fire(game.Public().Turn, square)
			must(t, err)
		}
	}
	fire("F6 A1 D4 B1 A1")
	b := open(t, fakeCommand("answers", "\r\n , e5 \r\n"))
	b.Meet("Ann\nLee")
	squares, err := b.Shots(game.View(engine.Two))
	if err != nil || !slices.Equal(squares, []battleship.Square{battleship.At(4, 4)}) {
		t.Fatal(squares, err)
	}
	fire("E5 B1")
	b.GameOver(game.View(engine.Two))
	process := b.process
	process.stop(time.Minute)
	b.process = nil
	const want = `opponent Ann Lee
game 6 apart 2 1
enemy F6 sunk
result A1 hit
enemy D4 miss
result B1 sunk 2 A1v
water A2 B2 C1 C2
enemy A1 hit
fire 1
result E5 miss
enemy B1 sunk
fleet A1v F6h
over loss
`
	if got := string(process.log.end); got != want {
		t.Errorf("the bot heard:\n%s", got)
	}
}

func TestFaultsForfeit(t *testing.T) {
	for _, c := range []struct{ command, reason string }{
		{fakeCommand("quit"), "exit code 0"},
		{fakeCommand("repeat", "x"), "flooded"},
		{fakeCommand("repeat", "\n"), "flooded"},
		{fakeCommand("repeat", "thinking\n"), "standard error"},
	} {
		_, err := open(t, c.command).Fleet(battleship.Classic(), newRand())
		if got := wantForfeit(t, err, c.reason).Line; got != "place" {
			t.Errorf("%s was answering %q", c.command, got)
		}
	}
}

func TestACrashShowsTheEndOfTheLogAsPlainText(t *testing.T) {
	_, err := open(t, fakeCommand("crash")).Fleet(battleship.Classic(), newRand())
	want := "crashed with exit code 3\nIt was answering: place\nIts standard error ended with:\n" +
		strings.Repeat("  noise\n", logLines-1) + "  IndexError"
	if got := wantForfeit(t, err, "crashed").Error(); got != want {
		t.Error(got)
	}
}

func TestTheLogIsBounded(t *testing.T) {
	var l log
	for range 100 {
		_, _ = l.Write(make([]byte, 1000))
	}
	if len(l.end) != logBytes {
		t.Errorf("kept %d bytes", len(l.end))
	}
}

func TestALateBotIsCalledSlowAndRestarted(t *testing.T) {
	b := open(t, fakeCommand("hang"))
	b.moveTime = 100 * time.Millisecond // the first answer has longer
	for range 2 {
		_, err := b.Fleet(battleship.Classic(), newRand())
		must(t, err)
		_, err = b.Shots(solo(t, battleship.Classic(), newRand()).View(engine.One))
		if forfeit := wantForfeit(t, err, "too slow: it took more than 100ms"); forfeit.Line != "fire 1" {
			t.Fatalf("%#v", forfeit)
		}
	}
}

func TestPlacingHasTenTimesTheMoveTime(t *testing.T) {
	b := open(t, fakeCommand("hang"))
	_, err := b.Fleet(battleship.Classic(), newRand())
	must(t, err)
	b.moveTime = 10 * time.Millisecond
	_, err = b.Fleet(battleship.Classic(), newRand())
	_ = wantForfeit(t, err, "more than 100ms")
	if slowest := b.Slowest(); slowest < 50*time.Millisecond || slowest > 100*time.Millisecond {
		t.Errorf("its slowest answer took %v", slowest)
	}
}

func TestATranscriptIsPlainAndCappedButKeepsTheCause(t *testing.T) {
	b := open(t, fakeCommand("crash"))
	b.Transcript()
	_, _ = b.Fleet(battleship.Classic(), newRand())
	text := string(b.Transcript())
	for _, want := range []string{"read   place\n", "stderr noise\n", "is left out", "stderr IndexError\n", "it crashed with exit code 3\n"} {
		if !strings.Contains(text, want) {
			t.Errorf("no %q", want)
		}
	}
	if len(text) > 2*maxLogged || strings.ContainsAny(text, "\x1b\a") || len(b.Transcript()) > 0 {
		t.Errorf("%d bytes, ending in %q", len(text), text[len(text)-200:])
	}
}

func TestAnAnswerThatIsWaitingIsNeverLate(t *testing.T) {
	p, passed := &process{answers: make(chan string, 1)}, make(chan struct{})
	close(passed)
	for range 100 { // a select chooses at random among what is ready
		p.answers <- "A1"
		_, err := p.nextAnswer(passed)
		must(t, err)
	}
}

func TestSilenceSuggestsFlushing(t *testing.T) {
	b := open(t, fakeCommand("sweep"))
	b.startTime, b.moveTime = 200*time.Millisecond, time.Millisecond
	_, err := b.Fleet(battleship.Classic(), newRand())
	_ = wantForfeit(t, err, "flush")
}

func TestABotThatNeverReadsBlocksNothing(t *testing.T) {
	b := open(t, fakeCommand("repeat", "random\n"))
	_, err := b.Fleet(battleship.Classic(), newRand())
	must(t, err)
	must(t, b.process.tell(make([]byte, 2<<20), nil))
	b.moveTime = time.Millisecond
	_, err = b.Fleet(battleship.Classic(), newRand())
	_ = wantForfeit(t, err, "stopped reading")
}

func TestCloseInterruptsAWait(t *testing.T) {
	b := open(t, fakeCommand("hang"))
	_, err := b.Fleet(battleship.Classic(), newRand())
	must(t, err)
	time.AfterFunc(10*time.Millisecond, b.Close)
	for range 2 {
		_, err = b.Fleet(battleship.Classic(), newRand())
		if !errors.Is(err, ErrClosed) {
			t.Fatal(err)
		}
	}
}

// BenchmarkExchange includes the time of the pipes and of a trivial bot.
func BenchmarkExchange(b *testing.B) {
	player, rng := open(b, fakeCommand("sweep")), newRand()
	game := solo(b, battleship.Classic(), rng)
	for b.Loop() {
		squares, err := player.Shots(game.View(engine.One))
		must(b, err)
		_, err = game.Fire(engine.One, squares...)
		must(b, err)
		if game.Public().Outcome.Over() {
			player.GameOver(game.View(engine.One))
			game = solo(b, battleship.Classic(), rng)
		}
	}
}

func TestABotIsNotToldTheEndOfAGameThatNeverAskedIt(t *testing.T) {
	b := open(t, fakeCommand("answers", "random"))
	b.Transcript()
	_, err := b.Fleet(battleship.Classic(), newRand())
	must(t, err)
	var view battleship.View
	b.GameOver(view)
	b.GameOver(view)
	if said := string(b.Transcript()); strings.Count(said, "read   over win") != 1 {
		t.Error(said)
	}
}
