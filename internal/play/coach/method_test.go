package coach

import (
	"flag"
	"regexp"
	"slices"
	"strings"
	"testing"

	"example.com/warroom/engine"
	"example.com/warroom/engine/ai"
	"example.com/warroom/engine/battleship"
	"example.com/warroom/engine/record"
	"example.com/warroom/internal/library"
)

var (
	fullMeasure = flag.Int("full-measure", 0, "the number of games for each pupil, in place of a quick check")
	firstSeed   = flag.Int("first-seed", 3, "the seed of each pupil's first game")
)

func notesOf(t testing.TB, saved record.Record) (battleship.Public, Notes) {
	t.Helper()
	game, err := saved.Battleship.Replay()
	if err != nil {
		t.Fatal(err)
	}
	review, err := Review(t.Context(), game.Public(), saved.Players)
	if err != nil {
		t.Fatal(err)
	}
	return game.Public(), NotesOn(game.Public(), review, [2]bool{})
}

// annsNotes returns Ann's part of notesOf, without the cost of reviewing her opponent's shots.
func annsNotes(t testing.TB, saved record.Record) Notes {
	t.Helper()
	game, err := Finished(saved)
	if err != nil {
		t.Fatal(err)
	}
	hers := game
	hers.Volleys = nil
	var places []int // of her volleys in the whole game
	for v, volley := range game.Volleys {
		if volley.Seat == engine.One {
			hers.Volleys, places = append(hers.Volleys, volley), append(places, v)
		}
	}
	review, err := Review(t.Context(), hers, saved.Players)
	if err != nil {
		t.Fatal(err)
	}
	shooting := NotesOn(hers, review, [2]bool{})[engine.One]
	for _, mistakes := range [][]Mistake{shooting.Mistakes, shooting.Lapses} {
		for i := range mistakes {
			mistakes[i].Volley = places[mistakes[i].Volley]
		}
	}
	return Notes{shooting}
}

// adviceOn returns the advice to Ann on a game that it leaves out of the library.
func adviceOn(t testing.TB, kept library.Library, saved record.Record) (Advice, *Shooting) {
	t.Helper()
	notes := annsNotes(t, saved)
	return checkedAdvice(t, kept, saved, notes), notes[engine.One]
}

// addAndAdvise adds a game to the library and returns the advice to Ann. Its notes stay in the cache for later games.
func addAndAdvise(t *testing.T, kept *countingCache, saved record.Record) Advice {
	t.Helper()
	notes, err := SavedNotes(t.Context(), kept, kept.add(saved))
	if err != nil {
		t.Fatal(err)
	}
	return checkedAdvice(t, kept, saved, notes)
}

// checkedAdvice returns the advice to Ann, having checked what holds of all advice.
func checkedAdvice(t testing.TB, kept library.Library, saved record.Record, notes Notes) Advice {
	t.Helper()
	a, err := Advise(t.Context(), kept, saved, engine.One, notes)
	if err != nil || a.Praise == "" || (a.Step == "") != (a.Example == nil) || (a.Step == "") != (a.Cost == 0) {
		t.Fatalf("%+v, %v", a, err)
	}
	sentences := []string{a.Headline(""), a.Price, a.Trend, a.Mastered, a.Praise}
	if a.Example != nil {
		sentences = append(sentences, a.Example.Caption)
	}
	for _, sentence := range sentences {
		if len(sentence) > 76 {
			t.Errorf("too wide: %q", sentence)
		}
	}
	return a
}

// lessons holds each step's phrase, and the pupil's skill that it teaches.
var lessons = []struct {
	phrase *regexp.Regexp
	skill  func(*pupil) *bool
}{
	{regexp.MustCompile("wounded"), func(p *pupil) *bool { return &p.finishes }},
	{regexp.MustCompile("line"), func(p *pupil) *bool { return &p.followsLines }},
	{regexp.MustCompile("fit|touch"), func(p *pupil) *bool { return &p.checksFit }},
	{regexp.MustCompile("every (other|third) square"), func(p *pupil) *bool { return &p.usesPattern }},
	{regexp.MustCompile("open water"), func(p *pupil) *bool { return &p.seeksWater }},
	{regexp.MustCompile("rim"), func(p *pupil) *bool { return &p.triesRim }},
	{regexp.MustCompile("Well played"), func(*pupil) *bool { return new(bool) }},
}

