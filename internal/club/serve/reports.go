package serve

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"
	"text/tabwriter"
	"time"

	"example.com/warroom/engine"
	"example.com/warroom/engine/battleship"
	"example.com/warroom/engine/record"
	"example.com/warroom/internal/club"
	"example.com/warroom/internal/club/membership"
	"example.com/warroom/internal/library"
	"example.com/warroom/internal/tournament"
	"example.com/warroom/internal/words"
)

const jsonFlag = "--json"

// report prints data as JSON, or else the lines. Callers put a name last on its line,
// so that wide characters cannot misalign the columns.
func report[T any](out io.Writer, format string, data T, lines []string) error {
	if format == jsonFlag {
		return json.NewEncoder(out).Encode(data)
	}
	_, err := io.WriteString(out, strings.Join(lines, "\n")+"\n")
	return err
}

type status struct {
	Name       string       `json:"name"`
	YourMove   int          `json:"your_move"`
	Challenges int          `json:"challenges"`
	Games      []statusGame `json:"games"`
	News       int          `json:"news"`
}

type statusGame struct {
	ID       membership.GameNumber `json:"id"`
	Opponent string                `json:"opponent"`
	YourMove bool                  `json:"your_move"`
	Deadline time.Time             `json:"deadline"`
}

func printStatus(member *club.Member, out io.Writer, format string) error {
	lobby, err := member.Lobby()
	if err != nil {
		return err
	}
	s := status{lobby.You.Name, len(lobby.YourMove), lobby.ChallengeCount, []statusGame{}, len(lobby.Away)}
	inHand := words.Count(s.YourMove+len(lobby.Waiting), "game")
	head := fmt.Sprintf("%s: your move in %d of %s; challenges: %d", s.Name, s.YourMove, inHand, s.Challenges)
	lines := []string{head}
	for i, game := range slices.Concat(lobby.YourMove, lobby.Waiting) {
		listed := statusGame{game.ID, game.Opponent(s.Name), i < s.YourMove, game.Deadline.UTC()}
		line := "  waiting for "
		if listed.YourMove {
			line = "  your move against "
		}
		s.Games, lines = append(s.Games, listed), append(lines, line+listed.Opponent+terms(game, lobby.Now))
	}
	for _, challenge := range lobby.Challenges {
		lines = append(lines, "  a challenge from "+challenge.Players[engine.One]+terms(challenge, lobby.Now))
	}
	for _, challenge := range lobby.Sent {
		lines = append(lines, "  your challenge to "+cmp.Or(challenge.Opponent(s.Name), "anybody")+terms(challenge, lobby.Now))
	}
	if s.News > 0 {
		lines = append(lines, "  "+words.Count(s.News, "unread item")+" of news")
	}
	return report(out, format, s, lines)
}

// printNews marks the member's own items as read, once it has shown which were not.
func printNews(member *club.Member, out io.Writer, format string) error {
	news, err := member.News()
	if err != nil {
		return err
	}
	var lines []string
	for _, it := range news {
		mark := " "
		if it.Unread {
			mark = "*"
		}
		lines = append(lines, fmt.Sprintf("%s %s  %s", mark, it.At.Local().Format(time.DateOnly), it.Text))
	}
	err = report(out, format, map[string][]membership.News{"news": append([]membership.News{}, news...)}, lines)
	if err != nil || len(news) == 0 {
		return err
	}
	return member.MarkRead(news[0].ID)
}

// terms returns the time left in a game or a challenge, and any unusual rules, in brackets.
func terms(game membership.Game, now time.Time) string {
	left, _ := words.TimeLeft(game.Deadline, now)
	if game.Rules.Name != battleship.Classic().Name {
		left += ", " + game.Rules.Name + " rules"
	}
	if game.Unrated {
		left += ", unrated"
	}
	return " (" + left + ")"
}

func printLadder(member *club.Member, out io.Writer, format string) error {
	players, err := member.Ladder()
	if err != nil {
		return err
	}
	lines := []string{"Rank  Rating  Deviation  Games  Wins  Name"}
	for i, p := range players {
		rank, rating := words.Standing(i, p.Rating, p.Provisional)
		const layout = "%4s  %6s  %9.0f  %5d  %4d  %s"
		lines = append(lines, fmt.Sprintf(layout, rank, rating, p.Deviation, p.Games, p.Wins, p.Name))
	}
	return report(out, format, map[string][]membership.Standing{"players": players}, lines)
}

func printTournament(member *club.Member, out io.Writer, argument string) error {
	name, format := strings.TrimSpace(strings.Replace(argument, jsonFlag, "", 1)), ""
	if name != argument {
		format = jsonFlag
	}
	asked, _, err := member.Tournament(tournament.Title{Name: quoted.ReplaceAllString(name, "$1$2")})
	if err != nil {
		return err
	}
	data, lines := asked.Report()
	return report(out, format, data, lines)
}

type finishedGame struct {
	ID       library.GameID `json:"id"`
	Played   time.Time      `json:"played"`
	Game     record.Game    `json:"game"`
	Opponent string         `json:"opponent"`
	Result   string         `json:"result"`
	Shots    int            `json:"shots,omitempty"` // only of a daily sea
}

func finishedGames(member *club.Member) ([]finishedGame, error) {
	name, _ := member.Name()
	saved, damaged := member.List()
	games := []finishedGame{}
	for _, game := range saved {
		seat, result := engine.One, "lost"
		if game.Players[seat].Name != name {
			seat = engine.Two
		}
		switch game.Outcome {
		case engine.Undecided:
			continue
		case engine.Draw:
			result = "drawn"
		case engine.WinFor(seat):
			result = "won"
		}
		listed := finishedGame{game.ID, game.Played, game.Game, game.Players[seat.Other()].Name, result, 0}
		if game.Daily != "" {
			listed.Shots = game.Shots[engine.One]
		}
		games = append(games, listed)
	}
	return games, errors.Join(damaged...)
}

func printGames(member *club.Member, out io.Writer, format string) error {
	games, damage := finishedGames(member)
	var table strings.Builder
	columns := tabwriter.NewWriter(&table, 0, 0, 2, ' ', 0)
	_, _ = fmt.Fprint(columns, "ID\tPlayed\tGame\tResult\tOpponent")
	for _, game := range games {
		if game.Shots > 0 {
			game.Game, game.Result, game.Opponent = "daily sea", words.Count(game.Shots, "shot"), "-"
		}
		played := game.Played.Local().Format(time.DateOnly)
		_, _ = fmt.Fprintf(columns, "\n%s\t%s\t%s\t%s\t%s", game.ID, played, game.Game, game.Result, game.Opponent)
	}
	_ = columns.Flush() // a strings.Builder never fails
	lines := []string{table.String()}
	return errors.Join(report(out, format, map[string][]finishedGame{"games": games}, lines), damage)
}

// printRecord prints only a finished game: any other holds a fleet that is still hidden.
func printRecord(member *club.Member, out io.Writer, id string) error {
	if id == "" {
		for latest := range member.Finished() {
			id = string(latest.ID)
			break
		}
	}
	game, err := member.Read(library.GameID(id))
	if number, notNumber := strconv.ParseInt(id, 10, 64); err != nil && notNumber == nil {
		game, err = member.Record(membership.GameNumber(number))
	} else if summary, _ := game.Summary(); !summary.Outcome.Over() {
		err = errors.New("you have no such finished game: the command games lists them")
	}
	if err != nil {
		return err
	}
	data, err := game.Encode()
	if err == nil {
		_, err = out.Write(data)
	}
	return err
}
