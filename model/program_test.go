package model_test

import (
	"bytes"
	"context"
	"io"
	"os/exec"
	"regexp"
	"strings"
	"testing"
	"time"

	tea "github.com/charmbracelet/bubbletea"
	"github.com/charmbracelet/x/ansi"

	"example.com/warroom/engine"
	"example.com/warroom/internal/library"
	"example.com/warroom/internal/play/match"
	"example.com/warroom/model/apptest"
	"example.com/warroom/model/battleship"
	"example.com/warroom/model/menu"
	"example.com/warroom/model/screen"
	"example.com/warroom/model/war"
)

// step is a message to send once the screen shows some text.
type step struct {
	after string
	send  tea.Msg
}

// script is a screen that sends itself each step's message when that is due.
type script struct {
	tea.Model
	steps []step
}

func (s *script) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
	var cmd tea.Cmd
	s.Model, cmd = s.Model.Update(msg)
	if len(s.steps) == 0 || s.Model.(screen.Screen).HoldsInput(nil) || !strings.Contains(ansi.Strip(s.View()), s.steps[0].after) {
		return s, cmd
	}
	next := s.steps[0].send
	s.steps = s.steps[1:]
	return s, tea.Batch(cmd, func() tea.Msg { return next })
}

// playAlone follows the steps on a screen that runs under a plain Bubble Tea program, with no app.
func playAlone(t *testing.T, open func(*screen.Env) tea.Model, steps ...step) {
	t.Helper()
	config := apptest.Bare()
	config.Clock = screen.WallClock{Done: t.Context().Done()}
	ctx, stop := context.WithTimeout(t.Context(), time.Minute)
	defer stop()
	s := &script{open(screen.NewEnv(config)), steps}
	program := tea.NewProgram(s, tea.WithContext(ctx), tea.WithInput(nil), tea.WithOutput(io.Discard))
	go program.Send(tea.WindowSizeMsg{Width: 100, Height: 30})
	if _, err := program.Run(); err != nil {
		t.Fatalf("%v, waiting for %q:\n%s", err, s.steps[0].after, s.View())
	}
}

func letter(r rune) tea.KeyMsg { return tea.KeyMsg{Type: tea.KeyRunes, Runes: []rune{r}} }

var enter = tea.KeyMsg{Type: tea.KeyEnter}

func TestTheMenuRunsUnderAPlainProgram(t *testing.T) {
	playAlone(t, func(env *screen.Env) tea.Model { return menu.Load(env, library.None, screen.ToMenu{}) },
		step{"▸ Battleship", tea.KeyMsg{Type: tea.KeyDown}},
		step{"▸ War", tea.WindowSizeMsg{Width: 30, Height: 10}},
		step{"too small", tea.QuitMsg{}})
}

func TestBattleshipRunsUnderAPlainProgram(t *testing.T) {
	opener := match.Opener{
		Context: t.Context(), Library: library.None, Now: time.Now, Seeds: engine.Seed(1).Branch, Run: screen.WallClock{}.Go,
	}
	m, err := opener.Start(match.Setup{Names: [2]string{"Ann"}, Opponent: library.Easy})
	if err != nil {
		t.Fatal(err)
	}
	playAlone(t, func(env *screen.Env) tea.Model { return battleship.New(env, battleship.Options{Seat: m.Seat}) },
		step{"horizontal", letter('r')},
		step{"vertical", enter},
		step{"place your Battleship", letter('s')},
		step{"Press Enter to confirm", enter},
		step{"take your shot", enter},
		step{"Computer fired at", tea.QuitMsg{}})
}

func TestWarRunsUnderAPlainProgram(t *testing.T) {
	open := func(env *screen.Env) tea.Model {
		m, err := war.New(env, library.None, screen.WarSetup{Names: apptest.AnnAndBob})
		if err != nil {
			t.Fatal(err)
		}
		return m
	}
	playAlone(t, open, step{"Shuffling deck", enter}, step{"round 1", letter('e')}, step{"Play again", tea.QuitMsg{}})
}

func TestTheTwoGamesImportNothingOfTheClub(t *testing.T) {
	imports, err := exec.Command("go", "list", "-deps", "./battleship", "./war").Output()
	if err != nil || !bytes.Contains(imports, []byte("warroom/internal/play/table")) {
		t.Fatal(err, string(imports))
	}
	if found := regexp.MustCompile(`warroom/\S*(club|tournament)\S*`).FindAll(imports, -1); found != nil {
		t.Errorf("they import %s", found)
	}
}