func TestEachPupilIsToldItsOwnFlaw(t *testing.T) {
	games := max(*fullMeasure, 1)
	for _, level := range []ai.Level{ai.Easy, ai.Master} {
		for i, lesson := range lessons {
			t.Run(string(level)+"/"+lesson.phrase.String(), func(t *testing.T) {
				t.Parallel()
				p, want := sound, lesson.phrase
				*lesson.skill(&p) = false
				if !p.triesRim && level == ai.Easy { // it has no liking for the rim, so this is no flaw
					want = lessons[i+1].phrase
				}
				told, cost, steps := 0, 0, map[Step]int{}
				for game := range games {
					saved := p.play(t, battleship.Classic(), ai.Player{Level: level}, nil, engine.Seed(*firstSeed+game))
					advice, _ := adviceOn(t, library.None, saved)
					steps[advice.Step]++
					if want.MatchString(advice.Line) {
						told, cost = told+1, cost+advice.Cost
					}
				}
				if 5*told < 4*games {
					t.Errorf("told in only %d of %d games: %v", told, games, steps)
				}
				if *fullMeasure > 0 {
					t.Logf("told in %d of %d; said to cost %.1f shots, and costs %.1f", told, games,
						float64(cost)/float64(told), p.shotsNeeded(t, level, 300)-sound.shotsNeeded(t, level, 300))
				}
			})
		}
	}
}

func TestAPupilWhoTakesEachAdviceEndsUnder48Shots(t *testing.T) {
	var curve [8]float64
	pupils, fleets := max(*fullMeasure, 1), 40
	if *fullMeasure > 0 {
		fleets = 300
	}
	needed := map[pupil]float64{}
	for n := range pupils {
		var p pupil
		for game := range curve {
			if *fullMeasure > 0 || game == len(curve)-1 {
				if needed[p] == 0 {
					needed[p] = p.shotsNeeded(t, ai.Easy, fleets)
				}
				curve[game] += needed[p] / float64(pupils)
			}
			if game == len(curve)-1 || p.usesPattern && p.seeksWater && p.checksFit && p.followsLines && p.finishes {
				continue
			}
			seed := engine.Seed(*firstSeed + n*len(curve) + game)
			advice, _ := adviceOn(t, library.None, p.play(t, battleship.Classic(), ai.Player{Level: ai.Easy}, nil, seed))
			for _, lesson := range lessons {
				if lesson.phrase.MatchString(advice.Line) {
					*lesson.skill(&p) = true
				}
			}
		}
	}
	t.Logf("shots before each game: %.1f", curve)
	if last := curve[len(curve)-1]; last >= 48 {
		t.Errorf("it ends at %.1f shots", last)
	}
}

