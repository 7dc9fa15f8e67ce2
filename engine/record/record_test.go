package record

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"runtime"
	"strings"
	"testing"
	"time"

	"golang.org/x/text/encoding/unicode"
	"pgregory.net/rapid"

	"example.com/warroom/engine"
	"example.com/warroom/engine/ai"
	"example.com/warroom/engine/battleship"
	"example.com/warroom/engine/war"
)

func Example() {
	data, _ := os.ReadFile("testdata/v1/battleship.json")
	_, summary, _ := Decode(data)
	winner, _ := summary.Outcome.Winner()
	fmt.Println(summary.Players[winner].Name, "won in", summary.Shots[winner], "shots")

	_, _, err := Decode(data[:len(data)/2])
	fmt.Println(err)
	// Output:
	// Computer won in 49 shots
	// it is cut short
}

func fixture(t testing.TB, name string) string {
	data, err := os.ReadFile(filepath.Join("testdata", "v1", name+".json"))
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

// The fixtures were written by released versions. They must open for ever, so
// never regenerate them: add a folder for a new version instead.
func TestVersion1FixturesOpen(t *testing.T) {
	for name, want := range map[string]string{
		"battleship":            "[{Zoë person} {Computer hard}] [0 0] 2 classic [49 49] [10 17] 0",
		"battleship-unfinished": "[{Ann person} {Bob person}] [0 0] 0 salvo [5 0] [1 0] 0",
		"war":                   "[{Zoë person} {Bob person}] [0 0] 1  [0 0] [0 0] 132",
		"war-unfinished":        "[{Ann person} {Bob person}] [0 0] 0  [0 0] [0 0] 20",
	} {
		_, s, err := Decode([]byte(fixture(t, name)))
		if got := fmt.Sprintf("%v %v %v %s %v %v %v", s.Players, s.Score, s.Outcome, s.Rules.Name, s.Shots, s.Hits, s.Rounds); err != nil || got != want {
			t.Errorf("%s: %q, %v", name, got, err)
		}
	}
}

func drawBattleship(t *rapid.T, seed engine.Seed) (*Battleship, [2]battleship.View) {
	rules, first := rapid.SampledFrom(battleship.Presets()).Draw(t, "rules"), engine.Seat(seed%2)
	game, rng, steps := battleship.New(rules, first), seed.Rand(), rapid.IntRange(0, 220).Draw(t, "steps")
	for _, seat := range engine.Seats() {
		fleet := rules.Scatter(rng, nil)
		err := game.Arrange(seat, fleet[:max(min(steps, len(fleet)), 0)])
		steps -= len(fleet) + 1
		if steps >= 0 {
			err = errors.Join(err, game.Confirm(seat))
		}
		if err != nil {
			t.Fatal(err)
		}
	}
	for ; steps > 0 && game.Public().Firing(); steps-- {
		seat := game.Public().Turn
		if _, err := game.Fire(seat, ai.Player{Level: ai.Easy}.Shots(game.View(seat), rng)...); err != nil {
			t.Fatal(err)
		}
	}
	return OfBattleship(game, first), [2]battleship.View{game.View(engine.One), game.View(engine.Two)}
}

func roundTrip(t *rapid.T, r Record) Record {
	r.Header = Header{
		Played: time.Unix(1_800_000_000, 5).UTC(), Score: engine.Score{2, 1},
		Players: [2]Player{{"Zoë", Person}, {"李", Person}},
	}
	data, err := r.Encode()
	loaded, _, loadErr := Decode(data)
	if err != nil || loadErr != nil || loaded.Header != r.Header {
		t.Fatalf("%v, %v, %+v", err, loadErr, loaded.Header)
	}
	return loaded
}

func TestBattleshipLoadsAsItWasSaved(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		moves, views := drawBattleship(t, engine.Seed(rapid.Uint64().Draw(t, "seed")))
		game, err := roundTrip(t, Record{Battleship: moves}).Battleship.Replay()
		if err != nil || !reflect.DeepEqual(views, [2]battleship.View{game.View(engine.One), game.View(engine.Two)}) {
			t.Fatalf("the game differs: %v", err)
		}
	})
}

func TestWarLoadsAsItWasSaved(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		moves := War{Deck: war.NewDeck(), Rules: war.Rules{
			FaceDown: 3,
			Short:    rapid.SampledFrom([]war.Short{war.LastCard, war.Forfeit}).Draw(t, "short"),
			Pickup:   rapid.SampledFrom([]war.Pickup{war.Shuffled, war.InOrder}).Draw(t, "pickup"),
		}}
		rng := engine.Seed(rapid.Uint64().Draw(t, "seed")).Rand()
		moves.Deck.Shuffle(rng)
		game := war.New(moves.Rules, moves.Deck.Deal())
		for rounds := rapid.IntRange(0, 600).Draw(t, "rounds"); rounds > 0 && !game.Outcome().Over(); rounds-- {
			moves.Pickups = append(moves.Pickups, game.Play(rng).Pickup)
		}
		loaded, err := roundTrip(t, Record{War: &moves}).War.Replay()
		if err != nil {
			t.Fatal(err)
		}
		game.Finish(engine.Seed(1).Rand())
		if loaded.Finish(engine.Seed(1).Rand()); loaded.Story() != game.Story() || loaded.Outcome() != game.Outcome() {
			t.Fatalf("%+v, want %+v", loaded.Story(), game.Story())
		}
	})
}

