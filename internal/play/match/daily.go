package match

import (
	"cmp"

	"example.com/warroom/engine"
	"example.com/warroom/engine/battleship"
	"example.com/warroom/engine/record"
	"example.com/warroom/internal/daily"
	"example.com/warroom/internal/library"
	"example.com/warroom/internal/play/history"
)

// Daily begins or continues a person's daily sea of a date, or today's if the date is "".
func (o Opener) Daily(date daily.Date, name string) (*Match, error) {
	date = cmp.Or(date, daily.DateOf(o.Now()))
	games, _ := o.Library.Recent(date) // damaged files are reported by the menu
	return o.DailyAmong(games, date, name)
}

// DailyAmong is Daily for a caller that already has the date, and the library's recent games since then.
func (o Opener) DailyAmong(games []library.SavedGame, date daily.Date, name string) (*Match, error) {
	today, name := daily.DateOf(o.Now()), library.PersonNamed(name)
	seas := history.Daily(o.Library, games, name)
	if err := seas.CheckDate(date, today); err != nil {
		return nil, err
	}
	fresh := record.Record{
		Header: record.Header{Players: library.Players([2]string{name, "Nobody"}, record.Nobody)},
		Battleship: &record.Battleship{
			Rules:     battleship.Classic(),
			Fleets:    [2]battleship.Fleet{engine.Two: o.Library.DailyFleet(date)},
			Confirmed: [2]bool{true, true},
			Daily:     string(date), Practice: date < today,
		},
	}
	switch i, found := seas.ToOpen(date, today); {
	case found && games[i].Outcome.Over():
		finished, err := o.Library.Read(games[i].ID)
		if err != nil {
			return nil, err
		}
		return o.open(opening{game: finished, saves: library.NewSaveHandle(o.Library)})
	case found:
		return o.Continue(games[i])
	case date < today:
		return o.open(opening{game: fresh, saves: library.NewSaveHandle(o.Library)})
	}
	saves, existing, err := library.ReserveDaily(o.Library, date, name)
	if err != nil {
		return nil, err
	}
	if existing != "" { // another window has just begun it, or its file is damaged
		return o.Continue(library.SavedGame{ID: existing, Summary: record.Summary{Game: record.BattleshipGame}})
	}
	return o.open(opening{game: fresh, saves: saves})
}
