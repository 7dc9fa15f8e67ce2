package battleship

import (
	"github.com/charmbracelet/bubbles/key"
	tea "github.com/charmbracelet/bubbletea"

	"example.com/warroom/engine"
	"example.com/warroom/engine/record"
	"example.com/warroom/internal/daily"
	"example.com/warroom/internal/library"
	"example.com/warroom/model/internal/screen"
	"example.com/warroom/model/internal/widget"
	"example.com/warroom/model/internal/words"
	"example.com/warroom/views"
)

var dailyOverKeys = struct{ share, leave key.Binding }{
	share: screen.Bind("c", "copy the result", "c", "enter", " "),
	leave: screen.Bind("n", "menu", "n"),
}

// dailyOver shows the result of a daily sea, and offers to copy it.
type dailyOver struct {
	guarded
	celebration widget.Animation
	working     screen.Request[dailyFigures]
	figures     *views.DailyFigures // nil until they are worked out
	copyWanted  bool                // before there were figures to copy
	note        string
}

type dailyFigures struct {
	views.DailyFigures
	err error
}

func (s *dailyOver) start() tea.Cmd {
	seen, games, today := s.seen, s.env.Games, daily.DateOf(s.env.Clock.Now())
	return tea.Batch(s.celebration.Start(s.env, widget.CelebrationTime), s.working.Ask(func() dailyFigures {
		saved, _ := games.List()
		// This game counts even if it could not be saved.
		history := append(library.DailyHistory(saved), record.Summary{Daily: seen.Daily, Practice: seen.Practice, Outcome: seen.Outcome})
		hard, err := daily.HardShots(seen.Revealed[engine.Two])
		return dailyFigures{views.DailyFigures{Aim: daily.Aim(seen.Public), HardShots: hard, Streak: history.Streak(today)}, err}
	}))
}

func (s *dailyOver) Update(msg tea.Msg) (event, tea.Cmd) {
	if answer, ok := s.working.Answer(msg); ok {
		s.figures, s.note = &answer.DailyFigures, words.Sentence(answer.err)
		if s.copyWanted {
			return nothing, s.copyResult()
		}
	}
	if !s.admit(msg) {
		return nothing, s.celebration.Update(s.env, msg)
	}
	s.note = ""
	switch {
	case screen.Pressed(msg, dailyOverKeys.share), screen.ClickedItem(msg, 0):
		return nothing, s.copyResult()
	case screen.Pressed(msg, screen.KeyReplay), screen.ClickedItem(msg, 1):
		return choseReplay, nil
	case screen.Pressed(msg, dailyOverKeys.leave), screen.ClickedItem(msg, 2):
		return choseLeave, nil
	}
	return nothing, nil
}

// copyResult sends the two lines to the clipboard, as soon as the aim is known.
func (s *dailyOver) copyResult() tea.Cmd {
	s.copyWanted = s.figures == nil
	if s.copyWanted {
		return nil
	}
	s.note = "It was sent to the clipboard. If not: warroom daily --share"
	return screen.Copy(daily.ShareText(daily.Date(s.seen.Daily), s.seen.Public, s.figures.Aim))
}

func (s *dailyOver) View(page views.Page) views.Frame {
	return page.DailyResult(views.DailyResult{
		DailySea: s.dailySea(), Figures: s.figures, Progress: s.celebration.Progress, Problem: s.problem, Note: s.note,
		Buttons: []views.Button{{Label: "Copy", Key: "c"}, {Label: "Replay", Key: "r"}, {Label: "Menu", Key: "n"}},
	})
}

func (s *dailyOver) Keys() screen.KeyMap {
	return s.keyMap(dailyOverKeys.share, screen.KeyReplay)
}
