package cli

import (
	"cmp"
	"fmt"
	"os"
	"regexp"
	"runtime"
	"slices"
	"strings"
	"time"

	"github.com/charmbracelet/lipgloss"
	"github.com/charmbracelet/x/ansi"

	"example.com/warroom/engine"
	"example.com/warroom/engine/battleship"
	"example.com/warroom/internal/arena"
	"example.com/warroom/internal/words"
)

type arenaReport struct {
	runReport
	Only    int64            `json:"only,omitempty"`
	Rules   battleship.Rules `json:"rules"`
	Players []playerReport   `json:"players"`
	Pairs   []pairReport     `json:"pairs"`
	Files   []string         `json:"files,omitempty"` // the files that --only wrote, or else the first that had to be renamed
}

type playerReport struct {
	Name    string  `json:"name"`
	Games   int64   `json:"games"`
	Wins    int64   `json:"wins"`
	WinRate float64 `json:"win_rate"`
	Margin  float64 `json:"margin"`
	forfeitsReport
	Command        string   `json:"command"`
	Rank           int      `json:"rank"`
	Benched        bool     `json:"benched"`
	BenchedReason  string   `json:"benched_reason,omitempty"`
	MeanShotsToWin *float64 `json:"mean_shots_to_win"`

	slowest   time.Duration // not in the JSON, which a seed repeats exactly
	firstLoss int64
}

type pairReport struct {
	Players  [2]string `json:"players"`
	Games    int64     `json:"games"`
	Wins     [2]int64  `json:"wins"`
	Distinct int       `json:"distinct_games,omitempty"` // if the pair only repeats a few
}

type forfeitsReport struct {
	Forfeits int64          `json:"forfeits"`
	Reasons  arena.Forfeits `json:"forfeit_reasons,omitempty"`
}

func newArenaReport(run runReport, rules battleship.Rules, results arena.Results) arenaReport {
	report := arenaReport{runReport: run, Rules: rules}
	for i, rank := range results.Ranks() {
		standing := results.Players[i]
		player := playerReport{
			Name:           standing.Name,
			Games:          standing.Games,
			Wins:           standing.Wins,
			forfeitsReport: forfeitsReport{standing.Forfeits.Count(), standing.Forfeits},
			Command:        standing.Command, Rank: rank, Benched: standing.Benched != nil, slowest: standing.Slowest,
			firstLoss: standing.FirstLoss,
		}
		player.WinRate, player.Margin = results.WinRate(i)
		if player.Benched {
			player.BenchedReason = standing.Benched.Reason
		}
		if mean, ok := standing.MeanShotsToWin(); ok {
			player.MeanShotsToWin = &mean
		}
		report.Players = append(report.Players, player)
	}
	for _, pair := range results.Pairs {
		names := [2]string{results.Players[pair.Players[0]].Name, results.Players[pair.Players[1]].Name}
		report.Pairs = append(report.Pairs, pairReport{names, pair.Games, pair.Wins, pair.Repeats()})
	}
	return report
}

// ranked returns the players, the best first.
func (r arenaReport) ranked() []playerReport {
	return slices.SortedStableFunc(slices.Values(r.Players), func(a, b playerReport) int {
		return cmp.Or(cmp.Compare(a.Rank, b.Rank), cmp.Compare(b.WinRate, a.WinRate))
	})
}

// shots returns the mean shots in wins, or none.
func (p playerReport) shots(none string) string {
	if p.MeanShotsToWin == nil {
		return none
	}
	return fmt.Sprintf("%.1f", *p.MeanShotsToWin)
}

// fewPlayers is the most for which the report has a cross-table, and forfeits in full.
const fewPlayers = 10

