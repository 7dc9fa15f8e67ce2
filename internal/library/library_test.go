package library

import (
	"errors"
	"fmt"
	"iter"
	"slices"
	"testing"

	"example.com/warroom/engine"
	"example.com/warroom/engine/record"
	"example.com/warroom/internal/daily"
)

const today daily.Date = "2026-03-01"

// basic is a caller's library with the released methods alone. It notes what it is told.
type basic struct {
	none
	games []SavedGame
	calls []string
}

func (b *basic) List() ([]SavedGame, []error) { return b.games, nil }
func (b *basic) Release(id GameID)            { b.calls = append(b.calls, "release "+string(id)) }

func (b *basic) Claim(GameID) (record.Record, error) { return record.Record{War: &record.War{}}, nil }

func (b *basic) Save(id GameID, _ record.Record) GameID {
	if id == "" {
		id = GameID(fmt.Sprint("new", len(b.calls)))
	}
	b.calls = append(b.calls, "save "+string(id))
	return id
}

func (b *basic) SaveInvite(id GameID, invite Invite) {
	b.calls = append(b.calls, "invite "+string(id)+" "+invite.Code)
}

// rich is a caller's library with every method that a release looked for.
type rich struct {
	basic
	kept map[string][]byte
}

var errRefused = errors.New("refused")

func (r *rich) Cached(key string) []byte             { return r.kept[key] }
func (r *rich) KeepCached(key string, data []byte)   { r.kept[key] = data }
func (r *rich) Practice(name string) ([]byte, error) { return r.kept[name], nil }
func (*rich) Notices() []string                      { return []string{"Hello."} }
func (*rich) Await(GameID) error                     { return errRefused }
func (*rich) Finished() iter.Seq[SavedGame]          { return slices.Values([]SavedGame{{ID: "own"}}) }

func (*rich) Reserve(id GameID) (bool, error) { return id == "daily-2026-03-01-49915e0d7d4b", nil }

func (r *rich) KeepPractice(name string, data []byte) error {
	r.kept[name] = data
	return nil
}

func addStar(old []byte) ([]byte, error) { return append(old, '*'), nil }

func TestALibraryWithOnlyTheReleasedMethodsWorks(t *testing.T) {
	over := record.Summary{Outcome: engine.WinFor(engine.One)}
	own := &basic{games: []SavedGame{{"a", over}, {ID: "b"}, {"c", over}}}
	whole := Whole(own)
	same(t, "the finished", slices.Collect(whole.Finished()), []SavedGame{{"a", over}, {"c", over}})
	for game := range whole.Finished() {
		same(t, "the first", game.ID, "a")
		break
	}
	whole.KeepCached("key", []byte("value"))
	same(t, "the cache", whole.Cached("key"), nil)
	same(t, "the notices", whole.Notices(), nil)
	same(t, "one owner", whole.HasOneOwner(), false)
	same(t, "the daily sea", whole.DailyFleet(today), daily.Fleet(today))
	same(t, "practising", whole.ChangePractice("Ann", addStar), nil)

	saves, _, err := ReserveDaily(whole, today, "Ann")
	same(t, "reserving", err, nil)
	same(t, "keeping", saves.Keep(record.Record{}), nil)
	same(t, "the library chooses the id", own.calls, []string{"save new0"})
}

func TestALibrarysFurtherMethodsAreUsed(t *testing.T) {
	whole := Whole(&rich{kept: map[string][]byte{}})
	whole.KeepCached("key", []byte("value"))
	same(t, "the cache", string(whole.Cached("key")), "value")
	same(t, "the notices", whole.Notices(), []string{"Hello."})
	same(t, "the finished", slices.Collect(whole.Finished()), []SavedGame{{ID: "own"}})
	same(t, "keeping", NewSaveHandle(whole).Keep(record.Record{}), errRefused)

	fail := func([]byte) ([]byte, error) { return nil, errRefused }
	got := []error{whole.ChangePractice("Ann", addStar), whole.ChangePractice("Ann", fail), whole.ChangePractice("Ann", addStar)}
	same(t, "practising", got, []error{nil, errRefused, nil})
	practice, _ := whole.Practice("Ann")
	same(t, "the practice", string(practice), "**")

	_, existing, _ := ReserveDaily(whole, today, "ANN")
	same(t, "her attempt", existing, "daily-2026-03-01-49915e0d7d4b")
	saves, _, _ := ReserveDaily(whole, today, "Bob")
	same(t, "his attempt", saves.Save(record.Record{}), GameID("daily-2026-03-01-"+NameTag("Bob")))
}

func TestAWholeLibraryIsNotWrappedAgain(t *testing.T) {
	whole := Whole(&rich{})
	same(t, "a whole library", Whole(whole), whole)
	same(t, "no library", Whole(nil), None)
	_, offered := None.Latest()
	same(t, "a game is offered", offered, false)
}

func TestAnInviteIsSavedOnceWithEachGame(t *testing.T) {
	own := new(basic)
	saves := NewSaveHandle(Whole(own))
	saves.Release()
	saves.SetInvite(Invite{Code: "ONE"})
	saves.Save(record.Record{})
	saves.Save(record.Record{})
	saves.SetInvite(Invite{Code: "TWO"})
	saves.Release()
	saves.Save(record.Record{})
	same(t, "the calls", own.calls, []string{
		"save new0", "invite new0 ONE", "save new0", "invite new0 TWO", "release new0", "save new5", "invite new5 TWO",
	})
}

func TestAClaimedGameMustBeTheOneThatWasListed(t *testing.T) {
	own := new(basic)
	_, _, err := Claim(Whole(own), SavedGame{"a", record.Summary{Game: record.BattleshipGame}})
	same(t, "the error", fmt.Sprint(err), "the saved game is no longer one of battleship")
	_, saves, _ := Claim(Whole(own), SavedGame{"b", record.Summary{Game: record.WarGame}})
	saves.Save(record.Record{})
	same(t, "the calls", own.calls, []string{"release a", "save b"})
}
