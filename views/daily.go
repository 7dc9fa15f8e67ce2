package views

import (
	"fmt"
	"slices"
	"strings"

	"example.com/warroom/engine"
	"example.com/warroom/engine/battleship"
	"example.com/warroom/internal/words"
	"example.com/warroom/views/draw"
	"example.com/warroom/views/layout"
	"example.com/warroom/views/sea"
)

// DailySea is what both screens of a daily sea show.
type DailySea struct {
	Date     string
	Practice bool
	Board    sea.Board
	Shots    int
	Strip    string // a character for each shot
}

// DailyBattle is the screen on which a daily sea is played.
type DailyBattle struct {
	DailySea
	Name   string
	Log    []battleship.Volley // the latest shots, oldest first
	Prompt layout.Prompt
}

// DailyResult is the screen at the end of a daily sea.
type DailyResult struct {
	DailySea
	Figures  *DailyFigures // nil while they are being worked out
	Progress float64       // of the celebration, from 0 to 1
	Buttons  []layout.Button
	Problem  string
	Rival    *DailyRival
}

// DailyFigures is what the number of shots at a daily sea is compared with.
type DailyFigures struct {
	Aim       float64 // from 0 to 1
	HardShots int     // on the same fleet
	Streak    int
}

// DailyRival is somebody else's finished attempt at a sea that the player has finished.
type DailyRival struct {
	Names [2]string // the player's, and theirs
	Shots int
	Sea   battleship.Sea
}

const dailyPanelGap = 3

// DailyBattle draws a lone board, with the shots so far and what is afloat.
func (page Page) DailyBattle(b DailyBattle) layout.Frame {
	p := page.layout()
	rules, names := battleship.Classic(), [2]string{b.Name}
	top := sea.Draw(p, b.Board, sea.Afloat(rules, b.Board, p.Width))
	if p.Scale > layout.Normal {
		// The roster loses its last row, which the board's border repeats, to make room for the strip.
		roster, width := sea.LargeRoster(p, rules, b.Board, sea.FleetWidth(p)), lonePanelWidth(p)
		return composeDaily(p, b.DailySea, draw.StackFitting(draw.Centre, p.BodyHeight,
			draw.Always(top),
			draw.IfRoom(2, roster.Window(0, roster.Size.Plus(0, -1))),
			draw.IfRoom(3, shotStrip(p, b.Strip, battleship.Squares).AtLeast(0, 1)),
			draw.IfRoom(1, p.MessagePanel(sea.LargeLog(p, names, b.Log, engine.One, width-4), width)),
			draw.Always(p.CentredPrompt(b.Prompt, p.TitleSize().X)),
		))
	}
	if width, ok := dailyPanelWidth(p, top); ok {
		roster := sea.Roster(p, rules, b.Board, width)
		panel := draw.Stack(draw.Left, draw.Blank, roster, draw.Blank, shotStrip(p, b.Strip, width))
		top = draw.Apart(dailyPanelGap, top, panel.AtLeast(width, 0))
	} else {
		roster := sea.SmallRoster(p, rules, b.Board, draw.Pt(top.Size.X-1, p.BodyHeight-top.Size.Y-sea.MinTextRows))
		top = draw.StackFitting(draw.Left, p.BodyHeight-sea.MinTextRows,
			draw.Always(top),
			draw.IfRoom(1, roster.Shifted(1, 0)),
		)
	}
	// The message keeps one size, so that the board never moves under the mouse.
	width, rows := p.TextWidth(top), draw.Clamp(p.BodyHeight-top.Size.Y, 1, messageRows)
	prompt := p.PromptLines(b.Prompt, width)
	lines := append(sea.FittedLog(p, names, b.Log, draw.Pt(width, rows-len(prompt))), prompt...)
	message := draw.Text(lines...).Shifted(0, rows-len(lines)).Window(0, draw.Pt(width, rows)).AtLeast(width, rows)
	return composeDaily(p, b.DailySea, draw.Stack(draw.Centre, top, message))
}

