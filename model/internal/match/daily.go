package match

import (
	"cmp"

	"example.com/warroom/engine"
	"example.com/warroom/engine/battleship"
	"example.com/warroom/engine/record"
	"example.com/warroom/internal/daily"
	"example.com/warroom/model/internal/config"
	"example.com/warroom/model/internal/screen"
)

// Day says which daily sea a match is. It is zero in any other match.
type Day struct {
	Date     daily.Date
	Practice bool // it does not count for the streak
}

// Nobody is the opponent in a daily sea, and never fires.
type Nobody struct {
	passive
	Day
}

// OpenDaily takes up the daily sea of a date, or today's if the date is "". It
// may wait for the disk.
func OpenDaily(env *screen.Env, date daily.Date) (*Seat, Opponent, error) {
	today := daily.DateOf(env.Clock.Now())
	m, err := dailyMatch(env, cmp.Or(date, today), today)
	if err != nil {
		return nil, nil, err
	}
	seat, nobody := m.sitHere(env)
	return seat, nobody, nil
}

func dailyMatch(env *screen.Env, date, today daily.Date) (*match, error) {
	games, _ := env.Library.List() // the menu tells of damage
	history := config.DailyHistory(games)
	if err := history.CheckDate(date, today); err != nil {
		return nil, err
	}
	switch i, found := history.ToOpen(date, today); {
	case found && games[i].Outcome.Over():
		finished, err := env.Library.Read(games[i].ID)
		if err != nil {
			return nil, err
		}
		return restore(env, finished, config.NewSaveHandle(env.Library))
	case found:
		return claimMatch(env, games[i])
	case date < today:
		return restore(env, newDaily(env, Day{date, true}), config.NewSaveHandle(env.Library))
	}
	switch saves, existing, err := config.ReserveDaily(env.Library, date); {
	case err != nil:
		return nil, err
	case existing != "": // begun elsewhere just now, or damaged
		return claimMatch(env, config.SavedGame{ID: existing, Summary: record.Summary{Game: record.BattleshipGame}})
	default:
		return restore(env, newDaily(env, Day{Date: date}), saves)
	}
}

// newDaily returns the record of a daily sea before its first shot.
func newDaily(env *screen.Env, day Day) record.Record {
	return record.Record{
		Header: record.Header{Players: config.Players([2]string{env.Settings.Names[engine.One], "Nobody"}, record.Nobody)},
		Battleship: &record.Battleship{
			Rules: battleship.Classic(), Fleets: [2]battleship.Fleet{engine.Two: daily.Fleet(day.Date)}, Confirmed: [2]bool{true, true},
			Daily: string(day.Date), Practice: day.Practice,
		},
	}
}
