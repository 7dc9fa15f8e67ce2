package model

import (
	"time"

	"github.com/charmbracelet/bubbles/key"
	tea "github.com/charmbracelet/bubbletea"

	"example.com/warroom/engine/record"
	"example.com/warroom/engine/war"
	"example.com/warroom/views"
)

// saveEvery spares the disk at the top speed, and loses well under a second.
const saveEvery = 500 * time.Millisecond

// warModel is the War screen.
type warModel struct {
	pacer
	header record.Header
	slot   slot
	saved  int // how many rounds have been saved

	guard       guard
	problem     string
	celebration flourish
}

func startWar(e *env, setup WarSetup) (screen, tea.Cmd) {
	e.remember(func(s *Settings) { s.Names, s.War = setup.Names, setup.Rules })
	return dealWar(e, record.Header{Players: players(setup.Names, record.Person)}, setup.Rules)
}

func dealWar(e *env, header record.Header, rules war.Rules) (screen, tea.Cmd) {
	deck := war.NewDeck()
	deck.Shuffle(e.nextSeed().Rand())
	m := warModel{pacer: pacer{env: e, show: newPlayback(record.War{Rules: rules, Deck: deck}, e.Still)}, header: header, slot: slot{library: e.Library}}
	m.save()
	cmd := m.schedule()
	return m, cmd
}

func resumeWar(e *env, saved record.Record, place slot) (screen, tea.Cmd) {
	m := warModel{pacer: pacer{env: e, show: newPlayback(*saved.War, e.Still)}, header: saved.Header, slot: place, saved: len(saved.War.Pickups)}
	m.show.skipRecorded()
	cmd := m.schedule()
	return m, cmd
}

func (m *warModel) save() {
	moves := m.show.moves
	m.header.Played, m.saved = m.env.clock.now(), len(moves.Pickups)
	m.slot.save(record.Record{Header: m.header, War: &moves})
}

func (m *warModel) unsaved() bool { return m.saved < len(m.show.moves.Pickups) }

func (m warModel) catches(press tea.KeyMsg) bool {
	return m.show.stage == finished && !press.Paste && m.guard.blocks(strokeOf(press), m.env.clock.now())
}

func (m warModel) Update(msg tea.Msg) (screen, tea.Cmd) {
	if m.show.stage == finished {
		return m.updateFinished(msg)
	}
	if !m.update(msg) {
		return m, nil
	}
	now := m.env.clock.now()
	press, pressed := msg.(tea.KeyMsg)
	if pressed {
		m.guard.admit(strokeOf(press), now)
	}
	if m.unsaved() && (pressed || m.show.game.Outcome().Over() || now.Sub(m.header.Played) >= saveEvery) {
		m.save()
	}
	cmd := m.schedule()
	if m.show.stage == finished {
		m.guard.raise(now)
		cmd = m.celebration.start(m.env, celebrationTime)
	}
	return m, cmd
}

func (m warModel) updateFinished(msg tea.Msg) (screen, tea.Cmd) {
	var cmd tea.Cmd
	switch msg := msg.(type) {
	case tickMsg:
		cmd = m.celebration.update(m.env, msg)
	case tea.KeyMsg:
		if m.problem = m.guard.admit(strokeOf(msg), m.env.clock.now()); m.problem != "" {
			return m, nil
		}
	}
	switch sequelOf(msg) {
	case playAgain:
		m.leave()
		m.header.Score = m.header.Score.After(m.show.game.Outcome())
		return dealWar(m.env, m.header, m.show.moves.Rules)
	case watchReplay:
		m.leave()
		return openWarReplay(m.env, m.header, m.show.moves)
	case backToMenu:
		return toMenu(m.env, m)
	}
	return m, cmd
}

func (m warModel) risk() string {
	if m.show.stage == finished {
		return ""
	}
	return m.env.unsavedRisk()
}

func (m warModel) leave() {
	if m.unsaved() {
		m.save()
	}
	m.slot.release()
}

func (m warModel) View(page views.Page) views.Frame {
	if m.show.stage != finished {
		return page.War(m.view(m.header.Names()))
	}
	view := m.show.ending(m.header)
	view.Progress, view.Problem, view.Buttons = m.celebration.progress, m.problem, sequelButtons
	return page.WarOver(view)
}

func (m warModel) footer() []key.Binding {
	if m.show.stage == finished {
		return []key.Binding{keyAgain, keyReplay, keyMenu, keyHelp}
	}
	pause := keyPause
	if m.paused {
		pause = keyPlay
	}
	return []key.Binding{pause, keyNextCard, hint("+/-", "speed"), keyNextWar, keyToEnd, keyMenu, keyHelp}
}

func (m warModel) help() views.Help {
	return views.Help{
		Topic: "War",
		Rules: append(warRules(m.show.moves.Rules), "Speed, pauses and skips never change the result."),
		Keys: []key.Binding{
			meaning(keyPause, "pause or resume"), hint("→ enter", "show the next card"), hint("+ -", "five speeds"),
			meaning(keyNextWar, "run to the next war"), meaning(keyToEnd, "run to the end"), keyMenu,
		},
	}
}
