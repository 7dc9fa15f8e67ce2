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
	"example.com/warroom/views/internal/draw"
	"example.com/warroom/views/internal/layout"
	"example.com/warroom/views/internal/safe"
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

// ReviewVerdict draws who won, how well each player aimed, a graph of their
// hits and the worst mistakes. Each column of a graph is an item, numbered by
// the step that it stands for.
func (page Page) ReviewVerdict(v ReviewVerdict) Frame {
	p := page.layout()
	v.Worst = v.Worst[:min(len(v.Worst), worstShown)]
	width := p.Width
	if !p.Narrow {
		width = p.ByScale(74, 100, 120)
	}
	result := draw.FocusAt(draw.Text(draw.WrappedAtMost(p.Strong, v.result(width), width, 3)...), draw.Pt(0, 0))
	if v.Steps <= 0 {
		return p.Compose("REPLAY", "Battleship · "+v.Rules.Name, "verdict", draw.Stack(lipgloss.Center, result, currentShot(p, v.Review, width)))
	}
	tips := draw.Paragraph(p.Faint, lipgloss.Left, v.tipWords(), width)
	head := draw.Stack(lipgloss.Left, result, tips)
	if result.Size.X+1+tips.Size.X <= width {
		head = draw.Beside(result.AtLeast(width-tips.Size.X, 0), tips)
	}
	var words []draw.Block
	spare := p.BodyHeight - head.Size.Y
	for seat := range v.shooters() {
		words = append(words, aimAndLuck(p, v, engine.Seat(seat), width))
		spare -= words[seat].Size.Y + 1 // with the graph's axis
	}
	worst := worstMistakes(p, v, width, spare-len(words))
	spare -= worst.Size.Y

	// The graphs take the rows that are left, with gaps between them if there are enough.
	gap := draw.Block{}
	if spare >= 4*len(words)+2 {
		gap, spare = draw.Blank, spare-len(words)-2
	}
	rows := safe.Clamp(spare/len(words), 1, p.ByScale(8, 9, 12))
	blocks := []draw.Block{head, gap}
	for seat := range words {
		blocks = append(blocks, words[seat], hitsGraph(p, v, engine.Seat(seat), draw.Pt(width, rows)), gap)
	}
	return p.Compose("REPLAY", "Battleship · "+v.Rules.Name, "verdict", draw.Stack(lipgloss.Left, append(blocks, worst)...))
}

func (v ReviewVerdict) tipWords() string {
	var used []string
	for seat, tips := range v.Tips {
		if tips > 0 {
			used = append(used, v.Names[seat]+" used "+draw.Count(tips, "tip")+".")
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
	if int(seat) >= len(v.Verdicts) {
		return draw.Text(name(p.Faint.Render("  weighing the shots…")))
	}
	verdict := v.Verdicts[seat]
	aim := aimWord(verdict.Aim) + " aim " + p.Strong.Render(draw.Percent(verdict.Aim, 1))
	luck, figure := luckWord(verdict.Luck)+" luck", p.Strong.Render(fmt.Sprintf("%+.1f", verdict.Luck))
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

// hitsSoFar returns a seat's hits after each step, from step 0.
func hitsSoFar(volleys []battleship.Volley, seat engine.Seat) []int {
	hits, total := []int{0}, 0
	for _, volley := range volleys {
		for _, shot := range volley.Shots {
			if volley.Seat == seat && shot.Result != battleship.Miss {
				total++
			}
			hits = append(hits, total)
		}
	}
	return hits
}

// hitsGraph charts a seat's hits so far, above an axis that marks its mistakes.
// The full height is the whole fleet, so the winner's graph ends at the top.
func hitsGraph(p *layout.Page, v ReviewVerdict, seat engine.Seat, area draw.Point) draw.Block {
	const caption, labelWidth = "hits so far ", len(" 17 of 17")
	fleet := 0
	for _, class := range v.Rules.Fleet {
		fleet += class.Size
	}
	hits, axis := hitsSoFar(v.Volleys, seat), stepScale{v.Steps, area.X - labelWidth}
	heights, marks := make([]float64, axis.width), make([]styledGlyph, axis.width)
	for x := range heights {
		heights[x] = float64(hits[safe.Index(axis.step(x), len(hits))]) / float64(max(fleet, 1))
		marks[x] = styledGlyph{'─', &p.Faint}
	}
	var own []Mistake
	mark := func(mistake Mistake, glyph styledGlyph) {
		if mistake.Seat == seat {
			own, marks[axis.column(mistake.Step)] = append(own, mistake), glyph
		}
	}
	for _, mistake := range v.Mistakes {
		mark(mistake, styledGlyph{'!', &p.Faint})
	}
	for i, mistake := range slices.Backward(v.Worst) {
		mark(mistake, styledGlyph{rune('1' + i), &p.Alert})
	}

	lines := strings.Split(draw.Sparkline(heights, area.Y, p.Plain).String(), "\n")
	labelled := false
	for y, line := range lines {
		lines[y] = p.Seat[seat].Render(line)
		if rest, free := strings.CutPrefix(line, safe.Repeat(" ", len(caption))); free && y == 0 {
			lines[y] = p.Faint.Render(caption) + p.Seat[seat].Render(rest)
		}
		if !labelled && !strings.HasSuffix(line, " ") { // where the graph ends
			lines[y], labelled = lines[y]+fmt.Sprintf(" %2d", hits[len(hits)-1])+p.Faint.Render(fmt.Sprintf(" of %d", fleet)), true
		}
	}
	foot := draw.Beside(styledLine(marks), draw.Text(p.Faint.Render(fmt.Sprintf(" shot %d", v.Steps))))
	return axis.clickable(draw.Stack(lipgloss.Left, draw.Text(lines...), foot), own)
}

// worstMistakes lists the worst mistakes under a heading, in at most the given
// rows. Its height does not depend on them, so nothing moves when they arrive.
func worstMistakes(p *layout.Page, v ReviewVerdict, width, rows int) draw.Block {
	const oneRowWidth, wrapWaste = 70, 8
	each := 1
	if width < oneRowWidth && rows > 2*worstShown {
		each = 2
	}
	list := []draw.Block{draw.Text(p.Strong.Render("Worst mistakes") + p.Faint.Render(" · ! marks the others"))}
	switch {
	case v.Verdicts == nil:
		list[0] = draw.Text(p.Faint.Render("Looking for mistakes…"))
	case len(v.Worst) == 0:
		list[0] = draw.Text(p.Strong.Render("No clear mistakes."))
	}
	for i, mistake := range v.Worst {
		seat, key := safe.Seat(mistake.Seat), strconv.Itoa(i+1)
		button, room := p.Button.Render("["+key+"]")+" ", width-len("[1] ")
		told := fmt.Sprintf("%s at %v: %s", v.Names[seat], mistake.Square, mistake.Reason)
		told = draw.FirstFitting(each*room-(each-1)*wrapWaste, fmt.Sprintf("Shot %d, %s", mistake.Step, told), told, mistake.Reason)
		list = append(list, draw.ClickPresses(draw.Beside(draw.Text(button), draw.Text(draw.WrappedAtMost(p.Plain, told, room, each)...)), key))
	}
	return draw.Stack(lipgloss.Left, list...).AtLeast(0, 1+each*worstShown)
}
