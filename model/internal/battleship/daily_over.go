package battleship

import (
	"github.com/charmbracelet/bubbles/key"
	tea "github.com/charmbracelet/bubbletea"

	"example.com/warroom/engine"
	"example.com/warroom/engine/record"
	"example.com/warroom/internal/daily"
	"example.com/warroom/model/internal/config"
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
	asked       screen.Token
	figures     *views.DailyFigures // nil until they are worked out
	copyWanted  bool                // before there were figures to copy
	note        string
}

type dailyFiguresMsg struct {
	asked   screen.Token
	figures views.DailyFigures
	err     error
}

func (s *dailyOver) start() tea.Cmd {
	s.asked = screen.NewToken()
	asked, game, day, library, today := s.asked, s.seen.Public, s.day(), s.env.Library, daily.DateOf(s.env.Clock.Now())
	return tea.Batch(s.celebration.Start(s.env, widget.CelebrationTime), func() tea.Msg {
		saved, _ := library.List()
		// This game counts even if it could not be saved.
		history := append(config.DailyHistory(saved), record.Summary{Daily: string(day.Date), Practice: day.Practice, Outcome: game.Outcome})
		hard, err := daily.HardShots(game.Revealed[engine.Two])
		return dailyFiguresMsg{asked, views.DailyFigures{Aim: daily.Aim(game), HardShots: hard, Streak: history.Streak(today)}, err}
	})
}

func (s *dailyOver) Update(msg tea.Msg) (event, tea.Cmd) {
	if answer, ok := msg.(dailyFiguresMsg); ok && answer.asked == s.asked {
		s.figures, s.note = &answer.figures, words.Sentence(answer.err)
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
	return screen.Copy(daily.ShareText(s.day().Date, s.seen.Public, s.figures.Aim))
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
