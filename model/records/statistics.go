package records

import (
	"cmp"
	"slices"

	"github.com/charmbracelet/bubbles/key"
	tea "github.com/charmbracelet/bubbletea"

	"example.com/warroom/engine/stats"
	"example.com/warroom/internal/library"
	"example.com/warroom/internal/play/coach"
	"example.com/warroom/internal/play/history"
	"example.com/warroom/internal/words"
	"example.com/warroom/model/screen"
	"example.com/warroom/views"
	"example.com/warroom/views/draw"
	"example.com/warroom/views/layout"
)

// Statistics is the statistics screen.
type Statistics struct {
	screen.Base
	stats   stats.Stats
	list    screen.List
	problem string

	ruleSet   string // the name last chosen, which a player may not have played
	showShips bool
	reviews   reviews
}

var (
	keyRules     = screen.Bind("tab", "rules", "tab", "right", "l")
	keyRulesBack = screen.Bind("←", "the previous rule set", "left", "h", "shift+tab")
	keyShips     = screen.Bind("m", "ship map", "m")
)

// LoadStatistics reads every game. It may wait for the disk.
func LoadStatistics(env *screen.Env, kept library.Library) *Statistics {
	games, damaged := kept.List()
	m := &Statistics{
		Base: screen.Base{Env: env}, stats: history.ShownStatistics(games, env.Today()), problem: words.Damage(damaged),
		reviews: reviews{kept: kept, games: games, known: map[int]coach.Notes{}},
	}
	m.list = screen.List{Length: len(m.stats.Players), Rows: views.StatisticsRows}
	return m
}

// Init implements tea.Model.
func (m *Statistics) Init() tea.Cmd { return m.reviews.next(m.Env.Context, m.shown()) }

// player returns the selected player, or nil if there is none.
func (m *Statistics) player() *stats.Player {
	if len(m.stats.Players) == 0 {
		return nil
	}
	return m.stats.Players[m.list.Selected]
}

// shown returns the rule set on show, or nil if the player has none.
func (m *Statistics) shown() *stats.RuleSet { return m.player().RuleSet(m.ruleSet) }

// Update implements tea.Model.
func (m *Statistics) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
	m.Resize(msg)
	page, before := m.Page(), m.shown()
	page.Notice = cmp.Or(m.problem, page.Notice)
	m.list.Resize(page.StatisticsRoom())
	m.reviews.receive(msg)
	m.list.Update(msg)
	if m.shown() != nil {
		m.updateRuleSet(msg)
	}
	if m.shown() != before { // a rival must not see a map by accident
		m.showShips = false
	}
	return m, m.reviews.next(m.Env.Context, m.shown())
}

// View implements tea.Model.
func (m *Statistics) View() string { return screen.Frame(m).String() }

func (m *Statistics) updateRuleSet(msg tea.Msg) {
	sets := m.player().RuleSets
	at := slices.Index(sets, m.shown())
	pointer, _ := msg.(screen.PointerMsg)
	switch {
	case screen.Pressed(msg, keyRules):
		m.ruleSet = sets[screen.Wrap(at, 1, len(sets))].Name
	case screen.Pressed(msg, keyRulesBack):
		m.ruleSet = sets[screen.Wrap(at, -1, len(sets))].Name
	case screen.Clicked(msg) && pointer.Kind == draw.OnOption && pointer.Option < len(sets):
		m.ruleSet = sets[pointer.Option].Name
	case screen.Pressed(msg, keyShips):
		m.showShips = !m.showShips && m.shown().Fleets > 0
	}
}

// Draw implements screen.Screen.
func (m *Statistics) Draw(page views.Page) layout.Frame {
	page.Notice = cmp.Or(m.problem, page.Notice)
	return page.Statistics(views.Statistics{
		Stats: m.stats, First: m.list.Top, Selected: m.list.Selected,
		RuleSet: m.ruleSet, ShowShips: m.showShips,
		Working: m.reviews.request.Waiting(), Mistakes: m.reviews.mistakes(m.shown()),
	})
}

// Keys implements screen.Screen.
func (m *Statistics) Keys() screen.KeyMap {
	set := m.shown()
	rules := screen.OnlyIf(set != nil && len(m.player().RuleSets) > 1, keyRules)
	back := screen.OnlyIf(rules.Enabled(), keyRulesBack)
	ships := screen.OnlyIf(set != nil && set.Fleets > 0, keyShips)
	brief := screen.Described(ships, "ships")
	if m.showShips {
		brief = screen.Described(ships, "hide")
	}
	rulesInFull := rules
	rulesInFull.SetHelp("tab →", "the next rule set")
	return screen.KeyMap{
		Short: []key.Binding{brief, rules, screen.Hint("↑↓", "player"), m.Env.Back, screen.KeyHelp},
		Full:  []key.Binding{screen.Hint("↑↓ j k", "choose a player"), rulesInFull, back, ships, m.Env.Back},
	}
}

// Help implements screen.Screen.
func (*Statistics) Help() screen.Help {
	return screen.Help{Topic: "statistics", Paragraphs: []string{
		"The figures come from the finished games among your saved games. Delete a game and it stops counting.",
		"Each rule set has its own figures. The best game is the win in the fewest shots, without tips.",
		"Aim says how well the shots were chosen, whatever they hit: higher is better. " +
			"The chart shows the latest games, won (W) or lost (L), " +
			"and leaves out those with a tip or an early resignation.",
		"The ship map shows where the player tends to put their ships, so mind who is looking.",
	}}
}
