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
	"example.com/warroom/engine/stats"
	"example.com/warroom/internal/daily"
	"example.com/warroom/internal/library"
	"example.com/warroom/internal/play/history"
)

// notesVersion must go up whenever a game would get other notes or a fleet another figure, so that cached
// ones are worked out again.
const notesVersion = 7

// Notes is what is kept of the review of each seat's shots. A seat has none if
// the game cannot be read, or if it fired by what it had learned.
type Notes [2]*Shooting

// Shooting is how well one player fired in one game.
type Shooting struct {
	Aim      float64
	Mistakes []Mistake // the costliest first
	Lapses   []Mistake // in order, every shot that strayed from the method, even slightly
	BestShot battleship.Square
	Merit    float64 // of BestShot: above 1 if it was well chosen and hit
}

// Mistake is a poor shot.
type Mistake struct {
	Volley, Shot int
	About        []battleship.Square // the squares that show why it was a mistake
	Kind, Advice string
	Reason       string // gives away no better square
	Answer       string // the reason, with the better square
	Cost         float64
}

// NotesOn sums up a review. A seat that fired by what it had learned gets no notes.
func NotesOn(game battleship.Public, review ai.Analysis, learned [2]bool) Notes {
	const wellChosen = 0.7
	notes := Notes{{Aim: review.Verdicts[0].Aim}, {Aim: review.Verdicts[1].Aim}}
	for v, volley := range game.Volleys {
		shooting := notes[volley.Seat]
		for s, shot := range review.Shots[v] {
			lesson := review.Positions[v].Lapse(shot, volley.Squares())
			lapse := Mistake{
				Volley: v, Shot: s, Cost: (1 - shot.Aim) * shot.BestChance, About: lesson.Squares,
				Kind: lesson.Kind, Advice: lesson.Advice, Reason: lesson.Hint, Answer: lesson.Reason,
			}
			if lesson.Kind != "" {
				shooting.Lapses = append(shooting.Lapses, lapse)
			}
			if shot.Mistake != "" {
				shooting.Mistakes = append(shooting.Mistakes, lapse)
			}
			merit := shot.Aim
			if shot.Aim >= wellChosen && volley.Shots[s].Result != battleship.Miss {
				merit += 1.5 - shot.Chance // finding a ship is worth more than following it
			}
			if lesson.Kind == "" && merit > shooting.Merit {
				shooting.BestShot, shooting.Merit = shot.Square, merit
			}
		}
	}
	for seat, shooting := range notes {
		slices.SortStableFunc(shooting.Mistakes, func(a, b Mistake) int { return cmp.Compare(b.Cost, a.Cost) })
		if learned[seat] {
			notes[seat] = nil
		}
	}
	return notes
}

// sameCause reports whether two mistakes are one habit of search, or are about the same ship or gap.
func (m Mistake) sameCause(other Mistake) bool {
	habit := m.Kind == ai.NoPattern || m.Kind == ai.NarrowPattern || m.Kind == ai.Cramped || m.Kind == ai.OffRim
	shared := func(square battleship.Square) bool { return slices.Contains(other.About, square) }
	return m.Kind == other.Kind && (habit || m.Volley == other.Volley || slices.ContainsFunc(m.About, shared))
}

// Distinct returns the costliest mistake of each cause. A nil Shooting has none.
func (s *Shooting) Distinct() (distinct []Mistake) {
	if s == nil {
		return nil
	}
	for _, mistake := range s.Mistakes {
		if !slices.ContainsFunc(distinct, mistake.sameCause) {
			distinct = append(distinct, mistake)
		}
	}
	return distinct
}

// Worst returns up to most mistakes with different causes: the costliest of each kind, and then the others.
func (s *Shooting) Worst(most int) []Mistake {
	var firsts, others []Mistake
	for _, mistake := range s.Distinct() {
		if slices.ContainsFunc(firsts, func(m Mistake) bool { return m.Kind == mistake.Kind }) {
			others = append(others, mistake)
		} else {
			firsts = append(firsts, mistake)
		}
	}
	return append(firsts, others...)[:min(most, len(firsts)+len(others))]
}

// Judgeable reports whether a seat's shots in a finished game say how well its player aims.
func Judgeable(game record.Summary, seat engine.Seat) bool {
	const leastBeforeResigning = 20
	return game.Tips[seat] == 0 && game.Shots[seat] > 0 && (!game.Resigned || game.Shots[seat] >= leastBeforeResigning)
}

// StatisticsWithAim is history.Statistics with the aim of the games whose notes are in the cache.
func StatisticsWithAim(kept library.Library, games []library.SavedGame, today daily.Date) stats.Stats {
	all := history.Statistics(games, today)
	for _, player := range all.Players {
		for _, set := range player.RuleSets {
			for i, game := range set.Latest {
				if _, _, notes := lookUp(kept, games[len(games)-1-game.Index].ID); notes[game.Seat] != nil {
					set.Latest[i].Aim = &notes[game.Seat].Aim
				}
			}
		}
	}
	return all
}

// SavedNotes returns the notes on a saved game from the cache, or works them out and keeps them.
func SavedNotes(ctx context.Context, kept library.Library, id library.GameID) (Notes, error) {
	saved, key, notes := lookUp(kept, id)
	if key == "" || notes != (Notes{}) {
		return notes, nil
	}
	if game, err := saved.Battleship.Replay(); err == nil {
		review, err := Review(ctx, game.Public(), saved.Players)
		if err != nil {
			return Notes{}, err
		}
		notes = NotesOn(game.Public(), review, saved.Battleship.Learned)
	}
	if data, err := json.Marshal(notes); err == nil {
		kept.KeepCached(key, data)
	}
	return notes, nil
}

// lookUp returns a game of Battleship, its key in the cache and the notes there.
// The key holds the whole record, and is "" if that cannot be read.
func lookUp(kept library.Library, id library.GameID) (saved record.Record, key string, notes Notes) {
	saved, err := kept.Read(id)
	data, encodeErr := saved.Encode()
	if cmp.Or(err, encodeErr) != nil || saved.Battleship == nil {
		return saved, "", notes
	}
	key = fmt.Sprintf("notes %d\n%s", notesVersion, data)
	if json.Unmarshal(kept.Cached(key), &notes) != nil {
		notes = Notes{}
	}
	return saved, key, notes
}

// MistakeKind is one kind of mistake, as often as it was made in some games.
type MistakeKind struct {
	Kind, Advice string
	Times        int
	Cost         float64
}

// Commonest adds up the mistakes of some games by kind, the commonest first and then the costliest.
func Commonest(games []*Shooting) (kinds []MistakeKind) {
	for _, game := range games {
		for _, mistake := range game.Mistakes {
			i := slices.IndexFunc(kinds, func(h MistakeKind) bool { return h.Kind == mistake.Kind })
			if i < 0 {
				i, kinds = len(kinds), append(kinds, MistakeKind{Kind: mistake.Kind, Advice: mistake.Advice})
			}
			kinds[i].Times++
			kinds[i].Cost += mistake.Cost
		}
	}
	slices.SortStableFunc(kinds, func(a, b MistakeKind) int { return cmp.Or(b.Times-a.Times, cmp.Compare(b.Cost, a.Cost)) })
	return kinds
}
