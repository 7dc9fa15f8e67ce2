package views

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"example.com/warroom/engine/battleship"
	"example.com/warroom/engine/stats"
	"example.com/warroom/internal/words"
	"example.com/warroom/views/draw"
	"example.com/warroom/views/layout"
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

	Mistakes []MistakeKind // commonest first
}

// MistakeKind is one of a player's commonest mistakes.
type MistakeKind struct {
	Name, Advice string
	PerGame      float64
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
func (page Page) Statistics(s Statistics) layout.Frame {
	const indent = 3
	p := page.layout()
	all := s.Stats
	if len(all.Players) == 0 && all.LongestWar != nil {
		return page.Message(Message{"STATISTICS", "A watched War counts for nobody.", "Longest War: " + words.LongestWar(all.LongestWar)})
	} else if len(all.Players) == 0 {
		return page.Message(Message{"STATISTICS", "No finished games yet.", "Play one to the end, and its figures appear here."})
	}
	player, width := all.Players[s.Selected], p.Width-indent
	set := player.RuleSet(s.RuleSet)
	s.ShowShips = s.ShowShips && set != nil

	table := playerTable(p, s, s.First, page.StatisticsRoom())
	if s.ShowShips && p.BodyHeight-table.Size.Y <= shipMapRows {
		table = playerTable(p, s, s.Selected, 1).Window(2, draw.Pt(p.Width, 1)) // without its head
	}
	var longest draw.Block
	if all.LongestWar != nil {
		text := p.Faint.Render("Longest War:") + " " + words.LongestWar(all.LongestWar)
		longest = draw.Text(draw.WrappedAtMost(p.Plain, text, width, 2)...)
	}
	// The details keep one height, so that the table stays put under the mouse.
	room := draw.Pt(width, min(p.BodyHeight-table.Size.Y, p.ByScale(19, 30, 40)))
	details := playerDetails(p, s, player, set, longest, room).AtLeast(room.X, room.Y)
	body := draw.Stack(draw.Left, table, details.Shifted(indent, 0))
	games := fmt.Sprintf("%d Battleship · %d War", all.BattleshipGames, all.WarGames)
	return p.Compose("STATISTICS", words.Count(len(all.Players), "player"), games, body)
}

// playerTable lists each player's games in all, and their figures under the
// rule set that selecting them would show.
func playerTable(p *layout.Page, s Statistics, first, most int) draw.Block {
	players := s.Stats.Players
	widths := []int{23, 8, 14, 12, 14}
	for i := range widths {
		widths[i] += (p.Width - 78 + i) / len(widths) // they share the extra columns
	}
	if p.Narrow {
		widths = []int{p.Width - 21, 5, 11}
	}
	rows := []draw.Block{p.TableHead(widths, []string{"Player", "Games", "Wins", "Rules", "Best game"}[:len(widths)]...)}
	for i := first; i < min(first+most, len(players)); i++ {
		player := players[i]
		wins, set := "–", ruleSetOrAll(player, s.RuleSet)
		if player.Games > 0 {
			wins = fmt.Sprintf("%d (%s)", player.Wins, draw.Percent(float64(player.Wins), float64(player.Games)))
		}
		cells := []string{player.Name, fmt.Sprint(player.Games), wins, set.Name, bestGame(set)}
		rows = append(rows, p.TableRow(p.Plain, i, s.Selected, layout.Columns(widths, cells[:len(widths)]...)))
	}
	return draw.Stack(draw.Left, rows...)
}

// ruleSetOrAll returns a rule set or, for a player with none, their totals.
func ruleSetOrAll(player *stats.Player, name string) *stats.RuleSet {
	return cmp.Or(player.RuleSet(name), &stats.RuleSet{Name: "–", BestGame: player.BestGame})
}

func bestGame(set *stats.RuleSet) string {
	if set.BestGame == nil {
		return "–"
	}
	return words.Count(set.BestGame.Shots, "shot")
}

// playerDetails puts the tabs of a player's rule sets above the chosen set's
// chart or map, with their mistakes and record beside it or, in a narrow window, below.
func playerDetails(p *layout.Page, s Statistics, player *stats.Player, set *stats.RuleSet, longest draw.Block, room draw.Point) draw.Block {
	if set == nil {
		return mistakesAndRecord(p, nil, player, longest, draw.Pt(room.X, room.Y-1)).Shifted(0, 1)
	}
	var names []string
	for _, set := range player.RuleSets {
		names = append(names, set.Name)
	}
	head := p.Tabs(names, slices.Index(player.RuleSets, set), room.X)
	if figures := ruleSetFigures(p, set, player.Daily, room.X); !s.ShowShips || room.Y > shipMapRows+figures.Size.Y {
		head = draw.Stack(draw.Left, head, figures)
	}
	if room.Y-head.Size.Y > shipMapRows+1 || !s.ShowShips && !p.Small {
		head = head.Shifted(0, 1).AtLeast(0, head.Size.Y+2)
	}
	room.Y -= head.Size.Y

	size := draw.Pt(p.ByScale(36, 62, 88), room.Y-1)
	if p.Narrow {
		size = draw.Pt(room.X, draw.Clamp(room.Y/2, 5, 9))
	}
	picture := aimChart(p, set, s.Working, size)
	if s.ShowShips {
		picture = shipMap(p, set, draw.Pt(size.X, room.Y))
	}
	if p.Narrow {
		below := mistakesAndRecord(p, s.Mistakes, player, longest, draw.Pt(room.X, room.Y-picture.Size.Y))
		return draw.Stack(draw.Left, head, picture, below)
	}
	left := size.X + 2 + 3*int(p.Scale)
	right := mistakesAndRecord(p, s.Mistakes, player, longest, draw.Pt(room.X-left, room.Y))
	return draw.Stack(draw.Left, head, draw.Beside(picture.AtLeast(left, 0), right))
}

// ruleSetFigures gives what the table has no column for, and describes the rules.
func ruleSetFigures(p *layout.Page, set *stats.RuleSet, days stats.Daily, width int) draw.Block {
	if set.Name == "daily" {
		played := words.Count(days.Played, "day")
		figures := fmt.Sprintf("%s · streak %d · best streak %d", played, days.Streak, days.BestStreak)
		return draw.Text(draw.Padded(figures, width))
	}
	figures := fmt.Sprintf("won %d of %d", set.Wins, set.Games)
	rules := strings.TrimSpace(fmt.Sprintf("%d×%[1]d, ships %s", set.Rules.Side(), battleship.FormatFleet(set.Rules.Fleet, " ")))
	if !set.Rules.MayTouch {
		rules += ", apart"
	}
	if set.Rules.Salvo {
		rules += ", salvo"
	}
	if set.Rules.Streak {
		rules += ", streak"
	}
	if !p.Narrow {
		return draw.Text(draw.Padded(figures+p.Faint.Render(" · "+rules), width))
	}
	lines := []string{draw.Padded(figures+" · best "+bestGame(set), width)}
	if strings.HasPrefix(set.Name, "custom") { // its name says nothing
		lines = append(lines, p.Faint.Render(draw.Padded(rules, width)))
	}
	return draw.Text(lines...)
}

// mistakesAndRecord stacks a player's commonest mistakes, their record against
// each opponent and the longest War, as far as there is room.
func mistakesAndRecord(p *layout.Page, kinds []MistakeKind, player *stats.Player, longest draw.Block, room draw.Point) draw.Block {
	var mistakes, record []layout.Bar
	for _, kind := range kinds[:min(len(kinds), p.ByScale(3, 5, 7))] {
		mistakes = append(mistakes, layout.Bar{
			Label:  kind.Name,
			Figure: fmt.Sprintf("%.1f", kind.PerGame),
			Length: kind.PerGame / kinds[0].PerGame,
		})
	}
	for _, opponent := range levelsFirst(player.Opponents) {
		record = append(record, layout.Bar{
			Label:  words.Opponent(opponent),
			Figure: fmt.Sprintf("%d of %d", opponent.Wins, opponent.Games),
			Length: float64(opponent.Wins) / float64(max(opponent.Games, 1)),
		})
	}
	// Each list gets its first row before either gets a second.
	list := func(title string, bars []layout.Bar, rank int) (parts []draw.Part) {
		rows := p.Bars(bars, room.X)
		for i := range min(len(bars), room.Y) {
			row := rows.Window(i, draw.Pt(room.X, 1))
			if i == 0 {
				row = draw.Stack(draw.Left, draw.Text(p.Accent.Render(draw.Shortened(title, room.X))), row)
			}
			parts = append(parts, draw.IfRoom(rank+min(i, 1)*2+i/4*2, row))
		}
		return parts
	}
	parts := list("Commonest mistakes, per game", mistakes, 1)
	if len(kinds) > 0 && p.Scale > layout.Normal {
		advice := draw.Paragraph(p.Faint, draw.Left, "To improve: "+kinds[0].Advice+".", room.X)
		parts = append(parts, draw.IfRoom(9, advice))
	}
	gap := draw.IfRoom(6, draw.Blank)
	if len(parts) > 0 {
		parts = append(parts, gap)
	}
	if len(record) > 1 && room.Y < 3+min(len(record), 4) { // in words, the record takes only two rows
		var tallies []string
		for _, bar := range record {
			tallies = append(tallies, strings.NewReplacer("Computer (", "", ")", "").Replace(bar.Label)+" "+bar.Figure)
		}
		sentence := p.Accent.Render("Won against ") + strings.Join(tallies, ", ")
		parts = append(parts, draw.IfRoom(2, draw.Text(draw.WrappedAtMost(p.Plain, sentence, room.X, 2)...)))
	} else {
		parts = append(parts, list("Won against", record, 2)...)
	}
	if longest.Size.X > room.X {
		longest = draw.Text(draw.WrappedAtMost(p.Plain, longest.String(), room.X, 2)...)
	}
	return draw.StackFitting(draw.Left, room.Y, append(parts, gap, draw.IfRoom(5, longest))...)
}

// levelsFirst puts the levels of Battleship, from the easiest, before the other opponents.
func levelsFirst(opponents []*stats.Opponent) []*stats.Opponent {
	levels := []string{"Computer (master)", "Computer (hard)", "Computer (normal)", "Computer (easy)"}
	return slices.SortedStableFunc(slices.Values(opponents), func(a, b *stats.Opponent) int {
		return slices.Index(levels, words.Opponent(b)) - slices.Index(levels, words.Opponent(a))
	})
}
