package club

import (
	"slices"

	"example.com/warroom/internal/club/membership"
	"example.com/warroom/model/screen"
	"example.com/warroom/views"
)

// onButton puts the cursor of a card on Challenge.
const onButton = -1

// toCard opens a member's card, with the cursor on a row.
func (v *Visit) toCard(name string, selected int) screen.Open {
	return func() (screen.Screen, error) {
		profile, err := v.member.Profile(name)
		view := views.List{
			Title: "MEMBER", Detail: profile.Name, Banners: []string{profile.Name},
			Sentences: profile.Sentences(), Ratings: ratingsOverTime(profile.Results),
			Columns: []string{"Latest games", "Rating", "Played"}, Empty: "No finished games yet.",
		}
		var links []link
		for _, title := range profile.Titles {
			view.Rows = append(view.Rows, views.ListRow{Cells: []string{"✦ Won " + title.Name, "", ""}})
			links = append(links, link{"open", v.toTournament(tournamentPlace{which: title}), v.toCard(name, len(links))})
		}
		for _, r := range profile.Latest() {
			outcome, change := r.Words()
			played := r.At.In(v.env.Clock.Now().Location()).Format("Mon 2 Jan")
			view.Rows = append(view.Rows, views.ListRow{Cells: []string{outcome, change, played}})
			links = append(links, link{"replay", v.toReplay(r.Game), v.toCard(name, len(links))})
		}
		first := len(profile.Titles) // a member's own card has no button, and begins on their latest game
		if !profile.Own {
			view.Button, first = "Challenge", len(view.Rows)
			links = append(links, link{"challenge", v.toChallenge(name), v.toCard(name, onButton)})
		}
		if view.Selected = selected; selected == onButton {
			view.Selected = first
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
