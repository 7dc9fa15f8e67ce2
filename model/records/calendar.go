package records

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"github.com/charmbracelet/bubbles/key"
	tea "github.com/charmbracelet/bubbletea"

	"example.com/warroom/engine"
	"example.com/warroom/internal/daily"
	"example.com/warroom/internal/library"
	"example.com/warroom/internal/play/coach"
	"example.com/warroom/internal/play/history"
	"example.com/warroom/internal/words"
	"example.com/warroom/model/screen"
	"example.com/warroom/views"
	"example.com/warroom/views/draw"
	"example.com/warroom/views/layout"
)

var (
	keyPlayer    = screen.Bind("tab", "player", "tab")
	keyNewPlayer = screen.Bind("n", "new player", "n")
)

// parDays is how many of the latest attempts are set against par.
const parDays = 30

// Calendar is the calendar.
type Calendar struct {
	screen.Base
	games   []library.SavedGame
	names   []string
	chosen  int
	history daily.History // of the chosen person
	cursor  daily.Date
	problem string

	pars    screen.Request[[]int]
	overPar []int

	naming *screen.Form // asks for a new player's name, in place of the calendar
	typed  string
}

// LoadCalendar reads every game. It may wait for the disk.
func LoadCalendar(env *screen.Env, to screen.ToCalendar) *Calendar {
	m := &Calendar{Base: screen.Base{Env: env}, cursor: cmp.Or(to.Date, env.Today())}
	m.games, _ = env.Games.List() // the menu tells of damage
	m.names = history.DailyPlayers(m.games, env.Person(to.Name))
	return m
}

// Init implements tea.Model.
func (m *Calendar) Init() tea.Cmd { return m.choose(0) }

func (m *Calendar) choose(person int) tea.Cmd {
	seas, cache := history.Daily(m.Env.Games, m.games, m.names[person]), m.Env.Games
	m.chosen, m.history, m.overPar = person, seas, nil
	return m.pars.Compute(m.Env.Context, func(ctx context.Context) ([]int, error) {
		overPar, dates := []int{}, seas.Finished()
		for _, date := range dates[max(len(dates)-parDays, 0):] {
			i, _ := seas.Attempt(date)
			par, err := coach.Par(ctx, cache, seas[i].Fleets[engine.Two])
			if err != nil {
				return nil, err
			}
			overPar = append(overPar, seas[i].Shots[engine.One]-par)
		}
		return overPar, nil
	})
}

// Captures implements screen.Screen.
func (m *Calendar) Captures(tea.KeyMsg) bool { return m.naming != nil }

// Update implements tea.Model.
func (m *Calendar) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
	m.Resize(msg)
	if overPar, ok := m.pars.Answer(msg); ok {
		m.overPar = overPar
	}
	if m.naming != nil {
		return m, m.name(msg)
	}
	if failed, ok := msg.(screen.FailedMsg); ok || screen.IsInput(msg) {
		m.problem = words.Sentence(failed.Err)
	}
	pointer, _ := msg.(screen.PointerMsg)
	day := m.cursor.Time().Day()
	switch down, right := screen.Direction(msg); {
	case pointer.Kind == draw.OnItem:
		m.moveBy(pointer.Item - day)
	case pointer.Kind == draw.OnOption && screen.Clicked(msg):
		return m, m.choose(min(pointer.Option, len(m.names)-1))
	case screen.Pressed(msg, keyPlayer) && m.choosesPlayer():
		return m, m.choose(screen.Wrap(m.chosen, 1, len(m.names)))
	case screen.Pressed(msg, keyNewPlayer) && m.choosesPlayer():
		m.askName()
	case screen.Pressed(msg, screen.KeyPageUp):
		m.moveBy(-day)
	case screen.Pressed(msg, screen.KeyPageDown):
		m.moveBy(len(m.month()) - day + 1)
	default:
		m.moveBy(7*down + right)
	}
	if screen.Pressed(msg, screen.KeySelect) || screen.ClickedItem(msg, m.cursor.Time().Day()) {
		to := screen.Daily{Date: m.cursor, Name: m.names[m.chosen]}
		return m, m.GoTo(screen.Push{To: to, Back: screen.ToCalendar(to)})
	}
	return m, nil
}

// View implements tea.Model.
func (m *Calendar) View() string { return screen.Frame(m).String() }

// choosesPlayer reports whether the calendar can be turned to another person's days.
func (m *Calendar) choosesPlayer() bool { return m.Env.FixedName == nil }

