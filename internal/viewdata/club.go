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

// List is a table with a cursor, such as the ladder. Its first column takes the
// room that the others leave, and a narrow window drops the last ones.
type List struct {
	Title, Detail string
	Columns       []string
	Rows          [][]string // only those of the page on show
	First         int        // the number of the first of them
	Selected      int
	Total         int
	Note          string // below the table, or in its place if it is empty
}

// ListRows returns how many rows a List shows in a window of some height.
func ListRows(height int) int { return min(max(height-10, 1), 14) }

func (List) screen() {}

// Line is a line for the reader to select, between two sentences.
type Line struct{ Title, Before, Line, After string }

func (Line) screen() {}
