package apptest

import (
	"strings"
	"time"

	tea "github.com/charmbracelet/bubbletea"
)

// Hold sends what a keyboard does for a key held for three seconds.
func (p *Player) Hold(name string, firstRepeat time.Duration) {
	p.Press(name)
	p.Wait(firstRepeat)
	for range 90 {
		p.Press(name)
		p.Wait(time.Second / 30)
	}
}

// PressSlowly presses keys whose commands take a long time, and returns a
// function that delivers their results.
func (p *Player) PressSlowly(script string) (deliver func()) {
	var late []tea.Msg
	p.late = &late
	p.Press(script)
	if p.late = nil; len(late) == 0 {
		p.T.Fatalf("%q started no command", script)
	}
	return func() {
		for _, msg := range late {
			p.Send(msg)
		}
	}
}

// Resize changes the size of the window.
func (p *Player) Resize(width, height int) { p.Send(tea.WindowSizeMsg{Width: width, Height: height}) }

var namedKeys = map[string]tea.KeyType{
	"enter":     tea.KeyEnter,
	"space":     tea.KeySpace,
	"esc":       tea.KeyEsc,
	"tab":       tea.KeyTab,
	"backspace": tea.KeyBackspace,
	"up":        tea.KeyUp,
	"down":      tea.KeyDown,
	"left":      tea.KeyLeft,
	"right":     tea.KeyRight,
	"home":      tea.KeyHome,
	"end":       tea.KeyEnd,
	"ctrl+c":    tea.KeyCtrlC,
	"ctrl+z":    tea.KeyCtrlZ,
	"ctrl+u":    tea.KeyCtrlU,
}

// Press sends keys all at once. A word that names no key is typed letter by
// letter, and a dot is a pause long enough for any guard.
func (p *Player) Press(script string) {
	for _, word := range strings.Fields(script) {
		switch kind, named := namedKeys[word]; {
		case word == ".":
			p.Wait(time.Second + time.Millisecond)
		case kind == tea.KeySpace:
			p.Send(tea.KeyMsg{Type: kind, Runes: []rune{' '}})
		case named:
			p.Send(tea.KeyMsg{Type: kind})
		default:
			for _, r := range word {
				p.Send(tea.KeyMsg{Type: tea.KeyRunes, Runes: []rune{r}})
			}
		}
	}
}

// Paste pastes text.
func (p *Player) Paste(text string) {
	p.Send(tea.KeyMsg{Type: tea.KeyRunes, Runes: []rune(text), Paste: true})
}

// Mouse presses a button at a cell, or with no button moves there.
func (p *Player) Mouse(x, y int, button tea.MouseButton) {
	action := tea.MouseActionPress
	if button == tea.MouseButtonNone {
		action = tea.MouseActionMotion
	}
	p.Send(tea.MouseMsg{X: x, Y: y, Button: button, Action: action})
}

// Click clicks where text first appears.
func (p *Player) Click(text string) {
	p.T.Helper()
	x, y := p.Find(text)
	p.Mouse(x, y, tea.MouseButtonLeft)
}
