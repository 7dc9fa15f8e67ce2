//go:build unix

package e2e

import (
	"strings"
	"syscall"
	"testing"
	"unicode"

	"github.com/charmbracelet/x/ansi"
	"github.com/charmbracelet/x/vt"

	"example.com/warroom/engine"
	"example.com/warroom/engine/battleship"
	"example.com/warroom/engine/record"
	"example.com/warroom/internal/daily"
	"example.com/warroom/internal/library/store"
)

func TestQuittingLeavesACleanScreenWhereThereIsNoAlternateOne(t *testing.T) {
	t.Parallel()
	s := warroom(t, t.TempDir(), "")
	s.see("Battleship")
	s.send("q")
	s.exitCode()
	plain := vt.NewEmulator(80, 24)
	_, _ = plain.WriteString(strings.NewReplacer("\x1b[?1049h", "", "\x1b[?1049l", "").Replace(s.received()))
	if left := strings.TrimSpace(plain.String()); left != "" || plain.CursorPosition().Y != 0 {
		t.Errorf("the prompt lands at %v in:\n%s", plain.CursorPosition(), left)
	}
}

// homeWithADailySea returns a home in which Zoë has finished the sea of 2000-01-01.
func homeWithADailySea(t *testing.T) string {
	home, fleet := t.TempDir(), daily.Fleet("2000-01-01")
	moves := &record.Battleship{Rules: battleship.Classic(), Daily: "2000-01-01", Fleets: [2]battleship.Fleet{engine.Two: fleet}, Confirmed: [2]bool{true, true}}
	for _, ship := range fleet {
		for _, square := range ship.Squares() {
			moves.Volleys = append(moves.Volleys, []battleship.Square{square})
		}
	}
	library := store.Open(home)
	players := [2]record.Player{{Name: "Zoë", Kind: record.Person}, {Name: "Nobody", Kind: record.Nobody}}
	library.Save("daily", record.Record{Header: record.Header{Players: players}, Battleship: moves})
	if err := library.Close(); err != nil {
		t.Fatal(err)
	}
	return home
}

func TestWhatIsPrintedIsASCIIWhenAsked(t *testing.T) {
	t.Parallel()
	home := homeWithADailySea(t)
	for _, c := range []struct{ locale, args, want string }{
		{"C", "daily --share --date 2000-01-01", "XXXX%"},
		{"C.UTF-8", "daily --share --date 2000-01-01 --ascii", "XXXX%"},
		{"C.UTF-8", "arena easy random --games 1 --ascii", "+/- "},
		{"C", "arena easy random --games 1", "+/- "},
		{"C", "simulate war --games 10", "+/- "},
		{"C", "simulate battleship --shooter easy --games 10", "####"},
		{"C", "simulate war --games 100000000", "::::"}, // the progress bar
		{"C", "stats", "Zoe"},
		{"C", "replay Zoë.json", "Zoe.json"},
		{"C", "--help", "for more information"},
	} {
		cmd := command(home, binary, strings.Fields(c.args)...)
		cmd.Env = append(cmd.Env, "LC_ALL="+c.locale)
		s := start(t, cmd)
		isWide := func(r rune) bool { return r > unicode.MaxASCII }
		s.until(c.want, func() bool {
			return strings.Contains(ansi.Strip(s.received()), c.want) || strings.ContainsFunc(s.received(), isWide)
		})
		s.signal(syscall.SIGTERM)
		if s.exitCode(); strings.ContainsFunc(s.received(), isWide) {
			t.Errorf("%s under %s: %q", c.args, c.locale, s.received())
		}
	}
}

func TestALineCanBeCorrectedInPlainMode(t *testing.T) {
	t.Parallel()
	s := warroom(t, t.TempDir(), "daily --plain")
	s.see("take your shot")
	s.send("b8\x1b[D\x7fc" + enter)
	s.see("fired at C8")
	s.send(ctrlC)
	if code := s.exitCode(); code != 0 {
		t.Errorf("exit code %d", code)
	}
}

func TestCtrlCInPlainModeDoesNotWaitBehindLinesTypedAhead(t *testing.T) {
	t.Parallel()
	s := start(t, command(t.TempDir(), binary, "battleship", "--plain", "--vs", "bot:sleep 60"))
	s.see("place your Carrier")
	s.send("scatter\rready\ra1\ra2\ra3\r")
	s.see("Type ready to confirm")
	s.send(ctrlC)
	if s.exitCode(); strings.Contains(s.received(), "answer") { // as the bot's forfeit would, ten seconds on
		t.Errorf("it waited for the bot:\n%s", s.text())
	}
}
