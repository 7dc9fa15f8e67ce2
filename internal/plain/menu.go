package plain

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"

	"example.com/warroom/engine"
	"example.com/warroom/engine/record"
	"example.com/warroom/internal/daily"
	"example.com/warroom/internal/library"
	"example.com/warroom/internal/library/opponent"
	"example.com/warroom/internal/play/match"
	"example.com/warroom/internal/words"
)

const menuItems = "Type continue, battleship, war, daily, review, practice, stats, help or quit."

const menuHelp = `Add a level or rules to change them, as in battleship hard salvo.
Add 0, 1 or 2 to war, for how many people turn cards, and a date to daily, for a past day.
Type saved to hear your games, then continue 2 or review 2.
Type always to start in plain mode from now on, or screen to undo that.`

// Menu offers everything that can be done at home, until the player has gone.
func (s *Session) Menu() error {
	for !s.gone {
		line, ok := s.ask("Menu. " + menuItems)
		if !ok || line == "" {
			continue
		}
		if known, err := s.obeyMenu(line); !known {
			s.notUnderstood(line, "Type help to hear more.")
		} else if err != nil {
			s.say("%s", words.Sentence(err))
		}
	}
	return s.err
}

// obeyMenu carries out a line of the menu, and reports whether it was one. After an error the menu can go on.
func (s *Session) obeyMenu(line string) (known bool, err error) {
	name := library.PersonNamed(s.Settings.Names[engine.One])
	switch item, rest, _ := strings.Cut(line, " "); {
	case item == "battleship":
		err = s.chooseBattleship(strings.Fields(rest))
	case item == "war":
		err = s.chooseWar(rest)
	case line == "daily":
		err = s.Daily("", name)
	case item == "daily":
		var date daily.Date
		if date, err = daily.ParseDate(rest); err == nil {
			err = s.Daily(date, name)
		}
	case line == "always":
		s.Settings.Plain = true
		s.Library.SaveSettings(s.Settings)
		s.say("From now on, warroom starts in plain mode. Type screen to undo that.")
	case line == "screen":
		s.Settings.Plain = false
		s.Library.SaveSettings(s.Settings)
		s.say("From now on, warroom starts on the screen.")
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
		case library.Preset(word).Name == word:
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

func (s *Session) chooseWar(people string) error {
	chosen := library.Tidy(s.Settings)
	count, err := strconv.Atoi(cmp.Or(people, strconv.Itoa(chosen.WarPlayers)))
	if err != nil {
		return fmt.Errorf("type war 0, war 1 or war 2, not \"%.30s\"", people)
	}
	return s.War(chosen.Names, chosen.War, count)
}
