package screen

import (
	tea "github.com/charmbracelet/bubbletea"

	"example.com/warroom/engine/battleship"
	"example.com/warroom/engine/record"
	"example.com/warroom/internal/daily"
	"example.com/warroom/internal/library"
	"example.com/warroom/internal/play/match"
)

// Destination names a screen to go to, with what is needed to open it. The
// app turns each into a screen, so screens need not import each other.
type Destination interface{ destination() }

// The destinations.
type (
	// Quit ends the program.
	Quit struct{}
	// Back returns to the screen from which this one was opened.
	Back struct{}
	// Push opens a destination, and says which one Back then leads to.
	Push struct{ To, Back Destination }
	// FromHome opens a destination from which Back leads home.
	FromHome struct{ To Destination }
	// Open opens a screen that the app does not know, such as a club's. It runs in a command.
	Open func() (Screen, error)
	// Ask asks a question over the screen, and goes on to Then if the answer is yes.
	Ask struct {
		Title, Text string
		Yes         string // the label of the button that agrees
		No          string // the label of the other, if it is not "Keep playing"
		Then        Destination
	}
	// Send stays on the screen, and sends it a message.
	Send struct{ Msg tea.Msg }
	// DropInput stays on the screen, and drops the input that is queued for it.
	DropInput struct{}

	// ToMenu goes back to where the first Push began, or else opens the menu.
	ToMenu struct {
		Selected   string // the label of the item under the cursor
		Unfinished bool   // a game has just been left, so the cursor is on Continue
		Problem    error
	}
	// ToBattleshipSetup opens the choices for a new game of Battleship.
	ToBattleshipSetup struct{}
	// ToWarSetup opens the choices for a new game of War.
	ToWarSetup struct{}
	// ToSettings opens the settings over the current screen.
	ToSettings struct{}
	// CloseOverlay uncovers the screen under the help, the settings or a question.
	CloseOverlay struct{}
	// ToStatistics opens everybody's figures.
	ToStatistics struct{}
	// ToSavedGames opens the list of saved games, after deleting one if Delete is set.
	ToSavedGames struct {
		Selected, Top int            // the row under the cursor, and the first on show
		Game          library.GameID // the cursor follows it, if it has moved to another row
		Delete        library.GameID
		Problem       error
	}

	// NewBattleship starts a game of Battleship at this keyboard.
	NewBattleship struct{ Setup match.Setup }
	// NewHostedGame opens a port, and starts a game against whoever joins.
	NewHostedGame struct {
		Name   string
		Rules  battleship.Rules
		Listen string
		First  library.FirstShot
	}
	// NewWar deals a game of War.
	NewWar struct{ Setup WarSetup }
	// Daily opens a person's daily sea of a date, or today's if there is none. With
	// no name it opens the calendar instead, if somebody else may be at the keyboard.
	Daily struct {
		Date daily.Date
		Name string
	}
	// ToCalendar opens a person's days of the daily sea, with the cursor on a date or on today.
	ToCalendar Daily
	// ToPractice opens a person's practice. With no name, it is the last player's.
	ToPractice struct{ Name string }

	// Continue goes on with a saved game.
	Continue struct{ Game library.SavedGame }
	// HostInstead leaves a new invitation for a saved hosted game.
	HostInstead struct{ Game library.SavedGame }

	// WatchArena shows the games of an arena, for as long as Next has another.
	WatchArena struct{ Next func() (match.Watched, bool) }

	// Replay opens the replay of a record. The screen that asks stays open under it.
	Replay struct{ Game record.Record }
	// ReplaySaved reads a saved game, and opens its replay.
	ReplaySaved struct{ ID library.GameID }
)

func (Quit) destination()              {}
func (Back) destination()              {}
func (Push) destination()              {}
func (FromHome) destination()          {}
func (Open) destination()              {}
func (Ask) destination()               {}
func (Send) destination()              {}
func (DropInput) destination()         {}
func (ToMenu) destination()            {}
func (ToBattleshipSetup) destination() {}
func (ToWarSetup) destination()        {}
func (ToSettings) destination()        {}
func (CloseOverlay) destination()      {}
func (ToStatistics) destination()      {}
func (ToSavedGames) destination()      {}
func (NewBattleship) destination()     {}
func (NewHostedGame) destination()     {}
func (NewWar) destination()            {}
func (Daily) destination()             {}
func (ToCalendar) destination()        {}
func (ToPractice) destination()        {}
func (Continue) destination()          {}
func (HostInstead) destination()       {}
func (WatchArena) destination()        {}
func (Replay) destination()            {}
func (ReplaySaved) destination()       {}

// Opened leads to a screen that is ready.
func Opened(s Screen) Open { return func() (Screen, error) { return s, nil } }
