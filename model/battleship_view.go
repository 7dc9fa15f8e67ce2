package model

import (
	"fmt"
	"strings"

	"github.com/charmbracelet/bubbles/key"

	"example.com/warroom/engine"
	"example.com/warroom/engine/battleship"
	"example.com/warroom/views"
)

func (m battleshipModel) View(page views.Page) views.Frame {
	contest := views.Contest{Rules: m.seen.Rules, Names: m.seen.names, Score: m.seen.score}
	page.Notice = strings.TrimSpace(m.absence() + " " + page.Notice)
	switch m.phase {
	case inviting:
		return page.Invitation(views.Invitation{Contest: contest, Commands: m.hosting.Commands, Fingerprint: m.hosting.Fingerprint})
	case placing, confirming:
		return page.Placing(m.placingView())
	case handoff:
		return page.Handoff(views.Handoff{Contest: contest, To: m.due(), Log: m.latest(1), Problem: m.problem})
	case over:
		buttons := sequelButtons
		if m.env.guest {
			buttons = guestButtons
		}
		return page.Aftermath(views.Aftermath{
			Contest: contest, Game: m.seen.Public, Boards: m.boards(),
			Lost:     m.seating == alone && m.seen.Outcome != engine.WinFor(m.seen.Seat),
			Progress: m.celebration.progress, Problem: m.problem,
			Note: m.rematchWords(), Buttons: buttons,
		})
	default:
		return page.Battle(views.Battle{Contest: contest, Turn: m.turn(), Boards: m.boards(), Log: m.latest(2), Prompt: m.prompt()})
	}
}

func (m *battleshipModel) placingView() views.Placing {
	seen := m.seen
	view := views.Placing{
		Rules: seen.Rules, Name: seen.names[seen.Seat], Prompt: m.prompt(),
		Board: views.Board{Title: "Your fleet", Owner: seen.Seat, Ships: seen.Fleet},
	}
	if m.private() {
		view.Aside = seen.names[seen.Seat.Other()] + ", look away."
	} else if m.remote() {
		view.Aside = m.activity()
	}
	if m.phase == placing {
		ghost := m.ghost
		ghost.Head = m.shownCursor()
		view.Ghost, view.Fits = &ghost, seen.Rules.CheckPlacement(seen.Fleet, ghost) == nil
		view.Board.Active, view.Board.Cursor = true, ghost.Head
	}
	return view
}

// shownCursor previews a square that is typed but not yet entered.
func (m *battleshipModel) shownCursor() battleship.Square {
	if square, err := m.entry.square(); err == nil {
		return square
	}
	return m.cursor()
}

// boards returns the sea that the player fires at, then their own. Players who
// watch together get seas that stay where they are and show no ships.
func (m *battleshipModel) boards() [2]views.Board {
	me := m.seen.Seat
	near := me
	if m.seating == together {
		near = engine.One
	}
	boards := [2]views.Board{publicBoard(m.seen.Public, m.seen.names, near.Other()), publicBoard(m.seen.Public, m.seen.names, near)}
	if m.seating != together && m.phase != over {
		boards[1].Title, boards[1].Ships = "Your fleet", m.seen.Fleet
	}
	for i := range boards {
		board := &boards[i]
		if last := m.latest(1); len(last) > 0 && last[0].Seat != board.Owner {
			board.Impact = m.impact.progress
		}
		if !m.phase.stops() && board.Owner != me {
			board.Active, board.Cursor, board.Marked = true, m.shownCursor(), m.marks
		}
	}
	return boards
}

// publicBoard returns owner's sea as anybody may see it.
func publicBoard(game battleship.Public, names [2]string, owner engine.Seat) views.Board {
	board := views.Board{Title: watersOf(names[owner]), Owner: owner, Sea: game.Seas[owner], Ships: game.Revealed[owner]}
	for _, volley := range game.Volleys {
		if volley.Seat != owner {
			board.Last = volley.Shots
		}
	}
	return board
}

func watersOf(name string) string { return name + "'s waters" }

// latest returns the last n volleys, or as many as there are.
func (m *battleshipModel) latest(n int) []battleship.Volley {
	return m.seen.Volleys[max(len(m.seen.Volleys)-n, 0):]
}

