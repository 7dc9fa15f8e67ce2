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

// StatisticsRows is how many players are listed at once.
const StatisticsRows = 6

// Statistics is everybody's figures, with one player's in detail.
type Statistics struct {
	Stats           stats.Stats
	First, Selected int // among the players
}

// Statistics draws a table of players above the selected one's details.
func (p Page) Statistics(s Statistics) Frame {
	t, all := p.theme(), s.Stats
	all.Players = withoutNil(all.Players)
	if all.Games == 0 || len(all.Players) == 0 {
		return p.empty("STATISTICS", "No finished games yet.", "Play one to the end, and its figures appear here.")
	}
	s.First, s.Selected = clamp(s.First, 0, len(all.Players)-1), clamp(s.Selected, 0, len(all.Players)-1)
	widths := []int{19, 8, 13, 10, 20}
	rows := []draw.Block{t.tableHead(widths, "Player", "Games", "Wins", "Accuracy", "Best game")}
	for i := s.First; i < min(s.First+StatisticsRows, len(all.Players)); i++ {
		player, best := all.Players[i], "–"
		if player.BestGame != nil {
			best = count(player.BestGame.Shots, "shot") + ", " + player.BestGame.Rules
		}
		wins := fmt.Sprintf("%d (%s)", player.Wins, percent(float64(player.Wins), float64(player.Games)))
		line := columns(widths, player.Name, fmt.Sprint(player.Games), wins, percent(float64(player.Hits), float64(player.Shots)), best)
		rows = append(rows, t.tableRow(line, t.plain, i, s.Selected))
	}
	longest := ""
	if war := all.LongestWar; war != nil {
		longest = fmt.Sprintf("%s %s, %s v %s", t.faint.Render("Longest War:"), count(war.Rounds, "round"), war.Players[0], war.Players[1])
	}
	player := all.Players[s.Selected]
	details := draw.Beside(draw.Space(3), t.opponents(player).AtLeast(47, 7), t.trend(player.ShotsToWin))
	body := draw.Stack(lipgloss.Left, draw.Stack(lipgloss.Left, rows...).AtLeast(0, StatisticsRows+2), draw.Blank, details, draw.Blank, draw.Text("   "+longest))
	return p.compose("STATISTICS", count(len(all.Players), "player"), fmt.Sprintf("%d Battleship · %d War", all.BattleshipGames, all.WarGames), body)
}

func (t *Theme) opponents(player *stats.Player) draw.Block {
	const most = 6
	lines := []string{t.accent.Render(player.Name + " against")}
	opponents := withoutNil(player.Opponents)
	for _, opponent := range opponents[:min(len(opponents), most)] {
		game := cmp.Or(map[record.Game]string{record.BattleshipGame: "Battleship", record.WarGame: "War"}[opponent.Game], engine.PlainText(string(opponent.Game)))
		lines = append(lines, columns([]int{17, 10, 16}, opponent.Name, t.faint.Render(game), fmt.Sprintf("won %d of %d", opponent.Wins, opponent.Games)))
	}
	return draw.Text(lines...)
}

func withoutNil[T any](items []*T) []*T {
	return slices.DeleteFunc(slices.Clone(items), func(item *T) bool { return item == nil })
}

// trend charts the shots that the latest wins took.
func (t *Theme) trend(shots []int) draw.Block {
	const width, rows = 27, 4
	title := draw.Text(t.accent.Render("Shots to win"))
	if len(shots) == 0 {
		return draw.Stack(lipgloss.Left, title, draw.Text(t.faint.Render("No wins at Battleship yet.")))
	}
	shots = shots[max(len(shots)-width, 0):]
	var heights []float64
	for _, n := range shots {
		heights = append(heights, slices.Repeat([]float64{float64(n) / float64(slices.Max(shots))}, min(width/len(shots), 3))...)
	}
	caption := fmt.Sprintf("latest %d · from %d to %d", shots[len(shots)-1], slices.Min(shots), slices.Max(shots))
	return draw.Stack(lipgloss.Left, title, sparkline(heights, rows, func(float64) *lipgloss.Style { return &t.seat[0] }), draw.Text(t.faint.Render(caption)))
}
