package tournament

import (
	"cmp"
	"fmt"
)

// Report is a tournament as commands print it. A winner is nil while there is none.
type Report struct {
	Name      string       `json:"name"`
	Format    Format       `json:"format"`
	Finished  bool         `json:"finished"`
	Cancelled bool         `json:"cancelled"`
	Winner    *string      `json:"winner"`
	Standings []Standing   `json:"standings"`
	Games     []reportGame `json:"games"`
}

type reportGame struct {
	ID        int64     `json:"id,omitzero"`
	Round     int       `json:"round"`
	Players   [2]string `json:"players"`
	Winner    *string   `json:"winner"`
	Finished  bool      `json:"finished"`
	ByAbsence bool      `json:"by_absence"`
}

// Report returns the standings and the matches that have two players, as data and as lines.
// A name ends its line, so that its width bends no column.
func (t Tournament) Report() (Report, []string) {
	nameOf := func(seed Seed) *string {
		if seed == 0 {
			return nil
		}
		return &t.Players[seed].Name
	}
	r := Report{t.Name, t.Format, t.Finished, t.Cancelled, nameOf(t.Winner()), t.Standings(), nil}
	lines := []string{fmt.Sprintf("%s (%s): %s", t.Name, t.Format, t.Status()), "", "Rank  Played  Wins  Name"}
	for _, s := range r.Standings {
		if s.Withdrawn {
			s.Name += " (withdrawn)"
		}
		if s.Tiebreak != "" {
			s.Name += " (above the next on " + s.Tiebreak + ")"
		}
		lines = append(lines, fmt.Sprintf("%4d  %6d  %4d  %s", s.Rank, s.Played, s.Wins, s.Name))
	}
	lines = append(lines, "", "Round  Game")
	for _, m := range t.Matches() {
		if m.Paired() {
			names := [2]string{t.Players[m.Seeds[0]].Name, t.Players[m.Seeds[1]].Name}
			r.Games = append(r.Games, reportGame{m.Game, m.Round, names, nameOf(m.Winner), m.Decided, m.ByAbsence()})
			lines = append(lines, fmt.Sprintf("%5d  %s", m.Round, t.Describe(m)))
		}
	}
	return r, lines
}

// Status says in a few words how the tournament stands.
func (t Tournament) Status() string {
	switch leader := t.Players[t.Leader()].Name; {
	case t.Cancelled:
		return "cancelled"
	case t.Finished && leader == "":
		return "no winner"
	case t.Finished:
		return leader + " wins"
	case leader != "":
		return leader + " leads"
	case t.Format == Cup:
		return WhoIsStillIn(t.stillIn())
	default:
		return "under way"
	}
}

// stillIn returns the names of the players who have a match to come.
func (t Tournament) stillIn() (names []string) {
	for _, m := range t.Matches() {
		for _, seed := range m.Seeds {
			if seed != 0 && !m.Decided && !t.Players[seed].Withdrawn {
				names = append(names, t.Players[seed].Name)
			}
		}
	}
	return names
}

// WhoIsStillIn names the last two players in a cup, or counts more.
func WhoIsStillIn(names []string) string {
	if len(names) == 2 {
		return names[0] + " and " + names[1] + " still in"
	}
	return fmt.Sprint(len(names), " still in")
}

// Describe says in a few words how a match stands.
func (t Tournament) Describe(m Match) string {
	one, two := t.Players[m.Seeds[0]].Name, t.Players[m.Seeds[1]].Name
	if m.Winner != 0 && m.Winner == m.Seeds[1] {
		one, two = two, one
	}
	switch {
	case !m.Paired() && m.Decided:
		return one + " has a bye"
	case !m.Paired():
		return "Waiting for the round before"
	case m.Seeds[0] == m.Seeds[1]: // where a player's row meets their column
		return one
	case m.Shots == 1:
		return one + " beat " + two + " in 1 shot"
	case m.Shots > 0:
		return fmt.Sprintf("%s beat %s in %d shots", one, two, m.Shots)
	case m.Winner != 0 && m.Fought:
		return one + " beat " + two + ", who " + cmp.Or(m.Forfeit, "resigned")
	case m.Winner != 0:
		return one + " has a walkover against " + two
	case m.Decided || t.Cancelled:
		return one + " v " + two + ": no result"
	case m.Fought:
		return one + " v " + two + ": in battle"
	default:
		return one + " v " + two + ": hiding their fleets"
	}
}
