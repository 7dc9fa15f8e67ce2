package plain

import (
	"cmp"
	"errors"
	"strings"

	"example.com/warroom/engine"
	"example.com/warroom/engine/record"
	"example.com/warroom/internal/daily"
	"example.com/warroom/internal/library"
	"example.com/warroom/internal/play/history"
	"example.com/warroom/internal/play/match"
	"example.com/warroom/internal/words"
)

// browse tells the saved games one at a time, newest first, until one is opened.
func (s *Session) browse() error {
	const prompt = "Type open, delete, next, previous or back."
	games := s.tellDamage(s.Library.List())
	for at := 0; len(games) > 0; {
		at = min(max(at, 0), len(games)-1)
		game := games[at]
		s.say("Game %d of %d, %s. %s, %s: %s.", at+1, len(games), game.Played.Local().Format("2 January 2006"),
			words.Game(game.Summary), words.Players(game.Summary), words.Progress(game.Summary))
		switch line, ok := s.ask(prompt); {
		case !ok:
			return s.err
		case line == "open":
			return s.open(game)
		case line == "delete":
			if !s.agrees("Delete this game for good?") {
				continue
			}
			if err := s.Library.Delete(game.ID); err != nil {
				return err
			}
			games = s.tellDamage(s.Library.List())
		case steps[line] != 0:
			at += steps[line]
		default:
			s.notUnderstood(line, prompt)
		}
	}
	s.say("There is no saved game.")
	return s.err
}

// open reviews a finished game, or continues another.
func (s *Session) open(game library.SavedGame) error {
	if canContinue(game) {
		return s.continueGame(game)
	}
	if !game.Outcome.Over() {
		return errors.New("that game can be continued only on the screen")
	}
	saved, err := s.Library.Read(game.ID)
	if err != nil {
		return err
	}
	return s.Review(saved)
}

func canContinue(game library.SavedGame) bool {
	alone := !game.Players[engine.One].Kind.Program() && game.Players[engine.Two].Kind.Program() || game.Daily != ""
	return !game.Outcome.Over() && (alone || game.Game == record.WarGame)
}

// resume continues the latest game that plain mode can play, of those whose name begins with kind.
func (s *Session) resume(kind string) error {
	latest := history.Latest(s.Library, daily.DateOf(s.Now()), func(game library.SavedGame) bool {
		return strings.HasPrefix(strings.ToLower(words.Game(game.Summary)), kind) && canContinue(game)
	})
	if latest == nil {
		return errors.New("there is no such game that plain mode can continue")
	}
	return s.continueGame(*latest)
}

func (s *Session) continueGame(game library.SavedGame) error {
	switch {
	case game.Game == record.WarGame:
		saved, saves, err := library.Claim(s.Library, game)
		if err != nil {
			return err
		}
		return s.playWar(saved, saves, "")
	case game.Players[engine.Two].Kind == record.Bot:
		invite, err := s.Library.Invite(game.ID)
		command := engine.PlainText(invite.Bot) // so that the command which runs is exactly the one shown
		if command == "" {
			return cmp.Or(err, errors.New("the bot's command was not kept here. The screen can ask for it"))
		}
		if !s.agrees("Run the bot again? It runs with your rights: " + command + "\nRun it?") {
			return nil
		}
		m, err := s.ContinueWithBot(game, command)
		if err != nil {
			return err
		}
		return s.sit(m)
	}
	m, err := s.Continue(game)
	if err != nil {
		return err
	}
	if game.Daily != "" {
		return s.sit(m)
	}
	level := library.Opponent(game.Players[engine.Two].Kind)
	return s.sitAgainst(match.Setup{Names: [2]string{game.Players[engine.One].Name}, Opponent: level, Rules: game.Rules}, m)
}
