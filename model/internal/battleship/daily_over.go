package battleship

import (
	"github.com/charmbracelet/bubbles/key"
	tea "github.com/charmbracelet/bubbletea"

	"example.com/warroom/engine"
	"example.com/warroom/engine/record"
	"example.com/warroom/internal/daily"
	"example.com/warroom/internal/library"
	"example.com/warroom/internal/screens"
	"example.com/warroom/model/internal/screen"
	"example.com/warroom/model/internal/widget"
	"example.com/warroom/model/internal/words"
	"example.com/warroom/views"
)

var dailyOverKeys = struct{ share, back, leave key.Binding }{
	share: screen.Bind("c", "copy the result", "c", "enter", " "),
	back:  screen.Bind("esc", "back", "esc"),
	leave: screen.Bind("n", "menu", "n"),
}

// dailyOver shows the result of a daily sea, and offers to copy it.
type dailyOver struct {
	guarded
	celebration widget.Animation
	working     screen.Request[dailyFigures]
	figures     *views.DailyFigures // nil until they are worked out
	copyWanted  bool                // before there were figures to copy
	sharing     bool                // the text is on show, to be selected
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

func (s *dailyOver) Captures(press tea.KeyMsg) bool {
	return s.guarded.Captures(press) || s.sharing && screen.Pressed(press, dailyOverKeys.back)
}

func (s *dailyOver) Update(msg tea.Msg) (event, tea.Cmd) {
	if answer, ok := s.working.Answer(msg); ok {
		s.figures, s.note = &answer.DailyFigures, words.Sentence(answer.err)
		if s.copyWanted {
			return nothing, s.copyResult()
		}
	}
	if s.sharing && screen.Pressed(msg, dailyOverKeys.back) {
		s.sharing = false
		return nothing, nil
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

// copyResult offers the two lines to the clipboard, as soon as the aim is known.
// It shows them too, since a terminal never says whether it took them.
func (s *dailyOver) copyResult() tea.Cmd {
	s.copyWanted = s.figures == nil
	if s.copyWanted {
		return nil
	}
	s.sharing = true
	return screen.Copy(s.shareText())
}

func (s *dailyOver) shareText() string {
	return daily.ShareText(daily.Date(s.seen.Daily), s.seen.Public, s.figures.Aim)
}

func (s *dailyOver) View(page views.Page) views.Frame {
	if s.sharing {
		view := screens.DailyShare{Date: s.seen.Daily, Text: s.shareText()}
		if s.env.SaveError == nil && !s.env.InClub { // with the date, it works for a practice and after midnight
			view.Command = "warroom daily --share --date " + s.seen.Daily
		}
		return page.Draw(view)
	}
	return page.DailyResult(views.DailyResult{
		DailySea: s.dailySea(), Figures: s.figures, Progress: s.celebration.Progress, Problem: s.problem, Note: s.note,
		Buttons: []views.Button{{Label: "Copy", Key: "c"}, {Label: "Replay", Key: "r"}, {Label: "Menu", Key: "n"}},
	})
}

func (s *dailyOver) Keys() screen.KeyMap {
	if s.sharing {
		keys := []key.Binding{screen.Described(dailyOverKeys.share, "copy again"), dailyOverKeys.back}
		return screen.KeyMap{Short: append(keys, screen.KeyHelp), Full: keys}
	}
	return s.keyMap(dailyOverKeys.share, screen.KeyReplay)
}
