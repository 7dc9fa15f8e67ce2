package club

import (
	"database/sql"
	"errors"

	"example.com/warroom/internal/club/membership"
)

type tournamentID int64

// latestTournament is a value in SQL.
const latestTournament = `(SELECT max(id) FROM tournaments)`

func tournamentSummary(db database) (membership.TournamentSummary, error) {
	summary, err := row(db, func(s *membership.TournamentSummary) []any {
		return []any{&s.Name, &s.Format, &s.Finished, &s.Leader}
	}, `SELECT t.name, format, state = 'finished', iif(folded ISNULL, '', m.name)
		FROM tournaments t LEFT JOIN members m ON m.id = leader WHERE state != 'cancelled' AND t.id = `+latestTournament)
	if errors.Is(err, sql.ErrNoRows) {
		return summary, nil
	}
	return summary, err
}
