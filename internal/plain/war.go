package plain

import (
	"cmp"
	"slices"
	"strings"

	"example.com/warroom/engine"
	"example.com/warroom/engine/record"
	"example.com/warroom/engine/war"
	"example.com/warroom/internal/library"
	"example.com/warroom/internal/play/match"
	"example.com/warroom/internal/words"
)

const warHelp = "Press Enter on an empty line to turn your card. Or type help or quit."

// cardGame is a game of War.
type cardGame struct {
	*Session
	game   war.Game
	saved  record.Record
	saves  *library.SaveHandle
	help   string
	skipTo string // "war" or "end", while rounds go untold
}

// War plays a new game, in which some people, from the left, turn their own cards.
func (s *Session) War(names [2]string, rules war.Rules, people int) error {
	moves := match.DealWar(rules, s.Seeds(0))
	moves.Hands = people
	saved := record.Record{Header: record.Header{Players: match.WarPlayers(names, people)}, War: &moves}
	return s.playWar(saved, library.NewSaveHandle(s.Library), " Shuffling deck. Dealing deck into two piles.")
}

func (s *Session) playWar(saved record.Record, saves *library.SaveHandle, opening string) error {
	defer saves.Release()
	moves, names := *saved.War, saved.Names()
	if moves.Pending > 0 { // a round that the screen left half shown starts again
		moves.Pickups = moves.Pickups[:len(moves.Pickups)-1]
	}
	moves.Pickups, moves.Pending, moves.Paused, saved.War = slices.Clip(moves.Pickups), 0, false, &moves
	game, err := moves.Replay()
	if err != nil {
		return err
	}
	s.again = func() error { return s.War(names, moves.Rules, moves.Hands) }
	g := &cardGame{Session: s, game: *game, saved: saved, saves: saves, help: warHelp}
	if moves.Hands == 0 {
		g.help = "Press Enter for each round. Or type war to skip to the next war, end, help or quit."
	}
	s.say("War: %s against %s.%s", names[0], names[1], opening)
	if g.save(); moves.Hands > 0 || s.Terminal {
		s.say("%s", g.help)
	}
	for !g.game.Outcome().Over() {
		if !g.playRound() {
			return s.leave(true)
		}
	}
	g.save()
	s.say("%s", words.WarEnding(names, g.game.Outcome(), g.game.Story().Ending, g.game.Counts()))
	if winner, won := g.game.Outcome().Winner(); won {
		s.say("%s wins, after %s.", names[winner], words.Count(g.game.Story().Rounds, "round"))
	} else {
		s.say("A draw, after %s.", words.Count(g.game.Story().Rounds, "round"))
	}
	return s.leave(false)
}

func (g *cardGame) save() {
	moves := *g.saved.War // a copy, since the library keeps what it is given
	header := record.Header{Players: g.saved.Players, Score: g.saved.Score, Played: g.Now()}
	_ = g.saves.SaveAndWait(record.Record{Header: header, War: &moves}) // any trouble is told before the next prompt
}

// playRound tells one round, and reports false if the player leaves. A round by
// hand is saved as it is won, so one that is left starts again with the same cards.
func (g *cardGame) playRound() bool {
	names, people := g.saved.Names(), g.saved.War.Hands
	paced := people == 0 && g.Terminal && g.skipTo == ""
	if people == 0 && (g.Context.Err() != nil || g.err != nil) || paced && !g.await("Next round?") {
		g.save()
		return false
	}
	events := match.PlayWarRound(&g.game, g.saved.War)
	atWar := slices.ContainsFunc(events, func(event war.Event) bool { return event.Action == war.Declare })
	if g.skipTo == "end" || g.skipTo == "war" && !atWar {
		return true
	}
	g.skipTo = ""
	g.say("This is %s.", words.WarRound(g.game.Story().Rounds))
	var top [2]war.Card
	var faceDown [2]int
	var hidden [2][]string
	table := 0
	for _, event := range events {
		seat, name := event.Seat, names[event.Seat]
		switch event.Action {
		case war.Lay:
			faceDown[seat]++
			hidden[seat] = append(hidden[seat], "the "+words.Card(event.Card))
			table++
		case war.Turn:
			if int(seat) < people && !g.await(name+", turn your card.") {
				return false
			}
			if faceDown[seat] > 0 {
				g.say("%s lays %s face down.", name, words.Count(faceDown[seat], "card"))
			}
			top[seat], faceDown[seat] = event.Card, 0
			table++
			g.say("%s turns the %s.", name, words.Card(event.Card))
		case war.TurnAgain:
			g.say("%s has no card left, and turns the %v again.", name, event.Card.Rank())
		case war.Declare:
			g.say("War! Two %vs.", top[engine.One].Rank())
		case war.Take:
			if people > 0 || g.Terminal {
				g.save()
			}
			piles := g.game.Counts()
			taken := words.WarTaken(name, top[seat], top[seat.Other()], table)
			if atWar {
				g.say("%v beats %v.", top[seat].Rank(), top[seat.Other()].Rank())
				for _, owner := range []engine.Seat{seat, seat.Other()} {
					g.say("%s had laid %s.", names[owner], cmp.Or(strings.Join(hidden[owner], ", "), "no card face down"))
				}
				taken = words.WarCaptured(name, table, war.Captured(events, seat))
			}
			g.say("%s %s has %d, and %s has %d.", taken, names[0], piles[0], names[1], piles[1])
		case war.Concede: // the ending says so
		}
	}
	return true
}

// await waits for a line that lets the game go on, and reports false if the player leaves.
func (g *cardGame) await(prompt string) bool {
	for {
		switch line, ok := g.ask(prompt); {
		case !ok || line == "":
			return ok
		case g.saved.War.Hands == 0 && (line == "war" || line == "end"):
			g.skipTo = line
			return true
		case line == "help" || line == "?":
			g.say("%s\n%s", strings.Join(words.WarRules(g.saved.War.Rules), "\n"), g.help)
		default:
			g.notUnderstood(line, g.help)
		}
	}
}
