package match

import (
	"context"
	"errors"
	"math/rand/v2"
	"runtime"
	"strings"
	"sync"
	"testing"
	"time"

	"example.com/warroom/engine"
	"example.com/warroom/engine/ai"
	"example.com/warroom/engine/battleship"
	"example.com/warroom/engine/record"
	"example.com/warroom/internal/library"
	"example.com/warroom/internal/library/store"
	"example.com/warroom/internal/play/player"
	"example.com/warroom/internal/play/pool"
	"example.com/warroom/internal/play/table"
)

// desk is an opener on an empty data folder, on 10 March 2026.
type desk struct {
	Opener
	t        *testing.T
	thinking jobs
	bot      fakeBot
}

// jobs is like a WaitGroup, but a job may start during Wait, as one does when a match is closing.
type jobs struct {
	done    *sync.Cond
	running int
}

func (j *jobs) Go(job func()) {
	j.add(1)
	go func() {
		defer j.add(-1)
		job()
	}()
}

func (j *jobs) add(more int) {
	j.done.L.Lock()
	defer j.done.L.Unlock()
	j.running += more
	j.done.Broadcast()
}

func (j *jobs) Wait() {
	j.done.L.Lock()
	defer j.done.L.Unlock()
	for j.running > 0 {
		j.done.Wait()
	}
}

func newDesk(t *testing.T) *desk {
	kept := store.Open(t.TempDir())
	t.Cleanup(func() { _ = kept.Close() })
	d := &desk{t: t, thinking: jobs{done: sync.NewCond(new(sync.Mutex))}}
	d.Opener = Opener{
		Context: t.Context(), Library: kept, Bots: &d.bot, Run: d.thinking.Go,
		Now:   func() time.Time { return time.Date(2026, time.March, 10, 12, 0, 0, 0, time.Local) },
		Seeds: func(round int) engine.Seed { return engine.Seed(round) },
	}
	return d
}

func (d *desk) must(err error) {
	d.t.Helper()
	if err != nil {
		d.t.Fatal(err)
	}
}

func (d *desk) opened(m *Match, err error) *Match {
	d.t.Helper()
	d.must(err)
	d.t.Cleanup(m.Close)
	d.seen(m)
	return m
}

// seen returns what the player knows once the opponent has stopped thinking.
func (d *desk) seen(m *Match) table.State {
	d.thinking.Wait()
	for more := true; more; {
		_, more = m.Seat.Next(nil)
	}
	return m.Seat.State()
}

func (d *desk) place(m *Match) {
	d.must(m.Seat.Place(inTopRows(d.seen(m).Rules)))
	d.seen(m)
}

func (d *desk) fire(m *Match, squares ...battleship.Square) {
	for _, square := range squares {
		d.must(m.Seat.Fire([]battleship.Square{square}))
		d.seen(m)
	}
}

func (d *desk) saved() []library.SavedGame {
	games, damage := d.Library.List()
	d.must(errors.Join(damage...))
	return games
}

func inTopRows(rules battleship.Rules) (fleet battleship.Fleet) {
	for row, class := range rules.Fleet {
		fleet = append(fleet, battleship.Ship{Class: class, Head: battleship.At(row, 0)})
	}
	return fleet
}

// fakeBot is its own runner.
type fakeBot struct {
	command, opponent string
	closed            int
}

func (b *fakeBot) Run(command string) (player.Bot, error) {
	if b.command = command; command == "missing" {
		return nil, errors.New("no such program")
	}
	return b, nil
}

func (*fakeBot) Name() string             { return "fake" }
func (*fakeBot) GameOver(battleship.View) {}
func (b *fakeBot) Meet(opponent string)   { b.opponent = opponent }
func (b *fakeBot) Close()                 { b.closed++ }

func (*fakeBot) Fleet(rules battleship.Rules, _ *rand.Rand) (battleship.Fleet, error) {
	return inTopRows(rules), nil
}

