package coach

import (
	"context"
	"fmt"
	"math"
	"reflect"
	"slices"

	"example.com/warroom/engine"
	"example.com/warroom/engine/battleship"
	"example.com/warroom/engine/record"
	"example.com/warroom/internal/library"
	"example.com/warroom/internal/play/history"
	"example.com/warroom/internal/words"
)

// Step is a step of the method that the coach teaches, named after the mistake against it. It is "" for none.
type Step string

// SameFleet is the method's last step, but is advised first if reusing a fleet lost the game.
const SameFleet Step = "hiding the same fleet again"

// Advice is what the coach tells one player of one game. Its strings are whole sentences of at most 76 columns,
// and all but Line may be empty.
type Advice struct {
	Step     Step   // the first that was clearly neglected
	Line     string // follows "To improve: ". With no Step it stands alone, as "Well played" does.
	Cost     int    // of neglecting Step, roughly, in shots
	Price    string // says Cost
	Trend    string // compares Step with recent games of the same rules and kind of opponent
	Mastered string // names a step that earlier games neglected and this one did not, and the next
	Praise   string // one thing done well
	Example  *Example
}

// Headline returns Line with its lead, such as "To improve, Ann: ". The name may be empty.
func (a Advice) Headline(name string) string {
	switch {
	case a.Step == "" && name == "":
		return a.Line
	case a.Step == "":
		return name + ": " + a.Line
	case name == "":
		return "To improve: " + a.Line
	}
	return "To improve, " + name + ": " + a.Line
}

// Example shows a step on a board of the game: Owner's sea, as it was before a shot.
type Example struct {
	Owner   engine.Seat
	Sea     battleship.Sea
	Square  battleship.Square   // where the shot went
	Marks   []battleship.Square // such as the pattern, the gap or the line
	Caption string              // clear without the board too
}

// Pupils returns the seats of the people who fired in a finished game, the loser first.
func Pupils(game battleship.Public, players [2]record.Player) []engine.Seat {
	winner, _ := game.Outcome.Winner()
	return slices.DeleteFunc([]engine.Seat{winner.Other(), winner}, func(seat engine.Seat) bool {
		shots, _ := game.Tally(seat)
		return shots == 0 || players[seat].Kind.Program()
	})
}

// Coached reports whether a seat's mistakes are of interest: a program's are only if it played another.
func Coached(players [2]record.Player, seat engine.Seat) bool {
	return !players[seat].Kind.Program() || players[seat.Other()].Kind.Program()
}

// MistakeSeats returns whose mistakes a verdict lists, the loser first: those of the
// pupils whom it advises or, if there are none, those of every coached seat.
func MistakeSeats(game battleship.Public, players [2]record.Player, pupils []engine.Seat) []engine.Seat {
	if len(pupils) > 0 {
		return pupils
	}
	winner, _ := game.Outcome.Winner()
	return slices.DeleteFunc([]engine.Seat{winner.Other(), winner}, func(seat engine.Seat) bool {
		return !Coached(players, seat)
	})
}

// Advise finds the first step of the method that a seat neglected in a finished game. It may wait for a disk.
func Advise(
	ctx context.Context, kept library.Library, saved record.Record, seat engine.Seat, notes Notes,
) (Advice, error) {
	played, err := saved.Battleship.Replay()
	if err != nil || notes[seat] == nil {
		return Advice{}, err
	}
	game, shooting := played.Public(), notes[seat]
	earlier, alike := gamesBefore(kept, saved, seat)
	advice, err := adviseOnFleet(ctx, kept, game, saved.Players[seat.Other()], seat, earlier)
	if err != nil {
		return Advice{}, err
	}
	recent, err := shootingIn(ctx, kept, alike)
	if err != nil {
		return Advice{}, err
	}
	summary, _ := saved.Summary() // the game has just been replayed
	at, earned := shooting.firstNeglected(), Judgeable(summary, seat)
	switch {
	case advice.Step != "":
	case at < len(method):
		advice = method[at].advise(game, shooting, recent)
	case earned:
		advice.Line = "Well played. Keep shooting just like that."
	case summary.Tips[seat] > 0:
		advice.Line = "Play a game without tips, to hear how good your aim is."
	default:
		advice.Line = "Play a game to its end, to hear how good your aim is."
	}
	if !earned { // so it is neither praised nor compared
		advice.Trend = ""
		return advice, nil
	}
	if len(recent) > 0 && advice.Step != SameFleet {
		advice.Mastered = mastered(recent[0].firstNeglected(), at)
	}
	advice.Praise = praise(game, seat, shooting, alike, len(earlier) < gamesCompared)
	return advice, nil
}

