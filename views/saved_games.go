package views

import (
	"fmt"

	"example.com/warroom/engine"
	"example.com/warroom/views/draw"
	"example.com/warroom/views/layout"
)

// SavedGameRows is how many saved games are listed at once in a window of 80×24.
const SavedGameRows = 16

// SavedGames is a window onto the list of saved games.
type SavedGames struct {
	Rows                   []SavedGameRow
	First, Selected, Total int
}

// SavedGameRow is a saved game or, if Damage is set, a file that cannot be read.
type SavedGameRow struct {
	When, Game, Players, State string
	Finished                   bool
	Damage                     string
}

// SavedGamesRoom returns how many saved games the window can list at once.
func (page Page) SavedGamesRoom() int {
	p := page.layout()
	switch {
	case p.Narrow:
		return (p.BodyHeight - 2) / 2
	case p.Small:
		return p.BodyHeight - 3
	}
	return min(SavedGameRows+p.Area.Y-layout.Areas[layout.Normal].Y, p.BodyHeight-2)
}

// SavedGames draws the saved games. Its items are numbered as in the whole list.
func (page Page) SavedGames(s SavedGames) layout.Frame {
	p := page.layout()
	if s.Total == 0 {
		return page.Message(Message{"SAVED GAMES", "No games yet.", "Every game that you play is saved here by itself."})
	}
	widths := []int{12, 18, 26, 16}
	if p.Scale > layout.Normal {
		widths = []int{14, 22, 44, 24}
	}
	rows := []draw.Block{p.TableHead(widths, "Played", "Game", "Players", "Standing")}
	height := 2 + page.SavedGamesRoom()
	if p.Narrow {
		rows, height = nil, 2*page.SavedGamesRoom()
	}
	for i, row := range s.Rows {
		lines, fg := []string{layout.Columns(widths, row.When, row.Game, row.Players, row.State)}, p.Strong
		if width := p.Width - 4; p.Narrow {
			lines = []string{
				draw.Spread(row.Players, " "+row.State, width) + " ",
				draw.Spread(row.Game, " "+row.When, width) + " ",
			}
		}
		switch {
		case row.Damage != "":
			width := draw.Width(lines[0])
			damage := append(draw.WrappedAtMost(p.Plain, engine.PlainText(row.Damage), width, len(lines)), "")
			for j := range lines {
				lines[j] = draw.Padded(damage[j], width)
			}
			fg = p.Alert
		case row.Finished:
			fg = p.Plain
		}
		rows = append(rows, p.TableRow(fg, s.First+i, s.Selected, lines...))
	}
	body := draw.Stack(draw.Left, rows...).AtLeast(0, height)
	return p.Compose("SAVED GAMES", "", fmt.Sprintf("%d of %d", s.Selected+1, s.Total), body)
}
