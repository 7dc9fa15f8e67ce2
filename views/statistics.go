package views

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/charmbracelet/lipgloss"

	"example.com/warroom/engine"
	"example.com/warroom/engine/record"
	"example.com/warroom/engine/stats"
	"example.com/warroom/views/internal/draw"
)

// StatisticsRows is how many players are listed at once in a window of 80×24.
const StatisticsRows = 6

// Statistics is everybody's figures, with one player's in detail.
type Statistics struct {
	Stats           stats.Stats
	First, Selected int    // among the players
	RuleSet         string // the name of the set to show, as for stats.Player.RuleSet
	ShowShips       bool   // show the ship map in place of the chart of aim
	Working         bool   // more aim is being worked out
}

// StatisticsRoom returns how many players the window can list at once.
func (p Page) StatisticsRoom() int {
	if p.small() {
		const rest = 13 // the table's head and the details
		return max(min(p.bodyHeight()-rest, p.area().Y/4), 2)
	}
	return StatisticsRows + p.area().Y - layoutSizes[normal].Y
}

// Statistics draws a table of players above the selected one's details.
func (p Page) Statistics(s Statistics) Frame {
	const indent = 3
	t := p.theme()
	s.Stats.Players = withoutNil(s.Stats.Players)
	all := s.Stats
	if len(all.Players) == 0 {
		return p.empty("STATISTICS", "No finished games yet.", "Play one to the end, and its figures appear here.")
	}
	s.First, s.Selected = within(s.First, len(all.Players)), within(s.Selected, len(all.Players))
	player, width := all.Players[s.Selected], p.width()-indent
	set := player.RuleSet(s.RuleSet)
	s.ShowShips = s.ShowShips && set != nil

	table := p.playerTable(s, s.First, p.StatisticsRoom())
	if s.ShowShips && p.bodyHeight()-table.Size.Y <= shipMapRows {
		table = p.playerTable(s, s.Selected, 1).Window(2, draw.Pt(p.width(), 1)) // without its head
	}
	var longest draw.Block
	if war := all.LongestWar; war != nil {
		text := fmt.Sprintf("%s %s, %s v %s", t.faint.Render("Longest War:"), count(war.Rounds, "round"), war.Players[0], war.Players[1])
		longest = draw.Text(draw.Clamped(t.plain, text, width, 2)...)
	}
	// The details keep one height, so that the table stays put under the mouse.
	room := draw.Pt(width, min(p.bodyHeight()-table.Size.Y, [...]int{normal: 16, large: 20, huge: 28}[p.scale()]))
	details := p.playerDetails(s, player, set, longest, room).AtLeast(room.X, room.Y)
	body := draw.Stack(lipgloss.Left, table, details.Shifted(indent, 0))
	return p.compose("STATISTICS", count(len(all.Players), "player"), fmt.Sprintf("%d Battleship · %d War", all.BattleshipGames, all.WarGames), body)
}

// playerTable lists each player's games in all, and their figures under the
// rule set that selecting them would show.
func (p Page) playerTable(s Statistics, first, most int) draw.Block {
	t, players := p.theme(), s.Stats.Players
	widths := []int{19, 6, 12, 10, 9, 14}
	for i := range widths {
		widths[i] += (p.width() - 78 + i) / len(widths) // they share the extra columns
	}
	if p.narrow() {
		widths = []int{p.width() - 21, 5, 11}
	}
	rows := []draw.Block{t.tableHead(widths, []string{"Player", "Games", "Wins", "Rules", "Accuracy", "Best game"}[:len(widths)]...)}
	for i := first; i < min(first+most, len(players)); i++ {
		player := players[i]
		wins, set := "–", ruleSetOrAll(player, s.RuleSet)
		if player.Games > 0 {
			wins = fmt.Sprintf("%d (%s)", player.Wins, percent(float64(player.Wins), float64(player.Games)))
		}
		cells := []string{player.Name, fmt.Sprint(player.Games), wins, set.Name, percent(float64(set.Hits), float64(set.Shots)), bestGame(set)}
		rows = append(rows, t.tableRow(t.plain, i, s.Selected, columns(widths, cells[:len(widths)]...)))
	}
	return draw.Stack(lipgloss.Left, rows...)
}

