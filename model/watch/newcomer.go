package watch

import (
	"github.com/charmbracelet/bubbles/key"
	tea "github.com/charmbracelet/bubbletea"

	"example.com/warroom/engine"
	"example.com/warroom/internal/remote/guest"
	"example.com/warroom/model/screen"
	"example.com/warroom/views"
	"example.com/warroom/views/layout"
)

var choiceKeys = struct{ watch, take key.Binding }{
	watch: screen.Bind("enter", "watch", "enter", " ", "w"),
	take:  screen.Bind("t", "take the seat", "t"),
}

// Ways opens the screens that a Choice can lead to.
type Ways struct {
	Watch    func() screen.Screen
	Sit      func() screen.Screen // in place of a guest whose line is dead
	TakeSeat func() screen.Screen // from a guest who is playing
}

// Choice asks somebody who finds the guest's seat taken whether to watch or to
// take it. If the guest does not answer a ping, it gives them the seat unasked.
type Choice struct {
	screen.Base
	names    [2]string
	newcomer guest.Newcomer
	ways     Ways

	ping    screen.Request[bool]
	guard   screen.KeyRepeatGuard
	problem string
}

// NewChoice returns the question for a newcomer to a game between the named players.
func NewChoice(env *screen.Env, names [2]string, newcomer guest.Newcomer, ways Ways) *Choice {
	return &Choice{Base: screen.Base{Env: env}, names: names, newcomer: newcomer, ways: ways}
}

// Init guards the question against the Enter that ran ssh, and pings the guest.
func (c *Choice) Init() tea.Cmd {
	c.guard.On(c.Env)
	return c.ping.Ask(c.newcomer.GuestAnswers)
}

// Update implements tea.Model.
func (c *Choice) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
	c.Resize(msg)
	if answers, ok := c.ping.Answer(msg); ok && !answers && c.newcomer.ReplaceGuest() {
		return c, c.GoTo(screen.Opened(c.ways.Sit()))
	}
	switch {
	case screen.Pressed(msg, choiceKeys.watch), screen.ClickedItem(msg, 0):
		if c.problem = c.guard.Refusal(c.Env, msg); c.problem == "" {
			return c, c.GoTo(screen.Opened(c.ways.Watch()))
		}
	case screen.Pressed(msg, choiceKeys.take), screen.ClickedItem(msg, 1):
		seated := c.ways.TakeSeat() // first, so that the seat is never seen to be empty
		c.newcomer.TakeSeat()
		return c, c.GoTo(screen.Opened(seated))
	}
	return c, nil
}

// View implements tea.Model.
func (c *Choice) View() string { return screen.Frame(c).String() }

// Draw implements screen.Screen.
func (c *Choice) Draw(page views.Page) layout.Frame {
	host, seated := c.names[engine.One], c.names[engine.Two]
	page.Notice = c.problem
	return page.Question(views.Question{
		Title:   seated + " is playing " + host,
		Text:    "You can watch. Taking the seat disconnects " + seated + ", and both players are told.",
		Buttons: []layout.Button{{Label: "Watch", Key: "enter"}, {Label: "Take seat", Key: "t"}},
	})
}

// Keys implements screen.Screen.
func (c *Choice) Keys() screen.KeyMap {
	keys := []key.Binding{choiceKeys.watch, choiceKeys.take, c.Env.Back}
	return screen.KeyMap{Short: keys, Full: keys}
}

// Help implements screen.Screen.
func (*Choice) Help() screen.Help {
	return screen.Help{Topic: "joining", Paragraphs: []string{
		"Somebody has connected with this code already.",
		"A watcher sees every shot, and both fleets once the game is over. Take the seat if it is yours.",
	}}
}
