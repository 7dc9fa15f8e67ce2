package match

import (
	"cmp"
	"errors"

	tea "github.com/charmbracelet/bubbletea"

	"example.com/warroom/engine"
	"example.com/warroom/engine/battleship"
	"example.com/warroom/engine/record"
	"example.com/warroom/model/internal/config"
	"example.com/warroom/model/internal/screen"
)

// BotForfeited is the event of a bot that broke the rules, or broke down.
const BotForfeited Event = "bot forfeited"

// Bot plays a seat through a program of the player's.
type Bot struct {
	// Report says why the bot last forfeited.
	Report string

	match   *match
	program config.Bot
	turn    programTurn
	placing screen.Token    // the request for its fleet
	idle    <-chan struct{} // closed when the latest call to the program is over
}

type botFleetMsg struct {
	asked   screen.Token
	fleet   battleship.Fleet
	forfeit error
}

func runBot(env *screen.Env, command string) (config.Bot, error) {
	if env.Bots == nil {
		return nil, errors.New("this program cannot run bots")
	}
	return env.Bots.Run(command)
}

func startWithBot(env *screen.Env, setup config.BattleshipSetup, command string) (*Seat, Opponent, error) {
	program, err := runBot(env, command)
	if err != nil {
		return nil, nil, err
	}
	setup.Names[engine.Two] = cmp.Or(setup.Names[engine.Two], program.Name())
	m, err := newMatch(env, setup.Rules, setup.First, config.Players(setup.Names, record.Bot))
	return sitWithBot(m, program, command, err)
}

// ContinueWithBot runs a command that the player has agreed to, and takes up a
// saved match against it. It may wait for the disk.
func ContinueWithBot(env *screen.Env, game config.SavedGame, command string) (*Seat, Opponent, error) {
	program, err := runBot(env, command)
	if err != nil {
		return nil, nil, err
	}
	m, err := claimMatch(env, game)
	return sitWithBot(m, program, command, err)
}

func sitWithBot(m *match, program config.Bot, command string, err error) (*Seat, Opponent, error) {
	if err != nil {
		program.Close()
		return nil, nil, err
	}
	m.saves.SetInvite(config.Invite{Bot: command})
	return m.sit(engine.One), &Bot{match: m, program: program}, nil
}

// call returns a command that talks to the program, after all earlier ones.
func (b *Bot) call(talk func(config.Bot) tea.Msg) tea.Cmd {
	before, done, program := b.idle, make(chan struct{}), b.program
	b.idle = done
	return func() tea.Msg {
		defer close(done)
		if before != nil {
			<-before
		}
		return talk(program)
	}
}

func (b *Bot) view() battleship.View {
	defer b.match.lock()()
	return b.match.game.View(computerSeat)
}

// Begin asks the bot for its fleet, unless it has one in a continued game.
func (b *Bot) Begin(seed engine.Seed) tea.Cmd {
	b.turn, b.placing = programTurn{}, screen.NewToken()
	view, asked := b.view(), b.placing
	if view.Ready[computerSeat] {
		return nil
	}
	return b.call(func(program config.Bot) tea.Msg {
		fleet, err := program.Fleet(view.Rules, seed.Branch(fleetBranch).Rand())
		return botFleetMsg{asked, fleet, err}
	})
}

// TakeTurn asks the bot for its shots.
func (b *Bot) TakeTurn() tea.Cmd {
	view, due := b.turn.start(b.match)
	if !due {
		return nil
	}
	asked := b.turn.asked
	return b.call(func(program config.Bot) tea.Msg {
		shots, err := program.Shots(view)
		return answerMsg{asked, shots, err}
	})
}

// Update implements Opponent.
func (b *Bot) Update(msg tea.Msg) tea.Cmd {
	cmd, forfeit := b.turn.update(b.match, msg)
	if placed, ok := msg.(botFleetMsg); ok && placed.asked == b.placing {
		forfeit = b.place(placed)
	}
	if forfeit != nil {
		b.forfeit(forfeit)
	}
	return cmd
}

func (b *Bot) place(placed botFleetMsg) error {
	m := b.match
	defer m.lock()()
	if placed.forfeit != nil {
		return placed.forfeit
	}
	if err := errors.Join(m.game.Arrange(computerSeat, placed.fleet), m.game.Confirm(computerSeat)); err != nil {
		return err
	}
	if m.game.Public().Firing() { // otherwise the player's next move saves it
		m.save()
		m.announce(BattleBegan)
	}
	return nil
}

// forfeit gives the game to the player. Before firing begins there is no game
// to give, and the bot can be asked again.
func (b *Bot) forfeit(reason error) {
	m := b.match
	defer m.lock()()
	if m.game.Public().Outcome.Over() {
		return
	}
	b.Report = reason.Error()
	if m.game.Resign(computerSeat) == nil {
		m.save()
	}
	m.announce(BotForfeited)
}

// GameOver tells the bot how the game ended.
func (b *Bot) GameOver() tea.Cmd {
	view := b.view()
	return b.call(func(program config.Bot) tea.Msg {
		program.GameOver(view)
		return nil
	})
}

// Close also ends the program.
func (b *Bot) Close() {
	b.turn, b.placing = programTurn{}, 0
	b.program.Close()
	b.match.close()
}
