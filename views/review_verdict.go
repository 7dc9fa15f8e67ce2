package views

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/charmbracelet/lipgloss"

	"example.com/warroom/engine"
	"example.com/warroom/engine/battleship"
	"example.com/warroom/internal/viewdata"
	"example.com/warroom/internal/words"
	"example.com/warroom/views/internal/draw"
	"example.com/warroom/views/internal/layout"
	"example.com/warroom/views/internal/safe"
	"example.com/warroom/views/internal/sea"
)

// ReviewVerdict is the screen that opens the replay of a game of Battleship.
type ReviewVerdict struct {
	Review
	Volleys []battleship.Volley
	Tips    [2]int    // used by each seat
	Worst   []Mistake // worst first, on the keys 1, 2 and 3
}

// worstShown is how many mistakes the verdict has keys for.
const worstShown = 3

// ReviewVerdict draws what to improve, who won, how well each player aimed, a
// graph of the race and the worst mistakes. A large window also has the first
// board, if that has a title. Each column of the graph is an item, numbered by
// the step that it stands for.
func (page Page) ReviewVerdict(v ReviewVerdict) Frame {
	const leastGraph, boardGap = 4, 4
	p := page.layout()
	v.Worst = v.Worst[:min(len(v.Worst), worstShown)]
	width, board := p.Width, draw.Block{}
	if !p.Narrow {
		width = p.ByScale(76, 100, 120)
	}
	if p.Scale > layout.Normal && v.Boards[0].Title != "" {
		board = sea.Draw(p, v.Boards[0], "")
		width = p.Width - board.Size.X - boardGap
	}
	result := draw.FocusAt(draw.Text(draw.WrappedAtMost(p.Strong, v.result(width), width, 3)...), draw.Pt(0, 0))
	if v.Steps <= 0 {
		body := draw.Stack(lipgloss.Center, result, currentShot(p, v.Review, width))
		return p.Compose("REPLAY", "Battleship · "+v.Rules.Name, "verdict", body)
	}
	head := result
	if tips := draw.Text(p.Faint.Render(v.tipWords())); result.Size.X+1+tips.Size.X <= width {
		head = draw.Beside(result.AtLeast(width-tips.Size.X, 0), tips)
	} else if v.Tips != [2]int{} {
		head = draw.Stack(lipgloss.Left, result, draw.Paragraph(p.Faint, lipgloss.Left, v.tipWords(), width))
	}
	for seat := range v.shooters() {
		head = draw.Stack(lipgloss.Left, head, aimAndLuck(p, v, engine.Seat(seat), width))
	}
	var advice, fleets []draw.Part
	for i, pupil := range v.Coach.Pupils {
		advice = append(advice, draw.IfRoom(4*i, toImprove(p, pupil, width)))
		fleets = append(fleets, draw.IfRoom(2+3*i, fleetVerdict(p, pupil, width, 3-len(v.Coach.Pupils))))
	}
	gap, worst := draw.IfRoom(6, draw.Blank), worstMistakes(p, v, width)
	stack := func(graphRows int) draw.Block {
		graph := draw.IfRoom(3, raceGraph(p, v, draw.Pt(width, graphRows)))
		return draw.StackFitting(lipgloss.Left, p.BodyHeight, slices.Concat(
			advice, []draw.Part{gap, draw.Always(head), graph, gap}, fleets, []draw.Part{gap, draw.IfRoom(1, worst)})...)
	}
	// The graph takes the rows that are left.
	text := stack(min(leastGraph+p.BodyHeight-stack(leastGraph).Size.Y, p.ByScale(10, 13, 19)))
	if board.Size.X > 0 {
		text = draw.Beside(text.AtLeast(width+boardGap, 0), board.Shifted(0, max(text.Size.Y-board.Size.Y, 0)/2))
	}
	return p.Compose("REPLAY", "Battleship · "+v.Rules.Name, "verdict", text)
}

// toImprove keeps one height, so that nothing moves when the advice arrives.
func toImprove(p *layout.Page, pupil viewdata.Pupil, width int) draw.Block {
	rows := 1
	if width < wideVerdict {
		rows = 2
	}
	lines := draw.WrappedAtMost(p.Accent, pupil.Improve, width, rows)
	if len(pupil.HowOften) > 0 {
		lines = append(lines, draw.Shortened(draw.FirstFitting(width, pupil.HowOften...), width))
	}
	return draw.Text(lines...).AtLeast(0, rows+1)
}

// wrapWaste is the columns that wrapping may leave empty at the end of a row.
const wrapWaste = 8

// wideVerdict is the width from which advice or a mistake takes only one row.
const wideVerdict = 70