// untrue counts on paper, and reports whether a lapse's reason is false or unknown.
func untrue(m Mistake, at *Example, rules battleship.Rules, volley []battleship.Square) bool {
	sea, shot := paper{at.Sea, rules}, at.Square
	var named []battleship.Square
	for _, name := range regexp.MustCompile(`[A-J]\d+`).FindAllString(m.Answer, -1) {
		square, _ := battleship.ParseSquare(name)
		named = append(named, square)
	}
	last := named[len(named)-1]
	ways, wounded := sea.ways(shot)
	_, woundedThere := sea.ways(last)
	shortest, longest := sea.sizes()
	waysIfTouching, _ := paper{at.Sea, battleship.Rules{Fleet: rules.Fleet, Size: rules.Size, MayTouch: true}}.ways(shot)
	apart := func(a, b battleship.Square) (rows, cols int) {
		return max(a.Row()-b.Row(), b.Row()-a.Row()), max(a.Col()-b.Col(), b.Col()-a.Col())
	}
	water := func(s battleship.Square, reach int) (n int) {
		for _, way := range directions {
			n += min(reach, sea.run(s, way, battleship.Unknown))
		}
		return n
	}
	noneAfter := func(hits int) bool {
		return !slices.ContainsFunc(volley, func(s battleship.Square) bool { return sea.hitsBeside(s) >= hits })
	}
	searching := ways > 0 && wounded == 0 && sea.hitsBeside(shot) == 0
	switch says := func(text string) bool { return strings.Contains(m.Answer, text) }; {
	case says("wounded"):
		rows, cols := apart(named[0], last)
		return !noneAfter(1) || sea.Marks[named[0]] != battleship.Hit || rows+cols != 1 || woundedThere == 0
	case says("line"):
		return !noneAfter(2) || sea.hitsBeside(last) < 2 || woundedThere == 0
	case says("touch"):
		return rules.MayTouch || ways > 0 || waysIfTouching == 0
	case says("fit"):
		return waysIfTouching > 0 || says("only") && !says(sea.Afloat(rules)[0].Name) || says("only") && len(sea.Afloat(rules)) > 1
	case says("skip"):
		rows, cols := apart(shot, last)
		return !searching || sea.Marks[last] != battleship.Miss || rows*cols != 0 || rows+cols >= shortest ||
			says("beside") != (rows+cols == 1) || slices.Contains(m.About, shot) || len(m.About) == 0
	case says("more open water"):
		return !searching || water(named[0], longest-1) <= water(shot, longest-1) || water(named[0], 9) < water(shot, 9)
	case says("rim"):
		return !searching || sea.onRim(shot) || !sea.onRim(last) || sea.Marks[last] != battleship.Unknown
	}
	return true
}

func TestEveryReasonIsTrueOnPaper(t *testing.T) {
	for _, rules := range battleship.Presets() {
		t.Run(rules.Name, func(t *testing.T) {
			t.Parallel()
			kinds := map[string]int{}
			for n := range max(*fullMeasure, 2) {
				p := []pupil{{usesPattern: true}, {finishes: true, checksFit: true}, {}}[n%3]
				level := ai.Player{Level: []ai.Level{ai.Easy, ai.Hard}[n%2]}
				game, notes := notesOf(t, p.play(t, rules, level, nil, engine.Seed(*firstSeed+n)))
				for _, m := range slices.Concat(notes[0].Lapses, notes[1].Lapses) {
					kinds[m.Kind]++
					volley := game.Volleys[m.Volley]
					sank := volley.Shots[m.Shot].Result == battleship.Sunk
					if untrue(m, exampleAt(game, m.Volley, m.Shot), rules, volley.Squares()) || sank {
						t.Errorf("game %d, at %v: %+v", n, volley.Squares(), m)
					}
				}
			}
			if t.Log(kinds); len(kinds) < 3 {
				t.Error("too few kinds were checked")
			}
		})
	}
}

func BenchmarkAdvise(b *testing.B) {
	for _, rules := range battleship.Presets() {
		b.Run(rules.Name, func(b *testing.B) {
			saved := pupil{finishes: true}.play(b, rules, ai.Player{Level: ai.Easy}, nil, 1)
			for b.Loop() {
				_, notes := notesOf(b, saved)
				checkedAdvice(b, library.None, saved, notes)
			}
		})
	}
}

func TestAShotOnTheChessboardIsNotBlamedForAStrayMissBesideIt(t *testing.T) {
	presets := battleship.Presets()
	rules := presets[slices.IndexFunc(presets, func(r battleship.Rules) bool { return r.Streak })]
	game, notes := notesOf(t, pupil{finishes: true, checksFit: true}.play(t, rules, ai.Player{Level: ai.Easy}, nil, 7022))
	for _, m := range slices.Concat(notes[0].Lapses, notes[1].Lapses) {
		if volley := game.Volleys[m.Volley].Squares(); untrue(m, exampleAt(game, m.Volley, m.Shot), rules, volley) {
			t.Errorf("at %v: %+v", volley, m)
		}
	}
}

func TestAProgramIsCoachedOnlyAgainstAnother(t *testing.T) {
	person, program := record.Player{Kind: record.Person}, record.Player{Kind: "hard"}
	for players, want := range map[[2]record.Player]bool{
		{person, person}: true, {person, program}: true, {program, program}: true, {program, person}: false,
	} {
		if Coached(players, engine.One) != want {
			t.Errorf("%v: want %v", players, want)
		}
	}
}