// adviseOnFleet has advice only if a level that learns won much sooner than it would have at first sight.
func adviseOnFleet(
	ctx context.Context, cache library.Cache, game battleship.Public, opponent record.Player, seat engine.Seat,
	earlier []history.Part,
) (Advice, error) {
	fleet := game.Revealed[seat]
	usedIn := func(old history.Part) bool { return Seen(fleet, []battleship.Fleet{old.Fleets[old.Seat]}) }
	if !Learns(opponent.Kind) || len(game.Seas[seat].Afloat(game.Rules)) > 0 || !slices.ContainsFunc(earlier, usedIn) {
		return Advice{}, nil
	}
	unseen, err := meanShots(ctx, cache, game.Rules, fleet)
	shots, _ := game.Tally(seat.Other())
	if err != nil || float64(shots) > 0.75*unseen {
		return Advice{}, err
	}
	cost := int(math.Round(unseen)) - shots
	example := exampleAt(game, len(game.Volleys)-1, 0)
	for _, ship := range fleet {
		example.Marks = append(example.Marks, ship.Squares()...)
	}
	example.Caption = fmt.Sprintf("It remembered where you had hidden before, and needed only %d shots.", shots)
	return Advice{
		Step: SameFleet, Line: "hide somewhere new: the same fleet is soon found.", Example: example,
		Cost: cost, Price: fmt.Sprintf("That saved your opponent about %s.", words.Count(cost, "shot")),
	}, nil
}

// praise names a first or a quickest win among similar games, or else the best shot.
func praise(game battleship.Public, seat engine.Seat, shooting *Shooting, alike []history.Part, allKnown bool) string {
	shots, hits := game.Tally(seat)
	won := func(old history.Part) bool { winner, ok := old.Outcome.Winner(); return ok && winner == old.Seat }
	asQuick := func(old history.Part) bool { return won(old) && !old.Resigned && old.Shots[old.Seat] <= shots }
	switch sankAll := len(game.Seas[seat.Other()].Afloat(game.Rules)) == 0; {
	case sankAll && len(alike) > 0 && !allKnown && !slices.ContainsFunc(alike, asQuick):
		return fmt.Sprintf("Your quickest win lately in this kind of game: %s.", words.Count(shots, "shot"))
	case sankAll && len(alike) > 0 && !slices.ContainsFunc(alike, won):
		return "Your first win against such an opponent under these rules."
	case sankAll && len(alike) > 0 && !slices.ContainsFunc(alike, asQuick):
		return fmt.Sprintf("Your quickest win yet in this kind of game: %s.", words.Count(shots, "shot"))
	case shooting.Merit > 1:
		return fmt.Sprintf("Your best shot was %v: well chosen, and it hit.", shooting.BestShot)
	case hits > 0:
		return "You scored " + words.Count(hits, "hit") + "."
	case shooting.Merit > 0:
		return fmt.Sprintf("Your best shot was %v.", shooting.BestShot)
	}
	return ""
}

// exampleAt returns an Example of a shot, with no marks or caption.
func exampleAt(game battleship.Public, volley, shot int) *Example {
	fired := game.Volleys[volley]
	example := &Example{Owner: fired.Seat.Other(), Square: fired.Shots[shot].Square}
	for _, earlier := range game.Volleys[:volley] {
		for _, landed := range earlier.Shots {
			if earlier.Seat == fired.Seat {
				example.Sea = example.Sea.After(landed, game.Rules)
			}
		}
	}
	return example
}

// gamesCompared is how many of a player's earlier games a verdict reads.
const gamesCompared = 150

// gamesBefore returns a player's earlier games, newest first, and those of them that
// had the same rules and kind of opponent.
func gamesBefore(kept library.Library, saved record.Record, seat engine.Seat) (all, alike []history.Part) {
	for old := range history.PartsOf(kept, saved.Players[seat].Name) {
		if old.Played.Before(saved.Played) {
			all = append(all, old)
		}
		if len(all) == gamesCompared {
			break
		}
	}
	return all, slices.DeleteFunc(slices.Clone(all), func(old history.Part) bool {
		return old.Players[old.Seat.Other()].Kind != saved.Players[seat.Other()].Kind ||
			!reflect.DeepEqual(old.Rules.Named(), saved.Battleship.Rules.Named())
	})
}

// shootingIn returns how a player fired in the first few of some games that can be judged.
func shootingIn(ctx context.Context, kept library.Library, games []history.Part) (recent []*Shooting, err error) {
	const most = 3 // each may need a review, and the verdict is waiting
	for _, part := range games {
		if len(recent) == most || !Judgeable(part.Summary, part.Seat) {
			continue
		}
		notes, err := SavedNotes(ctx, kept, part.ID)
		if err != nil {
			return nil, err
		}
		if notes[part.Seat] != nil {
			recent = append(recent, notes[part.Seat])
		}
	}
	return recent, nil
}
