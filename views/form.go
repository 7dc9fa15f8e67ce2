package views

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/charmbracelet/x/ansi"

	"example.com/warroom/engine/battleship"
	"example.com/warroom/engine/war"
	"example.com/warroom/views/cards"
	"example.com/warroom/views/draw"
	"example.com/warroom/views/layout"
	"example.com/warroom/views/sea"
)

// Form is a set-up screen. Its button is the item after the last row.
type Form struct {
	Title, Detail string
	Rows          []Row
	Focus         int
	Button        string
	Problem       string
}

// Row is a choice among Options or, if it has none, a text field.
type Row struct {
	Label, Hint string

	Options []string
	Chosen  int

	Text, Placeholder string
	Typing            bool
	Caret             int // in runes
}

// Form draws a set-up screen.
func (page Page) Form(form Form) layout.Frame {
	page.Notice = cmp.Or(form.Problem, page.Notice)
	p := page.layout()
	picture := formPicture(p, form.Title)
	room := p.BodyHeight - picture.Size.Y
	// Below a picture at the normal scale the rows are always close together,
	// since a choice that added rows would otherwise move them all.
	tight := picture.Size.Y > 0 && p.Scale == layout.Normal
	short := p.Narrow || tight
	var content draw.Block
	if !short {
		content = fullForm(p, form, room-2)
	}
	if short || content.Size.Y+2 > room {
		content = shortForm(p, form, room-2, !tight)
	}
	// A fixed height keeps the rows in place while others come and go below them.
	height := p.ByScale(20, 24, 26)
	body := p.InPanel(content.AtLeast(formWidth(p), 0)).AtLeast(0, min(height, room))
	return p.Compose(form.Title, form.Detail, "", draw.Stack(draw.Centre, picture, body))
}

func formWidth(p *layout.Page) int {
	return min(p.PanelWidth, p.ByScale(72, 100, 110))
}

// labelWidth returns the columns before the values of a form.
func labelWidth(p *layout.Page, form Form) int {
	width := 15 + 5*int(p.Scale)
	if p.Narrow {
		width = 2
	}
	for _, row := range form.Rows {
		width = max(width, draw.Width(row.Label)+3)
	}
	return min(width, formWidth(p)/2)
}

// fullForm lays out every row above its hint. To fit a height, a large window
// closes up the last rows, which leaves the choices that add rows in place.
func fullForm(p *layout.Page, form Form, height int) draw.Block {
	indent := labelWidth(p, form) + 1
	parts := []draw.Part{draw.Always(draw.Blank)}
	for i, row := range form.Rows {
		parts = append(parts, draw.Always(formRow(p, form, i)))
		if row.Hint != "" {
			hint := draw.Text(draw.Wrapped(p.Faint, row.Hint, formWidth(p)-indent)...)
			parts = append(parts, draw.Always(hint.Shifted(indent, 0).LeadsTo(draw.Item(i))))
		}
		parts = append(parts, draw.IfRoom(int(p.Scale), draw.Blank))
	}
	parts = append(parts, draw.Always(formButton(p, form)), draw.IfRoom(int(p.Scale), draw.Blank))
	return draw.StackFitting(draw.Left, height, parts...)
}