func (*fakeBot) Shots(view battleship.View) ([]battleship.Square, error) {
	return []battleship.Square{battleship.At(9, len(view.Volleys)/2)}, nil
}

func TestTheOpponentDecidesWhoTakesTheSecondSeat(t *testing.T) {
	for chosen, want := range map[library.Opponent]record.Player{
		"":             {Name: "Player 2", Kind: record.Person},
		library.Friend: {Name: "Player 2", Kind: record.Person},
		library.Easy:   {Name: "Computer", Kind: record.Easy},
		"bot:fake":     {Name: "fake", Kind: record.Bot},
	} {
		d := newDesk(t)
		m := d.opened(d.Start(Setup{Opponent: chosen, SharedScreen: true}))
		seen, friend := d.seen(m), want.Kind == record.Person
		if seen.Players[engine.Two] != want || m.Seat.Shared() != friend || seen.Ready[engine.Two] == friend {
			t.Errorf("%q: %v, shared %v, ready %v", chosen, seen.Players, m.Seat.Shared(), seen.Ready)
		}
		if seen.SharedScreen == (want.Kind == record.Bot) || seen.Rules.Name != "classic" || seen.Tossed {
			t.Errorf("%q: shared screen %v, rules %q, tossed %v", chosen, seen.SharedScreen, seen.Rules.Name, seen.Tossed)
		}
	}
}

func TestTheSetupReachesTheTable(t *testing.T) {
	d := newDesk(t)
	rules := battleship.Rules{Fleet: battleship.Classic().Fleet[:2], MayTouch: true}
	seen := d.seen(d.opened(d.Start(Setup{Rules: rules, First: library.SecondPlayer, Tips: [2]bool{true, true}})))
	if seen.Rules.Name != library.Custom || len(seen.Rules.Fleet) != 2 || seen.Turn != engine.Two || !seen.TipsAllowed {
		t.Errorf("rules %v, turn %v, tips %v", seen.Rules, seen.Turn, seen.TipsAllowed)
	}
	if seen = d.seen(d.opened(d.Start(Setup{}))); seen.TipsAllowed || seen.SharedScreen || seen.Turn != engine.One {
		t.Errorf("by default: tips %v, shared screen %v, turn %v", seen.TipsAllowed, seen.SharedScreen, seen.Turn)
	}
}

func TestATossFallsEitherWay(t *testing.T) {
	d, first := newDesk(t), map[engine.Seat]bool{}
	for seed := range engine.Seed(10) {
		d.Seeds = func(int) engine.Seed { return seed }
		seen := d.seen(d.opened(d.Start(Setup{First: library.Toss})))
		first[seen.Turn] = seen.Tossed
	}
	if !first[engine.One] || !first[engine.Two] {
		t.Error(first)
	}
}

func TestAMatchThatCannotBePlayedSaysWhy(t *testing.T) {
	d := newDesk(t)
	for cause, setup := range map[string]Setup{
		`no opponent "nemo"`: {Opponent: "nemo"},
		"no such program":    {Opponent: "bot:missing"},
		"has size 3":         {Opponent: "bot:fake", Rules: battleship.Rules{Size: 3, Fleet: battleship.Classic().Fleet}},
	} {
		if _, err := d.Start(setup); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("want %s, got %v", cause, err)
		}
	}
	if d.bot.closed != 1 {
		t.Errorf("the bot that had started was closed %d times", d.bot.closed)
	}
	d.Bots = nil
	if _, err := d.Start(Setup{Opponent: "bot:fake"}); err == nil || !strings.Contains(err.Error(), "cannot run bots") {
		t.Error(err)
	}
}

