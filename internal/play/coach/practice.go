package coach

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"slices"

	"example.com/warroom/engine"
	"example.com/warroom/engine/ai"
	"example.com/warroom/engine/battleship"
	"example.com/warroom/engine/record"
	"example.com/warroom/internal/daily"
	"example.com/warroom/internal/jsonfile"
	"example.com/warroom/internal/library"
	"example.com/warroom/internal/play/history"
)

const (
	// Exercises is how many positions one practice serves.
	Exercises = 5
	// SolvedAim is the aim from which a try solves a position.
	SolvedAim = 0.7
	// solvesNeeded is on how many days a position must be solved before it stops coming back.
	solvesNeeded = 2
	// recentGames is how many of a person's latest games new positions are taken from.
	recentGames = 10
)

// ShotRef is a shot of a saved game that is practised.
type ShotRef struct {
	Game   library.GameID `json:"game"`
	Volley int            `json:"volley"`
	Shot   int            `json:"shot"`
}

func (at ShotRef) isIn(game *record.Battleship) bool {
	if game == nil || at.Volley < 0 || at.Volley >= len(game.Volleys) {
		return false
	}
	return at.Shot >= 0 && at.Shot < len(game.Volleys[at.Volley])
}

// tried is the progress with one position.
type tried struct {
	ShotRef
	Solved int        `json:"solved"`
	Last   daily.Date `json:"last"` // the date of the latest try
}

const progressVersion = 1

type progressFile struct {
	Version   int     `json:"version"`
	Positions []tried `json:"positions"`
}

// Exercise is a position, with its game.
type Exercise struct {
	ShotRef
	Record   record.Record
	Position *ai.Position // by the board alone: it assumes no habit of the opponent's
	kind     string
	best     battleship.Square
}

// spoils reports whether two positions of one game are close together, or the answer to one solves the other.
func (e Exercise) spoils(other Exercise) bool {
	const near = 4 // volleys
	solves := func(a, b Exercise) bool { return b.Position.Assess([]battleship.Square{a.best})[0].Aim >= SolvedAim }
	if e.Volley > other.Volley {
		e, other = other, e
	}
	return e.Game == other.Game && (other.Volley-e.Volley < near || solves(e, other))
}

// alike counts the exercises of the same kind in a list.
func (e Exercise) alike(list []Exercise) int {
	return len(slices.DeleteFunc(slices.Clone(list), func(other Exercise) bool { return other.kind != e.kind }))
}

// Practice is one person's practice on one day.
type Practice struct {
	Library library.Library
	Name    string
	Today   daily.Date
}

// Due returns up to most exercises. Those of one game are in the order played,
// since a later position shows what lay under an earlier one.
func (p Practice) Due(ctx context.Context, most int) ([]Exercise, error) {
	due, err := p.choose(ctx, most)
	slices.SortFunc(due, func(a, b Exercise) int {
		return cmp.Or(cmp.Compare(a.Game, b.Game), a.Volley-b.Volley, a.Shot-b.Shot)
	})
	return due, err
}

// choose takes the positions that come back from earlier days. Then it goes round the latest games, and
// takes from each a mistake of the kind that it has least of.
func (p Practice) choose(ctx context.Context, most int) (due []Exercise, err error) {
	progress, err := p.progress()
	if err != nil {
		return nil, err
	}
	for _, t := range progress {
		if t.Solved < solvesNeeded && t.Last < p.Today && len(due) < most {
			saved, _ := p.Library.Read(t.Game) // a game that has been deleted has no volleys
			if due, err = withExercise(ctx, due, t.ShotRef, saved); err != nil {
				return nil, err
			}
		}
	}
	var games [][]Exercise // what each has left
	takeFrom := func(game int) {
		games[game] = slices.DeleteFunc(games[game], func(e Exercise) bool {
			return indexOf(progress, e.ShotRef) >= 0 || slices.ContainsFunc(due, e.spoils)
		})
		if len(games[game]) > 0 && len(due) < most {
			due = append(due, slices.MinFunc(games[game], func(a, b Exercise) int { return a.alike(due) - b.alike(due) }))
		}
	}
	for part := range history.PartsOf(p.Library, p.Name) {
		if len(games) == recentGames || len(due) == most {
			break
		}
		exercises, err := p.exercisesIn(ctx, part.ID, part.Seat)
		if err != nil {
			return nil, err
		}
		games = append(games, exercises)
		takeFrom(len(games) - 1)
	}
	for turn := range Exercises * len(games) {
		takeFrom(turn % len(games))
	}
	return due, nil
}