// shortForm fits a form into a height. It shows the rows around the focus, the
// button, and only the hint of the row in focus. If spaced, it parts the rows
// where there is room.
func shortForm(p *layout.Page, form Form, height int, spaced bool) draw.Block {
	width := formWidth(p)
	hintRows, hint := 2, ""
	if p.Narrow {
		hintRows = 3
	}
	if form.Focus < len(form.Rows) {
		hint = form.Rows[form.Focus].Hint
	}
	// Two rows say what is hidden; one is the button and one the rule below it.
	room := max(height-4-hintRows, 1)
	shown := min(room, len(form.Rows))
	first := around(form.Focus, shown, len(form.Rows)).first
	more := func(arrow string, hidden, nearest int) draw.Block {
		if hidden == 0 {
			return draw.Blank
		}
		return draw.Text(p.Faint.Render(fmt.Sprintf("  %s %d more", arrow, hidden))).LeadsTo(draw.Item(nearest))
	}
	rows := []draw.Block{more("↑", first, first-1)}
	for i := first; i < first+shown; i++ {
		if spaced && i > first && 2*shown-1 <= room {
			rows = append(rows, draw.Blank)
		}
		rows = append(rows, formRow(p, form, i))
	}
	rule := draw.Text(p.Faint.Render(strings.Repeat("─", width)))
	rows = append(rows, more("↓", len(form.Rows)-first-shown, first+shown), formButton(p, form), rule)
	above := draw.Stack(draw.Left, rows...)
	below := draw.Text(draw.WrappedAtMost(p.Faint, hint, width, height-above.Size.Y)...)
	return draw.Stack(draw.Left, above, below.AtLeast(0, hintRows))
}

func formRow(p *layout.Page, form Form, item int) draw.Block {
	row, labelWidth := form.Rows[item], labelWidth(p, form)
	width := formWidth(p) - labelWidth
	label := draw.Text(draw.Padded("  "+row.Label, labelWidth-1))
	if item == form.Focus {
		label = draw.Text(draw.Padded(p.Accent.Render("▸ "+row.Label), labelWidth-1))
		if !row.Typing || len(row.Options) > 0 {
			label = draw.FocusAt(label, draw.Pt(0, 0))
		}
	}
	value := optionRow(p, row, item)
	switch {
	case len(row.Options) == 0:
		value = textField(p, row, width)
	case value.Size.X > width:
		value = stepper(p, row, item, width)
	}
	return draw.Apart(1, label, value).LeadsTo(draw.Item(item))
}

func formButton(p *layout.Page, form Form) draw.Block {
	label := "[ " + form.Button + " ]"
	button := draw.Text("  " + p.Strong.Render(label))
	if form.Focus == len(form.Rows) {
		button = draw.FocusAt(draw.Text(p.Accent.Render("▸ ")+p.Button.Render(label)), draw.Pt(0, 0))
	}
	indent := min(labelWidth(p, form)-2, formWidth(p)-button.Size.X)
	return button.LeadsTo(draw.Item(len(form.Rows))).Shifted(indent, 0)
}

// stepper shows the chosen option alone, between arrows that lead to its neighbours.
func stepper(p *layout.Page, row Row, item, width int) draw.Block {
	chosen, n, widest := max(row.Chosen, 0), len(row.Options), 0
	for _, option := range row.Options {
		widest = max(widest, draw.Width(option))
	}
	arrow := func(text string, step int) draw.Block {
		neighbour := draw.Target{Kind: draw.OnOption, Item: item, Option: (chosen + step + n) % n}
		return draw.Text(p.Accent.Render(text)).LeadsTo(neighbour)
	}
	// The width is the same for every option, so the arrows stay under the pointer.
	widest = min(widest, width-4)
	margin := strings.Repeat(" ", max(widest-draw.Width(row.Options[chosen]), 0)/2)
	option := draw.Text(p.Button.Render(draw.Padded(margin+row.Options[chosen], widest)))
	return draw.Beside(arrow("◂ ", -1), option, arrow(" ▸", 1))
}

func optionRow(p *layout.Page, row Row, item int) draw.Block {
	var options []draw.Block
	for i, option := range row.Options {
		label := " " + option + " "
		if i == row.Chosen {
			label = p.Button.Render("[" + option + "]")
		}
		options = append(options, draw.Text(label).LeadsTo(draw.Target{Kind: draw.OnOption, Item: item, Option: i}))
	}
	return draw.Apart(1, options...)
}

