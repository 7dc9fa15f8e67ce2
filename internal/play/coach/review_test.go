package coach

import (
	"context"
	"errors"
	"reflect"
	"slices"
	"testing"
	"time"

	"example.com/warroom/engine"
	"example.com/warroom/engine/ai"
	"example.com/warroom/engine/battleship"
	"example.com/warroom/engine/record"
	"example.com/warroom/internal/daily"
	"example.com/warroom/internal/library"
	"example.com/warroom/internal/library/store"
	"example.com/warroom/internal/play/pool"
)

// countingCache is a library that counts what is written to its cache.
type countingCache struct {
	library.Library
	writes int
}

func (c *countingCache) KeepCached(key string, data []byte) {
	c.writes++
	c.Library.KeepCached(key, data)
}

func emptyLibrary(t *testing.T) *countingCache {
	kept := store.Open(t.TempDir())
	t.Cleanup(func() { _ = kept.Close() })
	return &countingCache{Library: kept}
}

func (c *countingCache) add(game record.Record) library.GameID {
	id := c.Save("", game)
	c.Release(id)
	return id
}

func march(day int) time.Time { return time.Date(2026, time.March, day, 0, 0, 0, 0, time.UTC) }

// tinyGame is quick to review. Ann leaves a wounded ship with her second shot, and then wins.
func tinyGame(day int) record.Record {
	classes := battleship.Classic().Fleet[3:]
	fleet := battleship.Fleet{{Class: classes[0]}, {Class: classes[1], Head: battleship.At(2, 0)}}
	game := record.Record{Battleship: &record.Battleship{
		Rules:  battleship.Rules{Name: "custom", Fleet: classes, MayTouch: true, Size: 6},
		Fleets: [2]battleship.Fleet{fleet, fleet}, Confirmed: [2]bool{true, true},
	}}
	game.Players, game.Played = library.Players([2]string{"Ann", "Computer"}, record.Easy), march(day)
	for i, at := range [][2]int{{0, 0}, {5, 5}, {0, 1}, {0, 2}, {2, 0}, {2, 1}} {
		if i > 0 {
			game.Battleship.Volleys = append(game.Battleship.Volleys, []battleship.Square{battleship.At(4, i)})
		}
		game.Battleship.Volleys = append(game.Battleship.Volleys, []battleship.Square{battleship.At(at[0], at[1])})
	}
	return game
}

// endsAfter is a context that ends when it has been consulted a number of times.
type endsAfter struct {
	context.Context
	checks int
}

func (c *endsAfter) Err() error {
	if c.checks--; c.checks < 0 {
		return context.Canceled
	}
	return nil
}

func TestWorkStopsHalfwayAndCachesNothing(t *testing.T) {
	kept, game := emptyLibrary(t), tinyGame(1)
	id, rules, fleet := kept.add(game), game.Battleship.Rules, game.Battleship.Fleets[0]
	for name, work := range map[string]func(context.Context) error{
		"notes":    func(ctx context.Context) error { return errorOf(SavedNotes(ctx, kept, id)) },
		"advice":   func(ctx context.Context) error { return errorOf(Advise(ctx, kept, tinyGame(2), 0, Notes{{}})) },
		"fleet":    func(ctx context.Context) error { return errorOf(JudgeFleet(ctx, kept, rules, fleet)) },
		"par":      func(ctx context.Context) error { return errorOf(Par(ctx, kept, daily.Fleet("2026-03-01"))) },
		"practice": func(ctx context.Context) error { return errorOf(Practice{kept, "Ann", "2026-03-02"}.Due(ctx, 1)) },
	} {
		if err := work(&endsAfter{t.Context(), 6}); !errors.Is(err, pool.ErrCancelled) || kept.writes > 0 {
			t.Fatalf("%s: %v, with %d results cached", name, err, kept.writes)
		}
	}
}

func errorOf[T any](_ T, err error) error { return err }

func TestNotesAreWorkedOutOnceAndNameTheMistake(t *testing.T) {
	kept, game := emptyLibrary(t), tinyGame(1)
	game.Battleship.Learned[engine.Two] = true
	id := kept.add(game)
	if notes := cachedNotes(kept, id); notes != (Notes{}) {
		t.Fatalf("before the review: %v", notes)
	}
	notes, err := SavedNotes(t.Context(), kept, id)
	if err != nil || notes[engine.Two] != nil || notes[engine.One].Mistakes[0].Volley != 2 {
		t.Fatalf("%+v, %+v, %v", notes[0], notes[1], err)
	}
	if slices.ContainsFunc(notes[engine.One].Mistakes, func(m Mistake) bool { return m.Kind == "" }) {
		t.Errorf("a good shot is among %+v", notes[engine.One].Mistakes)
	}
	again, err := SavedNotes(t.Context(), kept, id)
	if err != nil || !reflect.DeepEqual(again, notes) || !reflect.DeepEqual(cachedNotes(kept, id), notes) {
		t.Errorf("from the cache: %+v, %v", again[0], err)
	}
	war := record.Record{Header: game.Header, War: new(record.War)}
	for _, id := range []library.GameID{"gone", kept.add(war)} {
		if notes, err := SavedNotes(t.Context(), kept, id); notes != (Notes{}) || err != nil || kept.writes != 1 {
			t.Errorf("%s: %v, %v, after %d writes", id, notes, err, kept.writes)
		}
	}
}

