package coach

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"slices"

	"example.com/warroom/engine/record"
	"example.com/warroom/internal/daily"
	"example.com/warroom/internal/jsonfile"
	"example.com/warroom/internal/library"
	"example.com/warroom/internal/play/history"
)

const (
	// Exercises is how many positions one practice serves.
	Exercises = 5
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
	Record record.Record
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

// choose takes the positions that come back from earlier days, and then the
// costliest mistakes of the latest games.
func (p Practice) choose(ctx context.Context, most int) (due []Exercise, err error) {
	progress, err := p.progress()
	if err != nil {
		return nil, err
	}
	add := func(at ShotRef) (full bool) {
		saved, _ := p.Library.Read(at.Game) // a game that has been deleted has no volleys
		if at.isIn(saved.Battleship) {
			due = append(due, Exercise{at, saved})
		}
		return len(due) == most
	}
	for _, t := range progress {
		if t.Solved < solvesNeeded && t.Last < p.Today && add(t.ShotRef) {
			return due, nil
		}
	}
	games := 0
	for part := range history.PartsOf(p.Library, p.Name) {
		if games++; games > recentGames {
			break
		}
		notes, err := SavedNotes(ctx, p.Library, part.ID)
		if err != nil {
			return nil, err
		}
		for _, mistake := range notes[part.Seat].Distinct(Exercises) {
			if at := (ShotRef{part.ID, mistake.Volley, mistake.Shot}); indexOf(progress, at) < 0 && add(at) {
				return due, nil
			}
		}
	}
	return due, nil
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
	err := json.Unmarshal(jsonfile.Text(data), &file)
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
