package widget

import "example.com/warroom/model/internal/screen"

// HomeItem is a choice on the menu, or in the lobby that takes its place in a club.
type HomeItem struct {
	Label, Detail string
	To            screen.Destination
}

// The items that the menu and the lobby both have.
var (
	WarItem        = HomeItem{"War", "The higher card takes all: play by hand, or watch", screen.ToWarSetup{}}
	SavedGamesItem = HomeItem{"Saved games", "Go back to a game, or replay and review it", screen.ToSavedGames{}}
	StatisticsItem = HomeItem{"Statistics", "Your aim over time, your mistakes and your record", screen.ToStatistics{}}
	PracticeItem   = HomeItem{"Practice", "Five positions from your own mistakes", screen.ToPractice{}}
	SettingsItem   = HomeItem{"Settings", "Glyphs, contrast, animation, mouse and bell", screen.ToSettings{}}
)

// Item returns the item that leads to a destination.
func Item(label, detail string, to screen.Destination) HomeItem { return HomeItem{label, detail, to} }

// Open returns where the item leads. Going back puts the cursor on the item that selected names.
func (it HomeItem) Open(selected string) screen.Destination {
	if _, covers := it.To.(screen.ToSettings); covers {
		return it.To
	}
	return screen.Push{To: it.To, Back: screen.ToMenu{Selected: selected}}
}
