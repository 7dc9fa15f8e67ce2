// Package words puts rules, saved games and errors into the words that the
// screens show.
package words

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"unicode"
	"unicode/utf8"

	"example.com/warroom/engine"
	"example.com/warroom/engine/battleship"
	"example.com/warroom/engine/record"
	"example.com/warroom/engine/stats"
	"example.com/warroom/internal/daily"
)

// Game names a saved game and its rules.
func Game(s record.Summary) string {
	switch {
	case s.Game == record.WarGame:
		return "War"
	case s.Game != record.BattleshipGame:
		return engine.PlainText(string(s.Game))
	case s.Daily != "":
		return "Daily " + s.Daily
	case s.Rules.Name == battleship.Classic().Name:
		return "Battleship"
	default:
		return "Battleship " + s.Rules.Name
	}
}

// Players says who played a saved game.
func Players(s record.Summary) string {
	both := s.Players[0].Name + " v " + s.Players[1].Name
	switch kind := s.Players[1].Kind; {
	case s.Practice:
		return s.Players[0].Name + " (practice)"
	case kind == record.Nobody:
		return s.Players[0].Name
	case kind.Computer() && s.Game == record.BattleshipGame:
		return both + " (" + string(kind) + ")"
	case kind == record.Guest:
		return both + " (SSH)"
	default:
		return both
	}
}

// Progress says how a saved game stands.
func Progress(s record.Summary) string {
	winner, won := s.Outcome.Winner()
	switch shots := s.Shots[0] + s.Shots[1]; {
	case won && s.Daily != "":
		return "sunk in " + Count(shots, "shot")
	case won:
		return "won by " + s.Players[winner].Name
	case s.Outcome.Over():
		return "a draw"
	case s.Game == record.WarGame:
		return WarRound(s.Rounds)
	case s.Game != record.BattleshipGame:
		return "unfinished"
	case shots == 0:
		return "no shots yet"
	default:
		return Count(shots, "shot")
	}
}

// Today says how today's daily sea stands, and gives the streak if there is one.
func Today(history daily.History, today daily.Date) string {
	text := "Not played today"
	switch i, begun := history.Attempt(today); {
	case begun && history[i].Outcome.Over():
		text = "Today: " + Progress(history[i])
	case begun:
		text = "Today: " + Progress(history[i]) + " so far"
	}
	if streak := history.Streak(today); streak > 0 {
		return fmt.Sprintf("%s · streak %d", text, streak)
	}
	return text + " · one hidden fleet a day"
}

// Damage tells of the first file that could not be read, and counts the rest.
func Damage(damaged []error) string {
	switch len(damaged) {
	case 0:
		return ""
	case 1:
		return Sentence(damaged[0])
	default:
		return fmt.Sprintf("%s Saved games lists %d more.", Sentence(damaged[0]), len(damaged)-1)
	}
}

// Sentence turns an error into a line for the screen, and nil into "".
func Sentence(err error) string {
	if err == nil || err.Error() == "" {
		return ""
	}
	return Capital(err.Error()) + "."
}

// WithoutPath returns the cause of an operating system error, for a message that names the file itself.
func WithoutPath(err error) error {
	if failure, ok := errors.AsType[*fs.PathError](err); ok {
		return failure.Err
	}
	if failure, ok := errors.AsType[*os.LinkError](err); ok {
		return failure.Err
	}
	return err
}

// Capital returns text, which must not be empty, with a capital first letter.
func Capital(text string) string {
	first, size := utf8.DecodeRuneInString(text)
	return string(unicode.ToTitle(first)) + text[size:]
}

// Count returns a number and its noun, such as "1 game" or "2 games".
func Count[N int | int64](n N, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return fmt.Sprintf("%d %s", n, noun)
}

// Waters is the title of a player's sea.
func Waters(name string) string { return name + "'s waters" }

// LongestWar tells the length and the players of the longest War.
func LongestWar(war *stats.LongestWar) string {
	if war.Players == [2]string{} {
		return Count(war.Rounds, "round") + ", watched"
	}
	return fmt.Sprintf("%s, %s v %s", Count(war.Rounds, "round"), war.Players[0], war.Players[1])
}

// Opponent names an opponent in the statistics, with the game unless that is Battleship.
func Opponent(opponent *stats.Opponent) string {
	switch opponent.Game {
	case record.BattleshipGame:
		return opponent.Name
	case record.WarGame:
		return opponent.Name + " at War"
	default:
		return opponent.Name + " at " + engine.PlainText(string(opponent.Game))
	}
}