// exercisesIn returns the few positions of a game that are worth practising: the costliest mistake of each
// kind, and then the next costliest.
func (p Practice) exercisesIn(ctx context.Context, id library.GameID, seat engine.Seat) (found []Exercise, err error) {
	notes, err := SavedNotes(ctx, p.Library, id)
	if err != nil || notes[seat] == nil {
		return nil, err
	}
	saved, _ := p.Library.Read(id)
	for _, mistake := range append(notes[seat].Worst(Exercises), notes[seat].Mistakes...) {
		found, err = withExercise(ctx, found, ShotRef{id, mistake.Volley, mistake.Shot}, saved)
		if err != nil || len(found) == Exercises {
			break
		}
	}
	return found, err
}

// withExercise adds a shot to a list, if the board alone shows that it was a mistake and it spoils none there.
func withExercise(ctx context.Context, list []Exercise, at ShotRef, saved record.Record) ([]Exercise, error) {
	if !at.isIn(saved.Battleship) {
		return list, nil
	}
	earlier := *saved.Battleship
	earlier.Volleys, earlier.Resigned = earlier.Volleys[:at.Volley], false
	game, err := earlier.Replay()
	if err != nil {
		return list, nil //nolint:nilerr // a damaged game has nothing to practise
	}
	e, before := Exercise{ShotRef: at, Record: saved}, game.Public()
	if e.Position, err = Study(ctx, before.Rules, before.Seas[before.Turn.Other()], record.Player{}); err != nil {
		return nil, err
	}
	volley := saved.Battleship.Volleys[at.Volley]
	played := e.Position.Assess(volley)[at.Shot]
	e.kind, e.best = e.Position.Explain(played, volley).Kind, played.Best
	if e.kind == "" || played.Aim >= SolvedAim || slices.ContainsFunc(list, e.spoils) {
		return list, nil
	}
	return append(list, e), nil
}

// Answer notes the day's first try at a position.
func (p Practice) Answer(at ShotRef, solved bool) error {
	return p.Library.ChangePractice(p.Name, func(old []byte) ([]byte, error) {
		progress, err := p.decode(old)
		if err != nil {
			return nil, err
		}
		i := indexOf(progress, at)
		if i < 0 {
			i, progress = len(progress), append(progress, tried{ShotRef: at})
		}
		if solved && progress[i].Last != p.Today {
			progress[i].Solved++
		}
		progress[i].Last = p.Today
		return json.Marshal(progressFile{progressVersion, progress})
	})
}

func indexOf(progress []tried, at ShotRef) int {
	return slices.IndexFunc(progress, func(t tried) bool { return t.ShotRef == at })
}

func (p Practice) progress() ([]tried, error) {
	data, err := p.Library.Practice(p.Name)
	if err != nil {
		return nil, err
	}
	return p.decode(data)
}

func (p Practice) decode(data []byte) ([]tried, error) {
	if data == nil {
		return nil, nil
	}
	var file progressFile
	text, err := jsonfile.Text(data)
	if err == nil {
		err = json.Unmarshal(text, &file)
	}
	if err == nil && file.Version != progressVersion {
		err = fmt.Errorf("it has version %d, and this warroom knows only %d", file.Version, progressVersion)
	}
	if err != nil {
		return nil, fmt.Errorf("cannot read the practice of %s: %w", p.Name, err)
	}
	return file.Positions, nil
}

// NothingToPractise says that nothing is due, and how to get some.
func NothingToPractise(name string) (headline, advice string) {
	return "Nothing to practise for " + name + " today.",
		"Finish a game of Battleship or the daily sea, and its mistakes come here. " +
			"Positions that you have tried come back on a later day."
}

// Practised sums up a practice.
func Practised(solved, of int) (headline, advice string) {
	return fmt.Sprintf("You solved %d of %d.", solved, of),
		"Each position comes back on a later day, until you have solved it twice."
}

// NotSaved tells of an error from Answer.
func NotSaved(err error) string { return "Your practice is not being saved: " + err.Error() + "." }
