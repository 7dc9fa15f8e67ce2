package club

import (
	"bytes"
	"errors"
	"fmt"
	"slices"
	"testing"
	"time"

	"example.com/warroom/engine"
	"example.com/warroom/engine/battleship"
	"example.com/warroom/engine/record"
	"example.com/warroom/engine/war"
	"example.com/warroom/internal/library"
	"example.com/warroom/internal/library/store"
	"example.com/warroom/internal/play/coach"
)

// window is one program on a folder, or one visit of a member.
type window struct {
	library.Library
	settings func() library.Settings
	close    func()
}

// onBoth runs a test of library.Library on the files and on a club. Each call of
// open gives another window on the same player's games.
func onBoth(t *testing.T, test func(t *testing.T, open func() window)) {
	t.Run("files", func(t *testing.T) {
		home := t.TempDir()
		test(t, func() window {
			s := store.Open(home)
			t.Cleanup(func() { _ = s.Close() })
			return window{s, s.Settings, func() { check(t, s.Close()) }}
		})
	})
	t.Run("club", func(t *testing.T) {
		c := newClub(t)
		c.join("Ann").Close()
		test(t, func() window {
			m := c.visit("Ann")
			return window{m, m.Settings, m.Close}
		})
	})
}

const allRounds = 1 << 30

// warAfter returns one game of War, played for at most so many rounds.
func warAfter(rounds int) record.Record {
	rng, moves := engine.Seed(1).Rand(), &record.War{Rules: war.Standard(), Deck: war.NewDeck()}
	moves.Deck.Shuffle(rng)
	for game := war.New(moves.Rules, moves.Deck.Deal()); len(moves.Pickups) < rounds && !game.Outcome().Over(); {
		moves.Pickups = append(moves.Pickups, game.Play(rng).Pickup)
	}
	header := record.Header{Played: today.Time(), Players: library.Players([2]string{"Ann", "Bob"}, record.Person)}
	return record.Record{Header: header, War: moves}
}

func roundsOf(game record.Record, err error) int { return len(must(game, err).War.Pickups) }

func idsOf(games []library.SavedGame, _ ...[]error) (all []library.GameID) {
	for _, game := range games {
		all = append(all, game.ID)
	}
	return all
}

func TestContractAReadSeesTheLastSave(t *testing.T) {
	onBoth(t, func(t *testing.T, open func() window) {
		w := open()
		id := w.Save("", warAfter(1))
		for rounds := 2; rounds <= 20; rounds++ {
			same(t, "the id", w.Save(id, warAfter(rounds)), id)
		}
		same(t, "the rounds", roundsOf(w.Read(id)), 20)
		latest, _ := w.Latest()
		same(t, "the latest", latest.ID, id)
		same(t, "the finished", idsOf(slices.Collect(w.Finished())), nil)

		w.Save(id, warAfter(allRounds))
		same(t, "the finished", idsOf(slices.Collect(w.Finished())), []library.GameID{id})
		_, offered := w.Latest()
		same(t, "offered to continue", offered, false)
		refused(t, errorOf(w.Claim(id)), "finished meanwhile")
		check(t, errorOf(w.Trouble()))
		same(t, "the notices", w.Notices(), nil)
	})
}

func TestContractClosingWritesEverything(t *testing.T) {
	onBoth(t, func(t *testing.T, open func() window) {
		w := open()
		settings := library.Tidy(w.settings())
		settings.WarSpeed = 5
		id := w.Save("", warAfter(3))
		w.SaveSettings(settings)
		check(t, w.AwaitSettings())
		w.close()
		next := open()
		same(t, "the rounds", roundsOf(next.Claim(id)), 3)
		same(t, "the speed", next.settings().WarSpeed, 5)
	})
}

func TestContractAGameIsOneWindowsUntilItIsReleased(t *testing.T) {
	onBoth(t, func(t *testing.T, open func() window) {
		one, two := open(), open()
		id := one.Save("", warAfter(3))
		must(one.Read(id))
		_, offered := two.Latest()
		same(t, "offered to continue", offered, false)
		refused(t, errorOf(two.Claim(id)), "another")
		one.Save(id, warAfter(4))
		one.Release(id)
		must(one.Read(id))
		same(t, "the rounds", roundsOf(two.Claim(id)), 4)
		refused(t, one.Delete(id), "another")
	})
}

