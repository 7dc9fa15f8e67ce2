package viewdata

// List is a table with a cursor, such as the ladder. A narrow window drops its last columns.
type List struct {
	Title, Detail   string
	Columns         []string
	Rows            []ListRow
	First, Selected int    // the first row on show, and the row or button with the cursor
	Button          string // below the table, and numbered after its rows
	Empty           string // in place of a table with no rows
	Note            string // at the foot

	// The rest is optional, and stands above the table.
	Tabs      []string
	Tab       int
	Search    *string   // what has been typed to narrow the rows
	Name      string    // in large letters, where there is room
	Figure    string    // stands in for a name that the large letters cannot spell
	Sentences []string  // the first stands out
	Ratings   []float64 // for a graph, oldest first
}

// ListRow is a row of a List.
type ListRow struct {
	Cells []string
	Bar   float64 // its length, up to 1, or 0 for none
	Faint bool
}

// ListRows returns how many rows a List shows in a window of some height.
func ListRows(height int) int { return min(max(height-10, 1), 14) }

func (List) screen() {}
