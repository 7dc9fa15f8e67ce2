package replay_test

import (
	"testing"

	tea "github.com/charmbracelet/bubbletea"

	"example.com/warroom/internal/play/match"
	"example.com/warroom/model/apptest"
	"example.com/warroom/model/screen"
)

// answers runs a command, and returns the messages that come of it.
func answers(cmd tea.Cmd) (all []tea.Msg) {
	if cmd == nil {
		return nil
	}
	switch msg := cmd().(type) {
	case nil:
	case tea.BatchMsg:
		for _, cmd := range msg {
			all = append(all, answers(cmd)...)
		}
	default:
		all = append(all, msg)
	}
	return all
}

func TestAReviewEndsWithItsScreen(t *testing.T) {
	for name, c := range map[string]struct {
		leave   func(p *apptest.Player)
		answers int
	}{
		"staying":          {func(*apptest.Player) {}, 1},
		"back to the game": {func(p *apptest.Player) { p.Press("esc") }, 0},
		"closing the app":  {func(p *apptest.Player) { p.App.(interface{ Close() }).Close() }, 0},
	} {
		p := apptest.Play(t, apptest.BattleshipOf(match.Setup{Names: [2]string{"Ann", "Bob"}}), apptest.Still)
		p.ToAnnsWin()
		p.Press(".")
		_, review := p.App.Update(tea.KeyMsg{Type: tea.KeyRunes, Runes: []rune("r")})
		c.leave(p)
		if got := len(answers(review)); got != c.answers {
			t.Errorf("%s: %d answers, want %d", name, got, c.answers)
		}
	}
}

func TestTheSearchForPracticeEndsWithItsScreen(t *testing.T) {
	for keys, want := range map[string]int{"": 1, "esc": 0} {
		p := apptest.Play(t, screen.ToMenu{}, saved(t, tinyGame(t, wanders, againstEasy)).Use)
		p.Expect("Practice")
		p.Press("down down down down down")
		_, open := p.App.Update(tea.KeyMsg{Type: tea.KeyEnter})
		var search tea.Cmd
		for _, msg := range answers(open) {
			_, cmd := p.App.Update(msg)
			search = tea.Batch(search, cmd)
		}
		p.Expect("Looking through your games")
		p.Press(keys)
		if got := len(answers(search)); got != want {
			t.Errorf("after %q: %d answers, want %d", keys, got, want)
		}
	}
}
