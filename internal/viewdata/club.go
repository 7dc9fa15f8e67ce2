package viewdata

// Lobby is a club member's home. Its items are numbered through Games, and on through Actions.
type Lobby struct {
	Club, Name string
	Rating     string
	Games      []LobbyItem
	Actions    []LobbyItem
	Selected   int
	Here       string // says who else is connected
}

// LobbyItem is a game, a challenge or something to do.
type LobbyItem struct {
	Group       string // the heading above a run of items
	Label, Note string
	Detail      string // shown while it is selected
	Urgent      bool
}

func (Lobby) screen() {}

// Line is a line for the reader to select, between two sentences.
type Line struct{ Title, Before, Line, After string }

func (Line) screen() {}
