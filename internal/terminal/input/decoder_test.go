package input

import (
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"

	tea "github.com/charmbracelet/bubbletea"
)

// pause stands, in a test's input, for a silence longer than any timeout.
const pause = "…"

var decodings = map[string]struct{ sent, want string }{
	"letters":                    {"jk José 李", "j k space J o s é space 李"},
	"control keys":               {"\r\t\x7f\x08\x03\x0c\n\x00", "enter tab backspace backspace ctrl+c ctrl+l enter"},
	"CR LF":                      {"\r\n\r\n\r\r\x00", "enter enter enter enter"},
	"arrows":                     {"\x1b[A\x1bOB\x1b[1;2C\x1b[1;5D\x1bO5C\x1b[Z", "up down shift+right ctrl+left ctrl+right shift+tab"},
	"keypad digits":              {"\x1bOp\x1bOq\x1bOr\x1bOs\x1bOt\x1bOu\x1bOv\x1bOw\x1bOx\x1bOy", "0 1 2 3 4 5 6 7 8 9"},
	"keypad signs":               {"\x1bOj\x1bOk\x1bOl\x1bOm\x1bOn\x1bOo\x1bOX\x1bOM\x1bOI\x1bO ", "* + , - . / = enter tab space"},
	"Home":                       {"\x1b[H\x1bOH\x1b[1~\x1b[7~", "home home home home"},
	"End":                        {"\x1b[F\x1bOF\x1b[4~\x1b[8~", "end end end end"},
	"editing keys":               {"\x1b[3~\x1b[5~\x1b[6~", "delete pgup pgdown"},
	"function keys":              {"\x1bOP\x1b[15~\x1b[[A\x1b[1;2Q\x1bOE\x1b[3$\x1b[3^j", "j"},
	"kitty":                      {"\x1b[27u\x1b[13u\x1b[99;5u\x1b[98;2u\x1b[9;2u\x1b[57406;129u\x1b[57414u\x1b[57419u", "esc enter ctrl+c B shift+tab 7 enter up"},
	"kitty, not presses":         {"\x1b[13;1:3u\x1b[1;1:3A\x1b[57441;2u\x1b[113;3u\x1b[113;9u\x1b[?1u\x1b[u", ""},
	"modifyOtherKeys":            {"\x1b[27;5;99~\x1b[27;2;13~\x1b[27;3;113~\x1b[27~", "ctrl+c enter"},
	"Alt and a key":              {"\x1bb\x1bq\x1b\r\n\x1b\x7f\x1b \x1bй", ""},
	"Alt and a sequence":         {"\x1b[1;3C\x1b[1;9C\x1b\x1b[C\x1b\x1bOq\x1b[3;3~\x1bO3M", ""},
	"Alt and an introducer":      {"\x1b[…a\x1bO…b\x1b]…c\x1bP…d", "a b c d"},
	"Esc":                        {"\x1b…j\x1b\x1b…\x1b\x1b\x1b", "esc j esc esc esc esc esc"},
	"Esc and a report":           {"\x1b\x1b[<35;5;6M\x1b\x1b[M !!\x1b\x1b[O", "esc motion@4,5 esc left-press@0,0 esc blur"},
	"focus and a click":          {"\x1b[I\x1b[<0;5;6M\x1b[<0;5;6m", "focus left-press@4,5 left-release@4,5"},
	"other buttons":              {"\x1b[<2;1;1M\x1b[<65;1;1M\x1b[<32;1;1M\x1b[M#!!", "right-press@0,0 wheel-down@0,0 left-motion@0,0 release@0,0"},
	"malformed clicks":           {"\x1b[<0;5M\x1b[<0;;M\x1b[<0;-1;5M\x1b[<0;0;0M\x1b[<0;99999999999;1M\x1b[<256;1;1M\x1b[M \x00q", ""},
	"replies":                    {"\x1b[?62;4c\x1b[12;40R\x1b[?2026;2$y\x1b]11;rgb:0/0/0\a\x1bP>|q\r\x1b\\\x1b_Gq\x1b\\j", "j"},
	"cut short by a pause":       {"\x1b[1;…\x1b[<0;5…\x1b[M …\x1b\x1b[…\x1b]11;q\x1b…\xe4\xb8…j", "j"},
	"cut short by a key":         {"\x1b[1;\x1b[A\x1b[\x03\x1b]q\x03\x1bPq\x1b[B\x1b[M\x03", "up ctrl+c ctrl+c down ctrl+c"},
	"endless parameters":         {"\x1b[" + strings.Repeat("0", 500) + "1Aj", "j"},
	"invalid UTF-8":              {"\xffa\xe4\xb8b\x80\xc0\xaf\xed\xa0\x80\xc2\x85\xe4李", "a b 李"},
	"paste":                      {"\x1b[200~b7\r\x1b[2\x03\x1b\x1b[201~j", "[b7\r\x1b[2\x03\x1b] j"},
	"empty paste":                {"\x1b[200~\x1b[201~", ""},
	"long paste":                 {"\x1b[200~" + strings.Repeat("x", 2*maxPaste) + "\x1b[201~j", "[" + strings.Repeat("x", maxPaste) + "] j"},
	"paste with no end":          {"\x1b[200~abc…\x03", "[abc] ctrl+c"},
	"paste with a late end":      {"\x1b[200~abc…\x1b[201~j", "[abc] j"},
	"Ctrl+C in an unended paste": {"\x1b[200~abc\x03", "ctrl+c"},
}

