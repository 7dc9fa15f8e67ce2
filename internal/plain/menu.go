package plain

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"example.com/warroom/engine"
	"example.com/warroom/engine/record"
	"example.com/warroom/engine/war"
	"example.com/warroom/internal/daily"
	"example.com/warroom/internal/library"
	"example.com/warroom/internal/play/match"
	"example.com/warroom/internal/words"
)

const menuHelp = `Add a level or rules to battleship, as in battleship hard salvo, and first, second or toss.
The levels are easy, normal, hard and master. The rules are classic, salvo, streak, russian, quick and custom.
Type custom to hear or change your own rules. When placing, previous lays out your last fleet.
Type war play to turn your own cards, or war watch. Add rounds, as in war 50, or one-down, forfeit or in-order.
Add a game to continue, as in continue daily, or a date to daily. Type saved to open or delete any game.
Type name Ann to play under that name. Type always to start in plain mode, or screen to undo that.`

var startsIn = map[string]string{"always": "in plain mode", "screen": "on the screen"}

var firstShots = map[string]library.FirstShot{
	"first": library.FirstPlayer, "second": library.SecondPlayer, "toss": library.Toss,
}

var onlySquares = regexp.MustCompile(`^([a-j][ -]*\d+[ ,]*)+$`)

// Menu offers everything that can be done at home, until the player has gone.
func (s *Session) Menu() error {
	const prompt = "Menu. Type continue, battleship, war, daily, review, practice, stats, help or quit."
	return s.commandLoop(prompt, nil, s.handleMenu)
}

// commandLoop handles lines until the player has gone, and prompts again on wake. A script cannot
// know when its game ends, so its spare shots are passed over, but not for ever.
func (s *Session) commandLoop(prompt string, wake <-chan struct{}, handle func(line string) (known bool, err error)) error {
	const mostSpare = 1000
	for spare, next := 0, prompt; !s.gone && spare < mostSpare; {
		line, ok := s.askUntil(wake, next)
		isShot := !s.Terminal && onlySquares.MatchString(line)
		if isShot {
			spare++
		}
		if next = ""; isShot && s.ended {
			continue
		}
		next, s.ended = prompt, false
		if known, err := handle(line); err != nil {
			s.say("%s", words.Sentence(err))
		} else if !known && ok && line != "" {
			s.notUnderstood(line, "No game is open. Type help to hear what you can type.")
		}
	}
	return s.err
}

// handleMenu carries out a line of the menu, and reports whether it was one. After an error the menu can go on.
func (s *Session) handleMenu(line string) (known bool, err error) {
	switch item, rest, _ := strings.Cut(line, " "); {
	case item == "continue":
		err = s.resume(rest)
	case item == "battleship":
		err = s.chooseBattleship(strings.Fields(rest))
	case item == "custom":
		err = s.editHouseRules(rest)
	case item == "war":
		err = s.chooseWar(strings.Fields(rest))
	case item == "daily":
		var date daily.Date
		if date, err = s.dateNamed(rest); err == nil {
			err = s.Daily(date, library.PersonNamed(s.Settings.Names[engine.One]))
		}
	case line == "saved":
		err = s.browse()
	case line == "review":
		err = s.ReviewLatest()
	case item == "practice":
		err = s.Practice(rest)
	case line == "stats":
		err = s.Stats()
	case line == "again" && s.again != nil:
		err = s.again()
	case line == "again":
		err = errors.New("no game has been started yet to play again")
	case line == "always" || line == "screen":
		err = s.chooseStart(line)
	case item == "name":
		err = s.chooseName()
	case line == "help" || line == "?":
		s.say(menuHelp)
	default:
		return false, nil
	}
	return true, err
}

// chooseStart saves how warroom starts: "always" in plain mode, or on the "screen".
func (s *Session) chooseStart(choice string) error {
	s.Settings.Plain = choice == "always"
	s.Library.SaveSettings(s.Settings)
	if err := s.Library.AwaitSettings(); err != nil {
		return fmt.Errorf("that choice was not saved: %w", err)
	}
	s.say("From now on, warroom starts %s.", startsIn[choice])
	return nil
}

// chooseName saves the name that follows the command, in the case in which it was typed.
func (s *Session) chooseName() error {
	if _, typed, _ := strings.Cut(s.typed, " "); engine.CleanName(typed) != "" {
		s.Settings.Names[engine.One] = engine.CleanName(typed)
		s.Library.SaveSettings(s.Settings)
	}
	s.say("You play as %s. To change that, type name and then a name.", library.PersonNamed(s.Settings.Names[engine.One]))
	return s.Library.AwaitSettings()
}

// chooseBattleship plays with the last choices, but for those that are named.
func (s *Session) chooseBattleship(choices []string) error {
	chosen := library.Tidy(s.Settings)
	if !record.Kind(chosen.Opponent).Computer() {
		chosen.Opponent = library.Normal
	}
	for _, word := range choices {
		switch {
		case record.Kind(word).Computer():
			chosen.Opponent = library.Opponent(word)
		case namesRules(word):
			chosen.Rules = word
		case firstShots[word] != "":
			chosen.First = firstShots[word]
		default:
			return fmt.Errorf("\"%.30s\" is not a level or rules. Type help to hear them", word)
		}
	}
	rules, err := library.RulesOf(chosen)
	if err != nil {
		return err
	}
	s.Settings = chosen
	s.Library.SaveSettings(chosen)
	names, first := [2]string{chosen.Names[engine.One]}, cmp.Or(chosen.First, library.Toss)
	return s.Battleship(match.Setup{Names: names, Opponent: chosen.Opponent, Rules: rules, First: first})
}

// chooseWar plays with the last choices, but for those that are named. A number is a limit on the rounds.
func (s *Session) chooseWar(choices []string) error {
	chosen := library.Tidy(s.Settings)
	for _, word := range choices {
		switch rounds, notNumber := strconv.Atoi(word); {
		case word == "play":
			chosen.WarPlayers = 1
		case word == "watch":
			chosen.WarPlayers = 0
		case word == "standard":
			chosen.War = war.Standard()
		case word == "one-down":
			chosen.War.FaceDown = 1
		case word == string(war.Forfeit):
			chosen.War.Short = war.Forfeit
		case word == string(war.InOrder):
			chosen.War.Pickup = war.InOrder
		case notNumber == nil:
			chosen.War.Rounds = rounds
		default:
			return fmt.Errorf("\"%.30s\" is not a choice in War. Type help to hear them", word)
		}
	}
	if err := chosen.War.Validate(); err != nil {
		return err
	}
	return s.War(chosen.Names, chosen.War, chosen.WarPlayers)
}

// dateNamed reads a typed date, or returns today's for "".
func (s *Session) dateNamed(text string) (daily.Date, error) {
	if text == "" {
		return daily.DateOf(s.Now()), nil
	}
	return daily.ParseDate(text)
}
