package club

import (
	"fmt"
	"slices"

	"example.com/warroom/internal/club/membership"
	"example.com/warroom/model/screen"
	"example.com/warroom/views"
)

// toCard opens a member's card, with the cursor on a game or else on Challenge.
func (v *Visit) toCard(name string, selected membership.GameNumber) screen.Open {
	return func() (screen.Screen, error) {
		profile, err := v.member.Profile(name)
		view := views.List{
			Title: "MEMBER", Detail: profile.Name, Name: profile.Name, Figure: fmt.Sprintf("%.0f", profile.Rating),
			Sentences: profile.Sentences(), Ratings: ratingsOverTime(profile.Results),
			Columns: []string{"Latest games", "Rating", "Played"}, Empty: "No finished games yet.",
		}
		latest := profile.Latest()
		var links []link
		for _, r := range latest {
			outcome, change := r.Words()
			played := r.At.In(v.env.Clock.Now().Location()).Format("Mon 2 Jan")
			view.Rows = append(view.Rows, views.ListRow{Cells: []string{outcome, change, played}})
			links = append(links, link{"replay", v.toReplay(r.Game), v.toCard(name, r.Game)})
		}
		view.Selected = slices.IndexFunc(latest, func(r membership.Result) bool { return r.Game == selected })
		if !profile.Own {
			view.Button = "Challenge"
			links = append(links, link{"challenge", v.toChallenge(name), v.toCard(name, 0)})
			if view.Selected < 0 {
				view.Selected = len(latest)
			}
		}
		const help = "The graph follows the member's rating through their rated games. " +
			"Any member may replay any finished game."
		l := newList(v.env, view, help, links...)
		return &l, err
	}
}

// ratingsOverTime returns the rating before the first rated game, and after each.
func ratingsOverTime(latestFirst []membership.Result) (ratings []float64) {
	for _, r := range slices.Backward(latestFirst) {
		if r.Rated && ratings == nil {
			ratings = []float64{r.Before, r.After}
		} else if r.Rated {
			ratings = append(ratings, r.After)
		}
	}
	return ratings
}
