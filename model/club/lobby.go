package club

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/charmbracelet/bubbles/key"
	tea "github.com/charmbracelet/bubbletea"

	"example.com/warroom/internal/club/membership"
	"example.com/warroom/internal/library"
	"example.com/warroom/internal/words"
	"example.com/warroom/model/screen"
	"example.com/warroom/views"
	"example.com/warroom/views/draw"
	"example.com/warroom/views/layout"
)

var keyCancel = screen.Bind("d", "decline", "d", "delete")

// Lobby is a member's home.
type Lobby struct {
	screen.Base
	visit *Visit

	club       follower[reading]
	cancelling screen.Request[error] // on success the club signals a change, which refreshes the rows
	marking    screen.Request[error] // if it fails, the news is only shown again on the next visit
	away       awayNews              // is copied to the visit only in the main loop

	practice screen.PracticeOffer
	actions  []row
	last     reading
	aging    screen.Timer // runs until a row's time left is out of date

	view    views.Lobby
	rows    []row
	problem string
}

// reading is what the club says at one moment.
type reading struct {
	membership.Lobby
	latest *library.SavedGame // the member's own game to continue
	err    error
}

// cancelMsg says that the member has agreed to decline or withdraw a challenge.
type cancelMsg membership.GameNumber

// loadLobby returns the lobby, which follows the club until it is closed. It may wait for the database.
func (v *Visit) loadLobby(to screen.ToMenu) *Lobby {
	m := &Lobby{
		Base: screen.Base{Env: v.env}, visit: v, club: follow(v, v.readLobby), actions: v.actionRows(false),
		practice: screen.OfferPractice(v.env, v.member), problem: words.Sentence(to.Problem), away: v.away,
	}
	m.show(v.readLobby())
	const fewNews = 5 // after more, a narrow window has the first action on a later page
	if at := m.indexOf(to.Selected); at >= 0 {
		m.view.Selected = at
	} else if m.rows[0].Group != newsHeading || m.view.Games > fewNews {
		m.view.Selected = 0
	}
	return m
}

func (v *Visit) readLobby() reading {
	var r reading
	r.Lobby, r.err = v.member.Lobby()
	if game, ok := v.member.Latest(); ok {
		r.latest = &game
	}
	return r
}

func (m *Lobby) indexOf(key string) int {
	return slices.IndexFunc(m.rows, func(it row) bool { return it.key() == key })
}

// show replaces the rows. The cursor stays on its row. If that has gone it moves to
// the first action, where an Enter meant for the old row cannot accept a challenge.
func (m *Lobby) show(r reading) {
	m.problem = cmp.Or(words.Sentence(r.err), m.problem)
	was := ""
	if len(m.rows) > 0 {
		was = m.rows[m.view.Selected].key()
	}
	if r.err == nil {
		m.away = m.away.with(r.Away)
	}
	games := m.visit.feedRows(r, m.away, m.Env.Clock.Now())
	m.last, m.rows = r, slices.Concat(games, m.actions, m.visit.tournamentRows(r.Tournament))
	_, rating := words.Standing(0, r.You.Rating, r.You.Provisional)
	m.view = views.Lobby{
		Club: r.Club, Name: r.You.Name, Rating: "rating " + rating,
		Games: len(games), Actions: len(m.actions), Selected: m.indexOf(was), Ladder: m.indexOf("Ladder"),
		Here: "Nobody else is here.", Items: make([]views.LobbyItem, 0, len(m.rows)),
	}
	for _, it := range m.rows {
		m.view.Items = append(m.view.Items, it.LobbyItem)
	}
	for i, leader := range r.Leaders {
		rank, rating := words.Standing(i, leader.Rating, leader.Provisional)
		label := fmt.Sprintf("%1s %s", rank, leader.Name)
		m.view.Leaders = append(m.view.Leaders, views.LobbyItem{Label: label, Note: rating})
	}
	if m.view.Selected < 0 {
		m.view.Selected = len(games)
	}
	if r.HereCount > 0 {
		m.view.Here = "Here: " + words.SomeNames(r.Here, r.HereCount, 5)
	}
}

// Init implements tea.Model.
func (m *Lobby) Init() tea.Cmd {
	return tea.Batch(m.club.awaitChange(), m.practice.Start(), m.awaitAging(), m.markRead())
}

// markRead tells the club of the unread news that is on show, and keeps it for the visit's next lobby.
func (m *Lobby) markRead() tea.Cmd {
	member, unread := m.visit.member, m.last.Away
	if m.visit.away = m.away; len(unread) == 0 || m.last.err != nil {
		return nil
	}
	return m.marking.Ask(func() error { return member.MarkRead(unread[0].ID) })
}