// DailyResult draws the sunk fleet, and how well the player aimed.
func (page Page) DailyResult(r DailyResult) layout.Frame {
	p := page.layout()
	board, buttons := sea.Draw(p, r.Board, ""), p.Choices(r.Buttons)
	headline := p.Accent.Render("Sunk in " + words.Count(r.Shots, "shot"))
	problem := draw.Paragraph(p.Alert, draw.Centre, r.Problem, p.Width)
	if r.Rival != nil && r.Figures != nil {
		return dailyPair(p, r, headline, problem)
	}
	if p.Scale > layout.Normal {
		summary := draw.Text("", headline)
		if r.Practice { // the panel has no row for this below the figures
			summary = draw.Text("", headline, p.Faint.Render("Practice adds to no streak."))
		}
		details := dailyFigures(p, r).AtLeast(len("Your streak is 10 days."), 0)
		figures := draw.Apart(2*dailyPanelGap, summary, details)
		return composeDaily(p, r.DailySea, draw.StackFitting(draw.Centre, p.BodyHeight,
			draw.IfRoom(2, p.Banner("SUNK", draw.Pt(board.Size.X, 3), true, r.Progress)),
			draw.Always(board),
			draw.IfRoom(1, shotStrip(p, r.Strip, battleship.Squares)),
			draw.Always(p.MessagePanel(figures, lonePanelWidth(p))),
			draw.Always(problem.AtLeast(0, 1)),
			draw.Always(buttons),
		))
	}
	width, beside := dailyPanelWidth(p, board)
	if !beside {
		figures := draw.Text(p.Faint.Render(dailyPending))
		if f := r.Figures; f != nil {
			headline += ", aim " + draw.Percent(f.Aim, 1)
			figures = draw.Text(fmt.Sprintf("Hard needed %d · streak %d", f.HardShots, f.Streak))
		}
		// In the smallest window a problem takes the place of the figures.
		return composeDaily(p, r.DailySea, draw.StackFitting(draw.Centre, p.BodyHeight,
			draw.Always(draw.Text(headline)),
			draw.IfRoom(1, board),
			draw.IfRoom(2, figures),
			draw.IfRoom(3, shotStrip(p, r.Strip, board.Size.X)),
			draw.Always(problem),
			draw.Always(buttons),
		))
	}
	panel := draw.StackFitting(draw.Left, board.Size.Y,
		draw.IfRoom(2, draw.Blank),
		draw.Always(draw.Text(headline, "")),
		draw.Always(dailyFigures(p, r)),
		draw.IfRoom(1, draw.Stack(draw.Left, draw.Blank, shotStrip(p, r.Strip, width))),
	)
	top := draw.Apart(dailyPanelGap, board, panel.AtLeast(width, 0))
	banner := p.Banner("SUNK", draw.Pt(top.Size.X, 3), true, r.Progress)
	return composeDaily(p, r.DailySea, draw.StackFitting(draw.Centre, p.BodyHeight,
		draw.IfRoom(1, banner),
		draw.IfRoom(2, draw.Blank),
		draw.Always(top),
		draw.Always(problem.AtLeast(0, 1)),
		draw.Always(buttons),
	))
}

