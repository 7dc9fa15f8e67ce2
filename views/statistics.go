package views

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/charmbracelet/lipgloss"

	"example.com/warroom/engine"
	"example.com/warroom/engine/battleship"
	"example.com/warroom/engine/record"
	"example.com/warroom/engine/stats"
	"example.com/warroom/views/internal/draw"
	"example.com/warroom/views/internal/layout"
	"example.com/warroom/views/internal/palette"
	"example.com/warroom/views/internal/safe"
	"example.com/warroom/views/internal/sea"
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
func (page Page) StatisticsRoom() int {
	p := page.layout()
	if p.Small {
		const rest = 13 // the table's head and the details
		return max(min(p.BodyHeight-rest, p.Area.Y/4), 2)
	}
	return StatisticsRows + p.Area.Y - layout.Areas[layout.Normal].Y
}

// Statistics draws a table of players above the selected one's details.
func (page Page) Statistics(s Statistics) Frame {
	const indent = 3
	p := page.layout()
	s.Stats.Players = withoutNil(s.Stats.Players)
	all := s.Stats
	if len(all.Players) == 0 {
		return p.EmptyList("STATISTICS", "No finished games yet.", "Play one to the end, and its figures appear here.")
	}
	s.First, s.Selected = safe.Index(s.First, len(all.Players)), safe.Index(s.Selected, len(all.Players))
	player, width := all.Players[s.Selected], p.Width-indent
	set := player.RuleSet(s.RuleSet)
	s.ShowShips = s.ShowShips && set != nil

	table := playerTable(p, s, s.First, page.StatisticsRoom())
	if s.ShowShips && p.BodyHeight-table.Size.Y <= shipMapRows {
		table = playerTable(p, s, s.Selected, 1).Window(2, draw.Pt(p.Width, 1)) // without its head
	}
	var longest draw.Block
	if war := all.LongestWar; war != nil {
		text := fmt.Sprintf("%s %s, %s v %s", p.Faint.Render("Longest War:"), draw.Count(war.Rounds, "round"), war.Players[0], war.Players[1])
		longest = draw.Text(draw.WrappedAtMost(p.Plain, text, width, 2)...)
	}
	// The details keep one height, so that the table stays put under the mouse.
	room := draw.Pt(width, min(p.BodyHeight-table.Size.Y, p.ByScale(16, 20, 28)))
	details := playerDetails(p, s, player, set, longest, room).AtLeast(room.X, room.Y)
	body := draw.Stack(lipgloss.Left, table, details.Shifted(indent, 0))
	return p.Compose("STATISTICS", draw.Count(len(all.Players), "player"), fmt.Sprintf("%d Battleship · %d War", all.BattleshipGames, all.WarGames), body)
}

