package views

import (
	"fmt"
	"math"
	"strings"

	"example.com/warroom/engine/battleship"
	"example.com/warroom/views/draw"
	"example.com/warroom/views/layout"
	"example.com/warroom/views/sea"
)

// ReviewTrial is a position of a replay that is being tried again. Its Review
// has the shot that was played, and the sea before it as the first board.
type ReviewTrial struct {
	Review
	Prompt   layout.Prompt
	Practice string // such as "2 of 5", for a position that is being practised

	// Tried is the latest square chosen. Its Odds are nil until there is one.
	Tried     battleship.Square
	TriedOdds *Odds
	Answer    string // how it compares
	Mistake   string // the reason, if it is one
}

// ReviewTrial draws the sea to aim at, and how the latest try compares with the
// shot played and the best.
func (page Page) ReviewTrial(r ReviewTrial) layout.Frame {
	const wordsWidth = 37
	p := page.layout()
	board := sea.Draw(p, r.Boards[0], "")
	title, status := "REPLAY", fmt.Sprintf("trying shot %d", r.ShotNumber)
	if r.Practice != "" {
		title, status = "PRACTICE", r.Practice
	}
	width := min(p.Width-board.Size.X-sea.BoardGap-2, wordsWidth+8*int(p.Scale))
	beside := width >= wordsWidth
	if !beside {
		width = p.TextWidth(board)
	}
	prompt := draw.Always(draw.Text(p.PromptLines(r.Prompt, width)...))
	answer := draw.Paragraph(p.Accent, draw.Left, r.Answer, width)
	mistake := mistakeWords(p, r.Mistake, false, width)
	afloat := draw.Paragraph(p.Faint, draw.Left, "Ships afloat: "+battleship.FormatFleet(r.Boards[0].Sea.Afloat(r.Rules), " "), width)
	if beside {
		words := draw.Stack(draw.Left,
			draw.Blank,
			prompt.Block.AtLeast(width, 2),
			afloat,
			draw.Blank,
			trialBars(p, r, width),
			draw.Blank,
			answer,
			mistake,
		)
		body := draw.Apart(sea.BoardGap, board, words).AtLeast(0, p.BodyHeight*2/3)
		return p.Compose(title, "Battleship · "+r.Rules.Name, status, body)
	}
	if r.TriedOdds != nil && r.Prompt.Typed == "" && r.Prompt.Problem == "" {
		prompt.Rank = 4
	}
	var figures []string
	for _, choice := range r.choices() {
		chance := p.Strong.Render(draw.Percent(choice.chance, 1))
		figures = append(figures, fmt.Sprintf("%s %v %s", choice.label, choice.square, chance))
	}
	rows := min(p.BodyHeight-board.Size.Y, 2*sea.MinTextRows)
	words := draw.StackFitting(draw.Left, rows,
		draw.IfRoom(1, draw.Text(draw.WrappedAtMost(p.Accent, r.Answer, width, rows)...)),
		draw.IfRoom(3, draw.Paragraph(p.Plain, draw.Left, strings.Join(figures, "  "), width)),
		draw.IfRoom(2, mistake),
		prompt,
		draw.IfRoom(5, afloat),
	)
	return p.Compose(title, "", status, draw.Stack(draw.Centre, board, words.AtLeast(width, rows)))
}

// trialChoice is a square to compare, with its chance of a hit.
type trialChoice struct {
	label  string
	square battleship.Square
	chance float64
}

// choices returns nothing before the first try, so as not to give the best away.
func (r ReviewTrial) choices() []trialChoice {
	if r.TriedOdds == nil || r.Odds == nil {
		return nil
	}
	return []trialChoice{
		{"You", r.Tried, r.TriedOdds.Chance},
		{"Played", r.Shot.Square, r.Odds.Chance},
		{"Best", r.TriedOdds.Best, r.TriedOdds.BestChance},
	}
}

// trialBars draws a bar for the chance of each choice.
func trialBars(p *layout.Page, r ReviewTrial, width int) draw.Block {
	choices, longest := r.choices(), 0.01
	if choices == nil {
		return draw.Paragraph(p.Faint, draw.Left, "Choose a square to hear how it compares.", width)
	}
	for _, choice := range choices {
		longest = max(longest, choice.chance)
	}
	lines, room := []string{p.Faint.Render("Chance of a hit")}, width-len("Played J10 100% ")
	for i, choice := range choices {
		style := p.Faint
		if i == 0 {
			style = p.Accent
		}
		bar := strings.Repeat("■", int(math.Round(choice.chance/longest*float64(room))))
		chance := p.Strong.Render(fmt.Sprintf("%4s", draw.Percent(choice.chance, 1)))
		lines = append(lines, fmt.Sprintf("%-6s %-3v %s %s", choice.label, choice.square, chance, style.Render(bar)))
	}
	return draw.Text(lines...)
}
