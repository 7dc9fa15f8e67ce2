package viewdata

// Tournament is a league's table of results, or a cup's bracket. Each game is an
// option: its item is its Row, and its option is its Column.
type Tournament struct {
	Title, Format, Status string
	Champion              string
	Table                 []LeagueRow // in the order of both the rows and the columns
	Rounds                []CupRound  // the last holds only the champion's place
	Row, Column           int         // of the selected game; in a cup, its place in its round, and its round
	Caption               string      // of that game
}

func (Tournament) screen() {}

// Fate is how a league's game stands for one of its players.
type Fate uint8

// The fates.
const (
	NoGame Fate = iota
	Hiding
	Fighting
	Won
	Lost
	NoResult
)

// Entrant is a player in a tournament.
type Entrant struct {
	Name     string
	You, Out bool
	InBattle bool // in a cup
}

// LeagueRow is a player, and their game against each of the others.
type LeagueRow struct {
	Entrant
	Played, Wins int
	Fates        []Fate
}

// CupRound holds two places for each game.
type CupRound struct {
	Name   string
	Places []Entrant
}
