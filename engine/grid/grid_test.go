package grid

import (
	"fmt"
	"slices"
	"testing"

	"pgregory.net/rapid"
)

func Example() {
	topRow := Where(func(row, _ int) bool { return row == 0 })
	fmt.Println(topRow.CountSpots(5), topRow.Without(4).CountSpots(5))
	// Output: 6 1
}

func TestBitTricksAgreeWithCounting(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		holes := rapid.SliceOf(rapid.IntRange(0, Cells-1)).Draw(t, "holes")
		set := Where(func(row, col int) bool { return !slices.Contains(holes, row*Side+col) })
		for n, square := range slices.Collect(set.All()) {
			if set.Nth(n) != square {
				t.Fatalf("Nth(%d) = %d, want %d", n, set.Nth(n), square)
			}
		}
		for length := 1; length <= MaxLength; length++ {
			want := 0
			for i, spot := range Spots(length) {
				if Find(length, spot.Head, spot.Vertical).Index != i {
					t.Fatalf("cannot find %+v", spot)
				}
				if spot.Hull.Minus(set).Empty() {
					want++
				}
			}
			if got := set.CountSpots(length); got != want {
				t.Fatalf("Room(%d) = %d, want %d", length, got, want)
			}
		}
		beside := func(row, col int) bool {
			return slices.ContainsFunc(holes, func(hole int) bool {
				down, across := hole/Side-row, hole%Side-col
				return down*down+across*across == 1
			})
		}
		if everywhere.Minus(set).Neighbours() != Where(beside) {
			t.Fatal("wrong neighbours")
		}
	})
}
