package club

import (
	"example.com/warroom/internal/tournament"
	"example.com/warroom/views"
)

// show lays a tournament out, and leaves the cursor as near to its place as it can.
func (m *Tournament) show(r tournamentReading) {
	row, column := m.view.Row, m.view.Column
	m.last, m.view = r, views.Tournament{
		Title: r.Name, Format: string(r.Format), Status: r.Status(), Champion: r.Players[r.Winner()].Name,
	}
	if r.Format == tournament.Cup {
		m.view.Rounds, m.grid = r.bracket()
	} else {
		m.view.Table, m.grid = r.table()
	}
	m.moveTo(row, column)
}

// table returns a league's rows, and its games with the row's player first.
func (r tournamentReading) table() (rows []views.LeagueRow, grid [][]tournament.Match) {
	standings := r.Standings()
	grid = make([][]tournament.Match, len(standings))
	for _, s := range standings {
		row := views.LeagueRow{Entrant: r.entrant(s.Seed, s.Withdrawn), Played: s.Played, Wins: s.Wins, Tiebreak: s.Tiebreak}
		for x, other := range standings {
			g := tournament.Match{Seeds: [2]tournament.Seed{s.Seed, other.Seed}}
			g.Result = r.Results[tournament.PairOf(s.Seed, other.Seed)]
			row.Games, grid[x] = append(row.Games, r.fate(g, s.Seed)), append(grid[x], g)
		}
		rows = append(rows, row)
	}
	return rows, grid
}

func (r tournamentReading) bracket() (rounds []views.CupRound, grid [][]tournament.Match) {
	for _, g := range r.Matches() {
		if g.Round > len(rounds) {
			rounds, grid = append(rounds, views.CupRound{Name: r.RoundName(g.Round)}), append(grid, nil)
		}
		round := &rounds[g.Round-1]
		grid[g.Round-1] = append(grid[g.Round-1], g)
		for _, seed := range g.Seeds {
			place := r.entrant(seed, seed != g.Winner && (g.Decided || r.Players[seed].Withdrawn))
			if seed == 0 && g.Decided {
				place.Name = "(bye)"
			}
			place.InBattle = r.fate(g, seed) == views.Fighting
			round.Places = append(round.Places, place)
		}
	}
	champion := []views.Entrant{r.entrant(r.Winner(), false)}
	return append(rounds, views.CupRound{Name: "Winner", Places: champion}), grid
}

func (r tournamentReading) entrant(seed tournament.Seed, out bool) views.Entrant {
	return views.Entrant{Name: r.Players[seed].Name, You: seed != 0 && seed == r.you, Out: out}
}

func (r tournamentReading) fate(g tournament.Match, player tournament.Seed) views.GameState {
	switch {
	case g.Game == 0 && !g.Decided:
		return views.NoGame
	case g.ByAbsence() && g.Winner == player:
		return views.WonByAbsence
	case g.ByAbsence():
		return views.Absent
	case g.Winner == player:
		return views.Won
	case g.Winner != 0:
		return views.Lost
	case g.Decided || r.Cancelled:
		return views.NoResult
	case g.Fought:
		return views.Fighting
	default:
		return views.Hiding
	}
}
