package battleship

import (
	"time"

	"github.com/charmbracelet/bubbles/key"
	tea "github.com/charmbracelet/bubbletea"

	"example.com/warroom/engine/record"
	"example.com/warroom/model/screen"
	"example.com/warroom/views"
	"example.com/warroom/views/layout"
)

// waiting is the turn of an opponent who is not at this keyboard. The player
// can already aim, but not fire.
type waiting struct {
	crosshair
	botPlacing screen.Timer // runs while a shot may wait for a bot's fleet
}

// botPlacingWait is how long input may wait for a bot to place its fleet. Unlike
// a level, a bot may hang, and the player must be able to leave.
const botPlacingWait = time.Second

func newWaiting(g *game, before crosshair) *waiting {
	before.game = g
	return &waiting{crosshair: before}
}

func (s *waiting) Init() tea.Cmd {
	if !s.seen.Firing() && s.opponent() == record.Bot {
		return s.botPlacing.Start(s.Env.Clock, botPlacingWait)
	}
	return s.tips.keepHeatMap(s.Env.Context, s.seen)
}

// HoldsInput keeps a shot for the battle while a program places its fleet.
func (s *waiting) HoldsInput(msg tea.Msg) bool {
	levelPlacing := s.opponent().Computer() && s.Env.SaveError == nil // unsaved, its fleet may never come
	placing := !s.seen.Firing() && (levelPlacing || s.botPlacing.Running())
	return placing && (screen.Pressed(msg, screen.KeySelect) || screen.Clicked(msg))
}

func (s *waiting) Update(msg tea.Msg) (event, tea.Cmd) {
	if s.botPlacing.Fired(msg) {
		s.botPlacing.Stop()
	}
	if s.doneForNow() && screen.Pressed(msg, keyNextGame) {
		return nothing, s.GoTo(s.Correspondence.Next)
	}
	if s.aim(msg) && !s.seen.SunkAhead() {
		s.problem, s.tooEarly = "Not your turn yet: wait for "+s.otherName()+".", true
	}
	if s.seen.Firing() && screen.Pressed(msg, resigningKeys.resign) {
		return askedToResign, nil
	}
	return nothing, s.toggleHeatMap(msg)
}

func (s *waiting) View(page views.Page) layout.Frame { return page.Battle(s.view(s.activity(), nil)) }

func (s *waiting) Keys() screen.KeyMap {
	next := screen.OnlyIf(s.doneForNow(), keyNextGame)
	aim, square := screen.OnlyIf(!s.seen.SunkAhead(), aimingKeys.aim), screen.OnlyIf(!s.seen.SunkAhead(), aimingKeys.square)
	return s.firingKeyMap([]key.Binding{next}, next, aim, square)
}