func fleetVerdict(p *layout.Page, pupil viewdata.Pupil, width, rows int) draw.Block {
	if width < wideVerdict {
		rows = 2
	}
	switch {
	case !pupil.HidAFleet:
		return draw.Block{}
	case len(pupil.Fleet) == 0:
		return draw.Text(p.Faint.Render("Trying master against the fleet…")).AtLeast(0, rows)
	}
	wording := draw.FirstFitting(rows*width-(rows-1)*wrapWaste, pupil.Fleet...)
	return draw.Text(draw.WrappedAtMost(p.Plain, wording, width, rows)...).AtLeast(0, rows)
}

func (v ReviewVerdict) tipWords() string {
	var used []string
	for seat, tips := range v.Tips {
		if tips > 0 {
			used = append(used, v.Names[seat]+" used "+words.Count(tips, "tip")+".")
		}
	}
	if used == nil {
		return "No tips were used."
	}
	return strings.Join(used, " ")
}

// aimAndLuck gives a player's verdict in words and figures.
func aimAndLuck(p *layout.Page, v ReviewVerdict, seat engine.Seat, width int) draw.Block {
	name := func(words string) string {
		return p.Seat[seat].Bold().Render(draw.Shortened(v.Names[seat], width-lipgloss.Width(words))) + words
	}
	if !slices.ContainsFunc(v.Volleys, func(volley battleship.Volley) bool { return volley.Seat == seat }) {
		return draw.Text(name(" fired no shot."))
	}
	if v.Coach.Learned[seat] {
		return draw.Text(name(draw.FirstFitting(width-lipgloss.Width(v.Names[seat]), usedLearning...)))
	}
	if int(seat) >= len(v.Verdicts) {
		return draw.Text(name(p.Faint.Render("  weighing the shots…")))
	}
	verdict := v.Verdicts[seat]
	aim := aimWord(verdict.Aim) + " aim " + p.Strong.Render(draw.Percent(verdict.Aim, 1))
	luck, figure := luckWord(verdict.Luck)+" luck", p.Strong.Render(words.Luck(verdict.Luck))
	surplus := "more"
	if verdict.Luck < 0 {
		surplus = "fewer"
	}
	spelt := p.Strong.Render(fmt.Sprintf("%.1f", math.Abs(verdict.Luck))) + " hits " + surplus + " than expected"
	return draw.Text(name(draw.FirstFitting(width-lipgloss.Width(v.Names[seat]),
		"  "+aim+" · "+luck+", "+spelt, "  "+aim+" · "+luck+" "+figure, " "+aim+", "+luck+" "+figure, " "+aim+", "+luck)))
}

func aimWord(aim float64) string {
	switch {
	case aim >= 0.895: // each limit is where the figure shown rounds up
		return "sharp"
	case aim >= 0.745:
		return "good"
	case aim >= 0.595:
		return "fair"
	default:
		return "loose"
	}
}

func luckWord(hits float64) string {
	switch {
	case hits >= 1.5:
		return "good"
	case hits <= -1.5:
		return "bad"
	default:
		return "even"
	}
}

// worstMistakes lists the worst mistakes under a heading. Its height does not
// depend on them, so nothing moves when they arrive.
func worstMistakes(p *layout.Page, v ReviewVerdict, width int) draw.Block {
	each := 1
	if width < wideVerdict && p.BodyHeight >= layout.Areas[layout.Normal].Y {
		each = 2
	}
	list := []draw.Block{draw.Text(p.Strong.Render("Worst mistakes") + p.Faint.Render(" · ! marks the others"))}
	switch {
	case v.Verdicts == nil:
		list[0] = draw.Text(p.Faint.Render("Looking for mistakes…"))
	case len(v.Worst) == 0:
		list[0] = draw.Text(p.Strong.Render("No clear mistakes."))
	case len(v.Mistakes) <= len(v.Worst):
		list[0] = draw.Text(p.Strong.Render("Worst mistakes"))
	}
	for i, mistake := range v.Worst {
		seat, key := safe.Seat(mistake.Seat), strconv.Itoa(i+1)
		button, room := p.Button.Render("["+key+"]")+" ", width-len("[1] ")
		shots, hits := soFar(v.Volleys, seat)
		at, lucky := safe.Index(mistake.Step, len(shots)), ""
		if hits[at] > hits[max(at-1, 0)] {
			lucky = ", lucky"
		}
		told := fmt.Sprintf("%d%s: %s", shots[at], lucky, mistake.Reason)
		told = draw.FirstFitting(each*room-(each-1)*wrapWaste, v.Names[seat]+"'s shot "+told, "Shot "+told, mistake.Reason)
		reason := draw.Text(draw.WrappedAtMost(p.Plain, told, room, each)...)
		list = append(list, draw.ClickPresses(draw.Beside(draw.Text(button), reason), key))
	}
	return draw.Stack(lipgloss.Left, list...).AtLeast(0, 1+each*worstShown)
}
