package views

import (
	"fmt"
	"slices"
	"time"

	"example.com/warroom/engine/stats"
	"example.com/warroom/internal/words"
	"example.com/warroom/views/draw"
	"example.com/warroom/views/layout"
)

// Calendar is a month of one person's daily seas.
type Calendar struct {
	Names   []string // to choose from; none if the person is fixed
	Chosen  int
	Cursor  time.Time // which sets the month
	Days    []Day     // of that month, from the 1st
	Detail  string    // of the day under the cursor
	Figures stats.Daily
	OverPar []int // the shots over par of the latest attempts; nil while being worked out
}

// Day is how one date of a Calendar stands.
type Day struct {
	State DayState
	Shots int
}

// DayState says what has been played of a day's sea.
type DayState uint8

// The states of a day.
const (
	Unplayed DayState = iota
	Future
	Begun
	Practised
	Finished
)

// Calendar draws a month beside or, in a narrow window, above the streak and the
// spread against par. Each day is an item, numbered by its date.
func (page Page) Calendar(c Calendar) layout.Frame {
	p := page.layout()
	month, f := monthGrid(p, c), c.Figures
	width, figure := month.Size.X, func(n int) string { return p.Strong.Render(fmt.Sprint(n)) }
	if !p.Narrow {
		width = min(p.Width-month.Size.X-4, p.ByScale(32, 40, 50))
	}
	played, best := "Played "+figure(f.Played)+" · streak "+figure(f.Streak), "best streak "+figure(f.BestStreak)
	streak := draw.Text(played, best)
	if p.Narrow {
		streak = draw.Text(draw.FirstFitting(p.Width, played+" · "+best, played+" (best "+figure(f.BestStreak)+")"))
	}
	var who draw.Block
	if c.Names != nil {
		add := draw.ClickPresses(draw.Text(p.Faint.Render("  + new player")), "n")
		who = draw.Beside(p.Tabs(c.Names, c.Chosen, p.Width-add.Size.X), add)
	}
	detail, gap := draw.Always(draw.Text(p.Strong.Render(c.Detail))), draw.IfRoom(2, draw.Blank)
	spread := parSpread(p, c.OverPar, width)
	parts := []draw.Part{
		draw.Always(who), gap,
		draw.Always(month), detail, gap,
		draw.Always(streak), draw.IfRoom(1, spread),
	}
	if !p.Narrow {
		heading := draw.Text(p.Accent.Render("Your shots against par"))
		side := draw.Stack(draw.Left, streak, draw.Blank, heading, spread).AtLeast(width, 0)
		parts = []draw.Part{draw.Always(who), gap, draw.Always(draw.Apart(4, month, side)), gap, detail}
	}
	body := draw.StackFitting(draw.Centre, p.BodyHeight, parts...)
	return p.Compose("DAILY SEA", "calendar", c.Cursor.Format("2006-01-02"), body)
}

// monthGrid always has six weeks, so that nothing moves from month to month.
func monthGrid(p *layout.Page, c Calendar) draw.Block {
	cell := draw.Pt(p.ByScale(6, 10, 13), p.ByScale(2, 4, 5))
	if p.Small {
		cell = draw.Pt(5, 1)
	}
	inCell := func(b draw.Block) draw.Block { return b.Shifted((cell.X-b.Size.X)/2, 0).AtLeast(cell.X, 0) }
	var weekdays []draw.Block
	for _, name := range []string{"Mo", "Tu", "We", "Th", "Fr", "Sa", "Su"} {
		weekdays = append(weekdays, inCell(draw.Text(p.Faint.Render(" "+name+"  "))))
	}
	cells := slices.Repeat([]draw.Block{draw.Blank.AtLeast(cell.X, cell.Y)}, 6*7)
	first := (int(c.Cursor.AddDate(0, 0, 1-c.Cursor.Day()).Weekday()) + 6) % 7
	looks := [...]struct {
		mark  rune
		style draw.Style
	}{
		Unplayed:  {' ', p.Plain},
		Future:    {' ', p.Faint},
		Begun:     {'…', p.Strong},
		Practised: {'~', p.Plain},
		Finished:  {'✓', p.Accent},
	}
	for i, day := range c.Days {
		mark, style := looks[day.State].mark, looks[day.State].style
		date := draw.Text(style.Render(fmt.Sprintf(" %2d%c ", i+1, mark)))
		if i+1 == c.Cursor.Day() {
			date = draw.FocusAt(draw.Text(p.Button.Render(fmt.Sprintf("[%2d%c]", i+1, mark))), draw.Pt(1, 0))
		}
		if day.Shots > 0 && p.Scale > layout.Normal {
			date = draw.Stack(draw.Centre, date, draw.Text(p.Faint.Render(words.Count(day.Shots, "shot"))))
		}
		cells[first+i] = inCell(date).AtLeast(0, cell.Y).LeadsTo(draw.Item(i + 1))
	}
	title := draw.Apart(2, draw.ClickPresses(draw.Text("◂"), "pgup"),
		draw.Centred(p.Strong, c.Cursor.Format("January 2006"), len("September 2026")), draw.ClickPresses(draw.Text("▸"), "pgdown"))
	rows := []draw.Block{title.AtLeast(0, min(cell.Y, 2)), draw.Beside(weekdays...).AtLeast(0, (cell.Y+1)/2)}
	for week := range slices.Chunk(cells, 7) {
		rows = append(rows, draw.Beside(week...))
	}
	return draw.Stack(draw.Centre, rows...)
}

// parSpread counts the days that ended well under, near and well over par.
func parSpread(p *layout.Page, overPar []int, width int) draw.Block {
	bars := []layout.Bar{
		{Label: "10+ under par"},
		{Label: "3 to 9 under"},
		{Label: "near par"},
		{Label: "3 to 9 over"},
		{Label: "10+ over par"},
	}
	if overPar == nil {
		return draw.Text(p.Faint.Render("Working out par…")).AtLeast(0, len(bars))
	}
	most := 1.0
	for _, over := range overPar {
		i, _ := slices.BinarySearch([]int{-10, -3, 2, 9}, over)
		bars[i].Length++
		most = max(most, bars[i].Length)
	}
	for i, bar := range bars {
		bars[i].Figure, bars[i].Length = fmt.Sprint(bar.Length), bar.Length/most
	}
	return p.Bars(bars, width)
}