// decode reads sent in pieces of the given size.
func decode(sent string, size int) (msgs []tea.Msg) {
	var d Decoder
	for burst := range strings.SplitSeq(sent, pause) {
		for piece := range slices.Chunk([]byte(burst), size) {
			msgs = append(msgs, d.Decode(piece)...)
		}
		if d.Timeout() > 0 {
			msgs = append(msgs, d.Flush()...)
		}
	}
	return msgs
}

func describe[M any](msgs []M) string {
	var words []string
	for _, msg := range msgs {
		switch msg := tea.Msg(msg).(type) {
		case tea.KeyMsg:
			word := msg.String()
			if msg.Type == tea.KeySpace {
				word = "space"
			}
			words = append(words, word)
		case tea.MouseMsg:
			words = append(words, fmt.Sprintf("%s@%d,%d", strings.ReplaceAll(msg.String(), " ", "-"), msg.X, msg.Y))
		case tea.FocusMsg:
			words = append(words, "focus")
		case tea.BlurMsg:
			words = append(words, "blur")
		}
	}
	return strings.Join(words, " ")
}

func TestBytesBecomeWhatWasMeant(t *testing.T) {
	for name, c := range decodings {
		for _, size := range []int{1, 2, 3, 4096} {
			if got := describe(decode(c.sent, size)); got != c.want {
				t.Errorf("%s, %d bytes a read: got %q, want %q", name, size, got, c.want)
			}
		}
	}
}

func TestAWheelTurnedInMotionIsAPress(t *testing.T) {
	want := []tea.Msg{tea.MouseMsg{Button: tea.MouseButtonWheelDown, Action: tea.MouseActionPress}}
	if got := decode("\x1b[<97;1;1M", 1); !reflect.DeepEqual(got, want) {
		t.Errorf("got %#v", got)
	}
}

func FuzzDecoder(f *testing.F) {
	for _, c := range decodings {
		f.Add(c.sent, uint8(0))
	}
	f.Fuzz(func(t *testing.T, sent string, size uint8) {
		whole := decode(sent, len(sent)+1)
		if split := decode(sent, int(size)+1); !reflect.DeepEqual(split, whole) {
			t.Errorf("split %q, whole %q", describe(split), describe(whole))
		}
		for _, msg := range whole {
			if key, ok := msg.(tea.KeyMsg); ok && !reflect.DeepEqual(Presses(key), []tea.KeyMsg{key}) {
				t.Errorf("%#v is not one press", key)
			}
		}
		if got, want := describe(decode(sent+pause+"\x03", 1)), strings.TrimPrefix(describe(whole)+" ctrl+c", " "); got != want {
			t.Errorf("with Ctrl+C after a pause: got %q, want %q", got, want)
		}

		// Whatever a reply says, and wherever it is cut, it presses nothing.
		body := strings.NewReplacer("\x1b", "", "\a", "", "\x03", "", "\xe2", "").Replace(sent)
		reply := "\x1b]" + body + "\x1b\\"
		if msgs := decode(reply[:min(int(size)+2, len(reply))], 1); len(msgs) > 0 {
			t.Errorf("a reply spilt %q", describe(msgs))
		}
	})
}
