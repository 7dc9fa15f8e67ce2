package watch

import (
	"cmp"
	"fmt"
	"time"

	tea "github.com/charmbracelet/bubbletea"

	"example.com/warroom/engine"
	"example.com/warroom/internal/library"
	"example.com/warroom/internal/words"
	"example.com/warroom/model/screen"
	"example.com/warroom/views"
	"example.com/warroom/views/layout"
	"example.com/warroom/views/sea"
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
	impact screen.Animation
}

func (s *showing) atEnd() bool { return s.shown == len(s.game.Volleys) }

func (s *showing) Update(msg tea.Msg) (event, tea.Cmd) {
	var cmd tea.Cmd
	switch adjusted := s.adjust(msg); {
	case s.timer.Fired(msg), screen.Pressed(msg, screen.KeyStep):
		cmd = s.step()
	case screen.Pressed(msg, screen.KeyToEnd):
		s.shown = len(s.game.Volleys)
	case !adjusted:
		return s.receive(msg), s.impact.Update(s.Env, msg)
	}
	return nothing, tea.Batch(cmd, s.schedule())
}

// step shows the next volley, or goes on to the next game.
func (s *showing) step() tea.Cmd {
	if s.atEnd() {
		return s.fetch()
	}
	s.shown++
	return s.impact.Start(s.Env, screen.ImpactTime(s.game.Volleys[s.shown-1].Shots...))
}

func (s *showing) schedule() tea.Cmd {
	s.timer.Stop()
	if s.atEnd() {
		s.Seen()
	}
	switch {
	case s.paused, s.request.Waiting():
		return nil
	case s.atEnd(): // a forfeit's reason needs time to be read
		return s.timer.Start(s.Env.Clock, endPause+time.Duration(len(s.Forfeit))*40*time.Millisecond)
	default:
		return s.timer.Start(s.Env.Clock, pauses[s.Env.Settings().WarSpeed-1])
	}
}

func (s *showing) View(page views.Page) layout.Frame {
	rules, names, volleys := s.game.Rules, s.Names(), s.game.Volleys[:s.shown]
	result := fmt.Sprintf("%s wins game %s.", names[s.Loser.Other()], s.place())
	if s.Battleship == nil {
		return page.Question(views.Question{Title: result, Text: s.forfeit()})
	}
	view := views.Battle{
		GameHeader: views.GameHeader{Rules: rules, Names: names, Score: s.Score, Level: "game " + s.place()},
		Turn:       1,
		Log:        volleys[max(s.shown-2, 0):],
		OtherBoard: s.otherBoard,
		Prompt:     layout.Prompt{Text: fmt.Sprintf("Game %s, speed %d.", s.place(), s.Env.Settings().WarSpeed)},
	}
	for owner := range view.Boards {
		view.Boards[owner] = sea.Board{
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
			target.Impact, view.Turn = s.impact.Progress, screen.TurnNumber(volleys, volley.Seat)
		}
	}
	if s.atEnd() {
		view.Score, view.Prompt.Text, view.Note = s.scoreAfter(), result, s.forfeit()
	}
	return page.Battle(view)
}

// forfeit says why the loser forfeited, or nothing if the game was played out.
func (s *showing) forfeit() string {
	if s.Forfeit == "" && !s.game.Resigned {
		return ""
	}
	return fmt.Sprintf("%s forfeits: %s", s.Names()[s.Loser], cmp.Or(engine.PlainText(s.Forfeit), "no reason given"))
}
