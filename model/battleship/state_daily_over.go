package battleship

import (
	"context"
	"fmt"
	"strings"

	"github.com/charmbracelet/bubbles/key"
	tea "github.com/charmbracelet/bubbletea"

	"example.com/warroom/engine"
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
	sharing     bool          // the text is on show, to be selected
}

type dailyFigures struct {
	views.DailyFigures
	share string
	rival *history.Rival
}

func (s *dailyOver) Init() tea.Cmd {
	seen, games, name, today, rival := s.seen, s.Env.Games, s.name(), s.Env.Today(), s.Rival
	report := coach.ReportFor(s.Seat)
	work := func(ctx context.Context) (dailyFigures, error) {
		result, streak, err := report.Daily(ctx, games, today)
		figures := views.DailyFigures{Aim: result.Aim, HardShots: result.Par, Streak: streak}
		answer := dailyFigures{DailyFigures: figures, share: result.ShareText()}
		if rival != nil {
			answer.rival = rival(name, seen.Daily, seen.Revealed[engine.Two])
		}
		return answer, err
	}
	return tea.Batch(s.celebration.Start(s.Env, screen.CelebrationTime), s.working.Compute(s.Env.Context, work))
}

func (s *dailyOver) Captures(press tea.KeyMsg) bool {
	return s.guarded.Captures(press) || s.sharing && screen.Pressed(press, dailyOverKeys.back)
}

func (s *dailyOver) Update(msg tea.Msg) (event, tea.Cmd) {
	if answer, ok := s.working.Answer(msg); ok {
		s.figures = &answer
	}
	if s.sharing && screen.Pressed(msg, dailyOverKeys.back) {
		s.sharing = false
		return nothing, nil
	}
	if !s.admit(msg) {
		return nothing, s.celebration.Update(s.Env, msg)
	}
	switch {
	case asksToCopy(msg):
		s.sharing = true // a terminal never says whether it took the text, so that is shown too
		return nothing, screen.Copy(s.figures.share)
	case screen.Pressed(msg, screen.KeyReplay), screen.ClickedItem(msg, 1):
		return nothing, s.openReplay()
	case screen.Pressed(msg, keyCalendar), screen.ClickedItem(msg, 3):
		return nothing, s.openCalendar()
	case screen.Pressed(msg, dailyOverKeys.leave), screen.ClickedItem(msg, 2):
		return nothing, s.GoTo(screen.ToMenu{})
	}
	return nothing, nil
}

func asksToCopy(msg tea.Msg) bool {
	return screen.Pressed(msg, dailyOverKeys.share) || screen.ClickedItem(msg, 0)
}

// HoldsInput keeps a request to copy until there are figures to copy.
func (s *dailyOver) HoldsInput(msg tea.Msg) bool { return s.figures == nil && asksToCopy(msg) }

func (s *dailyOver) View(page views.Page) layout.Frame {
	if s.sharing {
		view := views.DailyShare{Date: s.seen.Daily, Text: s.figures.share}
		if s.Env.SaveError == nil && s.Env.ShareCommand != "" { // with the date, it works for a practice and after midnight
			view.Command = s.Env.ShareCommand + " --date " + s.seen.Daily
			if !strings.EqualFold(s.name(), s.Env.Person("")) {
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
		return screen.FooterKeys(keys...)
	}
	return s.keyMap(keyCalendar, dailyOverKeys.share, keyReview)
}
