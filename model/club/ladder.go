package club

import (
	"cmp"
	"fmt"

	"example.com/warroom/internal/words"
	"example.com/warroom/model/screen"
	"example.com/warroom/views"
)

// toLadder opens the members' ratings, with the cursor on a name or else on the member.
func (v *Visit) toLadder(selected string) screen.Open {
	return func() (screen.Screen, error) {
		standings, err := v.member.Ladder()
		view := views.List{
			Title: "LADDER", Columns: []string{"      Name", "Rating", "Won"},
			Empty: "Nobody yet.", Note: "Finish a game with a member to be rated.",
		}
		lowest, highest := 1500.0, 1500.0
		for _, s := range standings {
			lowest, highest = min(lowest, s.Rating), max(highest, s.Rating)
		}
		floor := lowest - 100 // so that the last has a bar too
		name, _ := v.member.Name()
		var links []link
		for i, s := range standings {
			if s.Name == name {
				view.Note = ""
			}
			if s.Name == cmp.Or(selected, name) {
				view.Selected = i
			}
			rank, rating := words.Standing(i, s.Rating, s.Provisional)
			if i == 0 {
				view.Banners = []string{s.Name}
				view.Sentences = []string{s.Name + " leads, rated " + rating}
			}
			view.Rows = append(view.Rows, views.ListRow{
				Cells: []string{fmt.Sprintf("%4s  %s", rank, s.Name), rating, fmt.Sprintf("%d/%d", s.Wins, s.Games)},
				Bar:   (s.Rating - floor) / (highest - floor), Faint: s.Provisional,
			})
			links = append(links, link{"card", v.toCard(s.Name, onButton), v.toLadder(s.Name)})
		}
		const help = "Games between members are rated by Glicko-2. " +
			"Everybody starts at 1500, and a rating moves less the more you have played. " +
			"A rating with a ? is provisional, and has no rank: " +
			"that takes five rated games against at least three others, and one in the last 90 days."
		l := newList(v.env, view, help, links...)
		return &l, err
	}
}
