package history

import (
	"iter"
	"reflect"
	"slices"
	"testing"

	"example.com/warroom/engine"
	"example.com/warroom/engine/battleship"
	"example.com/warroom/engine/record"
	"example.com/warroom/internal/daily"
	"example.com/warroom/internal/library"
)

// shelf is a library of finished games.
type shelf struct {
	library.Summaries
	games    []library.SavedGame
	oneOwner bool
}

func (s shelf) Finished() iter.Seq[library.SavedGame] { return slices.Values(s.games) }
func (s shelf) HasOneOwner() bool                     { return s.oneOwner }

func same[T any](t *testing.T, what string, got, want T) {
	t.Helper()
	if !reflect.DeepEqual(got, want) {
		t.Errorf("%s: got %+v, want %+v", what, got, want)
	}
}

func fleet(seed engine.Seed) battleship.Fleet { return battleship.Classic().Scatter(seed.Rand(), nil) }

// played is a game of Battleship in which the second seat has a fleet.
func played(name string, kind record.Kind, ships battleship.Fleet) (game library.SavedGame) {
	game.Game, game.Players[engine.Two], game.Fleets[engine.Two] = record.BattleshipGame, record.Player{Name: name, Kind: kind}, ships
	return game
}

func TestOnlyAPersonsOwnFleetsAreLearnedFrom(t *testing.T) {
	cards := played("Ann", record.Person, fleet(1))
	cards.Game = record.WarGame
	games := shelf{games: []library.SavedGame{
		cards, played("Ann", record.Hard, fleet(2)), played("Ann", record.Nobody, fleet(3)),
		played("Bob", record.Person, fleet(4)), played("Ann", record.Person, nil),
		played("ANN", record.Person, fleet(5)), played("Ann", record.Guest, fleet(6)),
	}}
	same(t, "her fleets", FleetsOf(games, "Ann"), []battleship.Fleet{fleet(5), fleet(6)})
	games.games = slices.Repeat(games.games, 60)
	same(t, "the games remembered", len(GamesToLearnFrom(games, "Ann")), 100)
}

func TestThePreviousFleetIsThePersonsLatestThatFits(t *testing.T) {
	overlapping := fleet(1)
	overlapping[1].Head, overlapping[1].Orientation = overlapping[0].Head, overlapping[0].Orientation
	games := shelf{games: []library.SavedGame{
		played("Ann", record.Guest, fleet(2)), played("Bob", record.Person, fleet(3)),
		played("Ann", record.Person, fleet(4)[:4]), played("Ann", record.Person, overlapping),
		played("ann", record.Person, fleet(5)), played("Ann", record.Person, fleet(6)),
	}}
	rules := battleship.Classic()
	same(t, "hers", PreviousFleet(games, record.Player{Name: "Ann", Kind: record.Person}, rules), fleet(5))
	same(t, "a guest's", PreviousFleet(games, record.Player{Name: "Ann", Kind: record.Guest}, rules), nil)
}

func TestDailySeasAreKeptApartByNameUnlessAllAreOnePersons(t *testing.T) {
	games := make([]library.SavedGame, 5)
	for i, name := range []string{"Cy", "Bob", "ANN", "bob", "Di"} {
		games[i].Players[engine.One].Name, games[i].Daily = name, "2026-03-01"
	}
	games[0].Daily = ""
	same(t, "the players", DailyPlayers(games, "Ann"), []string{"Ann", "Bob", "Di"})
	same(t, "hers", []record.Summary(Daily(shelf{}, games[1:3], "Ann")), []record.Summary{{}, games[2].Summary})
	same(t, "a member's", Daily(shelf{oneOwner: true}, games, "Ann")[1], games[1].Summary)
}

func TestThreeWinsRunningSuggestTheNextLevel(t *testing.T) {
	game := func(name string, against record.Kind, winner engine.Seat) library.SavedGame {
		game := played("Other", against, nil)
		game.Players[engine.One], game.Outcome = record.Player{Name: name, Kind: record.Person}, engine.WinFor(winner)
		return game
	}
	won := func(against record.Kind) library.SavedGame { return game("Ann", against, engine.One) }
	suggested := func(level record.Kind, games ...library.SavedGame) string {
		return SuggestLevel(shelf{games: games}, "ann", level)
	}
	for level, want := range map[record.Kind]string{
		record.Easy: "Three wins running! Try normal next.", record.Normal: "Three wins running! Try hard next.",
		record.Hard: "Three wins running! Try master next.", record.Master: "", record.Person: "", record.Bot: "",
	} {
		same(t, string(level), suggested(level, won(level), won(level), won(level)), want)
	}
	easy, lost := won(record.Easy), game("Ann", record.Easy, engine.Two)
	same(t, "two wins", suggested(record.Easy, easy, easy, game("Bob", record.Easy, engine.One)), "")
	same(t, "a loss between", suggested(record.Easy, easy, easy, lost, easy), "")
	same(t, "the next level tried", suggested(record.Easy, easy, won(record.Normal), easy, easy), "")
	same(t, "other games between",
		suggested(record.Easy, easy, game("Ann", record.Person, engine.Two), easy, game("Bob", record.Easy, engine.Two), easy, lost),
		"Three wins running! Try normal next.")
}

func TestThePeopleAtAKeyboardAreNamedOnce(t *testing.T) {
	cards := played("Cy", record.Person, nil)
	cards.Game = record.WarGame
	games := shelf{games: []library.SavedGame{
		cards, played("Di", record.Guest, nil), played("Bob", record.Person, nil), played("ANN", record.Person, nil),
	}}
	same(t, "a family", People(games, "Ann"), []string{"Ann", "Bob"})
	games.oneOwner = true
	same(t, "a member", People(games, "Ann"), []string{"Ann"})
}

// gapped is a library whose recent games leave out the one after the latest few.
type gapped struct {
	library.Library
	games []library.SavedGame
}

func (g gapped) List() ([]library.SavedGame, []error) { return g.games, nil }

func (g gapped) Recent(daily.Date) ([]library.SavedGame, []error) {
	return slices.Delete(slices.Clone(g.games), library.RecentGames, library.RecentGames+1), nil
}

func TestTheLatestGameIsFoundInAGapOfTheRecentOnes(t *testing.T) {
	games := append(make([]library.SavedGame, library.RecentGames), library.SavedGame{ID: "newer"}, library.SavedGame{ID: "older"})
	if got := Latest(gapped{games: games}, "", func(game library.SavedGame) bool { return game.ID != "" }); got.ID != "newer" {
		t.Errorf("got %v", got.ID)
	}
}
