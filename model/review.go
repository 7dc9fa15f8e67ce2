package model

import (
	"time"

	"github.com/charmbracelet/bubbles/key"
	tea "github.com/charmbracelet/bubbletea"

	"example.com/warroom/engine"
	"example.com/warroom/engine/ai"
	"example.com/warroom/engine/battleship"
	"example.com/warroom/views"
)

var (
	keyPlay    = bind("space", "play", " ")
	keyHeatMap = bind("m", "heat map", "m", "M")
)

const replayStep = 700 * time.Millisecond

// moment is one shot of a finished game, with both seas as it left them.
type moment struct {
	volley, shot int
	seas         [2]battleship.Sea
}

// review is the replay of a game of Battleship.
type review struct {
	env     *env
	names   [2]string
	game    battleship.Public
	moments []moment // the first is the empty seas, before any shot
	at      int

	// reviews fills up in the background, one volley at a time.
	reviews []ai.Review
	asked   token

	heatMap bool
	playing bool
	timer   timer
	impact  flourish
}

type reviewedMsg struct {
	asked  token
	review ai.Review
}

func openReview(e *env, names [2]string, game battleship.Public) (screen, tea.Cmd) {
	r := review{env: e, names: names, game: game, moments: []moment{{}}, asked: newToken()}
	var seas [2]battleship.Sea
	for v, volley := range game.Volleys {
		target := volley.Seat.Other()
		for s, shot := range volley.Shots {
			seas[target] = seas[target].After(shot, game.Rules)
			r.moments = append(r.moments, moment{v, s, seas})
		}
	}
	return r, r.reviewNext()
}

// before returns the sea that a volley was fired at, as its shooter knew it.
func (r *review) before(volley int) battleship.Sea {
	first := 0
	for first+1 < len(r.moments) && r.moments[first+1].volley < volley {
		first++
	}
	return r.moments[first].seas[r.game.Volleys[volley].Seat.Other()]
}

func (r *review) reviewNext() tea.Cmd {
	next := len(r.reviews)
	if next == len(r.game.Volleys) {
		return nil
	}
	asked, rules, sea, volley := r.asked, r.game.Rules, r.before(next), r.game.Volleys[next]
	return func() tea.Msg { return reviewedMsg{asked, ai.ReviewVolley(rules, sea, volley)} }
}

func (r review) Update(msg tea.Msg) (screen, tea.Cmd) {
	var cmd tea.Cmd
	switch msg := msg.(type) {
	case reviewedMsg:
		if msg.asked == r.asked {
			r.reviews = append(r.reviews, msg.review)
			cmd = r.reviewNext()
		}
	case tickMsg:
		if cmd = r.impact.update(r.env, msg); r.timer.rang(msg) {
			cmd = r.goTo(r.at+1, true)
		}
	case tea.KeyMsg:
		cmd = r.press(msg)
	}
	return r, cmd
}

func (r *review) press(press tea.KeyMsg) tea.Cmd {
	last := len(r.moments) - 1
	switch _, right := direction(press); {
	case right != 0:
		return r.goTo(r.at+right, false)
	case key.Matches(press, keyFirst):
		return r.goTo(0, false)
	case key.Matches(press, keyLast):
		return r.goTo(last, false)
	case key.Matches(press, keyPlay) && r.playing:
		return r.goTo(r.at, false)
	case key.Matches(press, keyPlay):
		return r.goTo(r.at%last+1, true)
	case key.Matches(press, keyHeatMap):
		r.heatMap = !r.heatMap
	}
	return nil
}

func (r *review) goTo(moment int, play bool) tea.Cmd {
	last, from := len(r.moments)-1, r.at
	r.at = min(max(moment, 0), last)
	r.playing, r.timer, r.impact = play && r.at < last, timer{}, flourish{}
	var splash, next tea.Cmd
	if r.at == from+1 {
		splash = r.impact.start(r.env, splashTime)
	}
	if r.playing {
		next = r.timer.start(r.env.clock, replayStep)
	}
	return tea.Batch(splash, next)
}

func (r review) View(page views.Page) views.Frame {
	now := r.moments[r.at]
	volley := r.game.Volleys[now.volley]
	view := views.Review{
		Rules: r.game.Rules, Names: r.names, Outcome: r.game.Outcome,
		Step: r.at, Steps: len(r.moments) - 1, Playing: r.playing, Shooter: volley.Seat,
	}
	var target *views.Board
	for i, owner := range [2]engine.Seat{engine.Two, engine.One} {
		view.Boards[i] = views.Board{Title: watersOf(r.names[owner]), Owner: owner, Sea: now.seas[owner], Ships: r.game.Revealed[owner]}
		if owner != volley.Seat {
			target = &view.Boards[i]
		}
	}
	if r.at > 0 {
		view.Shot = volley.Shots[now.shot]
		target.Last, target.Impact = []battleship.Shot{view.Shot}, r.impact.progress
	}
	if now.volley < len(r.reviews) {
		judged := &r.reviews[now.volley]
		shot := judged.Shots[now.shot]
		view.Odds = &views.Odds{Chance: shot.Chance, Best: shot.Best, BestChance: shot.BestChance}
		if r.heatMap {
			target.Sea, target.Ships, target.Heat = r.before(now.volley), nil, &judged.Chances
		}
	}
	if len(r.reviews) == len(r.game.Volleys) {
		for _, seat := range engine.Seats() {
			verdict := ai.Judge(r.reviews, seat)
			view.Verdicts = append(view.Verdicts, views.Verdict{Aim: verdict.Aim, Luck: verdict.Luck})
		}
	}
	return page.Review(view)
}

func replayKeys(playing bool, more key.Binding) []key.Binding {
	play := keyPlay
	if playing {
		play = keyPause
	}
	return []key.Binding{hint("←→", "step"), play, hint("home end", "jump"), more, keyMenu, keyHelp}
}

func (r review) footer() []key.Binding { return replayKeys(r.playing, keyHeatMap) }

func (r review) help() views.Help {
	return views.Help{
		Topic: "replay, " + r.game.Rules.Name + " rules",
		Rules: []string{
			turnWords(r.game.Rules) + " " + touchWords(r.game.Rules),
			"The heat map gives each square's chance, in percent, of holding a ship, from what the shooter knew before the shot.",
			"Aim is the chances chosen over the best chances on offer: 100% means always the likeliest square.",
			"Luck is the hits made less the hits that those chances promised.",
		},
		Keys: replayKeys(false, keyHeatMap)[:5],
	}
}
