package setup

import (
	"cmp"

	tea "github.com/charmbracelet/bubbletea"

	"example.com/warroom/engine"
	"example.com/warroom/internal/library"
	"example.com/warroom/internal/words"
	"example.com/warroom/model/screen"
)

// HostAgain is the set-up for continuing a hosted game whose address cannot be had.
type HostAgain struct {
	*screen.Form
	game   library.SavedGame
	invite library.Invite
}

// NewHostAgain returns the set-up with the game's old address and code, and why
// they would not do.
func NewHostAgain(env *screen.Env, game library.SavedGame, invite library.Invite, cause error) *HostAgain {
	invite.Listen = cmp.Or(engine.PlainText(invite.Listen), env.Settings().Listen)
	s := &HostAgain{game: game, invite: invite}
	s.Form = screen.NewForm(env, screen.FormSpec{
		Title: "BATTLESHIP", Detail: "host " + s.guestName() + " again", Button: "Host", Rows: s.rows,
	})
	s.Problem = words.Sentence(cause)
	s.FocusButton()
	return s
}

func (s *HostAgain) guestName() string { return s.game.Players[engine.Two].Name }

func listenRow(address *string) screen.Row {
	return screen.Row{
		Label: "Listen on", Text: address, Placeholder: library.DefaultListen, Columns: 50,
		Hint: "A port alone, like :2222, is open to your network.",
	}
}

func (s *HostAgain) rows() []screen.Row {
	code := screen.Row{
		Label:   "Code",
		Options: []string{cmp.Or(engine.PlainText(s.invite.Code), "a new one")},
		Choose:  func(int) {},
	}
	code.Hint = s.guestName() + " connects with the same code as before."
	if s.invite.Code == "" {
		code.Hint = "The old one was not kept, so send the new command."
	}
	return []screen.Row{listenRow(&s.invite.Listen), code}
}

// Init guards the button against the Enter that chose Continue.
func (s *HostAgain) Init() tea.Cmd {
	s.Guard.On(s.Env)
	return nil
}

// Update implements tea.Model.
func (s *HostAgain) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
	if !s.Handle(msg) {
		return s, nil
	}
	return s, s.GoTo(screen.HostAgain{
		Game:   s.game,
		Invite: library.Invite{Listen: cmp.Or(s.invite.Listen, library.DefaultListen), Code: s.invite.Code},
	})
}

// View implements tea.Model.
func (s *HostAgain) View() string { return screen.Frame(s).String() }

// Help implements screen.Screen.
func (s *HostAgain) Help() screen.Help {
	return screen.Help{Topic: "hosting again", Paragraphs: words.BattleshipRules(s.game.Rules)}
}
