package lobby

import (
	"fmt"

	"example.com/warroom/internal/club/membership"
	"example.com/warroom/internal/viewdata"
	"example.com/warroom/internal/words"
	"example.com/warroom/model/internal/screen"
)

// LoadLadder returns the ladder, with the cursor on the member. It may wait for the database.
func LoadLadder(env *screen.Env, member membership.Member) (screen.Screen, error) {
	standings, err := member.Ladder()
	view := viewdata.List{
		Title: "LADDER", Columns: []string{"      Name", "Rating", "Won", "Give or take"},
		Note: "Finish a game with a member to be rated.",
	}
	name, _ := member.Name()
	own := 0
	for i, s := range standings {
		if s.Name == name {
			own, view.Note = i, ""
		}
		rank, rating := words.Standing(i, s.Rating, s.Provisional)
		view.Rows = append(view.Rows, []string{
			fmt.Sprintf("%4s  %s", rank, s.Name),
			rating,
			fmt.Sprintf("%d/%d", s.Wins, s.Games),
			fmt.Sprintf("%.0f", s.Deviation),
		})
	}
	const help = "Games between members are rated by Glicko-2. " +
		"Everybody starts at 1500, give or take 350, and a rating moves less as that doubt shrinks. " +
		"A rating with a ? is provisional, and has no rank: " +
		"that takes five rated games against at least three others, and one in the last 90 days."
	l := newList(env, view, own, help)
	return &l, err
}