// standingsReport returns an arena's results as text for 80 columns, the best player first.
func standingsReport(r arenaReport, plusMinus string) string {
	var sound, benched []playerReport
	for _, p := range r.ranked() {
		switch {
		case p.Benched:
			benched = append(benched, p)
		case p.Games > 0 || r.Only == 0:
			sound = append(sound, p)
		}
	}
	title := words.Count(r.Games, "game")
	if r.Only > 0 {
		title = fmt.Sprint("only game ", r.Only)
	}
	text := fmt.Sprintf("Arena: %s, %s rules (--seed %d)\n\n", title, r.Rules.Name, r.Seed)
	text += r.ranking(sound, plusMinus) + r.repeats()
	if benched != nil {
		text += "\nBenched, for finishing none of their first games, which count for nobody else:\n"
	}
	for _, p := range benched {
		text += wrapped(2, p.Name+" "+p.BenchedReason+p.firstForfeit())
	}
	brief := ""
	for _, p := range slices.Concat(sound, benched) {
		if len(sound)+len(benched) <= fewPlayers {
			text += p.text(p.Name)
		} else if p.Forfeits > 0 && !p.Benched {
			games := words.Count(p.Forfeits, "game")
			brief += wrapped(2, fmt.Sprintf("%s, %s: %s%s", p.Name, games, p.Reasons[0].Reason, p.firstForfeit()))
		}
	}
	if brief != "" {
		text += "\nForfeits, with the first of each:\n" + brief
	}
	if len(sound) > 2 && len(sound) <= fewPlayers {
		text += "\nWins of each row against each column:\n" + r.crossTable(sound)
	}
	if r.Only == 0 && r.Files != nil {
		return text + "\nEarlier files were kept. New ones have a number, like " + engine.PlainText(r.Files[0]) + "\n"
	}
	for _, file := range r.Files {
		text += "Wrote " + engine.PlainText(file) + "\n"
	}
	return text
}

func (r arenaReport) ranking(players []playerReport, plusMinus string) string {
	if players == nil {
		return "No player finished a game.\n"
	}
	rows := [][]string{{"Rank", "Player", "Wins", "Win rate", "Margin", "Shots", "Slowest", "Forfeits"}}
	key := "Shots is the mean in wins."
	for _, p := range players {
		rank, rate, margin, slowest := fmt.Sprint(p.Rank), "-", "-", "-"
		tied := func(other playerReport) bool { return other.Rank == p.Rank && other.Name != p.Name }
		if slices.ContainsFunc(players, tied) {
			rank, key = rank+"=", "Shots is the mean in wins. = marks a tie: the margins cannot separate them."
		}
		if p.Games > 0 {
			rate, margin = fmt.Sprintf("%.1f%%", 100*p.WinRate), fmt.Sprintf("%s %.1f", plusMinus, 100*p.Margin)
		}
		if r.onlyRepeats(p.Name) {
			margin = "repeats"
		}
		if p.Command != "" {
			slowest = fmt.Sprintf("%.2fs", p.slowest.Seconds())
		}
		wins, forfeits := fmt.Sprint(p.Wins), fmt.Sprint(p.Forfeits)
		rows = append(rows, []string{rank, p.Name, wins, rate, margin, p.shots("-"), slowest, forfeits})
	}
	return table(2, rows) + "\n" + key + "\n"
}

// onlyRepeats reports whether a player's every match that was played repeats a few games.
func (r arenaReport) onlyRepeats(name string) (repeats bool) {
	benched := func(name string) bool {
		return slices.ContainsFunc(r.Players, func(p playerReport) bool { return p.Benched && p.Name == name })
	}
	for _, pair := range r.Pairs {
		if slices.Contains(pair.Players[:], name) && !slices.ContainsFunc(pair.Players[:], benched) {
			if repeats = pair.Distinct > 0; !repeats {
				return false
			}
		}
	}
	return repeats
}

func (r arenaReport) repeats() string {
	pairs := slices.DeleteFunc(slices.Clone(r.Pairs), func(pair pairReport) bool { return pair.Distinct == 0 })
	if len(pairs) == 0 {
		return ""
	}
	names, games := pairs[0].Players, words.Count(pairs[0].Distinct, "game")
	text := fmt.Sprintf("%s v %s only repeats the same %s", names[0], names[1], games)
	if len(pairs) > 1 {
		text += fmt.Sprintf(" (%d pairs repeat)", len(pairs))
	}
	return wrapped(0, text+", so more games tell nothing new.")
}

func (r arenaReport) crossTable(players []playerReport) string {
	wins := map[[2]string]int64{}
	for _, pair := range r.Pairs {
		wins[pair.Players], wins[[2]string{pair.Players[1], pair.Players[0]}] = pair.Wins[0], pair.Wins[1]
	}
	rows := [][]string{{"", ""}}
	for i, p := range players {
		label := string(rune('A' + i))
		row := []string{label, p.Name}
		for _, other := range players {
			row = append(row, fmt.Sprint(wins[[2]string{p.Name, other.Name}]))
		}
		row[2+i], rows[0] = "-", append(rows[0], label)
		rows = append(rows, row)
	}
	return table(2, rows)
}

