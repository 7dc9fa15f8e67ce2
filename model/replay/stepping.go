package replay

import (
	"slices"
	"time"

	"github.com/charmbracelet/bubbles/key"
	tea "github.com/charmbracelet/bubbletea"

	"example.com/warroom/engine"
	"example.com/warroom/engine/battleship"
	"example.com/warroom/internal/play/coach"
	"example.com/warroom/model/screen"
	"example.com/warroom/views"
	"example.com/warroom/views/draw"
	"example.com/warroom/views/layout"
)

// StepTime is the pause between shots while the replay plays.
const StepTime = 700 * time.Millisecond

// pageSteps is how far PageUp and PageDown jump.
const pageSteps = 10

// stepping goes through the game shot by shot.
type stepping struct {
	*game
	env *screen.Env
	at  int // always a step that is shown

	onePlayer bool // only the shots of the seat in whose are shown
	whose     engine.Seat
	hideShips bool
	heatMap   bool

	playing bool
	timer   screen.Timer
	impact  screen.Animation
}

func (s *stepping) Update(msg tea.Msg) (event, tea.Cmd) {
	if screen.Pressed(msg, keyVerdict) {
		return choseVerdict, s.goTo(s.at, false)
	}
	if e, cmd := s.act(msg); e != nothing {
		return e, cmd
	}
	return nothing, s.impact.Update(s.env, msg)
}

func (*stepping) Captures(tea.KeyMsg) bool { return false }

// act does what msg asks, here or on the verdict.
func (s *stepping) act(msg tea.Msg) (event, tea.Cmd) {
	if at, ok := s.jump(msg); ok {
		s.onePlayer = s.onePlayer && s.shown(at)
		s.hideShips = s.hideShips || screen.Pressed(msg, mistakeKeys...) // it may be tried next
		return choseShots, s.goTo(at, false)
	}
	switch {
	case s.timer.Fired(msg):
		return choseShots, s.goTo(s.moved(1), true)
	case screen.Pressed(msg, screen.KeyPlay) && s.playing:
		return choseShots, s.goTo(s.at, false)
	case screen.Pressed(msg, screen.KeyPlay):
		if s.moved(1) == s.at {
			s.at = 0
		}
		return choseShots, s.goTo(s.moved(1), true)
	case screen.Pressed(msg, keyTry) && s.lastStep() > 0:
		if s.at == 0 {
			s.at = max(s.moved(1), 1)
			s.onePlayer = s.onePlayer && s.shown(s.at)
		}
		return choseTry, s.goTo(s.at, false)
	case screen.Pressed(msg, keyWhose) && !s.Solo:
		s.nextPlayer()
		return choseShots, s.goTo(s.nearest(s.at), s.playing)
	case screen.Pressed(msg, keyShips):
		s.hideShips = !s.hideShips
	case screen.Pressed(msg, keyHeatMap):
		s.heatMap = !s.heatMap
	default:
		return nothing, nil
	}
	return choseShots, nil
}

// jump returns the step that a key or a click leads to, if it leads to one.
func (s *stepping) jump(msg tea.Msg) (at int, ok bool) {
	pointer, _ := msg.(screen.PointerMsg)
	switch _, right := screen.Direction(msg); {
	case right != 0:
		return s.moved(right), true
	case screen.Pressed(msg, screen.KeyPageUp):
		return s.moved(-pageSteps), true
	case screen.Pressed(msg, screen.KeyPageDown):
		return s.moved(pageSteps), true
	case screen.Pressed(msg, screen.KeyHome):
		return 0, true
	case screen.Pressed(msg, screen.KeyEnd):
		return s.nearest(s.lastStep()), true
	case screen.Clicked(msg) && pointer.Kind == draw.OnItem:
		if slices.ContainsFunc(s.mistakes, func(m views.Mistake) bool { return m.Step == pointer.Item }) {
			return pointer.Item, true
		}
		return s.nearest(pointer.Item), true
	case screen.Pressed(msg, keyNext):
		return s.mistakeTowards(1)
	case screen.Pressed(msg, keyPrevious):
		return s.mistakeTowards(-1)
	}
	for i, mistake := range s.worst {
		if screen.Pressed(msg, worstKeys[i]) {
			return mistake.Step, true
		}
	}
	return 0, false
}

func (s *stepping) shown(at int) bool { return at == 0 || !s.onePlayer || s.steps[at].seat == s.whose }

// nearest returns the last step that is shown, up to the given one.
func (s *stepping) nearest(at int) int {
	at = min(max(at, 0), s.lastStep())
	for !s.shown(at) {
		at--
	}
	return at
}

