package views

import (
	"fmt"
	"io"
	"slices"
	"strings"
	"testing"

	"github.com/charmbracelet/lipgloss"
	"github.com/charmbracelet/x/ansi"
	"github.com/muesli/termenv"

	"example.com/warroom/engine/stats"
	"example.com/warroom/internal/display"
	"example.com/warroom/views/draw"
	"example.com/warroom/views/layout"
)

func plainPage(width, height int) Page {
	return Page{Theme: draw.NewTheme(lipgloss.NewRenderer(io.Discard), display.Unicode, false), Width: width, Height: height}
}

// inEveryWindow runs a check on pages of many sizes, with and without a notice.
func inEveryWindow(t *testing.T, check func(*testing.T, Page)) {
	for _, size := range [][2]int{{40, 18}, {45, 30}, {70, 20}, {80, 18}, {80, 23}, {120, 20}, {80, 24}, {120, 36}, {160, 48}} {
		for _, notice := range []string{"", "Games are not being saved: the disk is full"} {
			t.Run(fmt.Sprint(size, notice != ""), func(t *testing.T) {
				page := plainPage(size[0], size[1])
				page.Notice = notice
				check(t, page)
			})
		}
	}
}

// uncut returns the text of a frame whose body must have fitted.
func uncut(t *testing.T, frame layout.Frame) string {
	t.Helper()
	text := ansi.Strip(frame.String())
	if strings.Contains(text, "more in a larger window") {
		t.Fatalf("the body is cut:\n%s", text)
	}
	return text
}

func expectCursorOn(t *testing.T, frame layout.Frame, want string) {
	t.Helper()
	x, y := frame.Cursor()
	text := uncut(t, frame)
	if got := ansi.TruncateLeft(strings.Split(text, "\n")[y], x, ""); !strings.HasPrefix(got, want) {
		t.Fatalf("the cursor is on %q, want %q:\n%s", got, want, text)
	}
}

func targetsOf(p Page, frame layout.Frame) []draw.Target {
	var targets []draw.Target
	for i := range p.Width * p.Height {
		targets = append(targets, frame.At(i%p.Width, i/p.Width))
	}
	return targets
}

func TestLongMenuFits(t *testing.T) {
	menu := Menu{Items: slices.Repeat([]MenuItem{{"Battleship", "Against the computer, or a friend here or over SSH"}}, 8), Selected: 7}
	inEveryWindow(t, func(t *testing.T, p Page) { expectCursorOn(t, p.Menu(menu), "▸ Battleship") })
}

func TestFullListsFit(t *testing.T) {
	player := &stats.Player{Name: "Ann", ShotsToWin: []int{40, 50}, Opponents: slices.Repeat([]*stats.Opponent{{Name: "Bob"}}, 9)}
	all := stats.Stats{Games: 1, Players: slices.Repeat([]*stats.Player{player}, 50)}
	inEveryWindow(t, func(t *testing.T, p Page) {
		expectCursorOn(t, p.Statistics(Statistics{Stats: all, Selected: p.StatisticsRoom() - 1}), "▸ Ann")
		rows := slices.Repeat([]SavedGameRow{{Damage: strings.Repeat("damaged ", 30)}}, p.SavedGamesRoom())
		expectCursorOn(t, p.SavedGames(SavedGames{Rows: rows, Selected: len(rows) - 1, Total: 99}), "▸ damaged")
	})
}

func TestInvitationLosesNothingOfALongLine(t *testing.T) {
	command, fingerprint := "ssh -p 2222 K7M-Q4X-TP9@2001:db8:1111:2222:3333:4444:5555:6666", "SHA256:"+strings.Repeat("x", 43)
	unbroken := strings.NewReplacer(" ", "", "\n", "")
	inEveryWindow(t, func(t *testing.T, p Page) {
		text := uncut(t, p.Invitation(Invitation{Commands: append([]string{command}, slices.Repeat([]string{"ssh other"}, 20)...), Fingerprint: fingerprint, Copied: true}))
		for _, want := range []string{command, fingerprint, "Offered"} {
			if !strings.Contains(unbroken.Replace(text), unbroken.Replace(want)) {
				t.Errorf("%q is missing:\n%s", want, text)
			}
		}
	})
}

func BenchmarkTheme(b *testing.B) {
	for _, profile := range []termenv.Profile{termenv.TrueColor, termenv.ANSI256, termenv.ANSI} {
		b.Run(profile.Name(), func(b *testing.B) {
			renderer := lipgloss.NewRenderer(io.Discard)
			renderer.SetColorProfile(profile)
			for b.Loop() {
				draw.NewTheme(renderer, display.Unicode, true)
			}
		})
	}
}
