package screen

import (
	"context"

	tea "github.com/charmbracelet/bubbletea"

	"example.com/warroom/internal/library"
	"example.com/warroom/internal/play/coach"
	"example.com/warroom/internal/play/history"
)

// HomeItem is a choice on the menu, or in the lobby that takes its place in a club.
type HomeItem struct {
	Label, Detail string
	To            Destination
}

// The items that the menu and the lobby both have.
var (
	WarItem        = HomeItem{"War", "The higher card takes all: play by hand, or watch", ToWarSetup{}}
	SavedGamesItem = HomeItem{"Saved games", "Go back to a game, or replay and review it", ToSavedGames{}}
	StatisticsItem = HomeItem{"Statistics", "Your aim over time, your mistakes and your record", ToStatistics{}}
	PracticeItem   = HomeItem{"Practice", "Five positions from your own mistakes", ToPractice{}}
	SettingsItem   = HomeItem{"Settings", "Glyphs, contrast, animation, mouse and bell", ToSettings{}}
)

// Item returns the item that leads to a destination.
func Item(label, detail string, to Destination) HomeItem { return HomeItem{label, detail, to} }

// FromItem returns where an item leads. Going back puts the cursor on the item that selected names.
func FromItem(selected string, to Destination) Destination {
	if _, covers := to.(ToSettings); covers {
		return to
	}
	return Push{To: to, Back: ToMenu{Selected: selected}}
}

// PracticeOffer finds out in the background whether anybody here has something to practise.
type PracticeOffer struct {
	env      *Env
	practice coach.Practice
	request  Request[Destination]
}

// OfferPractice returns the offer, which looks at the last player first.
func OfferPractice(env *Env, kept library.Library) PracticeOffer {
	return PracticeOffer{env: env, practice: env.Practice(kept, "")}
}

// Start begins the search.
func (o *PracticeOffer) Start() tea.Cmd {
	env, practice, fixed := o.env, o.practice, o.env.FixedName != nil
	return o.request.Compute(env.Context, func(ctx context.Context) (Destination, error) {
		names := []string{practice.Name}
		if !fixed {
			names = history.People(practice.Library, practice.Name)
		}
		for _, practice.Name = range names {
			// The practice screen explains any error but the context's.
			if due, err := practice.Due(ctx, 1); len(due) == 0 && err == nil {
				continue
			}
			if len(names) == 1 {
				return PracticeItem.To, ctx.Err()
			}
			return Open(func() (Screen, error) { return askWhosePractice(env, practice.Name, names), nil }), ctx.Err()
		}
		return nil, nil
	})
}

// askWhosePractice returns the question whose practice to open, which offers somebody who has positions due.
func askWhosePractice(env *Env, offered string, among []string) *Form {
	name := offered
	return NewForm(env, FormSpec{
		Title: "PRACTICE", Button: "Start",
		Rows:   func() []Row { return []Row{ChoiceRow("Whose?", offered+" has positions to practise.", &name, among)} },
		Submit: func() (Destination, error) { return ToPractice{Name: name}, nil },
		Help:   func() Help { return Help{"practice", []string{"Each person practises their own mistakes."}} },
	})
}

// Arrived returns where Practice leads, if msg brings the news that there is something.
func (o *PracticeOffer) Arrived(msg tea.Msg) Destination {
	to, _ := o.request.Answer(msg)
	return to
}
