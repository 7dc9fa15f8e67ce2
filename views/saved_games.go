package views

import (
	"fmt"

	"github.com/charmbracelet/lipgloss"

	"example.com/warroom/engine"
	"example.com/warroom/views/internal/draw"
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
	t := p.theme()
	widths := []int{12, 18, 26, 16}
	if p.scale() > normal {
		widths = []int{14, 22, 44, 24}
	}
	rows := []draw.Block{t.tableHead(widths, "Played", "Game", "Players", "Standing")}
	for i, row := range s.Rows {
		line, fg := columns(widths, row.When, row.Game, row.Players, row.State), t.strong
		switch {
		case row.Damage != "":
			line, fg = draw.Padded(engine.PlainText(row.Damage), lipgloss.Width(line)), t.alert
		case row.Finished:
			fg = t.plain
		}
		rows = append(rows, t.tableRow(line, fg, s.First+i, s.Selected))
	}
	return p.compose("SAVED GAMES", "", fmt.Sprintf("%d of %d", s.Selected+1, s.Total), draw.Stack(lipgloss.Left, rows...).AtLeast(0, ShelfRows+2))
}

// empty draws a screen that has nothing to list yet.
func (p Page) empty(title, headline, advice string) Frame {
	t := p.theme()
	return p.compose(title, "", "", t.framed(draw.Stack(lipgloss.Center, draw.Blank, draw.Text(t.strong.Render(headline)), draw.Text(t.faint.Render(advice)), draw.Blank)))
}
