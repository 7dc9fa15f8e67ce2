package jsonfile

import (
	"encoding/json"
	"errors"
	"reflect"
	"slices"
	"strings"
	"testing"
)

type lamp struct {
	On bool `json:"on"`
}

type room struct {
	Size  int       `json:"size,omitempty"`
	Names [2]string `json:"names"`
	Lamp  lamp      `json:"lamp"`
}

func TestTextUndoesWhatEditorsDo(t *testing.T) {
	for _, data := range []string{"é!", "\ufeffé!", "\xff\xfe\xe9\x00!\x00", "\xfe\xff\x00\xe9\x00!"} {
		if got, err := Text([]byte(data)); string(got) != "é!" {
			t.Errorf("%q is read as %q, %v", data, got, err)
		}
	}
}

func TestTextGuessesAtNoCodePage(t *testing.T) {
	for _, data := range []string{"\xe9!", "\xc0\xed\xed\xe0", "é\xff", "\ufeffé\xff"} {
		if got, err := Text([]byte(data)); err == nil || !strings.Contains(err.Error(), "save it as UTF-8") {
			t.Errorf("%q is read as %q, %v", data, got, err)
		}
	}
}

func TestKeywordIgnoresCaseAndSpacing(t *testing.T) {
	if got := Keyword(" Last \t CARD "); got != "last card" {
		t.Errorf("got %q", got)
	}
}

func TestSyntaxCauseNamesTheSlipAndItsLine(t *testing.T) {
	for text, want := range map[string]string{
		`{"a": 1`:            "it is cut short",
		"{\n\"a\": 1,\n\n}":  "it has a comma too many at line 2",
		`{"a": [1,]}`:        "it has a comma too many at line 1",
		"{\n\"a\": 1,\nb}":   "it is not valid JSON at line 3",
		"{\n\"a\": }":        "it is not valid JSON at line 2",
		"12\nmonkeys":        "it is not valid JSON at line 2",
		"{}\n}":              "it has a } too many at line 2",
		"{}\n\nBest wishes.": "it has more text after its closing }, at line 3",
	} {
		syntax, _ := errors.AsType[*json.SyntaxError](json.Unmarshal([]byte(text), new(room)))
		if got := SyntaxCause([]byte(text), syntax); got.Error() != want {
			t.Errorf("%q: got %q, want %q", text, got, want)
		}
	}
}

func TestReadKeepsEveryValueThatItCanUse(t *testing.T) {
	small := func(r *room) error {
		if r.Size > 9 {
			return errors.New("too large")
		}
		return nil
	}
	for _, c := range []struct {
		text    string
		want    room
		problem string
	}{
		{`{"SIZE": 2, "names": ["", "Bob"], "lamp": {"on": true}}`, room{2, [2]string{"Ann", "Bob"}, lamp{true}}, ""},
		{`{"size": null, "lamp": ""}`, room{1, [2]string{"Ann"}, lamp{}}, ""},
		{`{"size": 10, "lamp": {"on": true}}`, room{1, [2]string{"Ann"}, lamp{true}}, `"size" is 10, too large`},
		{`{"lamp": {"on": 1}, "size": 2}`, room{2, [2]string{"Ann"}, lamp{}}, `"lamp.on" is 1, not true or false`},
		{`{"lamp": 5}`, room{1, [2]string{"Ann"}, lamp{}}, `"lamp" is not fields within { }`},
		{`{"names": ["A", "B", "C"]}`, room{1, [2]string{"A", "B"}, lamp{}}, `"names" is not a list of 2`},
		{`{"names": "A"}`, room{1, [2]string{"Ann"}, lamp{}}, `"names" is not a list of 2`},
		{`{"door": 1}`, room{1, [2]string{"Ann"}, lamp{}}, `"door" is an unknown field`},
		{`{"size": 2, "Size": 3}`, room{3, [2]string{"Ann"}, lamp{}}, `"size" is given again further down`},
		{`{"size": 2, "lamp": {"on": true,, "names": []`, room{2, [2]string{"Ann"}, lamp{true}}, ""},
	} {
		got := room{Size: 1, Names: [2]string{"Ann"}}
		problems := append(Read([]byte(c.text), &got, small), "")
		if got != c.want || problems[0] != c.problem || len(problems) > 2 {
			t.Errorf("%s: got %+v and %q", c.text, got, problems)
		}
	}
}

func TestChangeLeavesAllElseAsItWasWritten(t *testing.T) {
	for _, c := range []struct {
		text  string
		after room
		want  string
	}{
		{`{ "size": "huge" }`, room{}, `{ "size": "huge" }`},
		{`{"door":[1],"SIZE":7}`, room{Size: 2}, `{"door":[1],"SIZE":2}`},
		{`{"size":7}`, room{Lamp: lamp{true}}, `{"size":7,"lamp":{"on":true}}`},
		{`{"names":[5,"B","C"]}`, room{Names: [2]string{1: "Bob"}}, `{"names":[5,"Bob","C"]}`},
		{`{"names":"A"}`, room{Names: [2]string{1: "Bob"}}, `{"names":["","Bob"]}`},
	} {
		if got := string(Change([]byte(c.text), room{}, c.after)); got != c.want {
			t.Errorf("%s: got %s, want %s", c.text, got, c.want)
		}
	}
}

func TestUnknownNamesTheOutermostUnknownFields(t *testing.T) {
	layout := LayoutOf(reflect.TypeFor[struct {
		Rooms []*room `json:"rooms"`
	}]())
	for text, want := range map[string][]string{
		`{"Rooms": [{"size": 1, "names": ["a\": {", "b"]}]}`:           nil,
		`{"x": {"y": 1}, "rooms": [{"lamp": {"watts": 4}}, {"z": 1}]}`: {"x", "rooms.lamp.watts", "rooms.z"},
	} {
		if got := layout.Unknown([]byte(text)); !slices.Equal(got, want) {
			t.Errorf("%s: got %q, want %q", text, got, want)
		}
	}
}

func FuzzChangeKeepsJSONSound(f *testing.F) {
	f.Add(`{"size": 1, "lamp": {"on": "\\"}}`)
	f.Add(`]:"\`)
	f.Fuzz(func(t *testing.T, text string) {
		LayoutOf(reflect.TypeFor[room]()).Unknown([]byte(text))
		accept, want := func(*room) error { return nil }, room{2, [2]string{"Ann", "Bob"}, lamp{true}}
		Read([]byte(text), new(room), accept)
		if !json.Valid([]byte(text)) {
			return
		}
		var got room
		if Read(Change([]byte(text), room{}, want), &got, accept); got != want {
			t.Errorf("got %+v", got)
		}
	})
}