func TestAHostedMatchWaitsForAGuestWithNoName(t *testing.T) {
	d := newDesk(t)
	m := d.opened(d.StartHosted("Ann", battleship.Classic(), library.FirstPlayer))
	before := d.seen(m).Presence[engine.Two]
	m.Table.Sit(t.Context(), engine.Two)
	if after := d.seen(m).Presence[engine.Two]; before != table.Awaited || after != table.Naming {
		t.Errorf("the guest was %v, and then %v", before, after)
	}
}

func TestAMatchAgainstABotIsContinuedWithANewCommand(t *testing.T) {
	d := newDesk(t)
	m := d.opened(d.Start(Setup{Names: [2]string{"Ann"}, Opponent: "bot:old"}))
	d.place(m)
	d.fire(m, battleship.At(0, 0))
	m.Close()
	m.Close()
	listed := d.saved()[0]
	if invite, err := d.Library.Invite(listed.ID); invite.Bot != "old" || d.bot.opponent != "Ann" || d.bot.closed != 1 {
		t.Fatalf("invite %+v, %v; bot %+v", invite, err, d.bot)
	}
	m = d.opened(d.ContinueWithBot(listed, "new"))
	d.fire(m, battleship.At(0, 1))
	if invite, err := d.Library.Invite(listed.ID); invite.Bot != "new" || len(d.seen(m).Volleys) != 4 {
		t.Errorf("invite %+v, %v; %d volleys", invite, err, len(d.seen(m).Volleys))
	}
}

func TestALevelRecallsOnlyItsOpponentsGames(t *testing.T) {
	d := newDesk(t)
	for range 12 {
		game := battleship.New(battleship.Classic(), engine.One)
		for _, seat := range engine.Seats() {
			d.must(errors.Join(game.Arrange(seat, inTopRows(battleship.Classic())), game.Confirm(seat)))
		}
		for turn := range 83 {
			_, err := game.Fire(game.Public().Turn, battleship.At(turn/20, turn/2%10))
			d.must(err)
		}
		saved := record.Record{Battleship: record.OfBattleship(game, engine.One)}
		saved.Players = library.Players([2]string{"Ann", "Computer"}, record.Easy)
		d.Library.Release(d.Library.Save("", saved))
	}
	for _, c := range []struct {
		name           string
		level          library.Opponent
		hiding, search bool
	}{{"Ann", library.Hard, true, false}, {"Ann", library.Master, true, true}, {"Bob", library.Master, false, false}} {
		m := d.opened(d.Start(Setup{Names: [2]string{c.name}, Opponent: c.level}))
		d.place(m)
		d.must(m.Seat.Resign())
		if got := d.seen(m).Noticed; (got.Hiding != "") != c.hiding || (got.Search != "") != c.search {
			t.Errorf("%+v: noticed %+v", c, got)
		}
	}

	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := habitsOf(ctx, "Ann", d.Library, ai.Master); !errors.Is(err, pool.ErrCancelled) {
		t.Errorf("a recall outlived its match: %v", err)
	}
	if _, err := d.level(ctx, ai.Easy, "Ann").Fleet(battleship.Classic(), nil); !errors.Is(err, pool.ErrCancelled) {
		t.Errorf("a level's thinking outlived its match: %v", err)
	}
}

func TestAClosedMatchDoesNotWaitForThePool(t *testing.T) {
	d := newDesk(t)
	m := d.opened(d.Start(Setup{Opponent: library.Easy}))
	d.place(m)
	// Every worker is held while the computer is due to move.
	release, held := make(chan struct{}), make(chan struct{})
	defer close(release)
	for range max(runtime.GOMAXPROCS(0)-1, 1) {
		go func() {
			_ = pool.Move(t.Context(), func() {
				held <- struct{}{}
				<-release
			})
		}()
		<-held
	}
	d.must(m.Seat.Fire([]battleship.Square{0}))
	m.Close()
	d.thinking.Wait()
	if game := d.saved()[0]; game.Shots != [2]int{1, 0} || game.Outcome.Over() {
		t.Errorf("shots %v, outcome %v", game.Shots, game.Outcome)
	}
}