// playerTable lists each player's games in all, and their figures under the
// rule set that selecting them would show.
func playerTable(p *layout.Page, s Statistics, first, most int) draw.Block {
	players := s.Stats.Players
	widths := []int{19, 6, 12, 10, 9, 14}
	for i := range widths {
		widths[i] += (p.Width - 78 + i) / len(widths) // they share the extra columns
	}
	if p.Narrow {
		widths = []int{p.Width - 21, 5, 11}
	}
	rows := []draw.Block{p.TableHead(widths, []string{"Player", "Games", "Wins", "Rules", "Accuracy", "Best game"}[:len(widths)]...)}
	for i := first; i < min(first+most, len(players)); i++ {
		player := players[i]
		wins, set := "–", ruleSetOrAll(player, s.RuleSet)
		if player.Games > 0 {
			wins = fmt.Sprintf("%d (%s)", player.Wins, draw.Percent(float64(player.Wins), float64(player.Games)))
		}
		cells := []string{player.Name, fmt.Sprint(player.Games), wins, set.Name, draw.Percent(float64(set.Hits), float64(set.Shots)), bestGame(set)}
		rows = append(rows, p.TableRow(p.Plain, i, s.Selected, layout.Columns(widths, cells[:len(widths)]...)))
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
	return draw.Count(set.BestGame.Shots, "shot")
}

// playerDetails puts the tabs of a player's rule sets above the chosen set's
// chart or map, with their opponents beside it or, in a narrow window, below.
func playerDetails(p *layout.Page, s Statistics, player *stats.Player, set *stats.RuleSet, longest draw.Block, room draw.Point) draw.Block {
	if set == nil {
		return opponentsAndWins(p, player, player.ShotsToWin, longest, draw.Pt(room.X, room.Y-1)).Shifted(0, 1)
	}
	head := ruleSetTabs(p, player.RuleSets, set, room.X)
	if figures := ruleSetFigures(p, set, room.X, p.Narrow); !s.ShowShips || room.Y > shipMapRows+figures.Size.Y {
		head = draw.Stack(lipgloss.Left, head, figures)
	}
	if room.Y-head.Size.Y > shipMapRows {
		head = head.Shifted(0, 1)
	}
	if room.Y-head.Size.Y > shipMapRows || !s.ShowShips && !p.Small {
		head = head.AtLeast(0, head.Size.Y+1)
	}
	room.Y -= head.Size.Y

	size := draw.Pt(p.ByScale(35, 65, 95), room.Y-1)
	if p.Narrow {
		size = draw.Pt(room.X, min(max(room.Y-2-longest.Size.Y, 5), 8))
	}
	picture := aimChart(p, set, s.Working, size)
	if s.ShowShips {
		picture = shipMap(p, set, draw.Pt(size.X, room.Y))
	}
	if p.Narrow {
		rest := draw.Pt(room.X, room.Y-picture.Size.Y)
		if rest.Y > 2+longest.Size.Y {
			picture, rest.Y = picture.AtLeast(0, picture.Size.Y+1), rest.Y-1
		}
		return draw.Stack(lipgloss.Left, head, picture, opponentsAndWins(p, player, set.ShotsToWin, longest, rest))
	}
	left := size.X + 2 + 3*int(p.Scale)
	right := opponentsAndWins(p, player, set.ShotsToWin, longest, draw.Pt(room.X-left, size.Y))
	return draw.Stack(lipgloss.Left, head, draw.Beside(picture.AtLeast(left, 0), right))
}

// ruleSetTabs draws as many tabs as fit around the chosen one, and an arrow on
// each side that has more.
func ruleSetTabs(p *layout.Page, sets []*stats.RuleSet, chosen *stats.RuleSet, width int) draw.Block {
	tab := func(i int, label string) draw.Block {
		return draw.Text(label).LeadsTo(draw.Target{Kind: draw.OnOption, Option: i})
	}
	sets = withoutNil(sets)
	at := slices.Index(sets, chosen)
	row, first, last := tab(at, p.Button.Render("["+chosen.Name+"]")), at, at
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
		row = draw.Beside(tab(first-1, p.Faint.Render("◂ ")), row)
	}
	if last < len(sets)-1 {
		row = draw.Beside(row, tab(last+1, p.Faint.Render(" ▸")))
	}
	return row
}

// ruleSetFigures gives what the table has no column for, and describes the rules.
func ruleSetFigures(p *layout.Page, set *stats.RuleSet, width int, narrow bool) draw.Block {
	figures := fmt.Sprintf("won %d of %d", set.Wins, set.Games)
	rules := strings.TrimSpace(fmt.Sprintf("%d×%[1]d, ships %s", set.Rules.Side(), sea.Lengths(set.Rules.Fleet)))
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
		return draw.Text(draw.Padded(figures+p.Faint.Render(" · "+rules), width))
	}
	lines := []string{draw.Padded(fmt.Sprintf("%s · %s hit · best %s", figures, draw.Percent(float64(set.Hits), float64(set.Shots)), strings.TrimSuffix(bestGame(set), " shots")), width)}
	if strings.HasPrefix(set.Name, "custom") { // its name says nothing
		lines = append(lines, p.Faint.Render(draw.Padded(rules, width)))
	}
	return draw.Text(lines...)
}

