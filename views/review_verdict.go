package views

import (
	"fmt"
	"math"
	"slices"
	"strconv"

	"example.com/warroom/engine"
	"example.com/warroom/engine/battleship"
	"example.com/warroom/internal/words"
	"example.com/warroom/views/draw"
	"example.com/warroom/views/layout"
	"example.com/warroom/views/sea"
)

// ReviewVerdict is the screen that opens the replay of a game of Battleship.
type ReviewVerdict struct {
	Review
	Volleys []battleship.Volley
	Tips    [2]int    // used by each seat
	Worst   []Mistake // worst first, on the keys 1, 2 and 3
	Advice  []PlayerAdvice
}

// PlayerAdvice is the verdict's advice to one player. Each list holds wordings of one
// sentence, longest first, and is empty while that is being worked out.
type PlayerAdvice struct {
	Improve  string
	HowOften []string
	Fleet    []string

	Caption                 string // of the board that shows the lesson
	Mastered, Praise, Trend string
}

// wrapSlack is the columns that wrapping may leave empty at the end of a row.
const wrapSlack = 8

// minColumnWidth is the width that a column of the verdict's text needs.
const minColumnWidth = 36

// ReviewVerdict draws the lesson beside the first board, if that has a title, and then the worst mistakes,
// who won and the race. Each column of the race is an item, numbered by the step that it stands for.
func (page Page) ReviewVerdict(v ReviewVerdict) layout.Frame {
	const boardGap = 3
	p := page.layout()
	compose := func(body draw.Block) layout.Frame {
		return p.Compose("REPLAY", "Battleship · "+v.Rules.Name, "verdict", body)
	}
	width, board := p.Width, draw.Block{}
	if !p.Narrow {
		width = p.ByScale(76, 114, 144)
	}
	if v.Steps <= 0 {
		result := draw.Text(draw.WrappedAtMost(p.Strong, draw.FirstFitting(width, v.Wordings()...), width, 3)...)
		return compose(draw.Stack(draw.Centre, draw.FocusAt(result, draw.Pt(0, 0)), currentShot(p, v.Review, width)))
	}
	if v.Boards[0].Title != "" {
		board = sea.Draw(p, v.Boards[0], "")
	}
	var advice PlayerAdvice
	if len(v.Advice) > 0 {
		advice = v.Advice[0]
	}
	column, gap := width-board.Size.X-boardGap, draw.IfRoom(7, draw.Blank)
	caption := draw.Paragraph(p.Plain, draw.Left, advice.Caption, column)
	var body []draw.Part
	switch {
	case board.Size.X == 0 || column < minColumnWidth || p.BodyHeight < board.Size.Y+7:
		caption = draw.Paragraph(p.Plain, draw.Left, advice.Caption, width)
		body = slices.Concat(
			[]draw.Part{draw.Always(lesson(p, advice, width)), gap, draw.IfRoom(9, board), draw.IfRoom(8, caption)},
			notes(p, v, width), []draw.Part{gap}, outcome(p, v, width, 0))
	case p.Scale == layout.Normal:
		parts := append([]draw.Part{draw.IfRoom(8, draw.Blank), draw.IfRoom(1, caption), gap}, notes(p, v, column)...)
		beside := draw.Apart(boardGap, board, draw.StackFitting(draw.Left, board.Size.Y, parts...))
		body = append([]draw.Part{draw.Always(lesson(p, advice, width)), gap, draw.Always(beside), gap},
			outcome(p, v, width, 0)...)
	default:
		parts := slices.Concat([]draw.Part{draw.Always(lesson(p, advice, column)), gap, draw.IfRoom(1, caption), gap},
			notes(p, v, column), []draw.Part{gap}, outcome(p, v, column, p.ByScale(0, 3, 6)))
		text := draw.StackFitting(draw.Left, p.BodyHeight, parts...)
		spare := text.Size.Y - board.Size.Y
		return compose(draw.Apart(boardGap, board.Shifted(0, max(spare, 0)/2), text.Shifted(0, max(-spare, 0)/2)))
	}
	return compose(draw.StackFitting(draw.Left, p.BodyHeight, body...).AtLeast(width, 0))
}

// lesson draws the one thing to improve, and what it costs.
func lesson(p *layout.Page, advice PlayerAdvice, width int) draw.Block {
	improve := draw.Paragraph(p.Accent, draw.Left, advice.Improve, width)
	cost := draw.FirstFitting(2*width, slices.Concat(advice.HowOften, []string{""})...)
	both := draw.Stack(draw.Left, improve, draw.Paragraph(p.Plain, draw.Left, cost, width))
	return draw.FocusAt(both.AtLeast(0, 2), draw.Pt(0, 0))
}

// notes lists what the first player did well, the lessons of the others, and the worst mistakes.
func notes(p *layout.Page, v ReviewVerdict, width int) (parts []draw.Part) {
	note := func(rank int, sign, sentence string) {
		if text := draw.Paragraph(p.Plain, draw.Left, sentence, width-2); sentence != "" {
			parts = append(parts, draw.IfRoom(rank, draw.Apart(1, draw.Text(p.Accent.Render(sign)), text)))
		}
	}
	for i, advice := range v.Advice {
		if i > 0 {
			note(2, "→", advice.Improve)
			continue
		}
		note(5, "·", advice.Trend)
		note(3, "✓", advice.Mastered)
		note(3, "✦", advice.Praise)
	}
	return append(parts, draw.IfRoom(6, draw.Blank), draw.IfRoom(1, worstMistakes(p, v, width)))
}

