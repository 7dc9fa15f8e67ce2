package widget

import (
	"context"

	tea "github.com/charmbracelet/bubbletea"

	"example.com/warroom/internal/library"
	"example.com/warroom/internal/play/coach"
	"example.com/warroom/model/internal/screen"
)

// PracticeOffer finds out in the background whether the player has anything to practise.
type PracticeOffer struct {
	env      *screen.Env
	practice coach.Practice
	request  screen.Request[bool]
}

// OfferPractice returns the offer for the last player.
func OfferPractice(env *screen.Env, kept library.Library) PracticeOffer {
	return PracticeOffer{env: env, practice: env.Practice(kept, "")}
}

// Start begins the search.
func (o *PracticeOffer) Start() tea.Cmd {
	practice := o.practice
	return o.request.Compute(o.env.Context, func(ctx context.Context) (bool, error) {
		due, err := practice.Due(ctx, 1)
		return len(due) > 0 || err != nil, ctx.Err() // the practice screen explains any other error
	})
}

// Arrived reports whether msg brings the news that there is something.
func (o *PracticeOffer) Arrived(msg tea.Msg) bool {
	due, _ := o.request.Answer(msg)
	return due
}
