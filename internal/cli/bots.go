package cli

import (
	"sync"

	"example.com/warroom/internal/arena/bot"
	"example.com/warroom/internal/play/player"
)

// botRunner is a player.BotRunner whose bots all end before warroom does.
type botRunner struct {
	mu   sync.Mutex
	bots []*bot.Bot
}

// runningBot is a bot whose Close does not wait.
type runningBot struct{ *bot.Bot }

func (b runningBot) Close() { go b.Bot.Close() }

// Run implements player.BotRunner.
func (r *botRunner) Run(command string) (player.Bot, error) {
	program, err := bot.New(command, bot.DefaultMoveTime)
	if err != nil {
		return nil, err
	}
	r.mu.Lock()
	defer r.mu.Unlock()
	r.bots = append(r.bots, program)
	return runningBot{program}, nil
}

func (r *botRunner) stopAll() {
	r.mu.Lock()
	defer r.mu.Unlock()
	for _, program := range r.bots {
		program.Close()
	}
}
