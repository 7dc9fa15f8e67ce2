package input

import (
	"bytes"
	"strings"
	"time"
	"unicode/utf8"

	tea "github.com/charmbracelet/bubbletea"
)

const (
	// escapeTimeout is how long an ESC waits to become a sequence before it is the Esc key.
	escapeTimeout = 50 * time.Millisecond
	// sequenceTimeout is how long the rest of a sequence or character may take to arrive.
	sequenceTimeout = 500 * time.Millisecond
	// pasteTimeout is the silence that ends a paste whose end was lost.
	pasteTimeout = time.Second

	// maxPaste is how many bytes of a paste are kept. No field takes more than a few words.
	maxPaste = 1024
	// maxParameters is more bytes than the parameters of any key or mouse report have.
	maxParameters = 64

	ctrlC  = 0x03
	bell   = 0x07
	escape = 0x1b
	del    = 0x7f

	pasteEnd = "\x1b[201~"
)

// state says what a Decoder is in the middle of.
type state int

const (
	idle          state = iota
	inCharacter         // a character of several bytes
	afterEscape         // ESC
	inCSI               // ESC [
	inSS3               // ESC O
	inX10Mouse          // ESC [ M, which three bytes follow
	inFunctionKey       // ESC [ [, the Linux console's F1 to F5
	inReply             // OSC, DCS, APC, PM or SOS
	inPaste
)

// A Decoder turns a terminal's bytes into key, mouse and focus messages, one
// for each event, however the bytes are split. The zero value is ready to use.
type Decoder struct {
	state   state
	held    []byte // of the character, parameters or paste so far
	alt     bool   // an extra ESC came before what is being read
	last    byte
	closing int // how much of pasteEnd has come
	msgs    []tea.Msg
}

// Decode returns the messages that data completes.
func (d *Decoder) Decode(data []byte) []tea.Msg {
	d.msgs = nil
	for _, b := range data {
		d.next(b)
		d.last = b
	}
	return d.msgs
}

// Timeout returns how long to wait for more bytes before calling Flush, or 0
// if nothing is unfinished.
func (d *Decoder) Timeout() time.Duration {
	switch {
	case d.state == idle:
		return 0
	case d.state == afterEscape, d.state == inPaste && d.last == ctrlC:
		return escapeTimeout
	case d.state == inPaste:
		return pasteTimeout
	default:
		return sequenceTimeout
	}
}

// Flush ends what is unfinished. A lone ESC is the Esc key, a paste is
// delivered, and a sequence that was cut short is dropped.
func (d *Decoder) Flush() []tea.Msg {
	d.msgs = nil
	switch {
	case d.state == afterEscape:
		d.report(tea.KeyMsg{Type: tea.KeyEsc})
	// A paste that falls silent after Ctrl+C has lost its end, and the player typed that key.
	case d.state == inPaste && d.last == ctrlC:
		d.report(tea.KeyMsg{Type: tea.KeyCtrlC})
	case d.state == inPaste:
		d.endPaste()
	}
	d.reset()
	return d.msgs
}

func (d *Decoder) next(b byte) {
	switch d.state {
	case idle:
		d.begin(b)
	case inCharacter:
		d.character(b)
	case afterEscape:
		d.escaped(b)
	case inCSI, inSS3, inFunctionKey:
		d.sequence(b)
	case inX10Mouse:
		d.x10Mouse(b)
	case inReply:
		d.reply(b)
	case inPaste:
		d.paste(b)
	}
}

func (d *Decoder) reset() { d.state, d.held, d.alt, d.closing = idle, d.held[:0], false, 0 }

// restart drops what b has interrupted, and reads b afresh.
func (d *Decoder) restart(b byte) {
	d.reset()
	d.begin(b)
}

// press ends a key. An extra ESC before a key is Alt.
func (d *Decoder) press(key tea.KeyMsg) {
	if !d.alt {
		for _, key := range presses(key, false) {
			d.msgs = append(d.msgs, key)
		}
	}
	d.reset()
}

