package views

import (
	"fmt"
	"slices"
	"strings"

	"github.com/charmbracelet/lipgloss"

	"example.com/warroom/engine/battleship"
	"example.com/warroom/views/internal/draw"
)

// DailySea is what both screens of a daily sea show.
type DailySea struct {
	Date     string
	Practice bool
	Board    Board
	Shots    int
	Strip    string // a character for each shot
}

// DailyBattle is the screen on which a daily sea is played.
type DailyBattle struct {
	DailySea
	Name   string
	Log    []battleship.Volley // the latest shots, oldest first
	Prompt Prompt
}

// DailyResult is the screen at the end of a daily sea.
type DailyResult struct {
	DailySea
	Figures       *DailyFigures // nil while they are being worked out
	Progress      float64       // of the celebration, from 0 to 1
	Buttons       []Button
	Problem, Note string // Problem is shown instead of Note
}

// DailyFigures is what a daily sea's shots are set against.
type DailyFigures struct {
	Aim       float64 // from 0 to 1
	HardShots int     // on the same fleet
	Streak    int
}

const dailyPanelGap = 3

// DailyBattle draws a lone board, with the shots so far and what is afloat.
func (p Page) DailyBattle(b DailyBattle) Frame {
	t, rules, names := p.theme(), battleship.Classic(), [2]string{b.Name}
	edge := boardEdge{foot: fmt.Sprintf("%d afloat", len(b.Board.Sea.Afloat(rules)))}
	top := p.board(b.Board, p.squareArt(), edge)
	if p.scale() > normal {
		// The strip takes the row of the roster's notes, which would only repeat its wrecks.
		roster, width := t.largeRoster(rules, b.Board, p.fleetWidth()), p.lonePanelWidth()
		return p.composeDaily(b.DailySea, stackFitting(lipgloss.Center, p.bodyHeight(),
			part{0, top}, part{2, roster.Window(0, roster.Size.Plus(0, -1))}, part{3, t.strip(b.Strip, battleship.Squares).AtLeast(0, 1)},
			part{1, t.messagePanel(t.news(names, b.Log, width-4), width)}, part{0, t.centredPrompt(b.Prompt, p.titleSize().X)}))
	}
	if width, ok := p.dailyPanelWidth(top); ok {
		panel := draw.Stack(lipgloss.Left, draw.Blank, p.roster(rules, b.Board, width), draw.Blank, t.strip(b.Strip, width))
		top = draw.Beside(top, draw.Space(dailyPanelGap), panel.AtLeast(width, 0))
	} else {
		roster := p.smallRoster(rules, b.Board, draw.Pt(top.Size.X-1, p.bodyHeight()-top.Size.Y-minTextRows))
		top = stackFitting(lipgloss.Left, p.bodyHeight()-minTextRows, part{0, top}, part{1, roster.Shifted(1, 0)})
	}
	// The message keeps one size, so that the board never moves under the mouse.
	width, rows := p.textWidth(top), clamp(p.bodyHeight()-top.Size.Y, 1, messageRows)
	prompt := t.prompt(b.Prompt, width)
	lines := append(t.fittedLog(names, b.Log, draw.Pt(width, rows-len(prompt))), prompt...)
	if len(lines) < rows {
		lines = append(make([]string, rows-len(lines)), lines...)
	}
	message := draw.Text(lines...).Window(0, draw.Pt(width, rows)).AtLeast(width, rows)
	return p.composeDaily(b.DailySea, draw.Stack(lipgloss.Center, top, message))
}

