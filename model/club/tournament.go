package club

import (
	"cmp"
	"slices"

	"github.com/charmbracelet/bubbles/key"
	tea "github.com/charmbracelet/bubbletea"

	"example.com/warroom/internal/club/membership"
	"example.com/warroom/internal/tournament"
	"example.com/warroom/internal/words"
	"example.com/warroom/model/screen"
	"example.com/warroom/views"
	"example.com/warroom/views/draw"
	"example.com/warroom/views/layout"
)

var keyWithdraw = screen.Bind("w", "Withdraw", "w")

// Tournament shows a league's table of results or a cup's bracket, with a cursor on one game.
type Tournament struct {
	screen.Base
	visit *Visit

	club        follower[tournamentReading]
	withdrawing screen.Request[error] // on success the club signals a change

	last    tournamentReading
	grid    [][]tournament.Match // by column, and then by row
	view    views.Tournament
	problem string
}

// tournamentReading is what the club says at one moment.
type tournamentReading struct {
	tournament.Tournament
	you tournament.Seed
	err error
}

// withdrawMsg says that the member has agreed to withdraw.
type withdrawMsg struct{}

// tournamentPlace says how the screen opens.
type tournamentPlace struct {
	which    tournament.Title
	selected [2]tournament.Seed // the players of a game, or zeros
	problem  error
}

// toTournament opens a league or a cup, which follows the club until it is closed.
func (v *Visit) toTournament(at tournamentPlace) screen.Open {
	return v.orHome(func() (screen.Screen, error) { return v.loadTournament(at) })
}

func (v *Visit) loadTournament(at tournamentPlace) (*Tournament, error) {
	read := func() (r tournamentReading) {
		r.Tournament, r.you, r.err = v.member.Tournament(at.which)
		return r
	}
	m := &Tournament{Base: screen.Base{Env: v.env}, visit: v, club: follow(v, read), problem: words.Sentence(at.problem)}
	r := read()
	if r.err != nil {
		m.club.stop()
		return nil, r.err
	}
	m.show(r)
	// The cursor starts on the game that was asked for, or else on the member's next or last, or else on any.
	own := func(g tournament.Match) bool { return r.you != 0 && g.Has(r.you) && g.Seeds[0] != g.Seeds[1] }
	m.find(func(g tournament.Match) bool { return g.Game != 0 })
	for round := range len(m.grid) + 1 {
		m.find(func(g tournament.Match) bool { return own(g) && g.Round == round })
	}
	m.find(func(g tournament.Match) bool { return own(g) && !g.Decided })
	m.find(func(g tournament.Match) bool { return g.Game != 0 && g.Seeds[0] == r.you && !g.Decided }) // on their own row
	m.findPlayers(at.selected)
	return m, nil
}

func (m *Tournament) selected() tournament.Match { return m.grid[m.view.Column][m.view.Row] }

// find moves the cursor to the first game that is wanted, if there is one.
func (m *Tournament) find(wanted func(tournament.Match) bool) {
	for column, games := range m.grid {
		if row := slices.IndexFunc(games, wanted); row >= 0 {
			m.moveTo(row, column)
			return
		}
	}
}

func (m *Tournament) findPlayers(seeds [2]tournament.Seed) {
	m.find(func(g tournament.Match) bool { return g.Paired() && g.Seeds == seeds })
}

func (m *Tournament) moveTo(row, column int) {
	m.view.Column = min(max(column, 0), len(m.grid)-1)
	m.view.Row = min(max(row, 0), len(m.grid[m.view.Column])-1)
	m.view.Caption = m.last.Describe(m.selected())
}

func (m *Tournament) here(problem error) tournamentPlace {
	return tournamentPlace{m.last.Title, m.selected().Seeds, problem}
}

// Init implements tea.Model.
func (m *Tournament) Init() tea.Cmd {
	return m.club.awaitChange()
}

func (m *Tournament) withdrawKey() key.Binding {
	return screen.OnlyIf(m.last.StillIn(m.last.you), keyWithdraw)
}

