package record

import (
	"reflect"
	"regexp"
	"strings"
	"testing"
	"time"
)

func TestARecordOpensTheSameOutOfAChat(t *testing.T) {
	capitals := strings.NewReplacer(`: "battleship"`, `: "Battleship"`, `: "war"`, `: " WAR "`, `"hard"`, `"Hard"`,
		`"person"`, `"PERSON "`, `"shuffled"`, `"Shuffled"`, `"last-card"`, `"Last-Card"`, "vertical", "Vertical")
	for _, name := range []string{"battleship", "war"} {
		original := fixture(t, name)
		want, _, _ := Decode([]byte(original))
		for change, text := range map[string]string{
			"fence":           "```json\n" + original + "```\n",
			"fence and words": "Look at `this`:\r\n~~~\r\n" + original + "~~~\r\nGood game!",
			"open fence":      "```\n" + original,
			"inline code":     "`" + strings.ReplaceAll(original, "\n", "") + "`",
			"quoted reply":    "> > " + strings.ReplaceAll(original, "\n", "\n> > "),
			"doubled spaces":  strings.ReplaceAll(original, " ", "  "),
			"no-break spaces": strings.ReplaceAll(original, " ", "\u00a0"),
			"curly quotes":    regexp.MustCompile(`"([^"]*)"`).ReplaceAllString(original, "“$1”"),
			"capitals":        capitals.Replace(original),
		} {
			if got, _, err := Decode([]byte(text)); err != nil || !reflect.DeepEqual(got, want) {
				t.Errorf("%s, %s: %v", name, change, err)
			}
		}
	}
}

func playedAt(t *testing.T, played string) []byte {
	return []byte(regexp.MustCompile(`"played": ".*"`).ReplaceAllString(fixture(t, "war"), `"played": "`+played+`"`))
}

func TestTimesOpenInNearSpellings(t *testing.T) {
	for _, played := range []string{
		"2026-12-25 10:00:00Z", "2026-12-25T11:00:00+0100", "2026-12-25t10:00:00z", " 2026-12-25  11:00:00 +01:00 ",
		"2026-12-25 05:00:00.000-05", "2026-12-25 10:00 UTC",
	} {
		if r, _, err := Decode(playedAt(t, played)); err != nil || !r.Played.Equal(time.Date(2026, 12, 25, 10, 0, 0, 0, time.UTC)) {
			t.Errorf("%q: %v, %v", played, r.Played, err)
		}
	}
}

func TestTimesThatCannotBeKeptAreRefused(t *testing.T) {
	for played, want := range map[string]string{
		"9999-12-31T23:59:59-12:00": "outside the years",
		"0000-01-01T00:00:00+12:00": "outside the years",
		"2026-12-25 10:00:00":       "with its zone",
		"2026-12-25 10:00:00 CST":   "with its zone",
	} {
		if _, _, err := Decode(playedAt(t, played)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: %v, want %q", played, err, want)
		}
	}
}

func TestAFaultAtTheEndIsToldFromBeingCutShort(t *testing.T) {
	for text, want := range map[string]string{
		"{\n}}":             "it has a } too many at line 2",
		"{\n}\n}\n":         "it has a } too many at line 3",
		"```json\n{}}\n```": "it has a } too many at line 2",
		"{}\n{}":            "it has more text after its closing }, at line 2",
		"{\"a\": 1,\n}":     "it has a comma too many at line 1",
		"{\"a\": 1]":        "it is not valid JSON at line 1",
		"{\"a\": {}\n":      "it is cut short",
		"```\n{\"a\":\n```": "it is cut short",
	} {
		if _, _, err := Decode([]byte(text)); err == nil || err.Error() != want {
			t.Errorf("%q: %v, want %q", text, err, want)
		}
	}
}
