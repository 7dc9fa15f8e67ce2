// Package war is the screens of the card game War: a game, and its replay.
//
// Each is always in one state, such as dealing or playing. Each state is a type
// in its own file, and is thrown away when it ends. transitions.go says which
// follows which.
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
	g := &game{env: env, header: record.Header{Players: match.WarPlayers(setup.Names, setup.Players)}}
	return &Model{machine: machine{game: g}, saves: library.NewSaveHandle(kept), setup: &setup}, nil
}

// Continue takes up a saved game. It may wait for the disk.
func Continue(env *screen.Env, kept library.Library, listed library.SavedGame) (*Model, error) {
	saved, saves, err := library.Claim(kept, listed)
	if err != nil {
		return nil, err
	}
	g := &game{env: env, header: saved.Header, show: resume(*saved.War, env.Display().NoAnimation)}
	g.paused = saved.War.Paused && !g.show.byHand()
	m := &Model{machine: machine{game: g}, saves: saves}
	m.saved = m.progress()
	return m, nil
}

// Init implements screen.Screen.
func (m *Model) Init() tea.Cmd {
	if m.setup == nil {
		return m.follow(resumed)
	}
	return m.deal(m.setup.Rules, m.setup.Players)
}

// deal starts a new game.
func (m *Model) deal(rules war.Rules, people int) tea.Cmd {
	m.show = newPlayback(match.DealWar(rules, m.env.NextSeed()), m.env.Display().NoAnimation)
	m.show.people, m.paused = people, false
	m.save()
	return m.follow(started)
}

// Update implements screen.Screen.
func (m *Model) Update(msg tea.Msg) (screen.Destination, tea.Cmd) {
	happened, cmd := m.state.Update(msg)
	switch happened {
	case choseRematch:
		m.Close()
		m.header.Score = m.header.Score.After(m.show.game.Outcome())
		return nil, m.deal(m.show.moves.Rules, m.show.people)
	case choseReplay:
		return screen.Replay{Game: m.record()}, nil
	case choseLeave:
		return screen.ToMenu{}, nil
	}
	if m.unsaved() && m.saveIsDue(msg) {
		m.save()
	}
	return nil, tea.Batch(cmd, m.follow(happened))
}

// saveIsDue is false only while the cards run by themselves, soon after a save.
func (m *Model) saveIsDue(msg tea.Msg) bool {
	return screen.IsInput(msg) || m.show.waitsForPerson() || m.show.game.Outcome().Over() ||
		m.env.Clock.Now().Sub(m.header.Played) >= saveEvery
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
func (m *Model) Captures(press tea.KeyMsg) bool { return screen.Captures(m.state, press) }

// Finished implements screen.Finisher.
func (m *Model) Finished() bool { return m.show.ended }

// LeaveWarning implements screen.LeaveWarner.
func (m *Model) LeaveWarning() string {
	if m.Finished() {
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

// Keys implements screen.Screen.
func (m *Model) Keys() screen.KeyMap { return m.state.Keys() }

// Help implements screen.Screen.
func (m *Model) Help() screen.Help {
	text := words.WarRules(m.show.moves.Rules)
	text = append(text, words.WarPlayers(m.show.people), "Speed, pauses and skips never change the result.")
	return screen.Help{Topic: "War", Paragraphs: text}
}

// AsksFirst implements screen.Asker. By hand, q, w and e lie beside the left
// player's key, and the comma beside the right one's, whose next tap would
// change a setting.
func (m *Model) AsksFirst(press tea.KeyMsg) (screen.Question, bool) {
	switch {
	case !m.show.byHand(), m.Captures(press):
	case screen.Pressed(press, screen.KeyQuit) && m.LeaveWarning() == "": // a warning is asked about anyway
		return screen.Question{Title: "Quit this game?", Text: "You will find it in Saved games.", Yes: "Quit"}, true
	case screen.Pressed(press, screen.KeySettings):
		return screen.Question{Title: "Open Settings?", Text: "The game will wait.", Yes: "Settings"}, true
	case m.Finished():
	case screen.Pressed(press, keyNextWar):
		const text = "The cards until then are turned for you."
		return screen.Question{Title: "Run to the next war?", Text: text, Yes: "Run"}, true
	case screen.Pressed(press, screen.KeyToEnd):
		return screen.Question{Title: "Run to the end?", Text: "All the cards are turned for you.", Yes: "Run"}, true
	}
	return screen.Question{}, false
}
