package viewdata

// Lobby is a club member's home.
type Lobby struct {
	Club, Name string
	Rating     string
	// Items holds the games and the news, then the actions, and last the tournament if there is one.
	Items          []LobbyItem
	Games, Actions int // how many of each
	Selected       int
	Leaders        []LobbyItem
	Ladder         int    // the item that a click on the leaders stands for
	Here           string // says who else is connected
}

// LobbyItem is a game, a challenge, an item of news or something to do.
type LobbyItem struct {
	Group       string // the heading above a run of items
	Label, Note string
	Longer      string // takes the place of the Label if it fits, and so does every other in its Group
	Brief       string // takes the place of a Note that does not fit, even if that cuts the label
	Detail      string // shown while it is selected
	Urgent      bool
}

func (Lobby) screen() {}

// Line is a line for the reader to select, between two sentences.
type Line struct{ Title, Before, Line, After string }

func (Line) screen() {}