// DailyResult draws the sunk fleet, and how well it was hunted.
func (p Page) DailyResult(r DailyResult) Frame {
	t, board, buttons := p.theme(), p.board(r.Board, p.squareArt(), boardEdge{}), p.buttonRow(r.Buttons)
	headline := t.accent.Render("Sunk in " + count(r.Shots, "shot"))
	note := paragraph(t.accent, lipgloss.Center, r.Note, p.width())
	if r.Problem != "" {
		note = paragraph(t.alert, lipgloss.Center, r.Problem, p.width())
	}
	if p.scale() > normal {
		summary := draw.Text("", headline)
		if r.Practice { // the panel has no row for this below the figures
			summary = draw.Text("", headline, t.faint.Render("Practice adds to no streak."))
		}
		figures := draw.Beside(summary, draw.Space(2*dailyPanelGap), t.dailyFigures(r).AtLeast(len("Your streak is 10 days."), 0))
		return p.composeDaily(r.DailySea, stackFitting(lipgloss.Center, p.bodyHeight(),
			part{2, p.banner("SUNK", draw.Pt(board.Size.X, 3), true, r.Progress)}, part{0, board}, part{1, t.strip(r.Strip, battleship.Squares)},
			part{0, t.messagePanel(figures, p.lonePanelWidth())}, part{0, note.AtLeast(0, 1)}, part{0, buttons}))
	}
	width, beside := p.dailyPanelWidth(board)
	if !beside {
		figures := draw.Text(t.faint.Render(dailyPending))
		if f := r.Figures; f != nil {
			headline += ", aim " + percent(f.Aim, 1)
			figures = draw.Text(fmt.Sprintf("Hard needed %d · streak %d", f.HardShots, f.Streak))
		}
		// In the smallest window a note takes the place of the figures.
		return p.composeDaily(r.DailySea, stackFitting(lipgloss.Center, p.bodyHeight(),
			part{0, draw.Text(headline)}, part{1, board}, part{2, figures}, part{3, t.strip(r.Strip, board.Size.X)}, part{0, note}, part{0, buttons}))
	}
	panel := stackFitting(lipgloss.Left, board.Size.Y,
		part{2, draw.Blank}, part{0, draw.Text(headline, "")}, part{0, t.dailyFigures(r)}, part{1, draw.Stack(lipgloss.Left, draw.Blank, t.strip(r.Strip, width))})
	top := draw.Beside(board, draw.Space(dailyPanelGap), panel.AtLeast(width, 0))
	banner := p.banner("SUNK", draw.Pt(top.Size.X, 3), true, r.Progress)
	return p.composeDaily(r.DailySea, stackFitting(lipgloss.Center, p.bodyHeight(),
		part{1, banner}, part{2, draw.Blank}, part{0, top}, part{0, note.AtLeast(0, 1)}, part{0, buttons}))
}

const dailyPending = "Working out your aim…"

func (t *Theme) dailyFigures(r DailyResult) draw.Block {
	const rows = 4
	f := r.Figures
	if f == nil {
		return draw.Text(t.faint.Render(dailyPending)).AtLeast(0, rows)
	}
	lines := []string{
		"Your aim was " + t.strong.Render(percent(f.Aim, 1)) + ".",
		"Hard needed " + t.strong.Render(count(f.HardShots, "shot")) + ".",
		"Your streak is " + t.strong.Render(count(f.Streak, "day")) + ".",
	}
	if r.Practice {
		lines = append(lines, t.faint.Render("Practice does not add to it."))
	}
	return draw.Text(lines...).AtLeast(0, rows)
}

// dailyPanelWidth returns the width of the words beside a board, if they fit there.
func (p Page) dailyPanelWidth(board draw.Block) (int, bool) {
	const least = 34 // two columns of the roster
	width := min(p.width()-board.Size.X-dailyPanelGap, sidePanelWidth)
	return width, width >= least
}

func (p Page) composeDaily(sea DailySea, body draw.Block) Frame {
	detail := sea.Date
	if sea.Practice {
		detail += " · practice"
	}
	return p.compose("DAILY SEA", detail, count(sea.Shots, "shot"), body)
}

// strip draws a character for each shot, in rows of at most width.
func (t *Theme) strip(shots string, width int) draw.Block {
	var lines []string
	for row := range slices.Chunk([]rune(shots), max(width, 1)) {
		var line strings.Builder
		for _, mark := range row {
			style := t.alert
			if mark == '·' {
				style = t.faint
			}
			line.WriteString(style.Render(string(mark)))
		}
		lines = append(lines, line.String())
	}
	return draw.Text(lines...)
}