func TestContractADeletedGameStaysDeleted(t *testing.T) {
	onBoth(t, func(t *testing.T, open func() window) {
		w := open()
		kept, gone := w.Save("", warAfter(1)), w.Save("", warAfter(2))
		check(t, w.Delete(gone))
		check(t, w.Delete(gone))
		w.Release(gone)
		check(t, open().Delete(gone)) // a second window still lists it
		if _, err := w.Read(gone); err == nil {
			t.Error("it can still be read")
		}
		w.close()
		same(t, "the games", idsOf(open().List()), []library.GameID{kept})
	})
}

func TestContractADailySeaHasOneAttempt(t *testing.T) {
	onBoth(t, func(t *testing.T, open func() window) {
		one, two := open(), open()
		same(t, "the fleet", one.DailyFleet(today), two.DailyFleet(today))
		must(battleship.NewSolo(battleship.Classic(), one.DailyFleet(today)))
		saves, _, err := library.ReserveDaily(one, today, "Ann")
		check(t, err)
		_, _, err = library.ReserveDaily(two, today, "Ann")
		refused(t, err, "another")
		id := saves.Save(attempt(false))
		one.close()
		_, existing, err := library.ReserveDaily(two, today, "ann")
		check(t, err)
		same(t, "the attempt", existing, id)
		_, existing, err = library.ReserveDaily(two, today, "Bob")
		check(t, err)
		same(t, "another name has the same attempt", existing == id, two.HasOneOwner())
	})
}

func TestContractTheCacheKeepsTheLatestUnderEachKey(t *testing.T) {
	onBoth(t, func(t *testing.T, open func() window) {
		w := open()
		w.KeepCached("review", []byte("old"))
		w.KeepCached("review", []byte("new"))
		same(t, "what is kept", string(open().Cached("review")), "new")
		same(t, "another key", w.Cached("other"), nil)
	})
}

func TestContractTwoWindowsLoseNoPractice(t *testing.T) {
	onBoth(t, func(t *testing.T, open func() window) {
		one, two := open(), open()
		same(t, "the practice at first", must(one.Practice("Ann")), nil)
		var answers []func() error
		for shot, w := range []window{one, two, one, two, one, two, one, two} {
			practice := coach.Practice{Library: w, Name: "Ann", Today: today}
			answers = append(answers, func() error { return practice.Answer(coach.ShotRef{Shot: shot}, true) })
		}
		check(t, errorOf(atOnce(answers...)))
		refused(t, one.ChangePractice("Ann", func([]byte) ([]byte, error) { return nil, errors.New("no") }), "no")
		same(t, "the positions", bytes.Count(must(two.Practice("Ann")), []byte(`"solved":1`)), len(answers))
	})
}

func TestContractRecentHasTheLatestOfEachKindAndTheDailySeasAskedFor(t *testing.T) {
	onBoth(t, func(t *testing.T, open func() window) {
		w := open()
		save := func(id library.GameID, game record.Record) {
			game.Played = time.Now()
			check(t, w.Await(w.Save(id, game)))
			w.Release(id)
		}
		dailyOf := func(date string, finished bool) record.Record {
			game := attempt(finished)
			game.Battleship.Daily = date
			return game
		}
		save("a-asked", dailyOf("2026-03-20", true))
		save("a-unfinished", dailyOf("2026-01-01", false))
		save("a-old", dailyOf("2026-01-02", true))
		for n := 10; n < 25; n++ {
			save(library.GameID(fmt.Sprint("daily-", n)), dailyOf(fmt.Sprint("2026-02-", n), true))
			save(library.GameID(fmt.Sprint("war-", n)), warAfter(n))
		}
		for range 2 { // the second may go by an index
			got := idsOf(w.Recent("2026-03-20"))
			for id, want := range map[library.GameID]bool{"a-asked": true, "a-unfinished": true, "a-old": false, "war-10": false} {
				same(t, string(id), slices.Contains(got, id), want)
			}
			same(t, "how many", len(got), 2+2*library.RecentGames)
		}
		same(t, "with every daily sea", len(idsOf(w.Recent(""))), 3+15+library.RecentGames)
	})
}
