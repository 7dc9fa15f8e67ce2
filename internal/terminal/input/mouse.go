package input

import (
	"slices"
	"strings"

	tea "github.com/charmbracelet/bubbletea"
)

// The bits of a mouse report's first number.
const (
	buttonBits = 3
	shiftBit   = 4
	altBit     = 8
	ctrlBit    = 16
	motionBit  = 32
	wheelBit   = 64
	extraBit   = 128
)

// sgrMouse decodes what follows ESC [ <. It returns nothing if that is malformed.
func sgrMouse(parameters string, final byte) []tea.Msg {
	fields := strings.Split(parameters, ";")
	if len(fields) != 3 || slices.Contains(fields, "") || final != 'M' && final != 'm' {
		return nil
	}
	return mouse(number(fields[0]), number(fields[1]), number(fields[2]), final == 'm')
}

// mouse returns the message for a report, or nothing if it is out of range.
// Columns and rows count from 1.
func mouse(bits, column, row int, released bool) []tea.Msg {
	if bits < 0 || bits >= extraBit+wheelBit || column < 1 || row < 1 {
		return nil
	}
	msg := tea.MouseMsg{X: column - 1, Y: row - 1, Shift: bits&shiftBit != 0, Alt: bits&altBit != 0, Ctrl: bits&ctrlBit != 0}
	switch button := tea.MouseButton(bits & buttonBits); {
	case bits&extraBit != 0:
		msg.Button = tea.MouseButtonBackward + button
	case bits&wheelBit != 0:
		msg.Button = tea.MouseButtonWheelUp + button
	case button != buttonBits:
		msg.Button = tea.MouseButtonLeft + button
	}
	switch {
	case bits&motionBit != 0 && bits&wheelBit == 0:
		msg.Action = tea.MouseActionMotion
	case released, msg.Button == tea.MouseButtonNone:
		msg.Action = tea.MouseActionRelease
	}
	return []tea.Msg{msg}
}
