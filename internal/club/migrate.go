package club

import (
	"cmp"
	"crypto/rand"
	"embed"
	"fmt"
	"io/fs"

	"example.com/warroom/engine/record"
	"example.com/warroom/internal/remote/sshd"
)

// migrations are applied in the order of their names. The database's
// user_version counts those that it has had.
//
//go:embed migrations/*.sql
var migrations embed.FS

var migrationNames, _ = fs.Glob(migrations, "migrations/*.sql") // the pattern is sound

func (c *Club) migrate(db pool) error {
	// First, because inspect cannot undo a transaction that was killed in any other mode.
	if err := run(db, `PRAGMA journal_mode = wal`); err != nil {
		return err
	}
	return db.transact(func(tx *transaction) error {
		version, err := value[int](tx, `PRAGMA user_version`)
		if err != nil || version >= len(migrationNames) {
			return err
		}
		for i := version; i < len(migrationNames); i++ {
			statements, _ := migrations.ReadFile(migrationNames[i]) // it has just been listed
			tx.do(string(statements))
			if i+1 == 3 { // schema 3 has two steps that SQL cannot do
				if err := cmp.Or(addSkeletons(tx), addOldResults(tx)); err != nil {
					return err
				}
			}
		}
		if version == 0 {
			tx.do(`INSERT INTO club (code, secret, line, alive) VALUES (?, ?, 'ssh -p 2222 CODE@HOST', ?)`,
				sshd.NewCode(), rand.Text(), c.now())
		}
		return run(tx, fmt.Sprint(`PRAGMA user_version = `, len(migrationNames)))
	})
}

// addOldResults lists the games that had finished, all of which were rated. It changes no rating.
func addOldResults(tx *transaction) error {
	old, err := rows(tx, func(g *gameRow) []any { return []any{&g.ID, &g.members[0], &g.members[1]} },
		`SELECT id, one, two FROM games WHERE stage = 'finished' ORDER BY moved, id`)
	for _, g := range old {
		data, _ := value[[]byte](tx, `SELECT record FROM games WHERE id = ?`, g.ID) // a failure ends the transaction
		saved, summary, damage := record.Decode(data)
		winner, won := summary.Outcome.Winner()
		if damage != nil || !won || saved.Battleship == nil {
			continue // the game is reported as damaged wherever it is listed
		}
		tx.do(`INSERT INTO results (game, winner, loser, at, ending, ages)
			SELECT id, ?, ?, moved, ?, 0 FROM games WHERE id = ?`,
			g.members[winner], g.members[winner.Other()], causeOf(saved.Battleship), g.ID)
	}
	results, _ := resultsAfter(tx, 0)
	counted := newTally()
	for _, r := range results {
		counted.count(&r)
		r.saveRatings(tx)
	}
	for id, s := range counted.standings {
		tx.do(`UPDATE members SET opponents = ?, last_rated = ? WHERE id = ?`, s.opponents, s.lastRated, id)
	}
	return err
}