// outcome shows who won, the race, and how the players aimed and hid.
func outcome(p *layout.Page, v ReviewVerdict, width, pileRows int) []draw.Part {
	result := draw.FirstFitting(width, v.Wordings()...) + words.TipsUsed(v.Names, v.Tips)
	head := draw.Text(draw.WrappedAtMost(p.Strong, result, width, 3)...)
	parts := []draw.Part{draw.Always(head), draw.IfRoom(2, race(p, v, width, pileRows))}
	if pileRows > 0 {
		parts = append(parts, draw.IfRoom(7, draw.Blank))
	}
	aims := draw.Stack(draw.Left, aimAndLuck(p, v, engine.One, width), aimAndLuck(p, v, engine.Two, width))
	switch half := width / 2; {
	case v.Solo:
		aims = aimAndLuck(p, v, engine.One, width)
	case pileRows == 0 && half >= minColumnWidth:
		aims = draw.Beside(aimAndLuck(p, v, engine.One, half-1).AtLeast(half, 0), aimAndLuck(p, v, engine.Two, half))
	}
	parts = append(parts, draw.IfRoom(4, aims))
	for i, advice := range v.Advice {
		wordings, room := slices.Concat(advice.Fleet, []string{""}), width-head.Size.X-3
		if brief := draw.FirstFitting(room, wordings...); i == 0 && pileRows == 0 && brief != "" {
			parts[0] = draw.Always(draw.Text(draw.Spread(head.String(), p.Faint.Render(brief), width)))
			continue
		}
		fleet := draw.FirstFitting(2*width-wrapSlack, wordings...)
		parts = append(parts, draw.IfRoom(8, draw.Paragraph(p.Faint, draw.Left, fleet, width)))
	}
	return parts
}

// aimAndLuck gives a player's verdict in words and figures.
func aimAndLuck(p *layout.Page, v ReviewVerdict, seat engine.Seat, width int) draw.Block {
	name := func(rest string) string {
		return p.Seat[seat].Bold().Render(draw.Shortened(v.Names[seat], width-draw.Width(rest))) + rest
	}
	if !slices.ContainsFunc(v.Volleys, func(volley battleship.Volley) bool { return volley.Seat == seat }) {
		return draw.Text(name(" fired no shot."))
	}
	if v.Learned[seat] {
		return draw.Text(name(draw.FirstFitting(width-draw.Width(v.Names[seat]), words.UsedLearning...)))
	}
	if int(seat) >= len(v.Verdicts) {
		return draw.Text(name(p.Faint.Render("  weighing the shots…")))
	}
	verdict := v.Verdicts[seat]
	aim := words.AimWord(verdict.Aim) + " aim " + p.Strong.Render(draw.Percent(verdict.Aim, 1))
	luck, figure := words.LuckWord(verdict.Luck)+" luck", p.Strong.Render(words.Luck(verdict.Luck))
	surplus := "more"
	if verdict.Luck < 0 {
		surplus = "fewer"
	}
	spelt := p.Strong.Render(fmt.Sprintf("%.1f", math.Abs(verdict.Luck))) + " hits " + surplus + " than expected"
	return draw.Text(name(draw.FirstFitting(width-draw.Width(v.Names[seat]),
		"  "+aim+" · "+luck+", "+spelt, "  "+aim+" · "+luck+" "+figure, " "+aim+", "+luck+" "+figure, " "+aim+", "+luck)))
}

// worstMistakes lists the worst mistakes under a heading.
func worstMistakes(p *layout.Page, v ReviewVerdict, width int) draw.Block {
	const rows = 2
	switch {
	case v.Verdicts == nil:
		return draw.Text(p.Faint.Render("Looking for mistakes…"))
	case len(v.Worst) == 0:
		return draw.Text(p.Strong.Render("No clear mistakes."))
	}
	list := []draw.Block{draw.Text(p.Strong.Render("Worst mistakes"))}
	for i, mistake := range v.Worst {
		seat, key := mistake.Seat, strconv.Itoa(i+1)
		button, room := p.Button.Render("["+key+"]")+" ", width-len("[1] ")
		l, lucky := laneOf(p, v, seat), ""
		shot := slices.Index(l.steps, mistake.Step)
		if slices.ContainsFunc(l.marks, func(m raceMark) bool { return m.shot == shot && m.hit }) {
			lucky = ", lucky"
		}
		told := fmt.Sprintf("%d%s: %s", shot+1, lucky, mistake.Reason)
		wordings := []string{v.Names[seat] + "'s shot " + told, v.Names[seat] + ": " + mistake.Reason, mistake.Reason}
		if len(v.Advice) == 1 { // they are all one player's
			wordings = []string{"Shot " + told, mistake.Reason}
		}
		told = draw.FirstFitting(rows*room-(rows-1)*wrapSlack, wordings...)
		reason := draw.Text(draw.WrappedAtMost(p.Plain, told, room, rows)...)
		list = append(list, draw.ClickPresses(draw.Beside(draw.Text(button), reason), key))
	}
	return draw.Stack(draw.Left, list...)
}
