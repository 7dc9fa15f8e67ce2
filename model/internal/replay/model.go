// Package replay is the screen that steps through a finished game of
// Battleship, and reviews each shot.
package replay

import (
	"errors"
	"time"

	tea "github.com/charmbracelet/bubbletea"

	"example.com/warroom/engine"
	"example.com/warroom/engine/ai"
	"example.com/warroom/engine/battleship"
	"example.com/warroom/engine/record"
	"example.com/warroom/model/internal/screen"
	"example.com/warroom/model/internal/widget"
	"example.com/warroom/model/internal/words"
	"example.com/warroom/views"
)

var keyHeatMap = screen.Bind("m", "heat map", "m")

// StepTime is the pause between shots while the replay plays.
const StepTime = 700 * time.Millisecond

// step is one shot of a finished game, with both seas as it left them.
type step struct {
	volley, shot int
	seas         [2]battleship.Sea
}

// Model is the replay of a game of Battleship.
type Model struct {
	env   *screen.Env
	names [2]string
	game  battleship.Public
	steps []step // the first is the empty seas, before any shot
	at    int

	// reviews fills up in the background, one volley at a time.
	reviews []ai.Review
	asked   screen.Token

	heatMap bool
	playing bool
	timer   screen.Timer
	impact  widget.Animation
}

type reviewedMsg struct {
	asked  screen.Token
	review ai.Review
}

// New returns the replay of a record of Battleship, or says why it has none.
func New(env *screen.Env, saved record.Record) (*Model, error) {
	played, err := saved.Battleship.Replay()
	if err != nil {
		return nil, err
	}
	game := played.Public()
	if !game.Outcome.Over() {
		return nil, errors.New("an unfinished game of Battleship has no replay: it would show the fleets")
	}
	m := &Model{env: env, names: saved.Names(), game: game, steps: []step{{}}, asked: screen.NewToken()}
	var seas [2]battleship.Sea
	for v, volley := range game.Volleys {
		target := volley.Seat.Other()
		for s, shot := range volley.Shots {
			seas[target] = seas[target].After(shot, game.Rules)
			m.steps = append(m.steps, step{v, s, seas})
		}
	}
	return m, nil
}

// Init implements screen.Screen.
func (m *Model) Init() tea.Cmd { return m.reviewNext() }

// seaBefore returns the sea that a volley was fired at, as its shooter knew it.
func (m *Model) seaBefore(volley int) battleship.Sea {
	first := 0
	for first+1 < len(m.steps) && m.steps[first+1].volley < volley {
		first++
	}
	return m.steps[first].seas[m.game.Volleys[volley].Seat.Other()]
}

func (m *Model) reviewNext() tea.Cmd {
	next := len(m.reviews)
	if next == len(m.game.Volleys) {
		return nil
	}
	asked, rules, sea, volley := m.asked, m.game.Rules, m.seaBefore(next), m.game.Volleys[next]
	return func() tea.Msg { return reviewedMsg{asked, ai.ReviewVolley(rules, sea, volley)} }
}

// Update implements screen.Screen.
func (m *Model) Update(msg tea.Msg) (screen.Destination, tea.Cmd) {
	if reviewed, ok := msg.(reviewedMsg); ok && reviewed.asked == m.asked {
		m.reviews = append(m.reviews, reviewed.review)
		return nil, m.reviewNext()
	}
	last := len(m.steps) - 1
	switch _, right := screen.Direction(msg); {
	case m.timer.Fired(msg):
		return nil, m.goTo(m.at+1, true)
	case right != 0:
		return nil, m.goTo(m.at+right, false)
	case screen.Pressed(msg, screen.KeyHome):
		return nil, m.goTo(0, false)
	case screen.Pressed(msg, screen.KeyEnd):
		return nil, m.goTo(last, false)
	case screen.Pressed(msg, widget.KeyPlay) && m.playing:
		return nil, m.goTo(m.at, false)
	case screen.Pressed(msg, widget.KeyPlay) && last > 0:
		return nil, m.goTo(m.at%last+1, true)
	case screen.Pressed(msg, keyHeatMap):
		m.heatMap = !m.heatMap
	}
	return nil, m.impact.Update(m.env, msg)
}

func (m *Model) goTo(step int, play bool) tea.Cmd {
	last, from := len(m.steps)-1, m.at
	m.at = min(max(step, 0), last)
	m.playing, m.impact = play && m.at < last, widget.Animation{}
	m.timer.Stop()
	var splash, next tea.Cmd
	if m.at == from+1 {
		splash = m.impact.Start(m.env, widget.SplashTime)
	}
	if m.playing {
		next = m.timer.Start(m.env.Clock, StepTime)
	}
	return tea.Batch(splash, next)
}

// View implements screen.Screen.
func (m *Model) View(page views.Page) views.Frame {
	now := m.steps[m.at]
	var volley battleship.Volley // a game may be resigned before any shot
	if len(m.game.Volleys) > 0 {
		volley = m.game.Volleys[now.volley]
	}
	view := views.Review{
		Rules: m.game.Rules, Names: m.names, Outcome: m.game.Outcome, Resigned: m.game.Resigned,
		Step: m.at, Steps: len(m.steps) - 1, Playing: m.playing, Shooter: volley.Seat,
	}
	var target *views.Board
	for i, owner := range [2]engine.Seat{engine.Two, engine.One} {
		view.Boards[i] = views.Board{Title: words.Waters(m.names[owner]), Owner: owner, Side: m.game.Rules.Side(), Sea: now.seas[owner], Ships: m.game.Revealed[owner]}
		if owner != volley.Seat {
			target = &view.Boards[i]
		}
	}
	if m.at > 0 {
		view.Shot = volley.Shots[now.shot]
		target.Last, target.Impact = []battleship.Shot{view.Shot}, m.impact.Progress
	}
	if now.volley < len(m.reviews) {
		judged := &m.reviews[now.volley]
		shot := judged.Shots[now.shot]
		view.Odds = &views.Odds{Chance: shot.Chance, Best: shot.Best, BestChance: shot.BestChance}
		if m.heatMap {
			target.Sea, target.Ships, target.Heat = m.seaBefore(now.volley), nil, &judged.Chances
		}
	}
	if len(m.reviews) == len(m.game.Volleys) {
		for _, seat := range engine.Seats() {
			verdict := ai.Judge(m.reviews, seat)
			view.Verdicts = append(view.Verdicts, views.Verdict{Aim: verdict.Aim, Luck: verdict.Luck})
		}
	}
	return page.Review(view)
}

// Keys implements screen.Screen.
func (m *Model) Keys() screen.KeyMap {
	return screen.KeyMap{
		Short: widget.ReplayKeys(m.playing, keyHeatMap, m.env.Back, screen.KeyHelp),
		Full:  widget.ReplayKeys(false, keyHeatMap, m.env.Back),
	}
}

// Help implements screen.Screen.
func (m *Model) Help() screen.Help {
	return screen.Help{Topic: "replay, " + m.game.Rules.Name + " rules", Paragraphs: []string{
		words.Turns(m.game.Rules) + " " + words.Touching(m.game.Rules),
		"The heat map gives each square's chance, in percent, of holding a ship, from what the shooter knew before the shot.",
		"Aim is the chances chosen over the best chances on offer: 100% means always the likeliest square.",
		"Luck is the hits made less the hits that those chances promised.",
	}}
}