func TestARecordOpensTheSameAfterMailOrAnEditor(t *testing.T) {
	for _, name := range []string{"battleship", "war"} {
		original := fixture(t, name)
		want, _, _ := Decode([]byte(original))
		var fields map[string]json.RawMessage
		err := json.Unmarshal([]byte(original), &fields)
		sorted, sortErr := json.MarshalIndent(fields, "", "\t")
		wide, wideErr := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(original)
		if err := errors.Join(err, sortErr, wideErr); err != nil {
			t.Fatal(err)
		}
		for change, text := range map[string]string{
			"CRLF": strings.ReplaceAll(original, "\n", "\r\n"), "BOM": "\ufeff" + original,
			"keys sorted": string(sorted), "UTF-16": wide,
		} {
			if got, _, err := Decode([]byte(text)); err != nil || !reflect.DeepEqual(got, want) {
				t.Errorf("%s, %s: %v", name, change, err)
			}
		}
	}
}

func TestRefusalsNameTheCause(t *testing.T) {
	ships, cards := fixture(t, "battleship"), fixture(t, "war")
	edit := func(text, old, replacement string) string { return strings.Replace(text, old, replacement, 1) }
	for want, text := range map[string]string{
		"it is empty":                  " \n",
		"cut short":                    cards[:len(cards)-5],
		"not valid JSON at line 2":     edit(ships, `"version"`, `version`),
		"no format version":            `[1, 2]`,
		"version 3, from a newer":      `{"players": {"a": 1}, "version": 3}`,
		`"score" has the wrong kind`:   edit(ships, `"score": [`, `"score": "x", "y": [`),
		`game called "chess"`:          edit(cards, `"game": "war"`, `"game": "chess"`),
		"it needs 2 players, not 3":    edit(ships, `"players": [`, `"players": [{},`),
		`cannot be of kind "hard"`:     edit(cards, `"person"`, `"hard"`),
		"first is 7":                   edit(ships, `"first": 0`, `"first": 7`),
		"Carrier has size 2000000000":  edit(ships, `"size": 5`, `"size": 2000000000`),
		`ship name "\x1b[2J"`:          edit(ships, `"Carrier"`, `"\u001b[2J"`),
		"fleet 1: it has 6 ships":      edit(ships, `"ships": [`, `"ships": ["A1 vertical",`),
		"fleets are not both placed":   edit(ships, `"confirmed": true`, `"confirmed": false`),
		"shot 3: already fired at A1":  edit(ships, `"shots": [`, `"shots": ["A1", "A1", "A1",`),
		"shot 1: there is no column":   edit(ships, `"shots": [`, `"shots": ["B11",`),
		"face_down is 99":              edit(cards, `"face_down": 3`, `"face_down": 99`),
		"needs 52 cards, not 53":       edit(cards, `"deck": "`, `"deck": "AS `),
		"round 1: the cards picked up": edit(cards, `"pickups": [`, `"pickups": ["AS AS",`),
		"the game is already over":     edit(cards, "\"\n    ]", `", "2S 3S"]`),
		"larger than 8 MiB":            ships + strings.Repeat(" ", MaxSize),
	} {
		if _, _, err := Decode([]byte(text)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%v, want %q", err, want)
		}
	}
}

func TestAnAbsurdFleetIsRefusedInLittleMemory(t *testing.T) {
	data := []byte(strings.Replace(fixture(t, "battleship"), `"fleet": [`, `"fleet": [`+strings.Repeat("{},", 2_000_000), 1))
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	_, _, err := Decode(data)
	runtime.ReadMemStats(&after)
	if used := after.TotalAlloc - before.TotalAlloc; err == nil || used > 1<<20 {
		t.Errorf("%v, after %d bytes", err, used)
	}
}

func TestEscapeSequencesInNamesStayInert(t *testing.T) {
	r, _, err := Decode([]byte(strings.Replace(fixture(t, "war"), `"Zoë"`, `"\u001b]0;x\u0007A\u009bn\u001b[2Jn"`, 1)))
	if err != nil || r.Players[0].Name != "Ann" {
		t.Errorf("%q, %v", r.Players[0].Name, err)
	}
}

func FuzzDecode(f *testing.F) {
	for _, name := range []string{"battleship", "battleship-unfinished", "war", "war-unfinished"} {
		f.Add([]byte(fixture(f, name)))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		r, _, err := Decode(data)
		if err != nil {
			if engine.PlainText(err.Error()) != err.Error() {
				t.Fatalf("unsafe message %q", err)
			}
			return
		}
		first, _ := r.Encode()
		again, _, err := Decode(first)
		if second, _ := again.Encode(); err != nil || !bytes.Equal(first, second) {
			t.Fatalf("does not survive saving: %v\n%s\n%s", err, first, second)
		}
	})
}

func TestTextThatIsNotUTF8IsRefusedAndNeverGuessedAt(t *testing.T) {
	for _, name := range []string{"Zo\xeb", "\xce\xeb\xfc\xe3\xe0", "Zoë\xff"} {
		for _, mark := range []string{"", "\ufeff"} {
			text := mark + strings.Replace(fixture(t, "war"), `"name": "`, `"name": "`+name, 1)
			if _, _, err := Decode([]byte(text)); err == nil || !strings.Contains(err.Error(), "save it as UTF-8") {
				t.Errorf("%q: %v", mark+name, err)
			}
		}
	}
}
