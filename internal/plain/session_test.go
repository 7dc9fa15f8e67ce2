package plain

import (
	"context"
	"errors"
	"io"
	"regexp"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"example.com/warroom/engine"
	"example.com/warroom/engine/record"
	"example.com/warroom/engine/war"
	"example.com/warroom/internal/library/store"
	"example.com/warroom/internal/play/match"
)

// sharedCache is a store with one cache for all tests, so that they judge a game or a fleet once.
// A key holds all that its result depends on.
type sharedCache struct{ *store.Store }

var cachedResults sync.Map

func (sharedCache) KeepCached(key string, data []byte) { cachedResults.Store(key, data) }

func (sharedCache) Cached(key string) []byte {
	result, _ := cachedResults.Load(key)
	data, _ := result.([]byte)
	return data
}

// newOpener returns an opener with an empty library, and a fixed seed and date.
func newOpener(t *testing.T) match.Opener {
	t.Helper()
	kept := store.Open(t.TempDir())
	t.Cleanup(func() { _ = kept.Close() })
	return match.Opener{
		Context: t.Context(),
		Library: sharedCache{kept},
		Now:     func() time.Time { return time.Date(2000, 1, 2, 12, 0, 0, 0, time.Local) },
		Seeds:   func(round int) engine.Seed { return engine.Seed(3).Branch(1 + round) },
		Run:     func(job func()) { go job() },
	}
}

var promptLine = regexp.MustCompile(`^(Ann|Bob|Computer), `)

// converse plays a game on some typed lines. It returns all that was said, with
// each typed line after the prompt that it answered.
func converse(t *testing.T, opener match.Opener, play func(*Session) error, typed ...string) string {
	t.Helper()
	var input, said strings.Builder
	for _, line := range typed {
		input.WriteString(line + "\n")
	}
	session := New(opener, strings.NewReader(input.String()), func(text string) error {
		said.WriteString(text)
		if promptLine.MatchString(text) && len(typed) > 0 {
			said.WriteString(strings.TrimSpace("> "+typed[0]) + "\n")
			typed = typed[1:]
		}
		return nil
	})
	if err := play(session); err != nil {
		t.Fatalf("%v, after:\n%s", err, &said)
	}
	return said.String()
}

func expectInOrder(t *testing.T, said string, want ...string) {
	t.Helper()
	rest := said
	for _, text := range want {
		var found bool
		if _, rest, found = strings.Cut(rest, text); !found {
			t.Fatalf("no %q in its place in:\n%s", text, said)
		}
	}
}

func onlySaved(t *testing.T, opener match.Opener) record.Summary {
	t.Helper()
	games, damaged := opener.Library.List()
	if len(games) != 1 || len(damaged) > 0 {
		t.Fatal(games, damaged)
	}
	return games[0].Summary
}

func TestLinesAreTidiedBeforeTheyAreObeyed(t *testing.T) {
	input := "\ufeffA1  H\r\n\tＢ７ \n\x1b[2Jk1\n" + strings.Repeat("x", 9999) + "\nlast"
	var got []string
	session := New(newOpener(t), strings.NewReader(input), func(text string) error {
		got = append(got, text)
		return nil
	})
	for line, ok := session.ask(""); ok; line, ok = session.ask("") {
		got = append(got, line)
	}
	want := []string{"a1 h", "b7", engine.PlainText("\x1b[2jk1"), "That line is longer than 256 bytes, so it was not read.\n", "last"}
	if !slices.Equal(got, want) || strings.Contains(got[2], "\x1b") {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestEachWordForLeavingLeaves(t *testing.T) {
	for _, word := range []string{"quit", "Q", "exit"} {
		said := converse(t, newOpener(t), warFor(1), word, "")
		if !strings.HasSuffix(said, "> "+word+"\nThe game is saved. To go on, type continue on the menu.\n") {
			t.Error(said)
		}
	}
}

func TestAnInterruptEndsTheWaitForALine(t *testing.T) {
	opener := newOpener(t)
	ctx, interrupt := context.WithCancel(t.Context())
	defer interrupt()
	opener.Context = ctx
	silence, keyboard := io.Pipe()
	t.Cleanup(func() { _ = keyboard.Close() })
	var last string
	err := warFor(1)(New(opener, silence, func(text string) error {
		if last = text; promptLine.MatchString(text) {
			interrupt()
		}
		return nil
	}))
	if err != nil || !strings.HasPrefix(last, "The game is saved.") {
		t.Errorf("%v, after %q", err, last)
	}
}

func TestAFailureToPrintEndsTheGame(t *testing.T) {
	for people := range 2 {
		opener, closed, tries := newOpener(t), errors.New("closed"), 0
		session := New(opener, strings.NewReader("\n\n\n"), func(string) error {
			tries++
			return closed
		})
		err := session.War([2]string{"Ann", "Bob"}, war.Standard(), people)
		if game := onlySaved(t, opener); !errors.Is(err, closed) || tries != 1 || game.Rounds != 0 {
			t.Errorf("%d people: %v after %d tries, with %+v", people, err, tries, game)
		}
	}
}

func TestTroubleWithSavingIsToldOnce(t *testing.T) {
	opener := newOpener(t)
	opener.Library = failingLibrary{opener.Library.(sharedCache).Store}
	said := converse(t, opener, warFor(1), "", "", "quit")
	if strings.Count(said, "The game is not being saved. The disk is full.") != 1 || strings.Contains(said, "is saved") {
		t.Error(said)
	}
}

// failingLibrary always reports a full disk.
type failingLibrary struct{ *store.Store }

func (failingLibrary) Trouble() (<-chan struct{}, error) { return nil, errors.New("the disk is full") }

func TestALineIsNotObeyedAgainWhenThePlayerIsCutOff(t *testing.T) {
	var obeyed []string
	session := New(newOpener(t), strings.NewReader("decline\n"), func(string) error {
		if obeyed != nil {
			return io.ErrClosedPipe
		}
		return nil
	})
	_ = session.commandLoop("Lobby.", nil, func(line string) (bool, error) {
		obeyed = append(obeyed, line)
		return true, nil
	})
	if strings.Join(obeyed, "") != "decline" {
		t.Errorf("it obeyed %q", obeyed)
	}
}