func (m *Calendar) moveBy(days int) {
	m.cursor = min(m.cursor.Plus(days), max(m.cursor, m.Env.Today()))
}

func (m *Calendar) askName() {
	m.typed = ""
	row := screen.Row{Label: "Your name", Text: &m.typed, Columns: engine.NameWidth}
	row.Hint = "Each name has its own attempt and streak."
	m.naming = screen.NewForm(m.Env, screen.FormSpec{
		Title: "DAILY SEA", Detail: "new player", Button: "Choose",
		Rows: func() []screen.Row { return []screen.Row{row} },
	})
}

// name follows the question for a new player's name, which Esc or an empty answer drops.
func (m *Calendar) name(msg tea.Msg) tea.Cmd {
	cancelled := screen.Pressed(msg, m.Env.Back)
	if !cancelled && !m.naming.Handle(msg) {
		return nil
	}
	m.naming = nil
	if name := engine.CleanName(m.typed); name != "" && !cancelled {
		m.names = history.DailyPlayers(m.games, name)
		return m.choose(0)
	}
	return nil
}

// month returns the days of the cursor's month.
func (m *Calendar) month() (days []views.Day) {
	first := m.cursor.Plus(1 - m.cursor.Time().Day())
	for date := first; date.Time().Month() == first.Time().Month(); date = date.Plus(1) {
		day, _ := m.day(date)
		days = append(days, day)
	}
	return days
}

// day says how a date stands, in figures and in words.
func (m *Calendar) day(date daily.Date) (views.Day, string) {
	today, enter := m.Env.Today(), "Enter practises it."
	i, finished := m.history.Result(date)
	if attempt, begun := m.history.Attempt(date); begun && !finished {
		progress := words.Capital(words.Progress(m.history[attempt]))
		return views.Day{State: views.Begun}, progress + ". Enter goes on."
	}
	switch {
	case date > today && !finished:
		return views.Day{State: views.Future}, ""
	case date == today && !finished:
		return views.Day{}, "Not played. Enter begins."
	case !finished:
		return views.Day{}, "Not played. " + enter
	case date >= today:
		enter = "Enter shows how."
	}
	day := views.Day{State: views.Finished, Shots: m.history[i].Shots[engine.One]}
	if m.history[i].Practice {
		day.State = views.Practised
		return day, "Practised: " + words.Count(day.Shots, "shot") + ". Enter does again."
	}
	return day, "Sunk in " + words.Count(day.Shots, "shot") + ". " + enter
}

// Draw implements screen.Screen.
func (m *Calendar) Draw(page views.Page) layout.Frame {
	if m.naming != nil {
		return m.naming.Draw(page)
	}
	page.Notice = cmp.Or(m.problem, page.Notice)
	view := views.Calendar{
		Chosen:  m.chosen,
		Cursor:  m.cursor.Time(),
		Days:    m.month(),
		Figures: m.history.Figures(m.Env.Today()),
		OverPar: m.overPar,
	}
	_, view.Detail = m.day(m.cursor)
	if m.choosesPlayer() {
		view.Names = m.names
	}
	return page.Calendar(view)
}

// Keys implements screen.Screen.
func (m *Calendar) Keys() screen.KeyMap {
	if m.naming != nil {
		return screen.KeyMap{
			Short: []key.Binding{screen.Described(screen.KeySelect, "choose"), screen.Described(m.Env.Back, "back")},
		}
	}
	keys := []key.Binding{
		screen.Described(screen.KeySelect, "open"),
		screen.OnlyIf(m.choosesPlayer() && len(m.names) > 1, keyPlayer),
		screen.OnlyIf(m.choosesPlayer(), keyNewPlayer),
		screen.Hint("←↑↓→", "day"),
		m.Env.Back,
	}
	return screen.KeyMap{
		Short: append(slices.Clone(keys), screen.KeyHelp),
		Full: append(
			keys,
			screen.Described(screen.KeyPageUp, "the month before"),
			screen.Described(screen.KeyPageDown, "the month after"),
		),
	}
}

// Help implements screen.Screen.
func (*Calendar) Help() screen.Help {
	return screen.Help{Topic: "calendar", Paragraphs: []string{
		"✓ finished   … begun   ~ practised",
		"Each person has one attempt a day. A past day is practice, which adds to no streak.",
		"Par is the shots that the level hard needed on the same fleet. " +
			fmt.Sprintf("The bars count your latest %d days.", parDays),
	}}
}
