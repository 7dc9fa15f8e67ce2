package watch

import (
	"fmt"
	"time"

	tea "github.com/charmbracelet/bubbletea"

	"example.com/warroom/engine"
	"example.com/warroom/internal/library"
	"example.com/warroom/internal/words"
	"example.com/warroom/model/internal/screen"
	"example.com/warroom/model/internal/widget"
	"example.com/warroom/views"
)

// pauses holds the time from one volley to the next at each speed.
var pauses = [library.WarSpeeds]time.Duration{
	1500 * time.Millisecond, 900 * time.Millisecond, 500 * time.Millisecond, 150 * time.Millisecond, screen.FrameTime,
}

// endPause is how long the end of a game stays before the next begins.
const endPause = 3 * time.Second

// showing plays one game back, and stays on its end until the next comes.
type showing struct {
	*series
	shown  int // of the game's volleys
	timer  screen.Timer
	impact widget.Animation
}

func (s *showing) atEnd() bool { return s.shown == len(s.game.Volleys) }

func (s *showing) Update(msg tea.Msg) (event, tea.Cmd) {
	var cmd tea.Cmd
	switch adjusted := s.adjust(msg); {
	case s.timer.Fired(msg), screen.Pressed(msg, widget.KeyStep):
		cmd = s.step()
	case screen.Pressed(msg, widget.KeyToEnd):
		s.shown = len(s.game.Volleys)
	case !adjusted:
		return s.receive(msg), s.impact.Update(s.env, msg)
	}
	return nothing, tea.Batch(cmd, s.schedule())
}

// step shows the next volley, or goes on to the next game.
func (s *showing) step() tea.Cmd {
	if s.atEnd() {
		return s.fetch()
	}
	s.shown++
	return s.impact.Start(s.env, widget.ImpactTime(s.game.Volleys[s.shown-1].Shots...))
}

func (s *showing) schedule() tea.Cmd {
	s.timer.Stop()
	switch {
	case s.paused, s.request.Waiting(), s.atEnd() && s.source == nil:
		return nil
	case s.atEnd():
		return s.timer.Start(s.env.Clock, endPause)
	default:
		return s.timer.Start(s.env.Clock, pauses[s.env.Settings().WarSpeed-1])
	}
}

func (s *showing) View(page views.Page) views.Frame {
	rules, names, volleys := s.game.Rules, s.header.Names(), s.game.Volleys[:s.shown]
	view := views.Battle{
		Contest:    views.Contest{Rules: rules, Names: names, Score: s.header.Score},
		Turn:       1,
		Log:        volleys[max(s.shown-2, 0):],
		OtherBoard: s.otherBoard,
		Prompt: views.Prompt{
			Text: fmt.Sprintf("Game %d, speed %d of %d.", s.games, s.env.Settings().WarSpeed, len(pauses)),
		},
	}
	for owner := range view.Boards {
		view.Boards[owner] = views.Board{
			Title: words.Waters(names[owner]),
			Owner: engine.Seat(owner),
			Side:  rules.Side(),
			Ships: s.game.Revealed[owner],
		}
	}
	for i, volley := range volleys {
		target := &view.Boards[volley.Seat.Other()]
		for _, shot := range volley.Shots {
			target.Sea = target.Sea.After(shot, rules)
		}
		target.Last = volley.Shots
		if i == s.shown-1 {
			target.Impact, view.Turn = s.impact.Progress, widget.TurnNumber(volleys, volley.Seat)
		}
	}
	if s.atEnd() {
		view.Score, view.Prompt.Text = s.header.Score.After(s.game.Outcome), s.result()
	}
	return page.Battle(view)
}

func (s *showing) result() string {
	winner, _ := s.game.Outcome.Winner()
	names := s.header.Names()
	result := names[winner] + " wins."
	if s.game.Resigned {
		result = names[winner.Other()] + " forfeits. " + result
	}
	if s.source == nil {
		result += " Quit for the standings."
	}
	return result
}
