package coach

import (
	"slices"
	"strings"
	"testing"

	"example.com/warroom/engine"
	"example.com/warroom/engine/ai"
	"example.com/warroom/engine/battleship"
	"example.com/warroom/engine/record"
	"example.com/warroom/internal/library"
	"example.com/warroom/internal/play/history"
)

func TestOneFleetAgainAndAgainComesBeforeEveryStep(t *testing.T) {
	kept, rules, fleet := emptyLibrary(t), battleship.Classic(), fleetAt(t, "B2h D6h F2h H7h J3h")
	master := ai.Player{Level: ai.Master}
	for day := 1; day <= 4; day++ {
		saved := pupil{}.play(t, rules, master, fleet, engine.Seed(day))
		saved.Played = march(day)
		advice := addAndAdvise(t, kept, saved)
		if told := strings.Contains(advice.Line, "same fleet"); told != (day > 1) || told != (advice.Step == SameFleet) {
			t.Fatalf("game %d: %+v", day, advice)
		}
		if day > 1 && (advice.Example.Owner != engine.One || len(advice.Example.Marks) != 17 || advice.Cost < 10) {
			t.Errorf("game %d: %+v, shown by %+v", day, advice, advice.Example)
		}
		if verdict := (FleetVerdict{}).Given(advice); verdict.Weak != (day > 1) {
			t.Errorf("game %d: %+v", day, verdict)
		}
		master.Habits = master.Habits.Learn(rules, fleet)
	}
	for _, level := range []ai.Level{ai.Easy, ai.Master} { // one never learns, and the other has forgotten
		saved := pupil{}.play(t, rules, ai.Player{Level: level}, fleet, 1)
		saved.Played = march(5)
		if advice, _ := adviceOn(t, kept, saved); advice.Step == SameFleet {
			t.Errorf("the fleet did not decide the game against %s", level)
		}
	}
}

func TestTheRimIsOneRemarkInASalvo(t *testing.T) {
	p := sound
	p.triesRim = false
	_, shooting := adviceOn(t, library.None, p.play(t, battleship.Presets()[1], ai.Player{Level: ai.Hard}, nil, 1))
	ofRim := func(mistakes []Mistake) int {
		return len(slices.DeleteFunc(slices.Clone(mistakes), func(m Mistake) bool { return m.Kind != ai.OffRim }))
	}
	if made, remarks := ofRim(shooting.Mistakes), ofRim(shooting.Distinct()); made < 5 || remarks != 1 {
		t.Errorf("%d remarks on %d mistakes", remarks, made)
	}
}

func TestAGameIsComparedOnlyWithItsLike(t *testing.T) {
	kept, quick := emptyLibrary(t), battleship.Presets()[4]
	gameOn := func(day int, p pupil, rules battleship.Rules, level ai.Level) Advice {
		saved := p.play(t, rules, ai.Player{Level: level}, nil, 2)
		saved.Played = march(day)
		return addAndAdvise(t, kept, saved)
	}
	careless := sound
	careless.finishes = false
	for day, advice := range []Advice{
		gameOn(1, careless, quick, ai.Easy), gameOn(2, careless, quick, ai.Normal), gameOn(3, careless, battleship.Classic(), ai.Easy),
	} {
		if advice.Step != ai.LeftWounded || advice.Trend+advice.Mastered != "" {
			t.Errorf("day %d: %+v", day+1, advice)
		}
	}
	if advice := gameOn(4, careless, quick, ai.Easy); !strings.Contains(advice.Trend, "as often as") || advice.Mastered != "" {
		t.Errorf("the same game again: %+v", advice)
	}
	advice := gameOn(5, pupil{finishes: true, followsLines: true, checksFit: true}, battleship.Classic(), ai.Easy)
	if advice.Mastered != "Mastered: finishing a ship. Next: searching in a pattern." || !strings.Contains(advice.Trend, "than") {
		t.Errorf("a step on: %+v", advice)
	}
	if advice := gameOn(6, sound, battleship.Classic(), ai.Easy); advice.Mastered != "You have mastered searching in a pattern." {
		t.Errorf("the last step: %+v", advice)
	}
}

func TestPraiseIsAFirstOrTheBestShot(t *testing.T) {
	resigned, quicker := tinyGame(1), tinyGame(4)
	resigned.Battleship.Volleys, resigned.Battleship.Resigned = resigned.Battleship.Volleys[:2], true
	quicker.Battleship.Volleys = slices.Delete(quicker.Battleship.Volleys, 2, 4)
	kept := emptyLibrary(t)
	kept.add(resigned)
	for _, c := range []struct {
		game record.Record
		want string
	}{{tinyGame(2), "first win"}, {tinyGame(3), "best shot was C1: well chosen, and it hit"}, {quicker, "quickest win yet in this kind of game: 5 shots"}} {
		if advice := addAndAdvise(t, kept, c.game); !strings.Contains(advice.Praise, c.want) {
			t.Errorf("%q, want %q", advice.Praise, c.want)
		}
	}
}

func TestTheWorstMistakesAreOfDifferentKinds(t *testing.T) {
	shooting := &Shooting{Mistakes: []Mistake{
		{Volley: 1, Kind: ai.NoRoom},
		{Volley: 2, Kind: ai.NoRoom},
		{Volley: 3, Kind: ai.OffRim},
		{Volley: 4, Kind: ai.OffRim},
		{Volley: 5, Kind: ai.NoRoom},
	}}
	var got []int
	for _, mistake := range shooting.Worst(3) {
		got = append(got, mistake.Volley)
	}
	if !slices.Equal(got, []int{1, 3, 2}) {
		t.Error(got)
	}
}

func TestPraiseIsOnlyForAGameThatCanBeJudged(t *testing.T) {
	whole := sound.play(t, battleship.Classic(), ai.Player{Level: ai.Easy}, nil, 1)
	tipped, resigned := *whole.Battleship, *whole.Battleship
	tipped.Tips[engine.One] = 3
	resigned.Volleys, resigned.Resigned = resigned.Volleys[:2], true
	for moves, praised := range map[*record.Battleship]bool{whole.Battleship: true, &tipped: false, &resigned: false} {
		game := record.Record{Header: whole.Header, Battleship: moves}
		advice, err := Advise(t.Context(), library.None, game, engine.One, annsNotes(t, game))
		if err != nil || advice.Line == "" || strings.Contains(advice.Line, "Well played") != praised || (advice.Praise != "") != praised {
			t.Errorf("%+v, %v", advice, err)
		}
	}
}

func TestAPerfectChessboardIsNeverSearchingWithoutAPattern(t *testing.T) {
	chessboard, widened := sound, 0
	chessboard.keepsToChessboard = true
	for seed := range engine.Seed(12) {
		advice, _ := adviceOn(t, library.None, chessboard.play(t, battleship.Classic(), ai.Player{Level: ai.Easy}, nil, seed))
		switch advice.Step {
		case ai.NoPattern:
			t.Errorf("seed %d: %+v", seed, advice)
		case ai.NarrowPattern:
			widened++
		}
	}
	if widened == 0 {
		t.Error("the wider pattern was never taught")
	}
}

func TestPraiseClaimsNoFirstBeyondTheGamesThatItHasRead(t *testing.T) {
	played, _ := tinyGame(2).Battleship.Replay()
	if got := praise(played.Public(), engine.One, &Shooting{}, []history.Part{{}}, false); !strings.Contains(got, "quickest win lately") {
		t.Error(got)
	}
}
