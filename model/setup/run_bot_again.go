package setup

import (
	"errors"
	"strings"

	"github.com/charmbracelet/bubbles/key"
	tea "github.com/charmbracelet/bubbletea"
	"github.com/rivo/uniseg"

	"example.com/warroom/engine"
	"example.com/warroom/internal/library"
	"example.com/warroom/internal/words"
	"example.com/warroom/model/screen"
)

// RunBotAgain shows a bot's command, and asks before running it to continue a
// game. Nothing on disk can make a command run unseen.
type RunBotAgain struct {
	*screen.Form
	run     func(command string) (screen.Screen, error) // opens the game
	command string
	answer  bool // whether to run it
}

// maxCommand is the most columns of a command that every window shows in full.
const maxCommand = 120

// NewRunBotAgain returns the question, with the game's old command if it was
// kept on this machine. It may wait for the disk.
func NewRunBotAgain(env *screen.Env, kept library.Library, id library.GameID, run func(string) (screen.Screen, error)) *RunBotAgain {
	invite, err := kept.Invite(id)
	s := &RunBotAgain{run: run, command: engine.PlainText(invite.Bot)}
	if uniseg.StringWidth(s.command) > maxCommand {
		s.command, err = "", errors.New("the old command is too long to show: type a shorter one")
	}
	s.Form = screen.NewForm(env, screen.FormSpec{
		Title: "BATTLESHIP", Detail: "run the bot again?", Button: "Go on", Rows: s.rows,
	})
	s.Problem = words.Sentence(err)
	return s
}

func (s *RunBotAgain) rows() []screen.Row {
	command := screen.Row{Label: "Command", Text: &s.command, Placeholder: "python3 bot.py", Columns: maxCommand}
	if s.command == "" {
		command.Hint = "A saved game never holds a command, so type it."
	}
	hint := "It runs with your rights: " + s.command
	question := screen.ChoiceRow("Run it?", hint, &s.answer, []bool{false, true}, "no", "yes")
	return []screen.Row{question, command}
}

// Update implements tea.Model.
func (s *RunBotAgain) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
	yes := screen.Pressed(msg, keyRun) && !s.Typing()
	submitted := yes || s.Handle(msg)
	switch {
	case !submitted:
	case strings.TrimSpace(s.command) == "":
		s.Problem = "Type the bot's command first."
	case yes || s.answer:
		command := s.command
		return s, s.GoTo(screen.Open(func() (screen.Screen, error) { return s.run(command) }))
	default:
		s.Problem = "Press y to run the bot, or Esc for the menu."
	}
	return s, nil
}

// View implements tea.Model.
func (s *RunBotAgain) View() string { return screen.Frame(s).String() }

var keyRun = screen.Bind("y", "run it", "y")

// Keys implements screen.Screen.
func (s *RunBotAgain) Keys() screen.KeyMap {
	keys := s.Form.Keys()
	if !s.Typing() {
		keys.Short = []key.Binding{keyRun, screen.Hint("↑↓", "move"), s.Env.Back, screen.KeyHelp}
	}
	return keys
}

// Help implements screen.Screen.
func (*RunBotAgain) Help() screen.Help {
	return screen.Help{Topic: "bots", Paragraphs: []string{
		"This game is against a bot, which is a program on this machine. " +
			"It runs with your rights and no sandbox, so run only one that you trust.",
	}}
}
