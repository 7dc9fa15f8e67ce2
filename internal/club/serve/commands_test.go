package serve

import (
	"context"
	"errors"
	"math/rand/v2"
	"testing"

	"example.com/warroom/engine"
	"example.com/warroom/engine/battleship"
	"example.com/warroom/engine/record"
	"example.com/warroom/internal/club"
	"example.com/warroom/internal/library"
	"example.com/warroom/internal/tournament"
)

var short = battleship.Rules{Size: 6, MayTouch: true, Fleet: must(battleship.ParseFleet("2"))}.Named()

// resign plays a rated game, which the loser gives up after one shot each.
func resign(t *testing.T, loser, winner *club.Member) {
	ctx, leave := context.WithCancel(t.Context())
	defer leave()
	rules := battleship.Classic()
	id := must(winner.Challenge("", rules))
	check(t, loser.Accept(id))
	one, two, fleet := must(winner.Sit(ctx, id)), must(loser.Sit(ctx, id)), rules.Scatter(rand.New(rand.NewPCG(1, 1)), nil)
	a1 := []battleship.Square{0}
	check(t, errors.Join(one.Place(fleet), two.Place(fleet), one.Fire(a1), two.Fire(a1), two.Resign()))
}

func TestReports(t *testing.T) {
	s := start(t, Config{})
	ann, bob := s.join("Ann"), s.join("Bob")
	s.join("Cy")
	resign(t, bob, ann)
	check(t, ann.Accept(must(bob.Challenge("Ann", short))))
	must(bob.Challenge("Ann", short))
	const noGame = "exit 1warroom: you have no such finished game: the command games lists them.\r\n"
	for _, test := range []struct{ member, command, want string }{
		{"Ann", "status", "Ann: your move in 1 of 1 game; challenges: 1\n  your move against Bob (2 days left, custom rules, unrated)\n  a challenge from Bob (2 days left, custom rules, unrated)\n  1 unread item of news\n"},
		{"Ann", "status --json", `{"name":"Ann","your_move":1,"challenges":1,"games":[{"id":2,"opponent":"Bob","your_move":true,"deadline":"2026-03-04T12:00:00Z"}],"news":1}` + "\n"},
		{"Cy", " STATUS  --json", `{"name":"Cy","your_move":0,"challenges":0,"games":[],"news":0}` + "\n"},
		{"Cy", "ladder", "Rank  Rating  Deviation  Games  Wins  Name\n       1662?        290      1     1  Ann\n       1338?        290      1     0  Bob\n"},
		{"Cy", "ladder --json", `{"players":[{"name":"Ann","rating":1662.31,"deviation":290.32,"games":1,"wins":1,"provisional":true},{"name":"Bob","rating":1337.69,"deviation":290.32,"games":1,"wins":0,"provisional":true}]}` + "\n"},
		{"Bob", "games --json", `{"games":[{"id":"1","played":"2026-03-01T12:00:00Z","game":"battleship","opponent":"Ann","result":"lost"}]}` + "\n"},
		{"Cy", "games --json", `{"games":[]}` + "\n"},
		{"Ann", "record 2", "exit 1warroom: there is no such finished game.\r\n"},
		{"Cy", "record ../host_key", noGame},
		{"Cy", "sh -c id", "exit 1warroom: " + usage + ".\r\n"},
		{"Cy", "status --yaml", "exit 1warroom: " + usage + ".\r\n"},
	} {
		if got := s.ask(test.member, test.command); got != test.want {
			t.Errorf("%s: got %q, want %q", test.command, got, test.want)
		}
	}
	has(t, s.ask("Ann", "games"), "battleship  won     Bob\n")
	has(t, s.log.String(), "msg=result game=1 winner=Ann loser=Bob")
	s.window("Cy", "ladder").screen.await(t, "Name\r\n")

	_, summary, err := record.Decode([]byte(s.ask("Bob", "record")))
	if err != nil || summary.Names() != [2]string{"Ann", "Bob"} || summary.Outcome != engine.WinFor(engine.One) {
		t.Errorf("the record is %+v, %v", summary, err)
	}
}