// Update implements tea.Model.
func (m *Tournament) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
	m.Resize(msg)
	if screen.IsInput(msg) {
		m.problem = ""
	}
	if err, ok := m.withdrawing.Answer(msg); ok {
		m.problem = words.Sentence(err)
	}
	if r, ok := m.club.reading.Answer(msg); ok {
		m.refresh(r)
	}
	if failed, ok := msg.(screen.FailedMsg); ok { // the screen has been closed, and follows the club no longer
		return m, m.GoTo(m.visit.toTournament(m.here(failed.Err)))
	}
	pointer, _ := msg.(screen.PointerMsg)
	row, column := m.view.Row, m.view.Column
	switch down, right := screen.Direction(msg); {
	case msg == withdrawMsg{}:
		return m, m.withdrawing.Ask(m.visit.member.Withdraw)
	case screen.Pressed(msg, m.withdrawKey()):
		title, text := "Withdraw from "+m.last.Name+"?", "You lose the games that you have left in it."
		return m, m.GoTo(screen.Ask{Title: title, Text: text, Yes: "Withdraw", Then: screen.Send{Msg: withdrawMsg{}}})
	case screen.Clicked(msg) && pointer.Kind == draw.OnOption:
		m.moveTo(pointer.Item, pointer.Option)
		fallthrough
	case screen.Pressed(msg, screen.KeySelect):
		if to, verb := m.destination(); verb != "" {
			return m, m.GoTo(screen.Push{To: to, Back: m.visit.toTournament(m.here(nil))})
		}
	case pointer.Button == tea.MouseButtonWheelUp:
		m.moveTo(row-1, column)
	case pointer.Button == tea.MouseButtonWheelDown:
		m.moveTo(row+1, column)
	case right != 0 && column+right >= 0 && column+right < len(m.grid): // in a cup it keeps to its branch
		m.moveTo(row*len(m.grid[column+right])/len(m.grid[column]), column+right)
	default:
		m.moveTo(row+down, column)
	}
	return m, m.club.readIfChanged(msg)
}

// View implements tea.Model.
func (m *Tournament) View() string { return screen.Frame(m).String() }

// refresh keeps the cursor on its game, although a league's rows change places.
func (m *Tournament) refresh(r tournamentReading) {
	if r.err != nil {
		m.problem = words.Sentence(r.err)
		return
	}
	was := m.selected()
	m.show(r)
	m.findPlayers(was.Seeds)
}

// destination returns where the selected game leads, and what that is called, or "" if it leads nowhere.
func (m *Tournament) destination() (to screen.Destination, verb string) {
	g := m.selected()
	switch id, open := membership.GameNumber(g.Game), g.Game != 0 && !g.Decided && !m.last.Finished; {
	case open && g.Has(m.last.you):
		return m.visit.toGame(id), "play"
	case open && g.Fought:
		return m.visit.toWatch(id), "watch"
	case g.Decided && g.Fought:
		return m.visit.toReplay(id), "replay"
	default:
		return nil, ""
	}
}

// Draw implements screen.Screen.
func (m *Tournament) Draw(page views.Page) layout.Frame {
	page.Notice = cmp.Or(m.problem, page.Notice)
	return page.Tournament(m.view)
}

// Keys implements screen.Screen.
func (m *Tournament) Keys() screen.KeyMap {
	_, verb := m.destination()
	open := screen.OnlyIf(verb != "", screen.Described(screen.KeySelect, verb))
	return screen.FooterKeys(open, m.withdrawKey(), m.Env.Back, screen.Hint("←↑↓→", "move"))
}

// Help implements screen.Screen.
func (*Tournament) Help() screen.Help {
	return screen.Help{Topic: "tournaments", Paragraphs: []string{
		"In a league everybody plays everybody. Read along a row: W is won, L lost, ≈ in battle, and · still hiding. " +
			"A win by absence is w, and the loss a. Ties, marked *, go to the games between those tied, and then to fewer shots for each win.",
		"In a cup the loser is out, and a game opens as soon as both its players are known.",
		"When time runs out, whoever did their part wins. " +
			"If neither did, nobody scores in a league, and the higher seed goes on in a cup.",
	}}
}

// Close implements screen.Screen.
func (m *Tournament) Close() tea.Cmd {
	m.club.stop()
	return nil
}
