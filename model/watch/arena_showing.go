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

func (m *Arena) atEnd() bool { return m.shown == len(m.game.Volleys) }

// playBack shows the latest game volley by volley, and stays on its end until the next comes.
func (m *Arena) playBack(msg tea.Msg) tea.Cmd {
	var cmd tea.Cmd
	switch adjusted := m.adjust(msg); {
	case m.timer.Fired(msg), screen.Pressed(msg, screen.KeyStep):
		cmd = m.step()
	case screen.Pressed(msg, screen.KeyToEnd):
		m.shown = len(m.game.Volleys)
	case !adjusted:
		return m.impact.Update(m.Env, msg)
	}
	return tea.Batch(cmd, m.schedule())
}

// step shows the next volley, or goes on to the next game.
func (m *Arena) step() tea.Cmd {
	if m.atEnd() {
		return m.fetch()
	}
	m.shown++
	return m.impact.Start(m.Env, screen.ImpactTime(m.game.Volleys[m.shown-1].Shots...))
}

func (m *Arena) schedule() tea.Cmd {
	m.timer.Stop()
	if m.atEnd() {
		m.Seen()
	}
	switch {
	case m.paused, m.request.Waiting():
		return nil
	case m.atEnd(): // a forfeit's reason needs time to be read
		return m.timer.Start(m.Env.Clock, endPause+time.Duration(len(m.Forfeit))*40*time.Millisecond)
	default:
		return m.timer.Start(m.Env.Clock, pauses[m.Env.Settings().WarSpeed-1])
	}
}

func (m *Arena) drawGame(page views.Page) layout.Frame {
	rules, names, volleys := m.game.Rules, m.Names(), m.game.Volleys[:m.shown]
	result := fmt.Sprintf("%s wins game %s.", names[m.Loser.Other()], m.place())
	if m.Battleship == nil {
		return page.Question(views.Question{Title: result, Text: m.forfeit()})
	}
	view := views.Battle{
		GameHeader: views.GameHeader{Rules: rules, Names: names, Score: m.Score, Level: "game " + m.place()},
		Turn:       1,
		Log:        volleys[max(m.shown-2, 0):],
		OtherBoard: m.otherBoard,
		Prompt:     layout.Prompt{Text: fmt.Sprintf("Game %s, speed %d.", m.place(), m.Env.Settings().WarSpeed)},
	}
	for owner := range view.Boards {
		view.Boards[owner] = sea.Board{
			Title: words.Waters(names[owner]),
			Owner: engine.Seat(owner),
			Side:  rules.Side(),
			Ships: m.game.Revealed[owner],
		}
	}
	for i, volley := range volleys {
		target := &view.Boards[volley.Seat.Other()]
		for _, shot := range volley.Shots {
			target.Sea = target.Sea.After(shot, rules)
		}
		target.Last = volley.Shots
		if i == m.shown-1 {
			target.Impact, view.Turn = m.impact.Progress, screen.TurnNumber(volleys, volley.Seat)
		}
	}
	if m.atEnd() {
		view.Score, view.Prompt.Text, view.Note = m.scoreAfter(), result, m.forfeit()
	}
	return page.Battle(view)
}

// forfeit says why the loser forfeited, or nothing if the game was played out.
func (m *Arena) forfeit() string {
	if m.Forfeit == "" && !m.game.Resigned {
		return ""
	}
	return fmt.Sprintf("%s forfeits: %s", m.Names()[m.Loser], cmp.Or(engine.PlainText(m.Forfeit), "no reason given"))
}