// textField draws its own caret, because reverse video vanishes along with colour.
// Text that is wider than the field slides to keep the caret in view.
func textField(p *layout.Page, row Row, width int) draw.Block {
	width -= 2
	content, caret := row.Text, 0
	if row.Typing {
		runes := []rune(row.Text)
		at := min(row.Caret, len(runes))
		before := string(runes[:at])
		for draw.Width(before) > width-2 {
			first, _ := ansi.FirstGraphemeCluster(before, ansi.GraphemeWidth)
			before = before[len(first):]
		}
		content, caret = before+p.Accent.Render("▏")+string(runes[at:]), draw.Width(before)
	}
	if row.Text == "" {
		content += p.Faint.Render(row.Placeholder)
	}
	content = draw.Padded(content, min(max(draw.Width(content), 24), width))
	field := draw.Text(p.Faint.Render("[") + content + p.Faint.Render("]"))
	if row.Typing {
		return draw.FocusAt(field, draw.Pt(1+caret, 0))
	}
	return field
}

// formPicture heads a form with its title and, for a game, a picture of it. Its
// size depends on the window alone, so that no choice moves the rows below it.
func formPicture(p *layout.Page, title string) draw.Block {
	if p.Area.Y < layout.Areas[layout.Normal].Y {
		return draw.Block{}
	}
	size := draw.Pt(formWidth(p)+2+2*p.PanelMargin, p.ByScale(5, 11, 13))
	letters := p.Lettering(title, p.Scale > layout.Normal)
	switch {
	case title == "BATTLESHIP":
		return p.Paint(seaHeading(letters, size))
	case title == "WAR":
		return p.Paint(feltHeading(letters, size))
	case p.Scale == layout.Normal:
		return draw.Block{}
	}
	c := draw.NewCanvas(draw.Pt(size.X, len(letters)+2), draw.Navy)
	layout.StampTitle(c, draw.Pt(c.CentredLeft(letters), 1), letters)
	return p.Paint(c)
}

// seaHeading draws letters above a ship or beside one, or else the ship alone.
func seaHeading(letters draw.Sprite, size draw.Point) draw.Canvas {
	const length, gap = 16, 5
	c, horizon := draw.NewCanvas(size, draw.Navy), size.Y-2-size.Y/12
	sea.Night(c, horizon)
	corner, both := draw.Pt(c.CentredLeft(letters), 1), letters.Size().X+gap+length
	above := horizon >= len(letters)+len(sea.Flagship)
	if !above && both < size.X {
		corner.X = (size.X - both) / 2
		sea.ShipProfile(c, draw.Pt(corner.X+both-length, horizon-2), battleship.Class{Size: 4}, length, draw.Steel)
	} else {
		sea.StampFlagship(c, c.CentredLeft(sea.Flagship), horizon)
	}
	if above || both < size.X {
		layout.StampTitle(c, corner, letters)
	}
	return c
}

// feltHeading draws letters between two cards and, if there is room, their piles.
func feltHeading(letters draw.Sprite, size draw.Point) draw.Canvas {
	const gap = 2
	c, card := draw.NewCanvas(size, draw.Felt), draw.Pt(7, 5)
	if size.Y > card.Y {
		card = draw.Pt(13, 11)
	}
	corner := draw.Pt(c.CentredLeft(letters), (size.Y-len(letters))/2)
	layout.StampTitle(c, corner, letters)
	left := draw.Pt(max(corner.X-card.X-2*gap, 1), (size.Y-card.Y)/2)
	right := draw.Pt(size.X-left.X-card.X, left.Y)
	if left.X > card.X+gap {
		cards.Back(c, left.Plus(-card.X-gap, 0), card, draw.Cobalt)
		cards.Back(c, right.Plus(card.X+gap, 0), card, draw.Plum)
	}
	cards.Face(c, left, card, war.NewCard(war.King, war.Hearts))
	cards.Face(c, right, card, war.NewCard(war.Ace, war.Spades))
	return c
}
