package views

import (
	"cmp"
	"fmt"
	"slices"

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
	First, Selected int // among the players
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
	t, all := p.theme(), s.Stats
	all.Players = withoutNil(all.Players)
	if all.Games == 0 || len(all.Players) == 0 {
		return p.empty("STATISTICS", "No finished games yet.", "Play one to the end, and its figures appear here.")
	}
	s.First, s.Selected = within(s.First, len(all.Players)), within(s.Selected, len(all.Players))
	widths := []int{19, 8, 13, 10, 20}
	if p.narrow() {
		widths = []int{p.width() - 29, 5, 10, 8}
	}
	rows := []draw.Block{t.tableHead(widths, []string{"Player", "Games", "Wins", "Accuracy", "Best game"}[:len(widths)]...)}
	for i := s.First; i < min(s.First+p.StatisticsRoom(), len(all.Players)); i++ {
		player := all.Players[i]
		wins := fmt.Sprintf("%d (%s)", player.Wins, percent(float64(player.Wins), float64(player.Games)))
		cells := []string{player.Name, fmt.Sprint(player.Games), wins, percent(float64(player.Hits), float64(player.Shots)), bestGame(player)}
		rows = append(rows, t.tableRow(t.plain, i, s.Selected, columns(widths, cells[:len(widths)]...)))
	}
	table := draw.Stack(lipgloss.Left, rows...).AtLeast(0, 2+min(p.StatisticsRoom(), max(len(all.Players), StatisticsRows)))
	longest := draw.Blank
	if war := all.LongestWar; war != nil {
		text := fmt.Sprintf("%s %s, %s v %s", t.faint.Render("Longest War:"), count(war.Rounds, "round"), war.Players[0], war.Players[1])
		longest = draw.Text(draw.Clamped(t.plain, text, table.Size.X-3, 2)...)
	}
	details := p.playerDetails(all.Players[s.Selected], p.bodyHeight()-table.Size.Y-1-longest.Size.Y)
	body := draw.Stack(lipgloss.Left, table, draw.Blank, draw.Stack(lipgloss.Left, details, longest).Shifted(3, 0))
	return p.compose("STATISTICS", count(len(all.Players), "player"), fmt.Sprintf("%d Battleship · %d War", all.BattleshipGames, all.WarGames), body)
}

func bestGame(player *stats.Player) string {
	if player.BestGame == nil {
		return "–"
	}
	return count(player.BestGame.Shots, "shot") + ", " + player.BestGame.Rules
}

// playerDetails puts a player's opponents beside their chart or, in a narrow
// window, above it. Both shrink to fit the height.
func (p Page) playerDetails(player *stats.Player, height int) draw.Block {
	const mostOpponents, chartRows = 6, 4
	t, width := p.theme(), p.width()-3
	if !p.narrow() {
		height = min(height, mostOpponents+2)
		opponents := t.opponents(player, height-2, 45).AtLeast(47, height)
		return draw.Beside(opponents, t.trend(player.ShotsToWin, min(height-2, chartRows)))
	}
	best := draw.Text(draw.Padded(t.faint.Render("Best game: ")+bestGame(player), width))
	opponents := t.opponents(player, min((height-3)/2, mostOpponents), min(width, 45))
	spare := height - best.Size.Y - opponents.Size.Y - 2
	if spare >= chartRows {
		opponents, spare = opponents.AtLeast(0, opponents.Size.Y+1), spare-2
	}
	var trend draw.Block
	if spare >= 0 {
		trend = t.trend(player.ShotsToWin, min(spare, chartRows))
	}
	return draw.Stack(lipgloss.Left, opponents, trend, best).AtLeast(0, min(height, mostOpponents+chartRows+6))
}

// opponents lists whom a player has played, and always the first of them.
func (t *Theme) opponents(player *stats.Player, most, width int) draw.Block {
	lines := []string{t.accent.Render(draw.Padded(player.Name+" against", width))}
	nameWidth := min(width-25, 17)
	opponents := withoutNil(player.Opponents)
	for _, opponent := range opponents[:min(len(opponents), max(most, 1))] {
		game := cmp.Or(map[record.Game]string{record.BattleshipGame: "Battleship", record.WarGame: "War"}[opponent.Game], engine.PlainText(string(opponent.Game)))
		lines = append(lines, columns([]int{nameWidth, 10, width - nameWidth - 12}, opponent.Name, t.faint.Render(game), fmt.Sprintf("won %d of %d", opponent.Wins, opponent.Games)))
	}
	return draw.Text(lines...)
}

func withoutNil[T any](items []*T) []*T {
	return slices.DeleteFunc(slices.Clone(items), func(item *T) bool { return item == nil })
}

// trend charts the shots that the latest wins took, between a title and a caption.
func (t *Theme) trend(shots []int, rows int) draw.Block {
	const width = 27
	title := draw.Text(t.accent.Render("Shots to win"))
	if len(shots) == 0 {
		return draw.Stack(lipgloss.Left, title, draw.Text(t.faint.Render("No wins at Battleship yet.")))
	}
	shots = shots[max(len(shots)-width, 0):]
	var heights []float64
	for _, n := range shots {
		heights = append(heights, slices.Repeat([]float64{float64(n) / float64(max(slices.Max(shots), 1))}, min(width/len(shots), 3))...)
	}
	caption := fmt.Sprintf("latest %d · from %d to %d", shots[len(shots)-1], slices.Min(shots), slices.Max(shots))
	return draw.Stack(lipgloss.Left, title, sparkline(heights, rows, func(float64) *lipgloss.Style { return &t.seat[0] }), draw.Text(t.faint.Render(caption)))
}