// dailyPair sets two people's finished seas side by side or, where only one fits, their shots.
func dailyPair(p *layout.Page, r DailyResult, headline string, problem draw.Block) layout.Frame {
	boards := [2]sea.Board{r.Board, r.Board}
	boards[1].Sea, boards[1].Last = r.Rival.Sea, nil
	for i, shots := range []int{r.Shots, r.Rival.Shots} {
		boards[i].Title = r.Rival.Names[i] + ": " + fmt.Sprint(shots)
	}
	seas := sea.Draw(p, r.Board, "")
	if !sea.OneAtATime(p, boards) {
		seas = sea.SmallPair(p, sea.Pair{Boards: boards}, 0)
	}
	headline += fmt.Sprintf(" · %s took %d", r.Rival.Names[1], r.Rival.Shots)
	f := r.Figures
	figures := draw.FirstFitting(p.Width, strings.Join(strings.Fields(dailyFigures(p, r).String()), " "),
		fmt.Sprintf("Aim %s · %+d on par · streak %d", draw.Percent(f.Aim, 1), r.Shots-f.HardShots, f.Streak))
	return composeDaily(p, r.DailySea, draw.StackFitting(draw.Centre, p.BodyHeight,
		draw.IfRoom(3, p.Banner("SUNK", draw.Pt(seas.Size.X, 3), true, r.Progress)),
		draw.Always(draw.Paragraph(p.Plain, draw.Centre, headline, p.Width)),
		draw.IfRoom(1, seas),
		draw.IfRoom(2, draw.Text(figures)),
		draw.Always(problem), draw.IfRoom(4, draw.Blank), draw.Always(p.Choices(r.Buttons)),
	))
}

const dailyPending = "Working out your aim…"

func dailyFigures(p *layout.Page, r DailyResult) draw.Block {
	const rows = 4
	f := r.Figures
	if f == nil {
		return draw.Text(p.Faint.Render(dailyPending)).AtLeast(0, rows)
	}
	lines := []string{
		"Your aim was " + p.Strong.Render(draw.Percent(f.Aim, 1)) + ".",
		words.AgainstPar(r.Shots, f.HardShots),
		"Your streak is " + p.Strong.Render(words.Count(f.Streak, "day")) + ".",
	}
	if r.Practice {
		lines = append(lines, p.Faint.Render("Practice does not add to it."))
	}
	return draw.Text(lines...).AtLeast(0, rows)
}

// dailyPanelWidth returns the width of the words beside a board, if they fit there.
func dailyPanelWidth(p *layout.Page, board draw.Block) (int, bool) {
	const least = 34 // two columns of the roster
	width := min(p.Width-board.Size.X-dailyPanelGap, sidePanelWidth)
	return width, width >= least
}

func composeDaily(p *layout.Page, sea DailySea, body draw.Block) layout.Frame {
	detail := sea.Date
	if sea.Practice {
		detail += " · practice"
	}
	return p.Compose("DAILY SEA", detail, words.Count(sea.Shots, "shot"), body)
}

// shotStrip draws a character for each shot, in rows of at most width.
func shotStrip(p *layout.Page, shots string, width int) draw.Block {
	var lines []string
	for row := range slices.Chunk([]rune(shots), max(width, 1)) {
		var line strings.Builder
		for _, mark := range row {
			style := p.Alert
			if mark == '·' {
				style = p.Faint
			}
			line.WriteString(style.Render(string(mark)))
		}
		lines = append(lines, line.String())
	}
	return draw.Text(lines...)
}

// lonePanelWidth returns the width of the message panel below a lone board.
func lonePanelWidth(p *layout.Page) int { return max(sea.FleetWidth(p), 75) }

// DailyShare is the result of a daily sea as text to select.
type DailyShare struct {
	Date    string
	Text    string // as it was offered to the clipboard
	Command string // that prints the day's result; none if games are not being saved
}

// DailyShare draws no border, which would be selected along with the text.
func (page Page) DailyShare(s DailyShare) layout.Frame {
	p := page.layout()
	say := func(style draw.Style, words string) draw.Block {
		return draw.Paragraph(style, draw.Left, words, p.Width)
	}
	headline, strip, _ := strings.Cut(s.Text, "\n")
	strip, par, _ := strings.Cut(strip, "\n")
	body := draw.Stack(draw.Left,
		say(p.Faint, "Offered to the clipboard. If it does not paste, select it here:"), draw.Blank,
		say(p.Strong, headline), shotStrip(p, strip, p.Width), say(p.Strong, par))
	if s.Command != "" {
		body = draw.Stack(draw.Left,
			body,
			draw.Blank,
			say(p.Faint, "This prints the day's result:"),
			say(p.Accent, s.Command),
		)
	}
	return p.Compose("DAILY SEA", s.Date, "", body)
}
