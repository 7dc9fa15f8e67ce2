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

// Review is one step in the replay of a game of Battleship.
type Review struct {
	words.Ending
	Rules       battleship.Rules
	Boards      [2]sea.Board
	Step, Steps int // step 0 comes before the first shot
	Playing     bool

	Shooter engine.Seat
	Shot    battleship.Shot
	// Odds and Verdicts, which is by seat, are nil while being worked out.
	Odds     *Odds
	Verdicts []Verdict

	Whose    string          // the name of the only player whose shots are shown, if any
	Mistakes []Mistake       // to mark on the bar
	Switches []layout.Button // ways to change what is shown, listed where there is room

	ShotNumber, ShotsFired int     // the shot on show is this one of all that its shooter fired
	HideBest               bool    // the best square is not named, so that it can be tried
	Learned                [2]bool // each seat fired by what it had learned, and is not judged
}

// Mistake is a shot that was clearly worse than the best.
type Mistake struct {
	Step   int
	Seat   engine.Seat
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
func (page Page) Review(r Review) layout.Frame {
	const textRows = 7
	p := page.layout()
	status := fmt.Sprintf("shot %d of %d", r.ShotNumber, r.ShotsFired)
	if r.Playing {
		status = "playing · " + status
	}
	switch room := p.Width - draw.Width(" only · "+status); {
	case r.Whose != "":
		status = draw.Shortened(r.Whose, room) + " only · " + status
	case r.ShotNumber > 0 && !r.Solo:
		status = draw.Shortened(r.Names[r.Shooter], room) + " · " + status
	}
	if p.Small {
		detail := draw.FirstFitting(p.Width-draw.Width("REPLAY ·  "+status),
			"Battleship · "+r.Rules.Name,
			r.Rules.Name,
			"",
		)
		return p.Compose("REPLAY", detail, status, smallReview(p, r))
	}
	boards, _ := sea.SideBySide(p, r.Boards)
	width := boards.Size.X
	if r.Solo {
		boards = sea.Draw(p, r.Boards[0], "")
	}
	words := draw.Stack(draw.Left,
		currentShot(p, r, width),
		shotOdds(p, r, width),
		currentMistake(p, r, width),
		heatLegend(p, r, width),
		finalVerdicts(p, r, width),
	)
	return p.Compose("REPLAY", "Battleship · "+r.Rules.Name, status, draw.StackFitting(draw.Centre, p.BodyHeight,
		draw.Always(boards),
		draw.IfRoom(1, switchRow(p, r.Switches)),
		draw.Always(timeline(p, r, width)),
		draw.Always(words.AtLeast(width, textRows)),
	))
}

func smallReview(p *layout.Page, r Review) draw.Block {
	const mostRows = 9
	boards := sea.Draw(p, r.Boards[0], "")
	if !r.Solo {
		pair := sea.Pair{Rules: r.Rules, Boards: r.Boards, Shown: sea.BoardFiredAt(r.Boards, r.Shooter)}
		boards = sea.SmallPair(p, pair, sea.MinTextRows)
	}
	width, rows := p.TextWidth(boards), min(p.BodyHeight-boards.Size.Y, mostRows)
	shot := draw.FocusAt(currentShot(p, r, width), draw.Pt(0, 0)) // unless there is room for the timeline
	words := draw.StackFitting(draw.Left, rows,
		draw.IfRoom(4, timeline(p, r, width)),
		draw.IfRoom(1, shot),
		draw.IfRoom(3, shotOdds(p, r, width)),
		draw.IfRoom(2, currentMistake(p, r, width)),
		draw.IfRoom(5, heatLegend(p, r, width)),
		draw.Always(finalVerdicts(p, r, width)),
	)
	return draw.Stack(draw.Centre, boards, words.AtLeast(width, rows))
}

// switchRow lists keys in the manner of the footer.
func switchRow(p *layout.Page, switches []layout.Button) draw.Block {
	var row []draw.Block
	for _, s := range switches {
		row = append(row, draw.ClickPresses(draw.Text(p.Strong.Render(s.Key)+" "+p.Faint.Render(s.Label)), s.Key))
	}
	return draw.Apart(sea.BoardGap, row...)
}

func currentMistake(p *layout.Page, r Review, width int) draw.Block {
	i := slices.IndexFunc(r.Mistakes, func(m Mistake) bool { return m.Step == r.Step })
	if i < 0 {
		return draw.Block{}
	}
	return mistakeWords(p, r.Mistakes[i].Reason, r.Shot.Result == battleship.Hit || r.Shot.Result == battleship.Sunk, width)
}

func mistakeWords(p *layout.Page, reason string, hit bool, width int) draw.Block {
	if reason == "" {
		return draw.Block{}
	}
	words := draw.FirstFitting(width, "! Mistake: "+reason+".", "! "+reason)
	if hit {
		words = draw.FirstFitting(width, "! A lucky hit, and still a mistake: "+reason+".", "! Lucky, but a mistake: "+reason+".")
	}
	return draw.Paragraph(p.Alert, draw.Left, words, width)
}

func currentShot(p *layout.Page, r Review, width int) draw.Block {
	if r.Steps <= 0 {
		return draw.Paragraph(p.Plain, draw.Left, "No shot was fired.", width)
	}
	if r.Step <= 0 {
		return draw.Paragraph(p.Plain, draw.Left, "The fleets are placed. "+r.Names[r.Shooter]+" shoots first.", width)
	}
	told := words.Volley(r.Names[r.Shooter], []battleship.Shot{r.Shot})
	return draw.Paragraph(p.Seat[r.Shooter], draw.Left, told, width)
}

func heatLegend(p *layout.Page, r Review, width int) draw.Block {
	if r.Boards[0].Heat == nil && r.Boards[1].Heat == nil {
		return draw.Block{}
	}
	return draw.Text(p.Faint.Render(draw.FirstFitting(width,
		"The chance of a ship before this shot, in percent; ✓ is 100.",
		"Chance of a ship in percent; ✓ is 100.",
	)))
}

func shotOdds(p *layout.Page, r Review, width int) draw.Block {
	if r.Step <= 0 {
		return draw.Block{}
	}
	if r.Learned[r.Shooter] {
		return draw.Text(p.Faint.Render("It fired by what it had noticed."))
	}
	if r.Odds == nil {
		return draw.Text(p.Faint.Render("Working out the odds…"))
	}
	chance, best := p.Strong.Render(draw.Percent(r.Odds.Chance, 1)), p.Strong.Render(draw.Percent(r.Odds.BestChance, 1))
	lead := "Chance of a hit: " + chance
	if chance == best {
		return draw.Text(draw.FirstFitting(width, lead+", as good as the best square.", lead+", the best."))
	}
	if r.HideBest {
		return draw.Text(draw.FirstFitting(width,
			lead+". The best square had "+best+": find it with t.",
			lead+". The best had "+best+".",
		))
	}
	return draw.Text(draw.FirstFitting(width,
		fmt.Sprintf("%s. The best square, %v, had %s.", lead, r.Odds.Best, best),
		fmt.Sprintf("%s. %v had %s.", lead, r.Odds.Best, best),
	))
}

// shooters returns how many seats fire.
func (r Review) shooters() int {
	if r.Solo {
		return 1
	}
	return len(r.Names)
}

// finalVerdicts sums up the game at its last step.
func finalVerdicts(p *layout.Page, r Review, width int) draw.Block {
	const fullWidth, briefFigures = 64, len(" aim 100%, luck +10.0")
	if r.Step != r.Steps {
		return draw.Block{}
	}
	lines := draw.WrappedAtMost(p.Strong, draw.FirstFitting(width, r.Wordings()...), width, 2)
	if r.Steps <= 0 {
		return draw.Text(lines...)
	}
	nameWidth, format := max(draw.Width(r.Names[0]), draw.Width(r.Names[1])), "%s  aim %s · luck %s hits"
	if width < fullWidth {
		nameWidth, format = min(nameWidth, max(width-briefFigures, 0)), "%s aim %s, luck %s"
	}
	for seat, verdict := range r.Verdicts[:min(len(r.Verdicts), r.shooters())] {
		name := p.Seat[seat].Render(draw.Padded(r.Names[seat], nameWidth))
		aim, luck := p.Strong.Render(draw.Percent(verdict.Aim, 1)), p.Strong.Render(words.Luck(verdict.Luck))
		line := fmt.Sprintf(format, name, aim, luck)
		if r.Learned[seat] {
			line = name + draw.FirstFitting(width-nameWidth, words.UsedLearning...)
		}
		lines = append(lines, line)
	}
	if r.Verdicts == nil {
		lines = append(lines, p.Faint.Render("Weighing aim against luck…"))
	}
	return draw.Text(lines...)
}

// stepScale spreads the steps of a replay over columns.
type stepScale struct{ steps, width int }

// step returns the step that a column stands for.
func (s stepScale) step(column int) int {
	last := max(s.width-1, 1)
	return (column*s.steps + last/2) / last
}

// column returns the column of a step.
func (s stepScale) column(step int) int {
	steps := max(s.steps, 1)
	return draw.Clamp((step*(s.width-1)+steps/2)/steps, 0, s.width-1)
}

// stepColumn is one column of a line, and the step of the replay that it stands for.
type stepColumn struct {
	glyph rune
	style *draw.Style
	step  int
}

// stepLine renders columns, naming a style only where it changes. Each is an item, numbered by its step.
func stepLine(columns []stepColumn) draw.Block {
	var text strings.Builder
	var run []rune
	zones := make([]draw.Zone, len(columns))
	for x, c := range columns {
		zones[x] = draw.Zone{At: draw.Pt(x, 0), Size: draw.Pt(1, 1), Target: draw.Item(c.step)}
		run = append(run, c.glyph)
		if x+1 == len(columns) || columns[x+1].style != c.style {
			text.WriteString(c.style.Render(string(run)))
			run = run[:0]
		}
	}
	line := draw.Text(text.String())
	line.Zones = zones
	return line
}

// timeline is the bar that shows how far the replay has come, and its mistakes.
// The column of a mistake leads to that mistake, and of several to the last.
func timeline(p *layout.Page, r Review, width int) draw.Block {
	if r.Steps <= 0 {
		return draw.Blank
	}
	axis := stepScale{r.Steps, width}
	now, bar := axis.column(r.Step), make([]stepColumn, width)
	for x := range bar {
		bar[x] = stepColumn{'╌', &p.Faint, axis.step(x)}
		if x < now {
			bar[x] = stepColumn{'━', &p.Accent, axis.step(x)}
		}
	}
	for _, mistake := range r.Mistakes {
		bar[axis.column(mistake.Step)] = stepColumn{'!', &p.Seat[mistake.Seat], mistake.Step}
	}
	bar[now] = stepColumn{'●', &p.Strong, bar[now].step}
	return draw.FocusAt(stepLine(bar), draw.Pt(now, 0))
}
