package library

import (
	"fmt"
	"testing"

	"example.com/warroom/engine/record"
	"example.com/warroom/internal/daily"
)

const today daily.Date = "2026-03-01"

// spy is a library that notes what it is told.
type spy struct {
	none
	calls []string
}

func (b *spy) Release(id GameID) { b.calls = append(b.calls, "release "+string(id)) }

func (b *spy) Claim(GameID) (record.Record, error) { return record.Record{War: &record.War{}}, nil }

func (b *spy) Save(id GameID, _ record.Record) GameID {
	if id == "" {
		id = GameID(fmt.Sprint("new", len(b.calls)))
	}
	b.calls = append(b.calls, "save "+string(id))
	return id
}

func (b *spy) SaveInvite(id GameID, invite Invite) {
	b.calls = append(b.calls, "invite "+string(id)+" "+invite.Code)
}

func (*spy) Reserve(id GameID) (bool, error) { return id == "daily-2026-03-01-49915e0d7d4b", nil }

func TestADailyAttemptIsReservedUnderItsPlayersName(t *testing.T) {
	_, existing, _ := ReserveDaily(new(spy), today, "ANN")
	same(t, "her attempt", existing, "daily-2026-03-01-49915e0d7d4b")
	saves, _, _ := ReserveDaily(new(spy), today, "Bob")
	same(t, "his attempt", saves.Save(record.Record{}), GameID("daily-2026-03-01-"+NameTag("Bob")))
}

func TestAnInviteIsSavedOnceWithEachGame(t *testing.T) {
	own := new(spy)
	saves := NewSaveHandle(own)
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
	own := new(spy)
	_, _, err := Claim(own, SavedGame{"a", record.Summary{Game: record.BattleshipGame}})
	same(t, "the error", fmt.Sprint(err), "the saved game is no longer one of battleship")
	_, saves, _ := Claim(own, SavedGame{"b", record.Summary{Game: record.WarGame}})
	saves.Save(record.Record{})
	same(t, "the calls", own.calls, []string{"release a", "save b"})
}
