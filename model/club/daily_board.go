package club

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	tea "github.com/charmbracelet/bubbletea"

	"example.com/warroom/engine/record"
	"example.com/warroom/internal/daily"
	"example.com/warroom/internal/words"
	"example.com/warroom/model/screen"
	"example.com/warroom/views"
	"example.com/warroom/views/draw"
)

// DailyBoard lists the results of one day's sea.
type DailyBoard struct {
	list
	visit *Visit
	days  []daily.Date // one for each tab, up to today
}

// toDailyBoard opens the results of a day's sea, by default today's.
func (v *Visit) toDailyBoard(day daily.Date, selected int) screen.Open {
	return func() (screen.Screen, error) {
		today := v.env.Today()
		date := min(cmp.Or(day, today), today)
		results, err := v.member.DailyBoard(date)
		view := views.List{
			Title: "DAILY BOARD", Detail: string(date), Columns: []string{"      Name", "Shots"}, Selected: selected,
			Empty: "Nobody sank this day's fleet.",
		}
		if date == today {
			view.Empty, view.Note = "Nobody yet.", "Sink today's fleet to replay the others."
		}
		var days []daily.Date
		for day := min(date.Plus(-1), today.Plus(-6)); day <= today; day = day.Plus(1) {
			days, view.Tabs = append(days, day), append(view.Tabs, day.Time().Format("Mon 2"))
		}
		copy(view.Tabs[len(days)-2:], []string{"Yesterday", "Today"})
		view.Tab = slices.Index(days, date)

		name, _ := v.member.Name()
		var links []link
		var best []string
		rank := 0
		for i, r := range results {
			if i == 0 || r.Shots > results[i-1].Shots {
				rank = i + 1
			}
			if rank == 1 {
				best = append(best, r.Name)
			}
			if r.Name == name {
				view.Note = ""
			}
			view.Rows = append(view.Rows, views.ListRow{Cells: []string{fmt.Sprintf("%4d  %s", rank, r.Name), fmt.Sprint(r.Shots)}})
			attempt := func() (record.Record, error) { return v.member.DailyRecord(date, r.Name) }
			links = append(links, link{"replay", v.replayOf(attempt), v.toDailyBoard(date, i)})
		}
		if len(best) > 0 {
			who := strings.Join(best, " and ")
			if len(best) > 2 {
				who = words.SomeNames(best, len(best), 3)
			}
			view.Banners, view.Sentences = []string{who}, []string{who + " sank it in " + words.Count(results[0].Shots, "shot")}
		}
		const help = "The club's daily sea is its own, and each member has one attempt. The day is the club's. " +
			"The others' shots open once you have finished, or the day has passed without your beginning."
		return &DailyBoard{newList(v.env, view, help, links...), v, days}, err
	}
}

// Update implements tea.Model.
func (b *DailyBoard) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
	_, right := screen.Direction(msg)
	tab, last := min(b.view.Tab+right, len(b.days)-1), len(b.days)-1
	if pointer, _ := msg.(screen.PointerMsg); screen.Clicked(msg) && pointer.Kind == draw.OnOption {
		tab = pointer.Option
	}
	switch {
	case tab == last && b.Env.Today() != b.days[last]: // midnight has passed
		return b, b.GoTo(b.visit.toDailyBoard("", 0))
	case tab != b.view.Tab:
		return b, b.GoTo(b.visit.toDailyBoard(b.days[tab], 0))
	default:
		return b, b.handle(msg)
	}
}

// View implements tea.Model.
func (b *DailyBoard) View() string { return screen.Frame(b).String() }

// Keys implements screen.Screen.
func (b *DailyBoard) Keys() screen.KeyMap { return b.keyMap(screen.Hint("←→", "day")) }