// opponentsAndWins stacks a player's opponents, the chart of their wins and the
// longest War, as far as there is room.
func opponentsAndWins(p *layout.Page, player *stats.Player, wins []int, longest draw.Block, room draw.Point) draw.Block {
	const mostOpponents, mostRows = 6, 6
	if longest.Size.X > room.X {
		longest = draw.Text(draw.WrappedAtMost(p.Plain, longest.String(), room.X, 2)...)
	}
	if longest.Size.Y > room.Y {
		return draw.Block{}
	}
	room.Y -= longest.Size.Y
	column := opponentList(p, player, min(room.Y-1, mostOpponents), min(room.X, 50))
	gap := min(column.Size.Y, 1)
	if rows := room.Y - column.Size.Y - gap - 2 - min(longest.Size.Y, 1); rows > 0 && len(wins) > 0 {
		column = draw.Stack(lipgloss.Left, column, winsChart(p, wins, draw.Pt(room.X, min(rows, mostRows))).Shifted(0, gap))
	}
	if longest.Size.Y > 0 && column.Size.Y < room.Y {
		longest = longest.Shifted(0, 1)
	}
	return draw.Stack(lipgloss.Left, column, longest)
}

// opponentList lists whom a player has played, under any rules.
func opponentList(p *layout.Page, player *stats.Player, most, width int) draw.Block {
	opponents := withoutNil(player.Opponents)
	opponents = opponents[:safe.Clamp(most, 0, len(opponents))]
	if len(opponents) == 0 {
		return draw.Block{}
	}
	tallyWidth := 2*len(fmt.Sprint(opponents[0].Games)) + len(" of ")
	widths := []int{min(width-12-tallyWidth, 18), 10, tallyWidth}
	lines := []string{p.Accent.Render(draw.Padded(player.Name+" against", widths[0]+11)) + p.Faint.Render(" won")}
	for _, opponent := range opponents {
		game := cmp.Or(map[record.Game]string{record.BattleshipGame: "Battleship", record.WarGame: "War"}[opponent.Game], engine.PlainText(string(opponent.Game)))
		lines = append(lines, layout.Columns(widths, opponent.Name, p.Faint.Render(game), fmt.Sprintf("%d of %d", opponent.Wins, opponent.Games)))
	}
	return draw.Text(lines...)
}

func withoutNil[T any](items []*T) []*T {
	return slices.DeleteFunc(slices.Clone(items), func(item *T) bool { return item == nil })
}

// shipMapRows is the height of the smallest ship map of a full sea.
const shipMapRows = battleship.Side + 1

// aimChart draws a bar for each of the latest games, over a W or an L. A game
// whose aim is not known has a dot for a bar.
func aimChart(p *layout.Page, set *stats.RuleSet, working bool, size draw.Point) draw.Block {
	const axisWidth = 5
	title, width, rows := p.Accent.Render("Aim"), size.X-axisWidth, max(size.Y-2, 2)
	games := set.Latest[max(len(set.Latest)-width, 0):]
	if len(games) == 0 {
		return draw.Text(title, p.Faint.Render("No shots without tips yet."))
	}
	var aims []float64
	floor, sum := 0.5, 0.0 // most aim is in the top half
	for _, game := range games {
		if game.Aim != nil && *game.Aim >= 0 {
			aims = append(aims, *game.Aim)
			floor, sum = min(floor, math.Floor(*game.Aim*4)/4), sum+*game.Aim
		}
	}
	if last := games[len(games)-1].Aim; last != nil {
		title += p.Faint.Render("  latest ") + p.Strong.Render(draw.Percent(*last, 1))
	}
	if working && len(aims) < len(games) {
		title += p.Faint.Render("  working…")
	} else if len(aims) > 1 {
		title += p.Faint.Render(" · mean ") + draw.Percent(sum, float64(len(aims)))
	}

	axis := slices.Repeat([]string{p.Faint.Render("    │")}, rows)
	axis[0], axis[rows-1] = p.Faint.Render("100%│"), p.Faint.Render(fmt.Sprintf("%4s│", draw.Percent(floor, 1)))
	chart, slot := []draw.Block{draw.Text(axis...)}, min(width/len(games), 5)
	for _, game := range games {
		result, style, barWidth := "L", &p.Faint, max(slot-1, 1)
		if game.Won {
			result, style = "W", &p.Seat[0]
		}
		bar := draw.Text(p.Faint.Render("·")).Shifted(0, rows-1)
		if game.Aim != nil && *game.Aim >= 0 {
			height := (min(*game.Aim, 1) - floor) / (1 - floor)
			bar = chartBar(height, slot, rows, style)
		}
		column := draw.Stack(lipgloss.Center, bar, draw.Text(style.Render(result))).AtLeast(barWidth, 0)
		chart = append(chart, column.Shifted(slot-barWidth, 0))
	}
	return draw.Stack(lipgloss.Left, draw.Text(title), draw.Beside(chart...))
}

