package views

import (
	"fmt"

	"github.com/charmbracelet/lipgloss"

	"example.com/warroom/engine"
	"example.com/warroom/views/internal/draw"
)

// ShelfRows is how many saved games are listed at once in a window of 80×24.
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

// SavedGamesRoom returns how many saved games the window can list at once.
func (p Page) SavedGamesRoom() int {
	switch {
	case p.narrow():
		return (p.bodyHeight() - 2) / 2
	case p.small():
		return p.bodyHeight() - 3
	}
	return min(ShelfRows+p.area().Y-layoutSizes[normal].Y, p.bodyHeight()-2)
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
	height := 2 + p.SavedGamesRoom()
	if p.narrow() {
		rows, height = nil, 2*p.SavedGamesRoom()
	}
	for i, row := range s.Rows {
		lines, fg := []string{columns(widths, row.When, row.Game, row.Players, row.State)}, t.strong
		if width := p.width() - 4; p.narrow() {
			lines = []string{draw.Spread(row.Players, " "+row.State, width) + " ", draw.Spread(row.Game, " "+row.When, width) + " "}
		}
		switch {
		case row.Damage != "":
			width := lipgloss.Width(lines[0])
			damage := append(draw.Clamped(t.plain, engine.PlainText(row.Damage), width, len(lines)), "")
			for j := range lines {
				lines[j] = draw.Padded(damage[j], width)
			}
			fg = t.alert
		case row.Finished:
			fg = t.plain
		}
		rows = append(rows, t.tableRow(fg, s.First+i, s.Selected, lines...))
	}
	return p.compose("SAVED GAMES", "", fmt.Sprintf("%d of %d", s.Selected+1, s.Total), draw.Stack(lipgloss.Left, rows...).AtLeast(0, height))
}

// empty draws a screen that has nothing to list yet.
func (p Page) empty(title, headline, advice string) Frame {
	t, width := p.theme(), p.panelWidth()
	return p.compose(title, "", "", p.inPanel(draw.Stack(lipgloss.Center, draw.Blank, draw.Centred(t.strong, headline, width), draw.Centred(t.faint, advice, width), draw.Blank)))
}
