package views

import (
	"fmt"
	"math"
	"strings"

	"github.com/charmbracelet/lipgloss"

	"example.com/warroom/engine/battleship"
	"example.com/warroom/views/internal/draw"
)

// ReviewTrial is a position of a replay that is being tried again. Its Review
// has the shot that was played, and the sea before it as the first board.
type ReviewTrial struct {
	Review
	Prompt Prompt

	// Tried is the latest square chosen. Its Odds are nil until there is one.
	Tried     battleship.Square
	TriedOdds *Odds
	Answer    string // how it compares
	Mistake   string // the reason, if it is one
}

// ReviewTrial draws the sea to aim at, and how the latest try compares with the
// shot played and the best.
func (p Page) ReviewTrial(r ReviewTrial) Frame {
	const wordsWidth = 39
	t, board := p.theme(), p.board(r.Boards[0], p.squareArt(), boardEdge{})
	status := fmt.Sprintf("trying shot %d", r.Step)
	width := min(p.width()-board.Size.X-boardGap, wordsWidth+8*int(p.scale()))
	beside := width >= wordsWidth
	if !beside {
		width = p.textWidth(board)
	}
	prompt := part{0, draw.Text(t.prompt(r.Prompt, width)...)}
	answer, mistake := paragraph(t.accent, lipgloss.Left, r.Answer, width), t.mistakeWords(r.Mistake, width)
	afloat := paragraph(t.faint, lipgloss.Left, afloatWords(r.Boards[0].Sea.Afloat(r.Rules)), width)
	if beside {
		words := draw.Stack(lipgloss.Left, draw.Blank, prompt.block.AtLeast(width, 2), afloat, draw.Blank, t.trialBars(r, width), draw.Blank, answer, mistake)
		return p.compose("REPLAY", "Battleship · "+r.Rules.Name, status, draw.Beside(board, draw.Space(boardGap), words).AtLeast(0, p.bodyHeight()*2/3))
	}
	if r.TriedOdds != nil && r.Prompt.Typed == "" && r.Prompt.Problem == "" {
		prompt.rank = 4
	}
	var figures []string
	for _, choice := range r.choices() {
		figures = append(figures, fmt.Sprintf("%s %v %s", choice.label, choice.square, t.strong.Render(percent(choice.chance, 1))))
	}
	rows := min(p.bodyHeight()-board.Size.Y, 2*minTextRows)
	words := stackFitting(lipgloss.Left, rows, part{1, answer},
		part{2, paragraph(t.plain, lipgloss.Left, strings.Join(figures, "  "), width)}, part{3, mistake}, prompt, part{5, afloat})
	return p.compose("REPLAY", "", status, draw.Stack(lipgloss.Center, board, words.AtLeast(width, rows)))
}

func afloatWords(afloat []battleship.Class) string {
	sizes := make([]string, len(afloat))
	for i, class := range afloat {
		sizes[i] = fmt.Sprint(class.Size)
	}
	return "Ships afloat: " + strings.Join(sizes, " ")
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
		{"You", r.Tried, r.TriedOdds.Chance}, {"Played", r.Shot.Square, r.Odds.Chance}, {"Best", r.TriedOdds.Best, r.TriedOdds.BestChance},
	}
}

// trialBars draws a bar for the chance of each choice.
func (t *Theme) trialBars(r ReviewTrial, width int) draw.Block {
	choices, longest := r.choices(), 0.01
	if choices == nil {
		return paragraph(t.faint, lipgloss.Left, "Choose a square to hear how it compares. The record does not change.", width)
	}
	for _, choice := range choices {
		longest = max(longest, choice.chance)
	}
	lines, room := []string{t.faint.Render("Chance of a hit")}, width-len("Played J10 100% ")
	for i, choice := range choices {
		style := t.faint
		if i == 0 {
			style = t.accent
		}
		bar := repeat("■", clamp(int(math.Round(choice.chance/longest*float64(room))), 0, room))
		lines = append(lines, fmt.Sprintf("%-6s %-3v %s %s", choice.label, choice.square, t.strong.Render(fmt.Sprintf("%4s", percent(choice.chance, 1))), style.Render(bar)))
	}
	return draw.Text(lines...)
}
