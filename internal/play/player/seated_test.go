package player

import (
	"errors"
	"slices"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"example.com/warroom/engine"
	"example.com/warroom/engine/battleship"
	"example.com/warroom/engine/record"
	"example.com/warroom/internal/play/pool"
	"example.com/warroom/internal/play/table"
)

// sitting is a person and a sweeper at a table. The sweeper's jobs run only in settle.
type sitting struct {
	t               *testing.T
	person, program *table.Occupant
	diskErr         error

	mu   sync.Mutex
	jobs []func()
}

func (s *sitting) Save(table.Game) error { return s.diskErr }
func (*sitting) Release()                {}

func sitDown(t *testing.T, bot *sweeper) *sitting {
	t.Helper()
	s := &sitting{t: t}
	game := record.Record{Battleship: &record.Battleship{Rules: battleship.Classic()}}
	game.Players = [2]record.Player{{Name: "Ann", Kind: record.Person}, {Name: "sweeper", Kind: record.Bot}}
	at, err := table.Open(table.Game{Record: game}, table.Options{Saver: s, Now: time.Now})
	if err != nil {
		t.Fatal(err)
	}
	s.person, s.program = at.Sit(t.Context(), engine.One), at.Sit(t.Context(), engine.Two)
	Sit(s.program, OfBot(bot), func(round int) engine.Seed { return engine.Seed(round) }, func(job func()) {
		s.mu.Lock()
		defer s.mu.Unlock()
		s.jobs = append(s.jobs, job)
	})
	return s
}

// settle lets the sweeper do all that it wants, and returns what the person then knows.
func (s *sitting) settle() table.State {
	s.mu.Lock()
	jobs := s.jobs
	s.jobs = nil
	s.mu.Unlock()
	if len(jobs) > 1 {
		s.t.Errorf("one player has %d jobs at once", len(jobs))
	}
	for _, job := range jobs {
		job()
	}
	for more := true; more; {
		_, more = s.person.Next(nil)
	}
	return s.person.State()
}

func (s *sitting) must(err error) {
	s.t.Helper()
	if err != nil {
		s.t.Fatal(err)
	}
}

func (s *sitting) place() { s.must(s.person.Place(inTopRows(s.settle().Rules))) }
func (s *sitting) fire()  { s.must(s.person.Fire(nextSquare(s.settle().View))) }

func TestASeatedPlayerPlaysAGameAndItsRematch(t *testing.T) {
	bot := new(sweeper)
	s := sitDown(t, bot)
	s.place()
	for range 42 {
		s.fire()
	}
	if state := s.settle(); len(state.Volleys) != 83 || state.Outcome != engine.WinFor(engine.One) || state.Resigned {
		t.Fatalf("%d volleys, outcome %v", len(state.Volleys), state.Outcome)
	}
	if err := s.person.AskRematch(); err != nil {
		t.Fatal(err)
	}
	s.place()
	s.settle()
	s.must(s.person.Resign())
	s.settle()
	want := []engine.Outcome{engine.WinFor(engine.One), engine.WinFor(engine.Two)}
	if bot.placed != 2 || !slices.Equal(bot.endings, want) {
		t.Errorf("it placed %d fleets, and was told of %v", bot.placed, bot.endings)
	}
}

func TestAPlayerThatFailsOrPanicsForfeits(t *testing.T) {
	for report, bot := range map[string]*sweeper{
		"broke down":           {shotsErr: errBroken},
		"internal error: oops": {beforeShot: func() { panic("oops") }},
	} {
		s := sitDown(t, bot)
		s.place()
		s.fire()
		state := s.settle()
		if !strings.Contains(state.Forfeit, report) || state.Outcome != engine.WinFor(engine.One) || len(bot.endings) != 1 {
			t.Errorf("report %q, outcome %v, told %v", state.Forfeit, state.Outcome, bot.endings)
		}
	}
}

func TestAPlayerThatCannotPlaceWaitsForARetry(t *testing.T) {
	bot := &sweeper{fleetErr: errBroken}
	s := sitDown(t, bot)
	if state := s.settle(); state.Forfeit == "" || bot.placed != 1 {
		t.Fatalf("report %q after %d tries", state.Forfeit, bot.placed)
	}
	bot.fleetErr = nil
	if s.person.Retry(); !s.settle().Ready[engine.Two] {
		t.Error("it did not try again")
	}
}

func TestAPlayerThatHasLeftIsNotAsked(t *testing.T) {
	bot := new(sweeper)
	s := sitDown(t, bot)
	s.program.Leave()
	if s.settle(); bot.placed > 0 {
		t.Error("it was asked for a fleet")
	}
}

func TestCancelledThinkingIsNoForfeit(t *testing.T) {
	s := sitDown(t, &sweeper{shotsErr: pool.ErrCancelled})
	s.place()
	s.fire()
	if state := s.settle(); state.Outcome.Over() || state.Forfeit != "" {
		t.Errorf("outcome %v, report %q", state.Outcome, state.Forfeit)
	}
}

func TestAMoveThatWasNotSavedIsMadeAgainLater(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := sitDown(t, new(sweeper))
		s.place()
		s.fire()
		s.diskErr = errors.New("the disk is full")
		if state := s.settle(); len(state.Volleys) != 1 || state.Forfeit != "" {
			t.Fatalf("%d volleys, report %q", len(state.Volleys), state.Forfeit)
		}
		s.diskErr = nil
		time.Sleep(retryAfter) // on synctest's clock
		synctest.Wait()
		if state := s.settle(); len(state.Volleys) != 2 {
			t.Errorf("%d volleys", len(state.Volleys))
		}
	})
}