// moved returns the step that is a number of shown steps away, or as far as they go.
func (s *stepping) moved(by int) int {
	var shown []int
	for at := range s.steps {
		if s.shown(at) {
			shown = append(shown, at)
		}
	}
	return shown[min(max(slices.Index(shown, s.at)+by, 0), len(shown)-1)]
}

// shownMistakes leaves out those of a program that played a person, unless its shots are shown alone.
func (s *stepping) shownMistakes() []views.Mistake {
	return slices.DeleteFunc(slices.Clone(s.mistakes), func(m views.Mistake) bool {
		return !s.shown(m.Step) || !s.onePlayer && !coach.Coached(s.header.Players, m.Seat)
	})
}

// mistakeTowards returns the next mistake shown in a direction, going round at the ends.
func (s *stepping) mistakeTowards(direction int) (at int, ok bool) {
	mistakes := s.shownMistakes()
	if len(mistakes) == 0 {
		return 0, false
	}
	if direction < 0 {
		slices.Reverse(mistakes)
	}
	next := slices.IndexFunc(mistakes, func(m views.Mistake) bool { return (m.Step-s.at)*direction > 0 })
	return mistakes[max(next, 0)].Step, true
}

// nextPlayer goes from both players' shots to each player's, and back.
func (s *stepping) nextPlayer() {
	switch {
	case !s.onePlayer:
		s.onePlayer, s.whose = true, engine.One
	case s.whose == engine.One:
		s.whose = engine.Two
	default:
		s.onePlayer = false
	}
}

func (s *stepping) goTo(at int, play bool) tea.Cmd {
	oneForward := at > s.at && at == s.moved(1)
	s.at = at
	s.playing, s.impact = play && s.moved(1) != at, screen.Animation{}
	s.timer.Stop()
	var splash, next tea.Cmd
	if oneForward {
		splash = s.impact.Start(s.env, screen.ImpactTime(s.shot(at)))
	}
	if s.playing {
		next = s.timer.Start(s.env.Clock, StepTime)
	}
	return tea.Batch(splash, next)
}

func (s *stepping) View(page views.Page) layout.Frame {
	now, view := s.steps[s.at], s.viewOf(s.at)
	view.Playing, view.Mistakes, view.Switches = s.playing, s.shownMistakes(), s.switches()
	view.HideBest = !s.heatMap
	if s.onePlayer {
		view.Whose = view.Names[s.whose]
	}
	for i, owner := range [2]engine.Seat{engine.Two, engine.One} {
		board := s.board(owner, now.seas[owner])
		if !s.hideShips {
			board.Ships = s.Revealed[owner]
		}
		if owner != now.seat && s.at > 0 {
			board.Last, board.Impact = []battleship.Shot{view.Shot}, s.impact.Progress
			board.Lesson.Squares = s.lesson(s.at).Squares
		}
		if owner != now.seat && s.heatMap && s.review != nil && s.lastStep() > 0 {
			board.Sea, board.Ships, board.Heat = now.before, nil, &s.review.Positions[now.volley].Chances
		}
		view.Boards[i] = board
	}
	return page.Review(view)
}

// switches lists the keys that change what is shown, by what each would do now.
func (s *stepping) switches() []layout.Button {
	ships, heat := layout.Button{Key: "v", Label: "hide ships"}, layout.Button{Key: "m", Label: "show heat map"}
	if s.hideShips {
		ships.Label = "show ships"
	}
	if s.heatMap {
		heat.Label = "hide heat map"
	}
	if s.Solo {
		return []layout.Button{ships, heat}
	}
	return []layout.Button{{Key: "tab", Label: keyWhose.Help().Desc}, ships, heat}
}

func (s *stepping) Keys() screen.KeyMap {
	return screen.KeyMap{
		Short: []key.Binding{
			screen.OnlyIf(s.lastStep() > 0, screen.Described(keyTry, "try")), keyVerdict,
			screen.OnlyIf(len(s.shownMistakes()) > 0, screen.Described(keyNext, "mistake")),
			screen.Hint("←→", "step"), screen.PlayKey(s.playing), s.env.Back, screen.KeyHelp,
		},
		Full: s.allKeys(keyVerdict),
	}
}

// allKeys lists the keys for the help, with Enter as the state describes it.
func (s *stepping) allKeys(enter key.Binding) []key.Binding {
	return slices.Concat([]key.Binding{
		screen.Described(screen.KeyLeft, "previous shot"), screen.Described(screen.KeyRight, "next shot"),
		screen.KeyPlay, screen.KeyHome, screen.KeyEnd,
		screen.Described(screen.KeyPageUp, "ten shots back"), screen.Described(screen.KeyPageDown, "ten shots on"),
	}, mistakeKeys, []key.Binding{screen.OnlyIf(!s.Solo, keyWhose), keyShips, keyHeatMap, keyTry, enter, s.env.Back})
}