// ruleSetOrAll returns a rule set or, for a player with none, their totals.
func ruleSetOrAll(player *stats.Player, name string) *stats.RuleSet {
	return cmp.Or(player.RuleSet(name), &stats.RuleSet{Name: "–", Shots: player.Shots, Hits: player.Hits, BestGame: player.BestGame, ShotsToWin: player.ShotsToWin})
}

func bestGame(set *stats.RuleSet) string {
	if set.BestGame == nil {
		return "–"
	}
	return count(set.BestGame.Shots, "shot")
}

// playerDetails puts the tabs of a player's rule sets above the chosen set's
// chart or map, with their opponents beside it or, in a narrow window, below.
func (p Page) playerDetails(s Statistics, player *stats.Player, set *stats.RuleSet, longest draw.Block, room draw.Point) draw.Block {
	t := p.theme()
	if set == nil {
		return t.opponentsAndWins(player, player.ShotsToWin, longest, draw.Pt(room.X, room.Y-1)).Shifted(0, 1)
	}
	head := t.ruleSetTabs(player.RuleSets, set, room.X)
	if figures := t.ruleSetFigures(set, room.X, p.narrow()); !s.ShowShips || room.Y > shipMapRows+figures.Size.Y {
		head = draw.Stack(lipgloss.Left, head, figures)
	}
	if room.Y-head.Size.Y > shipMapRows {
		head = head.Shifted(0, 1)
	}
	if room.Y-head.Size.Y > shipMapRows || !s.ShowShips && !p.small() {
		head = head.AtLeast(0, head.Size.Y+1)
	}
	room.Y -= head.Size.Y

	size := draw.Pt([...]int{normal: 35, large: 65, huge: 95}[p.scale()], room.Y-1)
	if p.narrow() {
		size = draw.Pt(room.X, min(max(room.Y-2-longest.Size.Y, 5), 8))
	}
	picture := t.aimChart(set, s.Working, size)
	if s.ShowShips {
		picture = t.shipMap(set, draw.Pt(size.X, room.Y))
	}
	if p.narrow() {
		rest := draw.Pt(room.X, room.Y-picture.Size.Y)
		if rest.Y > 2+longest.Size.Y {
			picture, rest.Y = picture.AtLeast(0, picture.Size.Y+1), rest.Y-1
		}
		return draw.Stack(lipgloss.Left, head, picture, t.opponentsAndWins(player, set.ShotsToWin, longest, rest))
	}
	left := size.X + 2 + 3*int(p.scale())
	right := t.opponentsAndWins(player, set.ShotsToWin, longest, draw.Pt(room.X-left, size.Y))
	return draw.Stack(lipgloss.Left, head, draw.Beside(picture.AtLeast(left, 0), right))
}

// ruleSetTabs draws as many tabs as fit around the chosen one, and an arrow on
// each side that has more.
func (t *Theme) ruleSetTabs(sets []*stats.RuleSet, chosen *stats.RuleSet, width int) draw.Block {
	tab := func(i int, label string) draw.Block {
		return draw.Text(label).LeadsTo(Target{Kind: OnOption, Option: i}.zone())
	}
	sets = withoutNil(sets)
	at := slices.Index(sets, chosen)
	row, first, last := tab(at, t.button.Render("["+chosen.Name+"]")), at, at
	fits := func(i int) bool {
		return i >= 0 && i < len(sets) && row.Size.X+lipgloss.Width(sets[i].Name)+2+4 <= width
	}
	for fits(first-1) || fits(last+1) {
		if fits(last + 1) {
			last++
			row = draw.Beside(row, tab(last, " "+sets[last].Name+" "))
		}
		if fits(first - 1) {
			first--
			row = draw.Beside(tab(first, " "+sets[first].Name+" "), row)
		}
	}
	if first > 0 {
		row = draw.Beside(tab(first-1, t.faint.Render("◂ ")), row)
	}
	if last < len(sets)-1 {
		row = draw.Beside(row, tab(last+1, t.faint.Render(" ▸")))
	}
	return row
}

