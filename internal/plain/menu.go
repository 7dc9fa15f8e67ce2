package plain

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"example.com/warroom/engine"
	"example.com/warroom/engine/record"
	"example.com/warroom/internal/library"
	"example.com/warroom/internal/library/opponent"
	"example.com/warroom/internal/play/match"
	"example.com/warroom/internal/words"
)

const menuHelp = `Add a level or rules to battleship, as in battleship hard salvo.
The levels are easy, normal, hard and master. The rules are classic, salvo, streak, russian, quick and custom.
Type custom to hear or change your own rules. When placing, previous lays out your last fleet.
Type war play to turn your own cards, or war watch. Add a game to continue, as in continue daily.
Type always to start in plain mode, or screen to undo that.`

var startsIn = map[string]string{"always": "in plain mode", "screen": "on the screen"}

var onlySquares = regexp.MustCompile(`^([a-j][ -]*\d+[ ,]*)+$`)

// Menu offers everything that can be done at home, until the player has gone.
func (s *Session) Menu() error {
	const prompt = "Menu. Type continue, battleship, war, daily, review, practice, stats, help or quit."
	return s.offer(prompt, nil, s.obeyMenu)
}

// offer obeys lines until the player has gone, and prompts again on wake. A script cannot
// know when its game ends, so its spare shots are passed over, but not for ever.
func (s *Session) offer(prompt string, wake <-chan struct{}, obey func(line string) (known bool, err error)) error {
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
		if known, err := obey(line); err != nil {
			s.say("%s", words.Sentence(err))
		} else if !known && ok && line != "" {
			s.notUnderstood(line, "No game is open. Type help to hear what you can type.")
		}
	}
	return s.err
}

// obeyMenu carries out a line of the menu, and reports whether it was one. After an error the menu can go on.
func (s *Session) obeyMenu(line string) (known bool, err error) {
	switch item, rest, _ := strings.Cut(line, " "); {
	case item == "continue":
		err = s.resume(rest)
	case item == "battleship":
		err = s.chooseBattleship(strings.Fields(rest))
	case item == "custom":
		err = s.editHouseRules(rest)
	case line == "war", line == "war play", line == "war watch":
		last := library.Tidy(s.Settings)
		people := map[string]int{"": last.WarPlayers, "play": 1, "watch": 0}[rest]
		err = s.War(last.Names, last.War, people)
	case line == "daily":
		err = s.Daily("", library.PersonNamed(s.Settings.Names[engine.One]))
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
		s.Settings.Plain = line == "always"
		s.Library.SaveSettings(s.Settings)
		s.say("From now on, warroom starts %s.", startsIn[line])
	case line == "help" || line == "?":
		s.say(menuHelp)
	default:
		return false, nil
	}
	return true, err
}

// chooseBattleship plays with the last choices, but for those that are named.
func (s *Session) chooseBattleship(choices []string) error {
	chosen := library.Tidy(s.Settings)
	if !record.Kind(chosen.Opponent).Computer() {
		chosen.Opponent = opponent.Normal
	}
	for _, word := range choices {
		switch {
		case record.Kind(word).Computer():
			chosen.Opponent = opponent.Opponent(word)
		case namesRules(word):
			chosen.Rules = word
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

// resume continues the latest game that plain mode can play, of those whose name begins with kind.
func (s *Session) resume(kind string) error {
	games, _ := s.Library.List()
	latest := slices.IndexFunc(games, func(game library.SavedGame) bool {
		alone := !game.Players[engine.One].Kind.Program() && game.Players[engine.Two].Kind.Program() || game.Daily != ""
		named := strings.HasPrefix(strings.ToLower(words.Game(game.Summary)), kind)
		return named && !game.Outcome.Over() && (alone || game.Game == record.WarGame)
	})
	if latest < 0 {
		return errors.New("there is no such game that plain mode can continue")
	}
	switch game := games[latest]; {
	case game.Game == record.WarGame:
		saved, saves, err := library.Claim(s.Library, game)
		if err != nil {
			return err
		}
		return s.playWar(saved, saves, "")
	case game.Players[engine.Two].Kind == record.Bot:
		invite, err := s.Library.Invite(game.ID)
		command := engine.PlainText(invite.Bot) // what is shown is what runs
		if command == "" {
			return cmp.Or(err, errors.New("the bot's command was not kept here. The screen can ask for it"))
		}
		if !s.agrees("Run the bot again? It runs with your rights: " + command + "\nRun it?") {
			return nil
		}
		return s.sit(s.ContinueWithBot(game, command))
	case game.Daily == "":
		level := opponent.Opponent(game.Players[engine.Two].Kind)
		setup := match.Setup{Names: [2]string{game.Players[engine.One].Name}, Opponent: level, Rules: game.Rules}
		m, err := s.Continue(game)
		return s.sitAgainst(setup, m, err)
	default:
		return s.sit(s.Continue(game))
	}
}
