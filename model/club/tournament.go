package club

import (
	"cmp"
	"context"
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
	env    *screen.Env
	member membership.Member

	changes     <-chan struct{}
	close       func()
	reading     screen.Request[tournamentReading]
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

type tournamentChangedMsg struct{ changes <-chan struct{} }

// LoadTournament returns the screen, which follows the club until it is closed or ctx ends. It may wait for the database.
func LoadTournament(ctx context.Context, env *screen.Env, member membership.Member, to screen.ToTournament) (*Tournament, error) {
	ctx, stop := context.WithCancel(ctx)
	m := &Tournament{env: env, member: member, changes: member.Changes(ctx), close: stop, problem: words.Sentence(to.Problem)}
	r := m.read()
	if r.err != nil {
		stop()
		return nil, r.err
	}
	m.show(r)
	// The cursor starts on the game that was asked for, or else on one that the member has to play, or else on any.
	m.find(func(g tournament.Match) bool { return g.Game != 0 })
	m.find(func(g tournament.Match) bool { return g.Game != 0 && g.Has(r.you) && !g.Decided })
	m.find(func(g tournament.Match) bool { return g.Game != 0 && g.Seeds[0] == r.you && !g.Decided }) // on their own row
	m.findPlayers(to.Selected)
	return m, nil
}

func (m *Tournament) read() (r tournamentReading) {
	r.Tournament, r.you, r.err = m.member.Tournament()
	return r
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

// Init implements screen.Screen.
func (m *Tournament) Init() tea.Cmd {
	return m.env.Clock.When(m.changes, tournamentChangedMsg{m.changes})
}

// AsksFirst implements screen.Asker.
func (m *Tournament) AsksFirst(press tea.KeyMsg) (screen.Question, bool) {
	return screen.Question{
		Title: "Withdraw from " + m.last.Name + "?", Text: "You lose the games that you have left in it.",
		Yes: "Withdraw",
	}, screen.Pressed(press, m.withdrawKey())
}

func (m *Tournament) withdrawKey() key.Binding {
	return screen.OnlyIf(m.last.StillIn(m.last.you), keyWithdraw)
}

// Update implements screen.Screen.
func (m *Tournament) Update(msg tea.Msg) (screen.Destination, tea.Cmd) {
	if screen.IsInput(msg) {
		m.problem = ""
	}
	if err, ok := m.withdrawing.Answer(msg); ok {
		m.problem = words.Sentence(err)
	}
	if r, ok := m.reading.Answer(msg); ok {
		m.refresh(r)
	}
	if failed, ok := msg.(screen.FailedMsg); ok { // the screen has been closed, and follows the club no longer
		return screen.ToTournament{Selected: m.selected().Seeds, Problem: failed.Err}, nil
	}
	pointer, _ := msg.(screen.PointerMsg)
	row, column := m.view.Row, m.view.Column
	switch down, right := screen.Direction(msg); {
	case msg == tournamentChangedMsg{m.changes}:
		return nil, tea.Batch(m.Init(), m.reading.Ask(m.read))
	case screen.Pressed(msg, m.withdrawKey()):
		return nil, m.withdrawing.Ask(m.member.Withdraw)
	case screen.Clicked(msg) && pointer.Kind == draw.OnOption:
		m.moveTo(pointer.Item, pointer.Option)
		fallthrough
	case screen.Pressed(msg, screen.KeySelect):
		if to, verb := m.destination(); verb != "" {
			return screen.Push{To: to, Back: screen.ToTournament{Selected: m.selected().Seeds}}, nil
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
	return nil, nil
}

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
		return screen.ClubGame{ID: id}, "play"
	case open && g.Fought:
		return screen.WatchGame{ID: id}, "watch"
	case g.Decided && g.Fought:
		return screen.ReplayGame{ID: id}, "replay"
	default:
		return nil, ""
	}
}

// View implements screen.Screen.
func (m *Tournament) View(page views.Page) layout.Frame {
	page.Notice = cmp.Or(m.problem, page.Notice)
	return page.Tournament(m.view)
}

// Keys implements screen.Screen.
func (m *Tournament) Keys() screen.KeyMap {
	_, verb := m.destination()
	open := screen.OnlyIf(verb != "", screen.Described(screen.KeySelect, verb))
	keys := []key.Binding{open, m.withdrawKey(), m.env.Back, screen.Hint("←↑↓→", "move")}
	return screen.KeyMap{Short: append(slices.Clip(keys), screen.KeyHelp), Full: keys}
}

// Help implements screen.Screen.
func (*Tournament) Help() screen.Help {
	return screen.Help{Topic: "tournaments", Paragraphs: []string{
		"In a league everybody plays everybody. Read along a row: W is won, L lost, ≈ in battle, and · still hiding. " +
			"Ties go to the games between those tied, and then to fewer shots for each win.",
		"In a cup the loser is out, and a game opens as soon as both its players are known.",
		"When time runs out, whoever did their part wins. " +
			"If neither did, nobody scores in a league, and the higher seed goes on in a cup.",
	}}
}

// Close implements screen.Closer.
func (m *Tournament) Close() { m.close() }