// ruleSetFigures gives what the table has no column for, and describes the rules.
func (t *Theme) ruleSetFigures(set *stats.RuleSet, width int, narrow bool) draw.Block {
	figures := fmt.Sprintf("won %d of %d", set.Wins, set.Games)
	rules := fmt.Sprintf("%d×%[1]d, ships", set.Rules.Side())
	for _, class := range set.Rules.Fleet {
		rules += fmt.Sprint(" ", class.Size)
	}
	if !set.Rules.MayTouch {
		rules += ", apart"
	}
	if set.Rules.Salvo {
		rules += ", salvo"
	}
	if set.Rules.Streak {
		rules += ", streak"
	}
	if !narrow {
		return draw.Text(draw.Padded(figures+t.faint.Render(" · "+rules), width))
	}
	lines := []string{draw.Padded(fmt.Sprintf("%s · %s hit · best %s", figures, percent(float64(set.Hits), float64(set.Shots)), strings.TrimSuffix(bestGame(set), " shots")), width)}
	if strings.HasPrefix(set.Name, "custom") { // its name says nothing
		lines = append(lines, t.faint.Render(draw.Padded(rules, width)))
	}
	return draw.Text(lines...)
}

// opponentsAndWins stacks a player's opponents, the chart of their wins and the
// longest War, as far as there is room.
func (t *Theme) opponentsAndWins(player *stats.Player, wins []int, longest draw.Block, room draw.Point) draw.Block {
	const mostOpponents, mostRows = 6, 6
	if longest.Size.X > room.X {
		longest = draw.Text(draw.Clamped(t.plain, longest.String(), room.X, 2)...)
	}
	if longest.Size.Y > room.Y {
		return draw.Block{}
	}
	room.Y -= longest.Size.Y
	column := t.opponents(player, min(room.Y-1, mostOpponents), min(room.X, 50))
	gap := min(column.Size.Y, 1)
	if rows := room.Y - column.Size.Y - gap - 2 - min(longest.Size.Y, 1); rows > 0 && len(wins) > 0 {
		column = draw.Stack(lipgloss.Left, column, t.trend(wins, draw.Pt(room.X, min(rows, mostRows))).Shifted(0, gap))
	}
	if longest.Size.Y > 0 && column.Size.Y < room.Y {
		longest = longest.Shifted(0, 1)
	}
	return draw.Stack(lipgloss.Left, column, longest)
}

// opponents lists whom a player has played, under any rules.
func (t *Theme) opponents(player *stats.Player, most, width int) draw.Block {
	opponents := withoutNil(player.Opponents)
	opponents = opponents[:clamp(most, 0, len(opponents))]
	if len(opponents) == 0 {
		return draw.Block{}
	}
	tallyWidth := 2*len(fmt.Sprint(opponents[0].Games)) + len(" of ")
	widths := []int{min(width-12-tallyWidth, 18), 10, tallyWidth}
	lines := []string{t.accent.Render(draw.Padded(player.Name+" against", widths[0]+11)) + t.faint.Render(" won")}
	for _, opponent := range opponents {
		game := cmp.Or(map[record.Game]string{record.BattleshipGame: "Battleship", record.WarGame: "War"}[opponent.Game], engine.PlainText(string(opponent.Game)))
		lines = append(lines, columns(widths, opponent.Name, t.faint.Render(game), fmt.Sprintf("%d of %d", opponent.Wins, opponent.Games)))
	}
	return draw.Text(lines...)
}

func withoutNil[T any](items []*T) []*T {
	return slices.DeleteFunc(slices.Clone(items), func(item *T) bool { return item == nil })
}
