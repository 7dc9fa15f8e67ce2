package views

import (
	"fmt"
	"slices"

	"github.com/charmbracelet/lipgloss"

	"example.com/warroom/engine"
	"example.com/warroom/engine/battleship"
	"example.com/warroom/views/internal/draw"
)

// Review is one step in the replay of a game of Battleship.
type Review struct {
	Rules       battleship.Rules
	Names       [2]string
	Outcome     engine.Outcome
	Resigned    bool // by the loser
	Forfeited   bool // the one who resigned is a bot that failed
	Boards      [2]Board
	Step, Steps int // step 0 comes before the first shot
	Playing     bool

	Shooter engine.Seat
	Shot    battleship.Shot
	// Odds and Verdicts, which is by seat, are nil while being worked out.
	Odds     *Odds
	Verdicts []Verdict

	Solo     bool      // only seat One fires, at the first board
	Whose    string    // the name of the only player whose shots are shown, if any
	Mistakes []Mistake // to mark on the bar
	Switches []Button  // ways to change what is shown, listed where there is room
}

// Mistake is a shot that was clearly worse than the best.
type Mistake struct {
	Step   int
	Seat   engine.Seat
	Square battleship.Square
	Reason string // such as "left a wounded ship"
}

// Odds sets a shot's chance of hitting beside the best square's.
type Odds struct {
	Chance, BestChance float64
	Best               battleship.Square
}

// Verdict separates a player's aim, from 0 to 1, from their luck, in hits.
type Verdict struct{ Aim, Luck float64 }

// Review draws both seas, the shot on show and what it was worth. Each part of
// the bar is an item, numbered by the step that it stands for.
func (p Page) Review(r Review) Frame {
	const textRows = 7
	r.Shooter = clampSeat(r.Shooter)
	status := fmt.Sprintf("shot %d of %d", r.Step, r.Steps)
	if r.Playing {
		status = "playing · " + status
	}
	if r.Whose != "" {
		status = shortened(r.Whose, p.width()-lipgloss.Width(" only · "+status)) + " only · " + status
	}
	if p.small() {
		detail := firstFitting(p.width()-lipgloss.Width("REPLAY ·   playing · shot 100 of 100"), "Battleship · "+r.Rules.Name, r.Rules.Name, "")
		return p.compose("REPLAY", detail, status, p.smallReview(r))
	}
	t := p.theme()
	boards, _ := p.boards(r.Boards)
	width := boards.Size.X
	if r.Solo {
		boards = p.board(r.Boards[0], p.squareArt(), boardEdge{})
	}
	words := draw.Stack(lipgloss.Left, t.shotOnShow(r, width), t.shotOdds(r, width), t.mistakeOnShow(r, width), t.heatLegend(r, width), t.verdicts(r, width))
	return p.compose("REPLAY", "Battleship · "+r.Rules.Name, status, stackFitting(lipgloss.Center, p.bodyHeight(),
		part{0, boards}, part{1, t.switches(r.Switches)}, part{0, t.timeline(r, width)}, part{0, words.AtLeast(width, textRows)}))
}

func (p Page) smallReview(r Review) draw.Block {
	const mostRows = 9
	t := p.theme()
	boards := p.board(r.Boards[0], p.squareArt(), boardEdge{})
	if !r.Solo {
		boards = p.smallBoards(boardPair{rules: r.Rules, boards: r.Boards, shown: boardFiredAt(r.Boards, r.Shooter)}, minTextRows)
	}
	width, rows := p.textWidth(boards), min(p.bodyHeight()-boards.Size.Y, mostRows)
	shot := focusAt(t.shotOnShow(r, width), draw.Pt(0, 0)) // unless there is room for the timeline
	words := stackFitting(lipgloss.Left, rows,
		part{4, t.timeline(r, width)}, part{1, shot}, part{3, t.shotOdds(r, width)}, part{2, t.mistakeOnShow(r, width)},
		part{5, t.heatLegend(r, width)}, part{0, t.verdicts(r, width)})
	return draw.Stack(lipgloss.Center, boards, words.AtLeast(width, rows))
}

// switches lists keys in the manner of the footer.
func (t *Theme) switches(switches []Button) draw.Block {
	var row []draw.Block
	for i, s := range switches {
		if i > 0 {
			row = append(row, draw.Space(boardGap))
		}
		row = append(row, pressing(draw.Text(t.strong.Render(s.Key)+" "+t.faint.Render(s.Label)), s.Key))
	}
	return draw.Beside(row...)
}

