package engine_test

import (
	"fmt"
	"strings"
	"testing"
	"unicode"

	"github.com/rivo/uniseg"
	"pgregory.net/rapid"

	"example.com/warroom/engine"
)

func Example() {
	names := engine.Names("Ann", "ann")
	outcome := engine.WinFor(engine.Two)
	winner, _ := outcome.Winner()
	fmt.Println(names[winner], "wins:", engine.Score{1, 0}.After(outcome))
	// Output: ann 2 wins: [1 1]
}

func TestNames(t *testing.T) {
	for _, c := range []struct{ one, two, wantOne, wantTwo string }{
		{"", " ", "Player 1", "Player 2"},
		{"Player 2", "", "Player 2", "Player 2 2"},
		{"\x1b[31mAnn\x1b]0;title\x07", "B\x00o\u009bb\u202e", "Ann", "Bob"},
		{"Ann\nLee", "\u200d\u0301", "Ann Lee", "Player 2"},
		{"一二三四五六七八九", "Zoë", "一二三四五六七八", "Zoë"},
		{"abcdefghijklmn 2", "abcdefghijklmn 2", "abcdefghijklmn 2", "abcdefghijklmn 3"},
	} {
		if got := engine.Names(c.one, c.two); got != [2]string{c.wantOne, c.wantTwo} {
			t.Errorf("Names(%q, %q) = %q", c.one, c.two, got)
		}
	}
}

func TestAnyNamesComeOutSafeAndDistinct(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		one := rapid.String().Draw(t, "one")
		two := rapid.OneOf(rapid.String(), rapid.Just(one)).Draw(t, "two")
		names := engine.Names(one, two)
		for _, name := range names {
			if name == "" || uniseg.StringWidth(name) > engine.NameWidth || strings.ContainsFunc(name, unicode.IsControl) {
				t.Fatalf("unsafe name %q", name)
			}
		}
		if names[0] == names[1] {
			t.Fatalf("equal names %q", names)
		}
	})
}

func TestADrawLeavesTheScore(t *testing.T) {
	if got := (engine.Score{2, 1}).After(engine.Draw); got != (engine.Score{2, 1}) {
		t.Errorf("score = %v", got)
	}
}

func TestBranchesOfNeighbouringSeedsDiffer(t *testing.T) {
	seen := map[uint64]bool{}
	for seed := range engine.Seed(100) {
		for n := range 100 {
			seen[seed.Branch(n).Rand().Uint64()] = true
		}
	}
	if len(seen) != 100*100 {
		t.Errorf("only %d different streams", len(seen))
	}
}