func (m *Lobby) awaitAging() tea.Cmd {
	var first time.Time
	for _, it := range m.rows {
		if first.IsZero() || !it.trueUntil.IsZero() && it.trueUntil.Before(first) {
			first = it.trueUntil
		}
	}
	return m.aging.StartAt(m.Env.Clock, first)
}

// Update implements tea.Model.
func (m *Lobby) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
	m.Resize(msg)
	member, selected := m.visit.member, &m.view.Selected
	if screen.IsInput(msg) {
		m.problem = ""
	}
	if r, ok := m.club.reading.Answer(msg); ok {
		m.show(r)
		return m, tea.Batch(m.awaitAging(), m.markRead())
	}
	if m.aging.Fired(msg) {
		m.aging.Stop()
		m.show(m.last)
		return m, m.awaitAging()
	}
	if err, ok := m.cancelling.Answer(msg); ok {
		m.problem = words.Sentence(err)
	}
	if m.practice.Arrived(msg) != nil {
		m.actions = m.visit.actionRows(true)
		m.show(m.last)
	}
	switch msg := msg.(type) {
	case screen.FailedMsg:
		return m, m.GoTo(screen.ToMenu{Selected: m.rows[*selected].key(), Problem: msg.Err})
	case changedMsg:
		return m, m.club.readIfChanged(msg)
	case cancelMsg:
		return m, m.cancelling.Ask(func() error { return member.Cancel(membership.GameNumber(msg)) })
	case screen.PointerMsg:
		if msg.Kind == draw.OnItem || msg.Kind == draw.OnOption && screen.Clicked(msg) { // the latter turns the page
			*selected = min(msg.Item, len(m.rows)-1)
		}
	}
	it := m.rows[*selected]
	switch down, right := screen.Direction(msg); {
	case screen.Pressed(msg, screen.KeySelect), screen.ClickedItem(msg, *selected):
		return m, m.GoTo(screen.FromItem(it.key(), it.to))
	case screen.Pressed(msg, screen.KeyNextGame):
		return m, m.GoTo(screen.FromItem(it.key(), m.visit.toNextGame(0)))
	case screen.Pressed(msg, keyCancel) && it.cancel != "":
		text, cancel := strings.TrimSuffix(it.Label, ".")+", "+it.Note, screen.Send{Msg: cancelMsg(it.game)}
		return m, m.GoTo(screen.Ask{Title: it.cancel + " this challenge?", Text: text, Yes: it.cancel, No: "Keep", Then: cancel})
	case right > 0:
		*selected = max(*selected, m.view.Games)
	case right < 0 && *selected >= m.view.Games:
		*selected = 0
	default:
		*selected = screen.Wrap(*selected, down, len(m.rows))
	}
	return m, nil
}

// View implements tea.Model.
func (m *Lobby) View() string { return screen.Frame(m).String() }

// Draw implements screen.Screen.
func (m *Lobby) Draw(page views.Page) layout.Frame {
	page.Notice = cmp.Or(m.problem, page.Notice)
	return page.Lobby(m.view)
}

// Keys implements screen.Screen.
func (m *Lobby) Keys() screen.KeyMap {
	it := m.rows[m.view.Selected]
	choose := screen.Described(screen.KeySelect, cmp.Or(it.verb, "select"))
	cancel := screen.Described(keyCancel, strings.ToLower(it.cancel))
	cancel.SetEnabled(it.cancel != "")
	return screen.KeyMap{
		Short: []key.Binding{choose, cancel, screen.OnlyIf(len(m.last.YourMove) > 0, screen.KeyNextGame), screen.Hint("←↑↓→", "move"), screen.KeyQuit, screen.KeyHelp},
		Full:  []key.Binding{screen.Hint("↑↓ j k", "move"), screen.Hint("←→", "news, or commands"), choose, cancel, screen.KeyNextGame},
	}
}

// Help implements screen.Screen.
func (*Lobby) Help() screen.Help {
	return screen.Help{Topic: "the club", Paragraphs: []string{
		"Challenge a member, or anybody, and hide your fleet. They accept when they next come.",
		"Nobody waits: while your opponent is away you fire ahead, and your shots land in their turns later. " +
			"Only a salvo cannot be fired ahead.",
		"A battle that is still waiting for you when no time is left is lost.",
		"Games between members count for the Ladder, unless they say unrated. Every move is saved.",
	}}
}

// Status implements screen.Screen.
func (*Lobby) Status() screen.Status { return screen.Status{Home: true} }

// Close implements screen.Screen.
func (m *Lobby) Close() tea.Cmd {
	m.club.stop()
	return nil
}
