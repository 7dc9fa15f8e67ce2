package model_test

import (
	"io"
	"math/rand/v2"
	"slices"
	"testing"
	"testing/synctest"
	"time"

	tea "github.com/charmbracelet/bubbletea"

	"example.com/warroom/engine/battleship"
	"example.com/warroom/internal/play/match"
	"example.com/warroom/internal/play/player"
	"example.com/warroom/model"
	"example.com/warroom/model/apptest"
	"example.com/warroom/model/screen"
)

// slowBot reports each call as it ends, and holds up the end of a game until resume is closed.
type slowBot struct {
	calls  chan string
	resume chan struct{}
}

func (b slowBot) Run(string) (player.Bot, error) { return b, nil }

func (slowBot) Name() string { return "slow" }
func (slowBot) Close()       {}
func (slowBot) Meet(string)  {}

func (b slowBot) Fleet(rules battleship.Rules, rng *rand.Rand) (battleship.Fleet, error) {
	b.calls <- "fleet"
	return rules.Scatter(rng, nil), nil
}

func (slowBot) Shots(battleship.View) ([]battleship.Square, error) {
	return []battleship.Square{0}, nil
}

func (b slowBot) GameOver(battleship.View) {
	<-b.resume
	b.calls <- "game over"
}

// A real program runs the commands here, so that they overlap. Its clock is synctest's.
func TestABotHearsTheEndOfOneGameBeforeTheNextBegins(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		bot := slowBot{calls: make(chan string, 10), resume: make(chan struct{})}
		config := apptest.Bare()
		config.Bots = bot
		app, err := model.New(config, screen.NewBattleship{Setup: match.Setup{Opponent: "bot:slow", Rules: battleship.Classic()}})
		if err != nil {
			t.Fatal(err)
		}
		program := tea.NewProgram(app, tea.WithInput(nil), tea.WithOutput(io.Discard), tea.WithoutRenderer(), tea.WithoutSignalHandler())
		go func() {
			if _, err := program.Run(); err != nil {
				t.Error(err)
			}
		}()
		letter := func(r rune) tea.KeyMsg { return tea.KeyMsg{Type: tea.KeyRunes, Runes: []rune{r}} }
		scatter, confirm, resign, yes := letter('s'), tea.KeyMsg{Type: tea.KeyEnter}, letter('x'), letter('y')
		for _, key := range []tea.KeyMsg{scatter, confirm, resign, yes, yes} { // the last plays again
			program.Send(key)
			time.Sleep(2 * time.Second)
		}
		close(bot.resume)
		synctest.Wait()
		if got, want := []string{<-bot.calls, <-bot.calls, <-bot.calls}, []string{"fleet", "game over", "fleet"}; !slices.Equal(got, want) {
			t.Errorf("the bot was asked %q, want %q", got, want)
		}
		program.Send(tea.KeyMsg{Type: tea.KeyCtrlC})
		program.Wait()
		time.Sleep(time.Minute) // for the last ticks to end
	})
}