// winsChart charts the shots that the latest wins took, between a title and a caption.
func winsChart(p *layout.Page, shots []int, size draw.Point) draw.Block {
	shots = shots[max(len(shots)-size.X, 0):]
	var bars []draw.Block
	slot := min(size.X/len(shots), 3)
	for _, n := range shots {
		bars = append(bars, chartBar(float64(n)/float64(max(slices.Max(shots), 1)), slot, size.Y, &p.Seat[1]).AtLeast(slot, 0))
	}
	caption := fmt.Sprintf("latest %d · from %d to %d", shots[len(shots)-1], slices.Min(shots), slices.Max(shots))
	return draw.Stack(lipgloss.Left, draw.Text(p.Accent.Render("Shots to win")), draw.Beside(bars...), draw.Text(p.Faint.Render(caption)))
}

// chartBar draws a bar that leaves a gap in its slot, if there is room for one.
func chartBar(height float64, slot, rows int, style *draw.Style) draw.Block {
	return draw.Sparkline(slices.Repeat([]float64{height}, max(slot-1, 1)), rows, *style)
}

// shipShades go from a square that never held a ship to the favourite. Their
// glyphs differ in ASCII too.
var shipShades = [...]struct {
	glyph  rune
	colour draw.Colour
}{{'·', palette.Mist}, {'░', palette.Heat2}, {'▓', palette.Heat3}, {'█', palette.Heat4}}

// shipMap shades each square by how often it held one of the player's ships,
// beside a key.
func shipMap(p *layout.Page, set *stats.RuleSet, room draw.Point) draw.Block {
	side, most := set.Rules.Side(), max(slices.Max(set.Ships[:]), 1)
	cell := draw.Pt(2, 1)
	if room.Y > 2*side && room.X > 6*side {
		cell = draw.Pt(4, 2)
	}
	shade := func(c draw.Canvas, at, size draw.Point, level int) {
		if level == 0 {
			at, size = at.Plus(size.X/4, 0), draw.Pt(1, 1)
		}
		c.Fill(at, size, shipShades[level].glyph, shipShades[level].colour, palette.Navy)
	}
	top := len(shipShades) - 1
	sea, numbers, letters := draw.NewCanvas(draw.Pt(side*cell.X, side*cell.Y), palette.Navy), "", make([]string, side*cell.Y+1)
	for row := range side {
		numbers += draw.Padded(strings.Repeat(" ", cell.X/4)+fmt.Sprint(row+1), cell.X)
		letters[1+row*cell.Y] = p.Faint.Render(fmt.Sprintf("%c ", 'A'+row))
		for col := range side {
			level := (max(set.Ships[battleship.At(row, col)], 0)*top + most - 1) / most
			shade(sea, draw.Pt(col*cell.X, row*cell.Y), cell, level)
		}
	}
	key := []draw.Block{draw.Text(p.Accent.Render("Ship map"), p.Faint.Render(draw.Count(set.Fleets, "fleet")), "")}
	for level := top; level >= 0; level-- {
		// The most fleets that a square of this shade is in.
		fleets, label := most*level/top, "never"
		if level > 0 && fleets == most*(level-1)/top {
			continue
		}
		if level > 0 {
			label = "to " + draw.Percent(float64(fleets), float64(set.Fleets))
		}
		sample := draw.NewCanvas(draw.Pt(2, 1), palette.Navy)
		shade(sample, draw.Pt(0, 0), sample.Size, level)
		key = append(key, draw.Beside(p.Paint(sample), draw.Text(" "+label)))
	}
	grid := draw.Beside(draw.Text(letters...), draw.Stack(lipgloss.Left, draw.Text(p.Faint.Render(numbers)), p.Paint(sea)))
	return draw.Beside(grid, draw.Space(cell.Y), draw.Stack(lipgloss.Left, key...))
}
