package terminal

import (
	"bytes"
	"context"
	"errors"
	"io"
	"slices"
	"strings"
	"testing"
	"time"

	tea "github.com/charmbracelet/bubbletea"
	"github.com/muesli/termenv"
)

// packets is a source whose data arrives in the given pieces.
type packets []string

// ready takes an empty piece for a pause longer than anybody waits.
func (p *packets) ready(time.Duration) bool { return len(*p) > 0 && (*p)[0] != "" }

func (p *packets) Read(buf []byte) (int, error) {
	if len(*p) == 0 {
		return 0, io.EOF
	}
	n := copy(buf, (*p)[0])
	(*p)[0] = (*p)[0][n:]
	if (*p)[0] == "" {
		*p = (*p)[1:]
	}
	return n, nil
}

// recorder notes its input until it sees a full stop.
type recorder struct {
	heard *[]string
	onKey tea.Cmd
}

func (recorder) Init() tea.Cmd { return nil }
func (recorder) View() string  { return "" }

func (r recorder) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
	switch msg := msg.(type) {
	case tea.KeyMsg:
		if msg.String() == "." {
			return r, tea.Quit
		}
		*r.heard = append(*r.heard, msg.String())
		return r, r.onKey
	case tea.FocusMsg:
		*r.heard = append(*r.heard, "focus")
	case tea.MouseMsg:
		*r.heard = append(*r.heard, msg.String())
	}
	return r, nil
}

func runOn(t *testing.T, model tea.Model, input packets) (string, error) {
	ctx, cancel := context.WithTimeout(t.Context(), time.Minute)
	defer cancel()
	var screen bytes.Buffer
	err := newProgram(ctx, model, &sequenceReader{source: &input}, &screen).run(windowSize(0, 0))
	return screen.String(), err
}

func TestEachKeyArrivesOnceAndWhole(t *testing.T) {
	for name, c := range map[string]struct {
		input packets
		want  []string
	}{
		"letters in one read":  {packets{"jjjup."}, []string{"j", "j", "j", "u", "p"}},
		"split arrow":          {packets{"\x1b", "[", "A."}, []string{"up"}},
		"split SS3 arrow":      {packets{"\x1bO", "B."}, []string{"down"}},
		"split character":      {packets{"\xe4\xb8", "\x80."}, []string{"一"}},
		"split click":          {packets{"\x1b[<0;5", ";5M\x1b[<0;5;5m."}, []string{"left press", "left release"}},
		"split X10 click":      {packets{"\x1b[M ", "!!."}, []string{"left press"}},
		"256 letters":          {packets{strings.Repeat("j", 255) + "."}, slices.Repeat([]string{"j"}, 255)},
		"1000 arrows":          {packets{strings.Repeat("\x1b[C", 1000) + "."}, slices.Repeat([]string{"right"}, 1000)},
		"line feed, backspace": {packets{"\n\x08."}, []string{"enter", "backspace"}},
		"Esc, then a letter":   {packets{"\x1b", "", "j."}, []string{"esc", "j"}},
		"Alt and a letter":     {packets{"\x1bj."}, nil},
		"a name":               {packets{"é 李."}, []string{"é", " ", "李"}},
		"focus and a click":    {packets{"\x1b[I\x1b[<0;5;5M."}, []string{"focus", "left press"}},
		"Esc and the mouse":    {packets{"\x1b\x1b\x1b[<35;5;5M."}, []string{"esc", "esc", "motion"}},
		"paste":                {packets{"\x1b[200~a", "b\x1b[20", "1~."}, []string{"[ab]"}},
		"paste with no end":    {packets{"\x1b[200~ab", "", "j."}, []string{"[ab]", "j"}},
	} {
		var heard []string
		if _, err := runOn(t, recorder{heard: &heard}, c.input); err != nil || !slices.Equal(heard, c.want) {
			t.Errorf("%s: heard %.200q, %v", name, heard, err)
		}
	}
}

func TestAResizeOnWindowsTakesTheWindowsSize(t *testing.T) {
	buffer, window := tea.WindowSizeMsg{Width: 120, Height: 9001}, tea.WindowSizeMsg{Width: 120, Height: 30}
	var failure error
	filter := measuring(func() (int, int, error) { return window.Width, window.Height, failure })
	if got := filter(nil, buffer); got != window {
		t.Errorf("the size is %v", got)
	}
	if got := filter(nil, tea.FocusMsg{}); got != (tea.FocusMsg{}) {
		t.Errorf("another message became %v", got)
	}
	failure = errors.New("no console")
	if got := filter(nil, buffer); got != buffer {
		t.Errorf("with nothing to measure, the size is %v", got)
	}
}

func TestAPanicInACommandRestoresTheTerminal(t *testing.T) {
	boom := func() tea.Msg { panic("expected by this test") }
	screen, err := runOn(t, recorder{heard: new([]string), onKey: tea.Batch(boom, boom)}, packets{"x"})
	if !errors.Is(err, tea.ErrProgramPanic) || !strings.Contains(err.Error(), "terminal_test.go") {
		t.Errorf("the report does not say what and where: %v", err)
	}
	for _, restore := range []string{"\x1b[?1049l", "\x1b[?1003l", "\x1b[?25h"} {
		if !strings.Contains(screen, restore) {
			t.Errorf("no %q in %q", restore, screen)
		}
	}
}

func TestColourTerminalsGetColour(t *testing.T) {
	for environment, want := range map[string]termenv.Profile{
		"TERM=screen":                 termenv.ANSI,
		"TERM=tmux":                   termenv.ANSI256,
		"TERM=foot":                   termenv.TrueColor,
		"TERM=xterm-256color CI=true": termenv.ANSI256,
		"TERM=xterm-256color COLORTERM=truecolor":   termenv.TrueColor,
		"TERM=xterm-256color NO_COLOR=1":            termenv.Ascii,
		"TERM=screen COLORTERM=truecolor STY=1.pts": termenv.ANSI256,
		"TERM=vt100": termenv.Ascii,
	} {
		getenv := func(name string) string {
			_, after, _ := strings.Cut(" "+environment, " "+name+"=")
			value, _, _ := strings.Cut(after, " ")
			return value
		}
		if got := NewRenderer(getenv).ColorProfile(); got != want {
			t.Errorf("%s: profile %v, want %v", environment, got, want)
		}
	}
}
