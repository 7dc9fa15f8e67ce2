package model

import (
	"time"

	"github.com/charmbracelet/bubbles/key"
	tea "github.com/charmbracelet/bubbletea"

	"example.com/warroom/engine"
	"example.com/warroom/engine/war"
	"example.com/warroom/views"
)

var (
	keyPause    = bind("space", "pause", " ")
	keyNextCard = bind("→", "next card", "right", "l", "enter")
	keyFaster   = bind("+", "faster", "+", "=")
	keySlower   = bind("-", "slower", "-", "_")
	keyNextWar  = bind("w", "next war", "w", "W")
	keyToEnd    = bind("e", "end", "e", "E")
)

// speeds holds about how many rounds a second each speed shows.
var speeds = [...]float64{0.35, 0.6, 1, 4, 30}

const middleSpeed = 3

// warModel is the War screen.
type warModel struct {
	env   *env
	names [2]string
	rules war.Rules
	score engine.Score // before this game

	show   playback
	paused bool

	timer       timer
	shownAt     time.Time     // when playback last caught up with the clock
	waiting     time.Duration // how long the timer was set for
	guard       guard
	problem     string
	celebration flourish
}

func startWar(e *env, setup WarSetup) (screen, tea.Cmd) {
	e.Settings.Names, e.Settings.War = setup.Names, setup.Rules
	return warModel{env: e, names: engine.Names(setup.Names[0], setup.Names[1]), rules: setup.Rules}.deal()
}

// deal starts a new game between the same players.
func (m warModel) deal() (screen, tea.Cmd) {
	deck := war.NewDeck()
	seed := m.env.nextSeed()
	deck.Shuffle(seed.Rand())
	m = warModel{
		env: m.env, names: m.names, rules: m.rules, score: m.score.After(m.show.game.Outcome()),
		show: playback{game: war.New(m.rules, deck.Deal()), seed: seed, still: m.env.Still},
	}
	cmd := m.schedule()
	return m, cmd
}

func (m warModel) catches(press tea.KeyMsg) bool {
	return m.show.stage == finished && !press.Paste && m.guard.blocks(strokeOf(press), m.env.clock.now())
}

func (m warModel) Update(msg tea.Msg) (screen, tea.Cmd) {
	if m.show.stage == finished {
		return m.updateFinished(msg)
	}
	switch msg := msg.(type) {
	case tickMsg:
		if !m.timer.rang(msg) {
			return m, nil
		}
		m.catchUp()
	case tea.KeyMsg:
		m.guard.admit(strokeOf(msg), m.env.clock.now())
		m.catchUp()
		m.press(msg)
	default:
		return m, nil
	}
	cmd := m.schedule()
	return m, cmd
}

func (m *warModel) press(press tea.KeyMsg) {
	speed := &m.env.Settings.WarSpeed
	switch {
	case key.Matches(press, keyPause):
		if m.paused = !m.paused; m.paused {
			m.show.land()
		}
	case key.Matches(press, keyNextCard):
		m.paused = true
		m.show.skipTo(war.Turn, war.Lay, war.TurnAgain)
	case key.Matches(press, keyNextWar):
		m.show.skipTo(war.Declare)
	case key.Matches(press, keyToEnd):
		m.show.skipTo()
	case key.Matches(press, keyFaster):
		*speed = min(*speed+1, len(speeds))
	case key.Matches(press, keySlower):
		*speed = max(*speed-1, 1)
	}
}

// rate returns how fast playback runs. The opening keeps its own pace.
func (m *warModel) rate() float64 {
	if m.show.stage != playing {
		return 1
	}
	return speeds[m.env.Settings.WarSpeed-1]
}

// catchUp plays the time that has passed. Far more than the timer was set for
// means that the game was out of sight, and that time does not count.
func (m *warModel) catchUp() {
	const lateness = 100 * time.Millisecond
	passed := min(m.env.clock.now().Sub(m.shownAt), m.waiting+lateness)
	m.show.advance(time.Duration(float64(passed)*m.rate()), m.paused)
}

// schedule asks for a tick when the picture will next change, if it will.
func (m *warModel) schedule() tea.Cmd {
	m.timer, m.shownAt, m.waiting = timer{}, m.env.clock.now(), frameTime
	switch {
	case m.show.stage == finished:
		m.guard.raise(m.shownAt)
		return m.celebration.start(m.env, celebrationTime)
	case m.show.moving():
	case m.paused:
		return nil
	default:
		m.waiting = max(time.Duration(float64(m.show.remaining())/m.rate())+1, frameTime)
	}
	return m.timer.start(m.env.clock, m.waiting)
}

func (m warModel) updateFinished(msg tea.Msg) (screen, tea.Cmd) {
	var cmd tea.Cmd
	switch msg := msg.(type) {
	case tickMsg:
		cmd = m.celebration.update(m.env, msg)
	case tea.KeyMsg:
		switch m.problem = m.guard.admit(strokeOf(msg), m.env.clock.now()); {
		case m.problem != "":
		case key.Matches(msg, keyAgain, keyAct):
			return m.deal()
		case key.Matches(msg, keyEnough):
			return openMenu(m.env)
		}
	case pointMsg:
		switch {
		case msg.clickedItem(againButton):
			return m.deal()
		case msg.clickedItem(menuButton):
			return openMenu(m.env)
		}
	}
	return m, cmd
}

func (m warModel) risk() string {
	if m.show.stage != playing {
		return ""
	}
	return "This game is not saved, so it will be lost."
}

func (m warModel) View(page views.Page) views.Frame {
	show := &m.show
	if show.stage == finished {
		return page.WarOver(views.WarOver{
			Names: m.names, Score: m.score.After(show.game.Outcome()), Outcome: show.game.Outcome(),
			Story: show.game.Story(), Piles: show.piles, Lead: show.lead,
			Progress: m.celebration.progress, Problem: m.problem,
			Buttons: []views.Button{{Label: "Play again", Key: "enter"}, {Label: "Menu", Key: "n"}},
		})
	}
	view := show.view(m.names, m.rules)
	view.Speed, view.Speeds, view.Paused = m.env.Settings.WarSpeed-1, len(speeds), m.paused
	return page.War(view)
}

func (m warModel) footer() []key.Binding {
	if m.show.stage == finished {
		return []key.Binding{keyAgain, keyMenu, keyHelp}
	}
	pause := keyPause
	if m.paused {
		pause = meaning(keyPause, "play")
	}
	return []key.Binding{pause, keyNextCard, hint("+/-", "speed"), keyNextWar, keyToEnd, keyMenu, keyHelp}
}

func (m warModel) help() views.Help {
	return views.Help{
		Topic: "War",
		Rules: append(warRules(m.rules), "Speed, pauses and skips never change the result."),
		Keys: []key.Binding{
			meaning(keyPause, "pause or resume"), hint("→ enter", "show the next card"), hint("+ -", "five speeds"),
			meaning(keyNextWar, "run to the next war"), meaning(keyToEnd, "run to the end"), keyMenu,
		},
	}
}