func (t *Theme) mistakeOnShow(r Review, width int) draw.Block {
	i := slices.IndexFunc(r.Mistakes, func(m Mistake) bool { return m.Step == r.Step })
	if i < 0 {
		return draw.Block{}
	}
	return t.mistakeWords(r.Mistakes[i].Reason, width)
}

func (t *Theme) mistakeWords(reason string, width int) draw.Block {
	if reason == "" {
		return draw.Block{}
	}
	return paragraph(t.alert, lipgloss.Left, firstFitting(width, "! Mistake: "+reason+".", "! "+reason), width)
}

func (t *Theme) shotOnShow(r Review, width int) draw.Block {
	if r.Steps <= 0 {
		return paragraph(t.plain, lipgloss.Left, "No shot was fired.", width)
	}
	if r.Step <= 0 {
		return paragraph(t.plain, lipgloss.Left, "The fleets are placed. "+r.Names[r.Shooter]+" shoots first.", width)
	}
	return paragraph(t.seat[r.Shooter], lipgloss.Left, volleyWords(r.Names[r.Shooter], []battleship.Shot{r.Shot}), width)
}

func (t *Theme) heatLegend(r Review, width int) draw.Block {
	if r.Boards[0].Heat == nil && r.Boards[1].Heat == nil {
		return draw.Block{}
	}
	return draw.Text(t.faint.Render(firstFitting(width, "The chance of a ship before this shot, in percent; ✓ is 100.", "Chance of a ship in percent; ✓ is 100.")))
}

func (t *Theme) shotOdds(r Review, width int) draw.Block {
	if r.Step <= 0 {
		return draw.Block{}
	}
	if r.Odds == nil {
		return draw.Text(t.faint.Render("Working out the odds…"))
	}
	chance, best := t.strong.Render(percent(r.Odds.Chance, 1)), t.strong.Render(percent(r.Odds.BestChance, 1))
	lead := "Chance of a hit: " + chance
	if chance == best {
		return draw.Text(firstFitting(width, lead+", as good as the best square.", lead+", the best."))
	}
	return draw.Text(firstFitting(width,
		fmt.Sprintf("%s. The best square, %v, had %s.", lead, r.Odds.Best, best), fmt.Sprintf("%s. %v had %s.", lead, r.Odds.Best, best)))
}

// shooters returns how many seats fire.
func (r Review) shooters() int {
	if r.Solo {
		return 1
	}
	return len(r.Names)
}

// result says how the game ended.
func (r Review) result(width int) string {
	winner, _ := r.Outcome.Winner()
	wins, resigned := r.Names[winner]+" wins.", r.Names[winner.Other()]+" resigned."
	if r.Forfeited {
		resigned = r.Names[winner.Other()] + " forfeited."
	}
	switch {
	case r.Solo && r.Resigned:
		return resigned
	case r.Solo:
		return "Sunk in " + count(r.Steps, "shot") + "."
	case r.Resigned:
		return firstFitting(width, resigned+" "+wins, resigned)
	default:
		return wins
	}
}

// verdicts sums up the game at its last step.
func (t *Theme) verdicts(r Review, width int) draw.Block {
	const fullWidth, briefFigures = 64, len(" aim 100%, luck +10.0")
	if r.Step != r.Steps {
		return draw.Block{}
	}
	lines := []string{t.strong.Render(r.result(width))}
	if r.Steps <= 0 {
		return draw.Text(lines...)
	}
	nameWidth, format := max(lipgloss.Width(r.Names[0]), lipgloss.Width(r.Names[1])), "%s  aim %s · luck %s hits"
	if width < fullWidth {
		nameWidth, format = min(nameWidth, max(width-briefFigures, 0)), "%s aim %s, luck %s"
	}
	for seat, verdict := range r.Verdicts[:min(len(r.Verdicts), r.shooters())] {
		lines = append(lines, fmt.Sprintf(format, t.seat[seat].Render(draw.Padded(r.Names[seat], nameWidth)),
			t.strong.Render(percent(verdict.Aim, 1)), t.strong.Render(fmt.Sprintf("%+.1f", verdict.Luck))))
	}
	if r.Verdicts == nil {
		lines = append(lines, t.faint.Render("Weighing aim against luck…"))
	}
	return draw.Text(lines...)
}
