// Package war is the screens of the card game War: a game, and its replay.
package war

import (
	"cmp"
	"fmt"
	"slices"
	"time"

	"github.com/charmbracelet/bubbles/key"
	tea "github.com/charmbracelet/bubbletea"

	"example.com/warroom/engine/record"
	"example.com/warroom/engine/war"
	"example.com/warroom/internal/library"
	"example.com/warroom/internal/play/match"
	"example.com/warroom/internal/words"
	"example.com/warroom/model/internal/screen"
	"example.com/warroom/model/internal/widget"
	"example.com/warroom/views"
)

// saveEvery spares the disk at the top speed, and loses well under a second.
const saveEvery = 500 * time.Millisecond

// progress is the part of a game's record that changes during play.
type progress struct {
	rounds, pending int
	paused          bool
}

// Model is a game of War.
type Model struct {
	speedControl
	header record.Header
	saves  *library.SaveHandle
	saved  progress
	setup  *screen.WarSetup // of a new game, which Init deals

	guard       widget.KeyRepeatGuard
	tappedAt    time.Time
	problem     string
	celebration widget.Animation
}

// New returns a new game, or says what is wrong with its rules.
func New(env *screen.Env, kept library.Library, setup screen.WarSetup) (*Model, error) {
	setup.Rules = cmp.Or(setup.Rules, war.Standard())
	if err := setup.Rules.Validate(); err != nil {
		return nil, fmt.Errorf("rules: %w", err)
	}
	players, err := match.WarPlayers(setup.Names, setup.Players)
	if err != nil {
		return nil, err
	}
	header := record.Header{Players: players}
	return &Model{speedControl: speedControl{env: env}, header: header, saves: library.NewSaveHandle(kept), setup: &setup}, nil
}

// Continue takes up a saved game. It may wait for the disk.
func Continue(env *screen.Env, kept library.Library, listed library.SavedGame) (*Model, error) {
	game, saves, err := library.Claim(kept, listed)
	if err != nil {
		return nil, err
	}
	m := &Model{speedControl: speedControl{env: env, show: resume(*game.War, env.Display().NoAnimation), paused: game.War.Paused && game.War.Hands == 0}, header: game.Header, saves: saves}
	m.saved = m.progress()
	return m, nil
}

// Init implements screen.Screen.
func (m *Model) Init() tea.Cmd {
	if m.setup != nil {
		m.deal(m.setup.Rules, m.setup.Players)
	}
	return m.schedule()
}

func (m *Model) deal(rules war.Rules, people int) {
	m.show, m.paused = newPlayback(match.DealWar(rules, m.env.NextSeed()), m.env.Display().NoAnimation), false
	m.show.people = people
	m.save()
}

func (m *Model) record() record.Record {
	moves := m.show.position(m.paused)
	return record.Record{Header: m.header, War: &moves}
}

func (m *Model) save() {
	m.header.Played, m.saved = m.env.Clock.Now(), m.progress()
	m.saves.Save(m.record())
}

func (m *Model) progress() progress {
	moves := m.show.position(m.paused)
	return progress{len(moves.Pickups), moves.Pending, moves.Paused}
}

func (m *Model) unsaved() bool { return m.saved != m.progress() }

// Captures implements screen.KeyCapturer.
func (m *Model) Captures(press tea.KeyMsg) bool {
	return m.show.stage == finished && !press.Paste && m.guard.Refusal(m.env, press) != ""
}

// Update implements screen.Screen.
func (m *Model) Update(msg tea.Msg) (screen.Destination, tea.Cmd) {
	tappingOn := m.tappingOn(msg)
	if m.show.stage == finished {
		return m.updateGameOver(msg, tappingOn)
	}
	if !m.update(msg) {
		return nil, nil
	}
	if m.unsaved() && (screen.IsInput(msg) || m.show.waitsForPerson() || m.show.game.Outcome().Over() || m.env.Clock.Now().Sub(m.header.Played) >= saveEvery) {
		m.save()
	}
	cmd := m.schedule()
	if m.show.stage == finished {
		m.guard.On(m.env)
		cmd = m.celebration.Start(m.env, widget.CelebrationTime)
	}
	return nil, cmd
}

func (m *Model) updateGameOver(msg tea.Msg, tappingOn bool) (screen.Destination, tea.Cmd) {
	if !screen.IsInput(msg) {
		return nil, m.celebration.Update(m.env, msg)
	}
	if m.show.byHand() && screen.Pressed(msg, seatKeys[:]...) {
		return nil, nil // a tap too many needs no advice
	}
	m.problem = m.guard.Refusal(m.env, msg)
	if tappingOn {
		m.problem = "The game is over. To play again, press y."
	}
	if m.problem != "" {
		return nil, nil
	}
	switch widget.ChoiceOf(msg) {
	case widget.PlayAgain:
		m.Close()
		m.header.Score = m.header.Score.After(m.show.game.Outcome())
		m.deal(m.show.moves.Rules, m.show.people)
		return nil, m.schedule()
	case widget.WatchReplay:
		return screen.Replay{Game: m.record()}, nil
	case widget.Leave:
		return screen.ToMenu{}, nil
	default:
		return nil, nil
	}
}

// Finished implements screen.Finisher.
func (m *Model) Finished() bool { return m.show.stage == finished }

// LeaveWarning implements screen.LeaveWarner.
func (m *Model) LeaveWarning() string {
	if m.show.stage == finished {
		return ""
	}
	return m.env.UnsavedWarning()
}

// Close implements screen.Closer.
func (m *Model) Close() {
	if m.unsaved() {
		m.save()
	}
	m.saves.Release()
}

// View implements screen.Screen.
func (m *Model) View(page views.Page) views.Frame {
	if m.show.stage != finished {
		return page.War(m.view(m.header.Names()))
	}
	view := m.show.ending(m.header)
	view.Progress, view.Problem, view.Buttons = m.celebration.Progress, m.problem, widget.GameOverButtons()
	return page.WarOver(view)
}

// Keys implements screen.Screen.
func (m *Model) Keys() screen.KeyMap {
	keys := screen.KeyMap{
		Short: []key.Binding{widget.PlayKey(!m.paused), keyNextCard, screen.Hint("+/-", "speed"), keyNextWar, widget.KeyToEnd, m.env.Back, screen.KeyHelp},
		Full: []key.Binding{
			screen.Described(widget.KeyPlay, "pause or resume"), screen.Hint("→ enter", "show the next card"), widget.KeyFaster, widget.KeySlower,
			screen.Described(keyNextWar, "run to the next war"), screen.Described(widget.KeyToEnd, "run to the end"), m.env.Back,
		},
	}
	if m.show.byHand() {
		taps := tapKeys(m.show.people)
		keys.Short = slices.Concat(taps, []key.Binding{keyNextWar, widget.KeyToEnd, m.env.Back, screen.KeyHelp})
		keys.Full = slices.Concat(taps, []key.Binding{screen.Described(keyNextWar, "run to the next war"), screen.Described(widget.KeyToEnd, "run to the end"), m.env.Back})
	}
	if m.show.stage == finished {
		keys.Short = []key.Binding{widget.KeyPlayAgain, screen.KeyReplay, m.env.Back, screen.KeyHelp}
	}
	return keys
}

// Help implements screen.Screen.
func (m *Model) Help() screen.Help {
	return screen.Help{Topic: "War", Paragraphs: append(words.WarRules(m.show.moves.Rules), words.WarPlayers(m.show.people), "Speed, pauses and skips never change the result.")}
}
