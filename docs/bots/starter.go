// Starter is a Battleship bot for warroom. It fires at random, and then around each hit.
package main

import (
	"bufio"
	"fmt"
	"math/rand/v2"
	"os"
	"slices"
	"strconv"
	"strings"
)

func name(row, col int) string { return fmt.Sprintf("%c%d", 'A'+row, col+1) }

func main() {
	var targets []string // the squares left to fire at, best first
	for lines := bufio.NewScanner(os.Stdin); lines.Scan(); {
		switch words := strings.Fields(lines.Text()); words[0] {
		case "game":
			side, _ := strconv.Atoi(words[1])
			targets = nil
			// Try this: search only the black squares of a chessboard first.
			for _, n := range rand.New(rand.NewPCG(1, 1)).Perm(side * side) {
				targets = append(targets, name(n/side, n%side))
			}
		case "place":
			fmt.Println("random") // Try this: hide the fleet yourself.
		case "fire":
			count, _ := strconv.Atoi(words[1])
			fmt.Println(strings.Join(targets[:count], " "))
		case "result", "water":
			targets = slices.DeleteFunc(targets, func(square string) bool { return slices.Contains(words, square) })
			if words[0] == "result" && words[2] == "hit" {
				// Try this: follow a line of hits, and stop once the ship is sunk.
				number, _ := strconv.Atoi(words[1][1:])
				row, col := int(words[1][0]-'A'), number-1
				for _, next := range []string{name(row-1, col), name(row+1, col), name(row, col-1), name(row, col+1)} {
					if i := slices.Index(targets, next); i >= 0 {
						targets = slices.Insert(slices.Delete(targets, i, i+1), 0, next)
					}
				}
			}
		case "opponent", "fleet":
			// Try this: words[1:] is their name before a game, and where their ships were after
			// it, like A1h. Count those squares under that name, and fire there first next time.
		}
	}
}