// turn returns the number of the turn on show. A turn holds both players' shots.
func (m *battleshipModel) turn() int {
	changes, volleys := 0, m.seen.Volleys
	for i := 1; i < len(volleys); i++ {
		if volleys[i].Seat != volleys[i-1].Seat {
			changes++
		}
	}
	if m.phase != result && len(volleys) > 0 && volleys[len(volleys)-1].Seat != m.seen.Turn {
		changes++
	}
	return changes/2 + 1
}

func (m *battleshipModel) prompt() views.Prompt {
	return views.Prompt{Text: m.instruction(), Typed: m.entry.text, Problem: m.problem}
}

func (m *battleshipModel) instruction() string {
	seen := m.seen
	name := seen.names[seen.Seat]
	switch {
	case m.phase == placing && !seen.Rules.HasRoom(seen.Fleet):
		return "There is no room left for the " + m.ghost.Name + ". Undo, or scatter afresh."
	case m.phase == placing:
		return fmt.Sprintf("%s, place your %s: %v", name, m.ghost.Name, m.cursor())
	case m.phase == confirming:
		return name + ", your fleet is placed. Press Enter to confirm it."
	case m.phase == result:
		return "Press any key to switch players."
	case m.phase == waiting:
		return m.activity()
	case m.salvoReady():
		return name + ", your salvo is ready. Press Enter to fire."
	case seen.Rules.Salvo:
		return fmt.Sprintf("%s, mark shot %d of %d: %v", name, len(m.marks)+1, seen.ShotsDue(), m.cursor())
	default:
		return fmt.Sprintf("%s, take your shot: %v", name, m.cursor())
	}
}

func (m battleshipModel) footer() []key.Binding {
	aim, square := hint("←↑↓→", "aim"), hint("b7", "type a square")
	var keys []key.Binding
	switch {
	case m.phase == placing:
		keys = []key.Binding{hint("←↑↓→", "move"), keyRotate, meaning(keyAct, "place"), keyUndo, keyScatter}
	case m.phase == confirming:
		keys = []key.Binding{meaning(keyAct, "confirm"), keyUndo, meaning(keyScatter, "scatter again")}
	case m.phase == handoff:
		keys = []key.Binding{hint("enter or space", "continue")}
	case m.phase == result:
		keys = []key.Binding{hint("any key", "switch players")}
	case m.phase == inviting && m.seen.Ready[hostSeat]:
		keys = []key.Binding{meaning(keyAct, "go to the game meanwhile")}
	case m.phase == inviting:
		keys = []key.Binding{meaning(keyAct, "place your fleet meanwhile")}
	case m.phase == over && m.env.guest:
		keys = []key.Binding{keyAgain}
	case m.phase == over:
		keys = []key.Binding{keyAgain, keyReplay}
	case m.phase == waiting:
		keys = []key.Binding{aim, square}
	case m.salvoReady():
		keys = []key.Binding{meaning(keyAct, "fire"), aim, hint("space", "unmark")}
	case m.seen.Rules.Salvo:
		keys = []key.Binding{aim, square, meaning(keyAct, "mark")}
	default:
		keys = []key.Binding{aim, square, meaning(keyAct, "fire")}
	}
	return append(keys, keyMenu, keyHelp)
}

func (m battleshipModel) help() views.Help {
	rules := append(battleshipRules(m.seen.Rules), "On a board: ■ ship   ○ miss   ✕ hit   ▓ sunk   ( ) last shot")
	if m.hosting != nil {
		rules = append(rules, "To join: "+m.hosting.Commands[0], "Host key: "+m.hosting.Fingerprint)
	}
	return views.Help{
		Topic: m.seen.Rules.Name + " rules",
		Rules: rules,
		Keys: []key.Binding{
			hint("←↑↓→ hjkl", "move (or the mouse)"), hint("b7", "type a square"),
			meaning(keyAct, "act (or space, click)"), meaning(keyRotate, "rotate (right click)"),
			meaning(keyUndo, "take back a ship"), meaning(keyScatter, "scatter the ships"), keyMenu,
		},
	}
}
