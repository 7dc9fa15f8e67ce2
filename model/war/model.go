// Package war is the screens of the card game War: a game, and its replay.
//
// Each is always in one state, such as dealing or playing. states.go lists the
// states and says which follows which. playback.go turns the cards.
package war

import (
	"cmp"
	"fmt"
	"time"

	tea "github.com/charmbracelet/bubbletea"

	"example.com/warroom/engine/record"
	"example.com/warroom/engine/war"
	"example.com/warroom/internal/library"
	"example.com/warroom/internal/play/match"
	"example.com/warroom/internal/words"
	"example.com/warroom/model/screen"
)

// saveEvery spares the disk at the top speed. A crash loses no more play than this.
const saveEvery = 500 * time.Millisecond

// progress is the part of a game's record that changes during play.
type progress struct {
	rounds, pending int
	paused          bool
}

// Model is a game of War.
type Model struct {
	machine
	saves *library.SaveHandle
	saved progress
	setup *screen.WarSetup // of a new game, which Init deals
}

// New returns a new game, or says what is wrong with its rules.
func New(env *screen.Env, kept library.Library, setup screen.WarSetup) (*Model, error) {
	setup.Rules = cmp.Or(setup.Rules, war.Standard())
	if err := setup.Rules.Validate(); err != nil {
		return nil, fmt.Errorf("rules: %w", err)
	}
	header := record.Header{Players: match.WarPlayers(setup.Names, setup.Players)}
	g := &game{Base: screen.Base{Env: env}, header: header}
	return &Model{machine: machine{game: g}, saves: library.NewSaveHandle(kept), setup: &setup}, nil
}

// Continue takes up a saved game. It may wait for the disk.
func Continue(env *screen.Env, kept library.Library, listed library.SavedGame) (*Model, error) {
	saved, saves, err := library.Claim(kept, listed)
	if err != nil {
		return nil, err
	}
	g := &game{Base: screen.Base{Env: env}, header: saved.Header, show: resume(*saved.War, env.Display().NoAnimation)}
	g.paused = saved.War.Paused && !g.show.byHand()
	m := &Model{machine: machine{game: g}, saves: saves}
	m.saved = m.progress()
	return m, nil
}

// Init implements tea.Model.
func (m *Model) Init() tea.Cmd {
	if m.setup == nil {
		return m.follow(resumed)
	}
	return m.deal(m.setup.Rules, m.setup.Players)
}

// deal starts a new game.
func (m *Model) deal(rules war.Rules, people int) tea.Cmd {
	m.show = newPlayback(match.DealWar(rules, m.Env.NextSeed()), m.Env.Display().NoAnimation)
	m.show.people, m.paused = people, false
	m.save()
	return m.follow(started)
}

// Update implements tea.Model.
func (m *Model) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
	m.Resize(msg)
	if question, asks := m.question(msg); asks {
		return m, m.GoTo(question)
	}
	if confirmed, ok := msg.(confirmedKeyMsg); ok {
		msg = tea.KeyMsg(confirmed)
	}
	happened, cmd := m.state.Update(msg)
	switch happened {
	case choseRematch:
		m.Close()
		m.header.Score = m.header.Score.After(m.show.game.Outcome())
		return m, m.deal(m.show.moves.Rules, m.show.people)
	case choseReplay:
		return m, m.GoTo(screen.Replay{Game: m.record()})
	}
	if m.unsaved() && m.saveIsDue(msg) {
		m.save()
	}
	return m, tea.Batch(cmd, m.follow(happened))
}

// View implements tea.Model.
func (m *Model) View() string { return screen.Frame(m).String() }

// saveIsDue is false only while the cards run by themselves, soon after a save.
func (m *Model) saveIsDue(msg tea.Msg) bool {
	return screen.IsInput(msg) || m.show.waitsForPerson() || m.show.game.Outcome().Over() ||
		m.Env.Clock.Now().Sub(m.header.Played) >= saveEvery
}

func (m *Model) record() record.Record {
	moves := m.show.position(m.paused)
	return record.Record{Header: m.header, War: &moves}
}

func (m *Model) save() {
	m.header.Played, m.saved = m.Env.Clock.Now(), m.progress()
	m.saves.Save(m.record())
}

func (m *Model) progress() progress {
	moves := m.show.position(m.paused)
	return progress{len(moves.Pickups), moves.Pending, moves.Paused}
}

func (m *Model) unsaved() bool { return m.saved != m.progress() }

// Captures implements screen.Screen.
func (m *Model) Captures(press tea.KeyMsg) bool {
	_, asks := m.question(press)
	return asks || m.state.Captures(press)
}

// Status implements screen.Screen.
func (m *Model) Status() screen.Status {
	if m.show.ended {
		return screen.Status{}
	}
	return screen.Status{Unfinished: true, LeaveWarning: m.Env.UnsavedWarning()}
}

// Close implements screen.Screen.
func (m *Model) Close() tea.Cmd {
	if m.unsaved() {
		m.save()
	}
	m.saves.Release()
	return nil
}

// Keys implements screen.Screen.
func (m *Model) Keys() screen.KeyMap { return m.state.Keys() }

// Help implements screen.Screen.
func (m *Model) Help() screen.Help {
	text := words.WarRules(m.show.moves.Rules)
	text = append(text, words.WarPlayers(m.show.people), "Speed, pauses and skips never change the result.")
	return screen.Help{Topic: "War", Paragraphs: text}
}