func TestRecentGamesAreTheLastThreeThatCanBeJudged(t *testing.T) {
	kept := emptyLibrary(t)
	for day := 1; day <= 8; day++ {
		game := tinyGame(day)
		if day == 2 {
			game.Battleship.Tips[engine.One] = 1
		}
		kept.add(game)
	}
	for day, want := range map[int]int{1: 0, 4: 2, 20: 3} {
		_, alike := gamesBefore(kept, tinyGame(day), engine.One)
		if games, err := shootingIn(t.Context(), kept, alike); len(games) != want || err != nil {
			t.Errorf("before day %d: %d games, %v", day, len(games), err)
		}
	}
}

func TestPracticeSkipsWhatIsNoLongerInAGame(t *testing.T) {
	game := tinyGame(1).Battleship
	for at, want := range map[ShotRef]bool{
		{}: true, {Volley: 10}: true, {Volley: 11}: false, {Volley: -1}: false, {Shot: 1}: false, {Shot: -1}: false,
	} {
		if at.isIn(game) != want || at.isIn(nil) {
			t.Errorf("%+v", at)
		}
	}
}

func TestAMistakeThatTeachesTheSameIsARepeat(t *testing.T) {
	about := []battleship.Square{7, 8}
	shooting := &Shooting{Mistakes: []Mistake{
		{Volley: 10, About: about},
		{Volley: 17, Kind: ai.Cramped},
		{Volley: 4, Kind: ai.Cramped},  // the same habit
		{Volley: 40, About: about[:1]}, // about the same ship
		{Volley: 11},
		{Volley: 12, Kind: ai.LeftLine, About: about},
	}}
	var got []int
	for _, mistake := range shooting.Distinct() {
		got = append(got, mistake.Volley)
	}
	if !slices.Equal(got, []int{10, 17, 11, 12}) {
		t.Errorf("volleys %v", got)
	}
}

func TestKindsAreAddedUpWithTheCommonestAndThenTheCostliestFirst(t *testing.T) {
	got := Commonest([]*Shooting{
		{Mistakes: []Mistake{{Kind: "a", Cost: 3}, {Kind: "b", Advice: "do", Cost: 2}}},
		{Mistakes: []Mistake{{Kind: "b", Advice: "do", Cost: 2}, {Kind: "c", Cost: 5}}},
	})
	if !slices.Equal(got, []MistakeKind{{"b", "do", 2, 4}, {"c", "", 1, 5}, {"a", "", 1, 3}}) {
		t.Error(got)
	}
}

func TestAFleetIsSeenUnlessTwoShipsHaveMoved(t *testing.T) {
	old := []battleship.Fleet{fleetAt(t, "A1h B1h C1h D1h E1h")}
	for places, want := range map[string]bool{
		"A1h B1h C1h D1h E1h": true, "A1h B1h D1h C1h J1h": true, "A1h B1h C1h I1h J1h": false, "A1h J1h": false,
	} {
		if Seen(fleetAt(t, places), old) != want {
			t.Errorf("%s: want %v", places, want)
		}
	}
	for kind, want := range map[record.Kind]bool{record.Normal: false, record.Hard: true, record.Master: true} {
		if Learns(kind) != want {
			t.Errorf("%s learns: want %v", kind, want)
		}
	}
}

func TestAWeaknessIsFoundOnEverySide(t *testing.T) {
	const half = "use both halves of the sea"
	for places, want := range map[string]string{
		"B2h D2h B8h D7h E9h": half, "G2h I2h G8h I7h F9h": half,
		"B2v B4v H2v H4v F5v": half, "B7v B9v H7v H9v F6v": half,
		"J1h A10v J7h F10v E5h": "move some ships off the rim", "A1h B1h": "",
	} {
		if got := weakness(battleship.Classic(), fleetAt(t, places)); got != want {
			t.Errorf("%s: %q", places, got)
		}
	}
}

func TestAFleetOfHouseRulesIsComparedWithWhatIsUsualThere(t *testing.T) {
	kept, game := emptyLibrary(t), tinyGame(1).Battleship
	first, err := JudgeFleet(t.Context(), kept, game.Rules, game.Fleets[0])
	if err != nil || first.Usual < 5 || first.Usual > 36 || first.Usual == first.Shots {
		t.Fatalf("%+v, %v", first, err)
	}
	if again, err := JudgeFleet(t.Context(), kept, game.Rules, game.Fleets[0]); again != first || kept.writes != 2 {
		t.Errorf("%+v after %+v, with %d writes; %v", again, first, kept.writes, err)
	}
}

func TestTheSharedResultGivesAwayNoSquare(t *testing.T) {
	shots := []battleship.Shot{{Result: battleship.Miss}, {Result: battleship.Hit}, {Result: battleship.Sunk}}
	verdict := DailyVerdict{Date: "2026-03-01", Aim: 0.5, Par: 40, Streak: 2}
	verdict.Game.Volleys = []battleship.Volley{{Shots: shots}}
	for practice, standing := range map[bool]string{false: "streak 2", true: "practice"} {
		verdict.Practice = practice
		if got := verdict.ShareText(); got != "warroom daily 2026-03-01: 3 shots, aim 50%\n·✕▓\npar 40, "+standing {
			t.Error(got)
		}
	}
}

func cachedNotes(kept library.Library, id library.GameID) Notes {
	_, _, notes := lookUp(kept, id)
	return notes
}
