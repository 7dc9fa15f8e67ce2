package input

import (
	"strconv"
	"strings"
	"unicode"

	tea "github.com/charmbracelet/bubbletea"
)

// modifiers is the set of keys held with another. A sequence carries it plus one.
type modifiers int

const (
	shift modifiers = 1
	ctrl  modifiers = 4
	locks modifiers = 64 | 128 // Caps Lock and Num Lock
)

// unknown is a key that presses drops.
var unknown = tea.KeyMsg{Type: tea.KeyNull}

// cursorKeys holds, by final byte, each key alone, with Shift and with Ctrl.
var cursorKeys = map[byte]map[modifiers]tea.KeyType{
	'A': {0: tea.KeyUp, shift: tea.KeyShiftUp, ctrl: tea.KeyCtrlUp},
	'B': {0: tea.KeyDown, shift: tea.KeyShiftDown, ctrl: tea.KeyCtrlDown},
	'C': {0: tea.KeyRight, shift: tea.KeyShiftRight, ctrl: tea.KeyCtrlRight},
	'D': {0: tea.KeyLeft, shift: tea.KeyShiftLeft, ctrl: tea.KeyCtrlLeft},
	'H': {0: tea.KeyHome, shift: tea.KeyShiftHome, ctrl: tea.KeyCtrlHome},
	'F': {0: tea.KeyEnd, shift: tea.KeyShiftEnd, ctrl: tea.KeyCtrlEnd},
	'Z': {0: tea.KeyShiftTab, shift: tea.KeyShiftTab},
}

// editingKeys holds the keys sent as ESC [ number ~.
var editingKeys = map[int]tea.KeyType{
	1: tea.KeyHome, 2: tea.KeyInsert, 3: tea.KeyDelete, 4: tea.KeyEnd,
	5: tea.KeyPgUp, 6: tea.KeyPgDown, 7: tea.KeyHome, 8: tea.KeyEnd,
}

// kitty numbers the keypad from kittyKeypad: first its characters, then its other keys.
const (
	kittyKeypad     = 57399
	kittyCharacters = "0123456789./*-+\r=,"
)

var kittyKeys = []tea.KeyType{
	tea.KeyLeft, tea.KeyRight, tea.KeyUp, tea.KeyDown, tea.KeyPgUp, tea.KeyPgDown,
	tea.KeyHome, tea.KeyEnd, tea.KeyInsert, tea.KeyDelete,
}

// keyOf returns the key that sends r. Bubble Tea numbers control keys by their byte.
func keyOf(r rune) tea.KeyMsg {
	if r < ' ' || r == del {
		return tea.KeyMsg{Type: tea.KeyType(r)}
	}
	return tea.KeyMsg{Type: tea.KeyRunes, Runes: []rune{r}}
}

// ss3Key decodes ESC O, which cursor keys and the keypad send in application mode.
func ss3Key(parameters string, final byte) tea.KeyMsg {
	if parameters != "" && !strings.Contains(parameters, ";") {
		parameters = "1;" + parameters // some terminals send the modifiers alone
	}
	switch {
	case cursorKeys[final] != nil:
		return csiKey(parameters, final)
	case parameters != "":
		return unknown
	case final == ' ':
		return keyOf(' ')
	case final == 'X':
		return keyOf('=')
	case final == 'I', final == 'M', 'j' <= final && final <= 'y':
		return keyOf(rune(final - '@')) // Tab, Enter, *+,-./ and the digits
	}
	return unknown
}

// csiKey decodes ESC [, including the forms of kitty and of xterm's modifyOtherKeys.
func csiKey(parameters string, final byte) tea.KeyMsg {
	fields := append(strings.Split(parameters, ";"), "", "")
	released := strings.HasSuffix(fields[1], ":3")
	code, held := number(fields[0]), modifiers(number(fields[1])-1)&^locks
	switch {
	case released, held&^(shift|ctrl) != 0:
		return unknown
	case final == 'u':
		return codedKey(code, held)
	case final == '~' && code == 27:
		return codedKey(number(fields[2]), held)
	case final == '~' && held == 0:
		return tea.KeyMsg{Type: editingKeys[code]}
	case code == 1:
		return tea.KeyMsg{Type: cursorKeys[final][held]}
	}
	return unknown
}

// number reads a parameter up to any colon. It is 1 if absent and -1 if malformed.
func number(field string) int {
	field, _, _ = strings.Cut(field, ":")
	if field == "" {
		return 1
	}
	n, err := strconv.ParseUint(field, 10, 21)
	if err != nil {
		return -1
	}
	return int(n)
}

// codedKey returns the key that a sequence names by its code point.
func codedKey(code int, held modifiers) tea.KeyMsg {
	r := rune(code)
	switch i := code - kittyKeypad; {
	case 0 <= i && i < len(kittyCharacters):
		r = rune(kittyCharacters[i])
	case len(kittyCharacters) <= i && i < len(kittyCharacters)+len(kittyKeys):
		return tea.KeyMsg{Type: kittyKeys[i-len(kittyCharacters)]}
	}
	switch letter := latin(r); {
	case held&ctrl != 0 && 'a' <= letter && letter <= 'z':
		return keyOf(letter - 'a' + 1)
	case held&ctrl != 0:
		return unknown
	case held == shift && r == '\t':
		return tea.KeyMsg{Type: tea.KeyShiftTab}
	case !unicode.IsGraphic(r) && !strings.ContainsRune("\t\r\x1b\x7f", r):
		return unknown
	case held == shift:
		return keyOf(unicode.ToUpper(r))
	}
	return keyOf(r)
}