func TestTournamentPrintsTheLatestOneOrAnother(t *testing.T) {
	s := start(t, Config{})
	s.join("Ann")
	bob := s.join("Bob")
	has(t, s.ask("Ann", "tournament --json"), "exit 1warroom: the club has had no tournament yet")
	check(t, errors.Join(s.club.StartTournament("Spring", tournament.Cup, short), bob.Withdraw()))
	has(t, s.ask("Ann", "tournament"), "Spring (cup): Ann wins\n")
	has(t, s.ask("Ann", "tournament --json"), `"format":"cup","finished":true,"cancelled":false,"winner":"Ann"`)
	check(t, s.club.StartTournament("Summer cup", tournament.Cup, short))
	has(t, s.ask("Ann", "tournament spring"), "Spring (cup): Ann wins\n")
	has(t, s.ask("Ann", `tournament "Summer cup" --json`), `{"name":"Summer cup"`)
	has(t, s.ask("Ann", "tournament --json Spring"), `{"name":"Spring"`)
}

func TestAResultIsRightForSomebodyWhoTookTheirOpponentsName(t *testing.T) {
	s := start(t, Config{})
	ann, bob := s.join("Ann"), s.join("Bob")
	resign(t, bob, ann)
	check(t, s.club.Remove("Ann", false))
	s.minutes.Add(30 * 24 * 60) // the name has rested
	check(t, bob.SetName("Ann"))
	has(t, s.ask("Bob", "games --json"), `"opponent":"Former member","result":"lost"`)
}

func TestStartCommandsNeedATerminalAndReachTheScreens(t *testing.T) {
	s := start(t, Config{})
	s.join("Ann")
	for command, start := range map[string]string{
		`play "Zoë  Li"`: "{Play:Zoë Li Watch: Daily:false Next:false}", "watch B\x1b[2Job": "{Play: Watch:Bob Daily:false Next:false}",
		"daily": "{Play: Watch: Daily:true Next:false}", "": "{Play: Watch: Daily:false Next:false}",
	} {
		has(t, s.ask("Ann", command), "needs a terminal")
		s.window("Ann", command)
		s.heard.await(t, start)
	}
}

func TestStatusCountsMoreChallengesThanItLists(t *testing.T) {
	s := start(t, Config{})
	s.join("Ann")
	for name := 'a'; name < 'a'+14; name++ {
		other := s.join("Bo" + string(name))
		must(other.Challenge("", short))
		must(other.Challenge("", short))
	}
	has(t, s.ask("Ann", "status"), "challenges: 28\n")
}

func TestGamesGivesTheShotsOfADailySea(t *testing.T) {
	s := start(t, Config{})
	ann := s.join("Ann")
	fleet := ann.DailyFleet("2026-03-01")
	game := must(battleship.NewSolo(battleship.Classic(), fleet))
	for _, ship := range fleet {
		for _, square := range ship.Squares() {
			must(game.Fire(engine.One, square))
		}
	}
	moves := record.OfBattleship(game, engine.One)
	moves.Daily = "2026-03-01"
	header := record.Header{Players: library.Players([2]string{}, record.Nobody)}
	check(t, ann.Await(ann.Save("daily-2026-03-01", record.Record{Header: header, Battleship: moves})))
	table := s.ask("Ann", "games")
	has(t, table, "ID                Played      Game       Result    Opponent\ndaily-2026-03-01  ")
	has(t, table, "daily sea  17 shots  -\n")
	has(t, s.ask("Ann", "games --json"), `"result":"won","shots":17}`)
}

func TestNewsMarksWhatItHasShownAsReadAndStatusDoesNot(t *testing.T) {
	s := start(t, Config{})
	ann := s.join("Ann")
	s.join("Bob")
	must(ann.Challenge("Bob", short))
	has(t, s.ask("Bob", "status"), "1 unread item of news\n")
	has(t, s.ask("Bob", "status --json"), `"news":1`)
	has(t, s.ask("Bob", "news --json"),
		`{"news":[{"at":"2026-03-01T12:00:00Z","kind":"challenge","game":1,"text":"Ann challenged Bob.","yours":true,"unread":true},`)
	has(t, s.ask("Bob", "status --json"), `"news":0`)
	must(ann.Challenge("Bob", short))
	has(t, s.ask("Bob", "news"), "* 2026-03-01  Ann challenged Bob.\n  2026-03-01  Ann challenged Bob.\n")
}

func TestAnyMemberMayHaveTheRecordOfAFinishedGame(t *testing.T) {
	s := start(t, Config{})
	resign(t, s.join("Bob"), s.join("Ann"))
	s.join("Cy")
	has(t, s.ask("Cy", "record 1"), `"Ann"`)
}
