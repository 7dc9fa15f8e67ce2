package views

import (
	"fmt"

	"github.com/charmbracelet/lipgloss"

	"example.com/warroom/engine"
)

// ShelfRows is how many saved games are listed at once.
const ShelfRows = 16

// Shelf is a window onto the list of saved games.
type Shelf struct {
	Rows                   []ShelfRow
	First, Selected, Total int
}

// ShelfRow is a saved game or, if Damage is set, a file that cannot be read.
type ShelfRow struct {
	When, Game, Players, State string
	Finished                   bool
	Damage                     string
}

// Shelf draws the saved games. Its items are numbered as in the whole list.
func (p Page) Shelf(s Shelf) Frame {
	if s.Total == 0 {
		return p.empty("SAVED GAMES", "No games yet.", "Every game that you play is saved here by itself.")
	}
	t := p.Theme
	widths := []int{12, 18, 26, 16}
	if p.scale() > compact {
		widths = []int{14, 22, 44, 24}
	}
	rows := []block{t.tableHead(widths, "Played", "Game", "Players", "Standing")}
	for i, row := range s.Rows {
		line, ink := columns(widths, row.When, row.Game, row.Players, row.State), t.strong
		switch {
		case row.Damage != "":
			line, ink = padded(engine.PlainText(row.Damage), lipgloss.Width(line)), t.alert
		case row.Finished:
			ink = pen{}
		}
		rows = append(rows, t.tableRow(line, ink, s.First+i, s.Selected))
	}
	return p.compose("SAVED GAMES", "", fmt.Sprintf("%d of %d", s.Selected+1, s.Total), stack(lipgloss.Left, rows...).atLeast(0, ShelfRows+2))
}

// empty draws a screen that has nothing to list yet.
func (p Page) empty(title, headline, advice string) Frame {
	t := p.Theme
	return p.compose(title, "", "", t.framed(stack(lipgloss.Center, blank, text(t.strong.draw(headline)), text(t.faint.draw(advice)), blank)))
}
