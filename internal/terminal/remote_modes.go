package terminal

import (
	"time"

	tea "github.com/charmbracelet/bubbletea"
	"github.com/charmbracelet/x/ansi"
)

// A remote program runs without Bubble Tea's renderer, whose ticker would wake
// once a second for every member of a club. These are the modes that it would set.
const (
	mouseOn  = ansi.SetModeMouseAnyEvent + ansi.SetModeMouseExtSgr
	mouseOff = ansi.ResetModeMouseButtonEvent + ansi.ResetModeMouseAnyEvent + ansi.ResetModeMouseExtSgr
)

// enter takes over a remote terminal.
func (p *painter) enter(mouse bool) {
	modes := ansi.EraseEntireScreen + ansi.CursorHomePosition + ansi.HideCursor + ansi.SetModeBracketedPaste
	if mouse {
		modes += mouseOn
	}
	p.set(ansi.HideCursor, ansi.SetModeAltScreenSaveCursor, modes+ansi.SetModeFocusEvent)
}

// leave restores a remote terminal. Like Bubble Tea it then pauses, or a last word
// on standard error could overtake this and be wiped.
func (p *painter) leave() {
	p.set(ansi.ResetModeBracketedPaste+ansi.ShowCursor+mouseOff+ansi.ResetModeFocusEvent, ansi.ResetModeAltScreenSaveCursor, ansi.ShowCursor)
	time.Sleep(10 * time.Millisecond)
}

// obey carries out those of Bubble Tea's commands to a terminal that our models use.
func (p *painter) obey(msg tea.Msg) {
	switch msg {
	case tea.EnableMouseAllMotion():
		p.set(mouseOn)
	case tea.DisableMouse():
		p.set(mouseOff)
	case tea.ClearScreen():
		p.set(ansi.EraseEntireScreen, ansi.CursorHomePosition)
	}
}

func (p *painter) set(sequences ...string) {
	for _, sequence := range sequences {
		_, _ = p.WriteString(sequence) // a terminal that is gone ends the input too
	}
}
