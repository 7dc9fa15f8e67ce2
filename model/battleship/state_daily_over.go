package battleship

import (
	"context"
	"fmt"
	"strings"

	"github.com/charmbracelet/bubbles/key"
	tea "github.com/charmbracelet/bubbletea"

	"example.com/warroom/engine"
	"example.com/warroom/engine/record"
	"example.com/warroom/internal/daily"
	"example.com/warroom/internal/play/coach"
	"example.com/warroom/internal/play/history"
	"example.com/warroom/model/screen"
	"example.com/warroom/views"
	"example.com/warroom/views/layout"
)

var dailyOverKeys = struct{ share, back, leave key.Binding }{
	share: screen.Bind("c", "copy the result", "c", "enter", " "),
	back:  screen.Bind("esc", "back", "esc"),
	leave: screen.Bind("n", "menu", "n"),
}

// dailyOver shows the result of a daily sea, and offers to copy it.
type dailyOver struct {
	guarded
	celebration screen.Animation
	working     screen.Request[dailyFigures]
	figures     *dailyFigures // nil until they are worked out
	copyWanted  bool          // before there were figures to copy
	sharing     bool          // the text is on show, to be selected
}

type dailyFigures struct {
	views.DailyFigures
	share string
	rival *history.Rival
}

func (s *dailyOver) start() tea.Cmd {
	seen, games, name, today, rival := s.seen, s.env.Games, s.name(), s.env.Today(), s.rival
	work := func(ctx context.Context) (dailyFigures, error) {
		saved, _ := games.List()
		// This game counts even if it could not be saved.
		seas := append(history.Daily(games, saved, name), record.Summary{Daily: seen.Daily, Practice: seen.Practice, Outcome: seen.Outcome})
		result, err := coach.JudgeDaily(ctx, seas, daily.Date(seen.Daily), seen.Public, seen.Practice)
		figures := views.DailyFigures{Aim: result.Aim, HardShots: result.Par, Streak: seas.Streak(today)}
		answer := dailyFigures{DailyFigures: figures, share: result.ShareText()}
		if rival != nil {
			answer.rival = rival(name, seen.Daily, seen.Revealed[engine.Two])
		}
		return answer, err
	}
	return tea.Batch(s.celebration.Start(s.env, screen.CelebrationTime), s.working.Compute(s.env.Context, work))
}

func (s *dailyOver) Captures(press tea.KeyMsg) bool {
	return s.guarded.Captures(press) || s.sharing && screen.Pressed(press, dailyOverKeys.back)
}

func (s *dailyOver) Update(msg tea.Msg) (event, tea.Cmd) {
	if answer, ok := s.working.Answer(msg); ok {
		s.figures = &answer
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
	switch {
	case screen.Pressed(msg, dailyOverKeys.share), screen.ClickedItem(msg, 0):
		return nothing, s.copyResult()
	case screen.Pressed(msg, screen.KeyReplay), screen.ClickedItem(msg, 1):
		return choseReplay, nil
	case screen.Pressed(msg, keyCalendar), screen.ClickedItem(msg, 3):
		return choseCalendar, nil
	case screen.Pressed(msg, dailyOverKeys.leave), screen.ClickedItem(msg, 2):
		return choseLeave, nil
	}
	return nothing, nil
}

// copyResult offers the result to the clipboard, as soon as the aim is known.
// It shows them too, since a terminal never says whether it took them.
func (s *dailyOver) copyResult() tea.Cmd {
	s.copyWanted = s.figures == nil
	if s.copyWanted {
		return nil
	}
	s.sharing = true
	return screen.Copy(s.figures.share)
}

func (s *dailyOver) View(page views.Page) layout.Frame {
	if s.sharing {
		view := views.DailyShare{Date: s.seen.Daily, Text: s.figures.share}
		if s.env.SaveError == nil && !s.env.NoShell { // with the date, it works for a practice and after midnight
			view.Command = "warroom daily --share --date " + s.seen.Daily
			if !strings.EqualFold(s.name(), s.env.Person("")) {
				view.Command += fmt.Sprintf(" --name %q", s.name())
			}
		}
		return page.DailyShare(view)
	}
	view := views.DailyResult{
		DailySea: s.dailySea(), Progress: s.celebration.Progress, Problem: s.problem,
		Buttons: []layout.Button{{Label: "Copy", Key: "c"}, {Label: "Review", Key: "r"}, {Label: "Menu", Key: "n"}},
	}
	if page.Width >= 80 { // a narrower window has this key in its footer
		view.Buttons = append(view.Buttons, layout.Button{Label: "Calendar", Key: "tab"})
	}
	if s.figures != nil {
		view.Figures, view.Rival = &s.figures.DailyFigures, (*views.DailyRival)(s.figures.rival)
	}
	return page.DailyResult(view)
}

func (s *dailyOver) Keys() screen.KeyMap {
	if s.sharing {
		keys := []key.Binding{screen.Described(dailyOverKeys.share, "copy again"), dailyOverKeys.back}
		return screen.KeyMap{Short: append(keys, screen.KeyHelp), Full: keys}
	}
	return s.keyMap(keyCalendar, dailyOverKeys.share, keyReview)
}