// firstForfeit returns the number of a bot's first forfeit and the last line of its log, in brackets.
func (r forfeitsReport) firstForfeit() string {
	if len(r.Reasons) == 0 {
		return ""
	}
	first := r.Reasons[0]
	if last := first.Log[strings.LastIndex(first.Log, "\n")+1:]; last != "" {
		return fmt.Sprintf(" (game %d: %s)", first.Game, strings.TrimSpace(last))
	}
	return fmt.Sprintf(" (game %d)", first.Game)
}

// text returns the forfeits of the named bot as paragraphs, the commonest first.
func (r forfeitsReport) text(name string) string {
	if len(r.Reasons) == 0 {
		return ""
	}
	text := fmt.Sprintf("\n%s forfeited %s.\n", name, words.Count(r.Forfeits, "game"))
	commonest := func(a, b arena.ForfeitGroup) int { return cmp.Compare(b.Count, a.Count) }
	for _, reason := range slices.SortedStableFunc(slices.Values(r.Reasons), commonest) {
		text += wrapped(2, fmt.Sprintf("%s like game %d: %s", words.Count(reason.Count, "game"), reason.Game, reason.Reason))
		if reason.Line != "" {
			text += wrapped(4, "It was answering: "+reason.Line)
		}
		if reason.Log != "" {
			text += wrapped(4, "The end of its standard error:")
		}
		for line := range strings.Lines(reason.Log) {
			text += wrapped(6, strings.TrimSuffix(line, "\n"))
		}
	}
	return text
}

// wrapped returns one line as plain text that is indented, and folded to 80 columns.
func wrapped(indent int, line string) string {
	const width, hang = 80, "    "
	margin := strings.Repeat(" ", indent)
	folded := ansi.Wrap(engine.PlainText(line), width-indent-len(hang), "")
	return margin + strings.ReplaceAll(folded, "\n", "\n"+margin+hang) + "\n"
}

// table aligns some columns to the left, and the others to the right.
// Unlike text/tabwriter, it knows that some characters are wide.
func table(left int, rows [][]string) string {
	var columns []string
	for i := range rows[0] {
		cells, side := make([]string, len(rows)), lipgloss.Right
		for j, row := range rows {
			cells[j] = row[i]
		}
		if i < left {
			side = lipgloss.Left
		}
		columns = append(columns, "  ", lipgloss.JoinVertical(side, cells...))
	}
	return lipgloss.JoinHorizontal(lipgloss.Top, columns...) + "\n"
}

// lostGames gives each bot a command that plays its first lost game again. The
// arguments are those of the run. A command is never folded, so that it can be pasted.
func (r arenaReport) lostGames(args []string) (text string) {
	for _, p := range r.ranked() {
		if p.Command != "" && p.firstLoss > 0 && r.Only == 0 {
			flags := fmt.Sprintf("--seed %d --only %d --log logs --save games", r.Seed, p.firstLoss)
			text = cmp.Or(text, "\nTo play a lost game again:\n")
			text += fmt.Sprintf("  %s\n    %s\n", p.Name, engine.PlainText(commandWith(args, flags)))
		}
	}
	return text
}

// commandWith returns the command of a run, with flags in place of its seed and its output.
func commandWith(args []string, flags string) string {
	words := []string{shellWord(os.Args[0])}
	for i := 0; i < len(args); i++ {
		switch flag, _, joined := strings.Cut(args[i], "="); flag {
		case "--seed", "--csv", "--log", "--save":
			if !joined {
				i++
			}
		case "--watch":
		default:
			words = append(words, shellWord(args[i]))
		}
	}
	end := slices.Index(append(words, "--"), "--")
	return strings.Join(slices.Insert(words, end, flags), " ")
}

var plainWord = regexp.MustCompile(`^[\pL\pN_./-][\pL\pN_./:=-]*$`)

// shellWord quotes a word for this system's shell, if it needs that.
func shellWord(word string) string {
	switch {
	case plainWord.MatchString(strings.ReplaceAll(word, string(os.PathSeparator), "/")):
		return word
	case runtime.GOOS == "windows":
		return `"` + strings.ReplaceAll(strings.TrimSuffix(word, `\`), `"`, `""`) + `"`
	}
	return "'" + strings.ReplaceAll(word, "'", `'\''`) + "'"
}
