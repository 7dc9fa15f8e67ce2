package plain

import (
	"fmt"
	"strconv"
	"strings"

	"example.com/warroom/engine/ai"
	"example.com/warroom/engine/battleship"
	"example.com/warroom/internal/play/coach"
	"example.com/warroom/internal/words"
)

// tour goes through the mistakes and the shots of a game whose verdict has been told.
type tour struct {
	*Session
	mistakes, shots []position
	more            bool // there is an earlier game

	mistake, shot int       // the numbers of the latest of each that was shown, from 1
	here          *position // nil until one is shown
}

var steps = map[string]int{"next": 1, "n": 1, "previous": -1, "p": -1}

// everyShot returns the position before each shot of a finished game.
func everyShot(game battleship.Public, names [2]string, review ai.Analysis) (shots []position) {
	for v, volley := range game.Volleys {
		for i := range volley.Shots {
			title := fmt.Sprintf("Shot %d: %s", len(shots)+1, words.Volley(names[volley.Seat], volley.Shots[i:i+1]))
			shots = append(shots, position{coach.TrialAt(game, v, i), review.Positions[v], title})
		}
	}
	return shots
}

// run reports whether the player has asked for the game before.
func (t *tour) run() (earlier bool) {
	if len(t.mistakes) > 0 {
		t.say("%s", t.help())
		t.goToMistake(1)
	}
	for {
		line, ok := t.ask(t.prompt())
		if !ok || t.more && line == "earlier" {
			return ok
		}
		t.handle(line)
	}
}

func (t *tour) prompt() string {
	switch {
	case t.here != nil:
		return whereToFire
	case len(t.shots) == 0:
		return "Type earlier for the game before, or back."
	case t.more:
		return "Type shot to hear each shot, earlier for the game before, or back."
	default:
		return "Type shot to hear each shot, or back."
	}
}

func (t *tour) help() string {
	if t.here == nil && len(t.mistakes) == 0 {
		return "There is no mistake to try."
	}
	help := positionHelp + "chances, shot, shot 12, next, previous, a mistake's number or back."
	if t.more {
		help += " Type earlier for the game before."
	}
	return help
}

func (t *tour) handle(line string) {
	number, notNumber := strconv.Atoi(line)
	switch word, rest, _ := strings.Cut(line, " "); {
	case line == "shot" && len(t.shots) > 0:
		t.goToShot(t.shot + 1)
	case word == "shot" && len(t.shots) > 0:
		number, _ = strconv.Atoi(rest) // anything else is no shot's number
		t.goToShot(number)
	case t.here == nil:
		t.notUnderstood(line, t.help())
	case line == "chances":
		t.sayChances(t.here.odds)
	case steps[line] != 0:
		t.goToMistake(t.mistake + steps[line])
	case notNumber == nil:
		t.goToMistake(number)
	default:
		if tried, played, ok := t.try(*t.here, line, t.help()); ok {
			t.sayTry(coach.Comparison(tried, played), tried, played)
		}
	}
}

func (t *tour) goToMistake(number int) {
	switch {
	case len(t.mistakes) == 0:
		t.say("There is no mistake. Type shot for the next shot.")
	case number < 1 || number > len(t.mistakes):
		t.say("This is mistake %d of %d. Type another's number, or back to leave.", t.mistake, len(t.mistakes))
	default:
		t.mistake, t.here = number, &t.mistakes[number-1]
		t.present(*t.here)
	}
}

func (t *tour) goToShot(number int) {
	if number < 1 || number > len(t.shots) {
		t.say("The shots are numbered from 1 to %d.", len(t.shots))
		return
	}
	t.shot, t.here = number, &t.shots[number-1]
	t.say("%s", t.here.title)
}
