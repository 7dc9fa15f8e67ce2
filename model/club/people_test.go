package club_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/charmbracelet/x/exp/golden"

	"example.com/warroom/engine/record"
	"example.com/warroom/internal/club/membership"
	"example.com/warroom/internal/daily"
	"example.com/warroom/internal/tournament"
	"example.com/warroom/model/apptest"
	clubui "example.com/warroom/model/club"
	"example.com/warroom/model/screen"
)

// weekOld is a member of a club of eight, whose figures are the same in every run.
type weekOld struct{ membership.Member }

var eight = strings.Fields("Dara Émile 陈伟 Ann Søren Bob Ольга Joanna")

func (weekOld) Ladder() (ladder []membership.Standing, _ error) {
	for i, name := range eight {
		ladder = append(ladder, membership.Standing{
			Name: name, Rating: float64(1760 - 62*i), Deviation: float64(110 + 9*i), Games: 9, Wins: 8 - i,
			Provisional: i > 5,
		})
	}
	return ladder, nil
}

func (w weekOld) Opponents() (others []membership.Opponent, _ error) {
	ladder, _ := w.Ladder()
	for i, s := range ladder {
		if s.Name != "Ann" {
			others = append(others, membership.Opponent{Standing: s, Here: i < 2})
		}
	}
	return others, nil
}

func (weekOld) Profile(name string) (membership.Profile, error) {
	p := membership.Profile{Own: name == "Ann", Titles: []tournament.Title{{ID: 1, Name: "Spring cup"}}, Score: [2]int{1, 2}}
	p.Name, p.Rating, p.Games, p.Wins = name, 1760, 7, 5
	ratings := []float64{1760, 1715, 1650, 1702, 1640, 1540, 1662, 1500}
	for i, before := range ratings[1:] {
		p.Results = append(p.Results, membership.Result{
			Game: membership.GameNumber(i + 1), At: apptest.DailyToday.Plus(-i).Time().Add(12 * time.Hour),
			Opponent: eight[i+1], Won: ratings[i] > before, Rated: true, Before: before, After: ratings[i],
		})
	}
	if name == "Bob" {
		p.Unrated = "you two have three rated games under way or in the last day"
	}
	return p, nil
}

func (weekOld) Record(id membership.GameNumber) (record.Record, error) {
	return record.Record{}, fmt.Errorf("game %d was asked for", id)
}

func (weekOld) DailyBoard(date daily.Date) (board []membership.DailyScore, _ error) {
	for i, name := range eight[(14-date.Time().Day())%8:] {
		board = append(board, membership.DailyScore{Name: name, Shots: 36 + i*i/2 + 2*i})
	}
	return board, nil
}

func inWeekOldClub(t *testing.T, item string) *apptest.Player {
	member := weekOld{newClub(t).join("Ann").member}
	p := apptest.Play(t, nil, apptest.Still, func(config *screen.Config) { config.Library = member })
	p.Click(item)
	return p
}

func TestTheOpponentsNarrowAsANameIsTyped(t *testing.T) {
	t.Parallel()
	ann := inWeekOldClub(t, "New challenge")
	for typed, want := range map[string]string{
		"EMI": "Émile", "sor": "Søren", "伟": "陈伟", "оль": "Ольга", "jo": "Joanna", "an": "Joanna", "any": "anybody",
	} {
		ann.Press("ctrl+u " + typed)
		ann.Expect("▸ "+want, "1 of 1")
	}
	ann.Press("ctrl+u bq enter")
	ann.Expect("No member has")
	ann.Press("backspace enter enter")
	ann.Expect("you v Bob", "unrated: you two have three")
	ann.Press("esc")
	ann.Expect("▸ [ Challenge ]")
	ann.Press("esc")
	ann.Expect("▸ Bob")
	ann.Click("陈伟")
	ann.Click("[ Challenge ]")
	ann.Expect("you v 陈伟")
	ann.ExpectNo("unrated")
}

func TestThoseWhoAreHereComeFirstAndClicksReachTheLast(t *testing.T) {
	t.Parallel()
	c := newClub(t)
	ann := c.join("Ann")
	for _, name := range strings.Fields("陈伟 B C D E F G H I") {
		c.join(name).member.Close()
	}
	c.join("Zoe")
	ann.Resize(40, 18)
	ann.Click("New challenge")
	ann.Press("down")
	ann.Expect("▸ Zoe", "here")
	ann.ExpectNo("陈伟")
	ann.Click("↓ 3 more")
	ann.Click("↓ 1 more")
	ann.Click("陈伟")
	ann.Expect("MEMBER · 陈伟", "No finished games")
}

func TestTheLadderLeadsToCardsAndTheirReplays(t *testing.T) {
	t.Parallel()
	ann := inWeekOldClub(t, "Ladder")
	ann.Press("enter")
	ann.Expect("MEMBER · Ann", "▸ Beat Émile")
	ann.ExpectNo("Challenge")
	ann.Press("esc up enter up enter")
	ann.Expect("MEMBER · 陈伟", "Game 5 was asked for")
	ann.Press("esc")
	ann.Expect("▸    3  陈伟")
}

func TestTheDailyBoardHasEarlierDays(t *testing.T) {
	t.Parallel()
	ann := inWeekOldClub(t, "Daily board")
	ann.Press("right left")
	ann.Expect("[Yesterday]", "Émile sank it")
	ann.Click("Thu 12")
	ann.Expect("2026-03-12", "陈伟 sank it")
	ann.Press(strings.Repeat("left ", 7) + "right")
	ann.Expect("2026-03-06")
}

func TestGoldenPeople(t *testing.T) {
	t.Parallel()
	var frames strings.Builder
	member := weekOld{newClub(t).join("Ann").member}
	for i := range 5 {
		ann := apptest.Show(t, member, func(env *screen.Env) screen.Open {
			return clubui.Enter(t.Context(), env, member).PeopleScreens()[i]
		})
		for _, size := range [][2]int{{40, 18}, {80, 24}, {160, 48}} {
			ann.Resize(size[0], size[1])
			apptest.ExpectToFit(t, ann.App.View(), size[0], size[1])
			ann.ExpectNo("larger window")
			for line := range strings.SplitSeq(ann.Screen(), "\n") {
				frames.WriteString(strings.TrimRight(line, " ") + "\n")
			}
		}
	}
	golden.RequireEqual(t, frames.String())
}
