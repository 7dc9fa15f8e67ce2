package lobby

import (
	"fmt"

	tea "github.com/charmbracelet/bubbletea"

	"example.com/warroom/internal/club/membership"
	"example.com/warroom/internal/daily"
	"example.com/warroom/internal/viewdata"
	"example.com/warroom/model/internal/screen"
)

// DailyBoard lists the results of today's sea.
type DailyBoard struct {
	list
	date    daily.Date
	results []membership.DailyScore
}

// LoadDailyBoard returns the board. It may wait for the database.
func LoadDailyBoard(env *screen.Env, member membership.Member, selected int) (*DailyBoard, error) {
	date := env.Today()
	results, err := member.DailyBoard(date)
	view := viewdata.List{
		Title:   "DAILY BOARD",
		Detail:  string(date),
		Columns: []string{"      Name", "Shots"},
		Note:    "Sink today's fleet to see the others' shots.",
	}
	name, _ := member.Name()
	rank := 0
	for i, result := range results {
		if i == 0 || result.Shots > results[i-1].Shots {
			rank = i + 1
		}
		if result.Name == name {
			view.Note = ""
		}
		view.Rows = append(view.Rows, []string{fmt.Sprintf("%4d  %s", rank, result.Name), fmt.Sprint(result.Shots)})
	}
	const help = "The club's daily sea is its own, and each member has one attempt. The day is the club's."
	return &DailyBoard{newList(env, view, selected, help), date, results}, err
}

// Update implements screen.Screen.
func (b *DailyBoard) Update(msg tea.Msg) (screen.Destination, tea.Cmd) {
	b.list.Update(msg)
	switch at := b.cursor.Selected; {
	case b.env.Today() != b.date:
		return screen.ToDailyBoard{}, nil
	case len(b.results) > 0 && (screen.Pressed(msg, screen.KeySelect, screen.KeyReplay) || screen.ClickedItem(msg, at)):
		return screen.Push{
			To:   screen.ReplayDaily{Date: b.date, Name: b.results[at].Name},
			Back: screen.ToDailyBoard{Selected: at},
		}, nil
	default:
		return nil, nil
	}
}

// Keys implements screen.Screen.
func (b *DailyBoard) Keys() screen.KeyMap {
	return b.keyMap(screen.Described(screen.KeySelect, "replay"))
}
