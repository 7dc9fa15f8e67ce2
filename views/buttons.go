package views

import "example.com/warroom/views/internal/draw"

// Button is something to click, and the key that does the same.
type Button struct{ Label, Key string }

// buttons lays out buttons as items numbered from zero. The first stands out.
func (t *Theme) buttons(buttons ...Button) draw.Block { return t.layOutButtons(buttons, true) }

// buttonRow is a row of buttons, which leaves their keys to the footer if it must.
func (p Page) buttonRow(buttons []Button) draw.Block {
	if row := p.theme().buttons(buttons...); row.Size.X <= p.width() && row.Size.Y <= 1 {
		return row
	}
	return p.theme().layOutButtons(buttons, false)
}

func (t *Theme) layOutButtons(buttons []Button, withKeys bool) draw.Block {
	var row []draw.Block
	for i, b := range buttons {
		label, gap := "[ "+b.Label+" ]", 2
		if i == 0 {
			label = t.button.Render(label)
		}
		if withKeys {
			label, gap = label+" "+t.faint.Render(b.Key), 3
		}
		if i > 0 {
			row = append(row, draw.Space(gap))
		}
		row = append(row, draw.Text(label).LeadsTo(Target{Kind: OnItem, Item: i}.zone()))
	}
	return focusAt(draw.Beside(row...), draw.Pt(0, 0))
}