// report ends something that Alt cannot modify, so an extra ESC before it is the Esc key.
func (d *Decoder) report(msgs ...tea.Msg) {
	if d.alt {
		d.msgs = append(d.msgs, tea.KeyMsg{Type: tea.KeyEsc})
	}
	d.msgs = append(d.msgs, msgs...)
	d.reset()
}

func (d *Decoder) begin(b byte) {
	switch {
	case b == escape:
		d.state = afterEscape
	case b == '\n' && d.last == '\r':
		d.reset()
	case b < utf8.RuneSelf:
		d.press(keyOf(rune(b)))
	default:
		d.state = inCharacter
		d.character(b)
	}
}

func (d *Decoder) character(b byte) {
	if len(d.held) > 0 && utf8.RuneStart(b) {
		d.restart(b)
		return
	}
	d.held = append(d.held, b)
	if utf8.FullRune(d.held) {
		r, _ := utf8.DecodeRune(d.held)
		d.press(keyOf(r))
	}
}

func (d *Decoder) escaped(b byte) {
	switch b {
	case escape:
		d.report()
		d.state, d.alt = afterEscape, true
	case '[':
		d.state = inCSI
	case 'O':
		d.state = inSS3
	case ']', 'P', '_', '^', 'X':
		d.report()
		d.state = inReply
	default:
		d.report()
		d.alt = true
		d.begin(b)
	}
}

func (d *Decoder) sequence(b byte) {
	switch {
	case b < ' ' || b >= del:
		d.restart(b)
	case d.state == inFunctionKey:
		d.reset()
	case !d.isFinal(b):
		if len(d.held) < maxParameters {
			d.held = append(d.held, b)
		}
	case len(d.held) == maxParameters:
		d.reset()
	case d.state == inSS3:
		d.press(ss3Key(string(d.held), b))
	default:
		d.endCSI(string(d.held), b)
	}
}

// isFinal reports whether b ends the sequence. Beyond the standard, the keypad's
// Space is ESC O and a space, and rxvt ends a key with $ when Shift is held.
func (d *Decoder) isFinal(b byte) bool {
	return b >= '@' || b == ' ' && d.state == inSS3 ||
		b == '$' && len(bytes.Trim(d.held, "0123456789")) == 0
}

func (d *Decoder) endCSI(parameters string, final byte) {
	switch parameters + string(rune(final)) {
	case "I":
		d.report(tea.FocusMsg{})
	case "O":
		d.report(tea.BlurMsg{})
	case "M":
		d.state = inX10Mouse
	case "[":
		d.state = inFunctionKey
	case "200~":
		d.report()
		d.state = inPaste
	default:
		if strings.HasPrefix(parameters, "<") {
			d.report(sgrMouse(parameters[1:], final)...)
		} else {
			d.press(csiKey(parameters, final))
		}
	}
}

func (d *Decoder) x10Mouse(b byte) {
	if b != 0 && b < ' ' { // 0 stands for a position too far out to be told
		d.restart(b)
		return
	}
	d.held = append(d.held, b)
	if len(d.held) == 3 {
		d.report(mouse(int(d.held[0])-' ', int(d.held[1])-' ', int(d.held[2])-' ', false)...)
	}
}

// reply skips to the end of a reply. The usual end, ESC \, is dropped as Alt+\ is.
func (d *Decoder) reply(b byte) {
	switch {
	case d.last == escape:
		d.state = afterEscape
		d.escaped(b)
	case b == bell:
		d.reset()
	case b == ctrlC:
		d.restart(b)
	}
}

func (d *Decoder) paste(b byte) {
	if b != pasteEnd[d.closing] {
		d.keep([]byte(pasteEnd[:d.closing])...)
		d.closing = 0
	}
	if b != pasteEnd[d.closing] {
		d.keep(b)
		return
	}
	d.closing++
	if d.closing == len(pasteEnd) {
		d.endPaste()
	}
}

func (d *Decoder) keep(pasted ...byte) {
	d.held = append(d.held, pasted[:min(len(pasted), maxPaste-len(d.held))]...)
}

func (d *Decoder) endPaste() {
	if text := strings.ToValidUTF8(string(d.held), ""); text != "" {
		d.report(tea.KeyMsg{Type: tea.KeyRunes, Runes: []rune(text), Paste: true})
	}
	d.reset()
}
