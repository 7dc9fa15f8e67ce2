package viewdata

// DailyShare is the result of a daily sea as text to select.
type DailyShare struct {
	Date    string
	Text    string // as it was offered to the clipboard
	Command string // that prints the day's result; none if games are not being saved
}

func (DailyShare) screen() {}
