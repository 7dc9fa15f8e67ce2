package model

import (
	"fmt"
	"strings"

	"example.com/warroom/engine/record"
)

func gameWords(s record.Summary) string {
	switch {
	case s.Game == record.WarGame:
		return "War"
	case s.Rules.Name == (Settings{}).preset().Name:
		return "Battleship"
	default:
		return "Battleship " + s.Rules.Name
	}
}

func playerWords(s record.Summary) string {
	switch second := s.Players[1]; {
	case second.Kind.Computer():
		return s.Players[0].Name + " v " + second.Name + " (" + string(second.Kind) + ")"
	case second.Kind == record.Guest:
		return s.Players[0].Name + " v " + second.Name + " (SSH)"
	default:
		return s.Players[0].Name + " v " + second.Name
	}
}

func progressWords(s record.Summary) string {
	winner, won := s.Outcome.Winner()
	switch shots := s.Shots[0] + s.Shots[1]; {
	case won:
		return "won by " + s.Players[winner].Name
	case s.Outcome.Over():
		return "a draw"
	case s.Game == record.WarGame:
		return fmt.Sprintf("round %d", s.Rounds+1)
	case shots == 0:
		return "no shots yet"
	case shots == 1:
		return "1 shot"
	default:
		return fmt.Sprintf("%d shots", shots)
	}
}

// damageWords tells of the first file that could not be read, and counts the rest.
func damageWords(damaged []error) string {
	switch len(damaged) {
	case 0:
		return ""
	case 1:
		return sentence(damaged[0])
	default:
		return fmt.Sprintf("%s Saved games lists %d more.", sentence(damaged[0]), len(damaged)-1)
	}
}

// sentence turns an error into a line for the screen.
func sentence(err error) string {
	text := err.Error()
	return strings.ToUpper(text[:1]) + text[1:] + "."
}
