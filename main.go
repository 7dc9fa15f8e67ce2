// Warroom plays Battleship and War in a terminal.
package main

import (
	"os"

	"example.com/warroom/internal/cli"
)

func main() {
	os.Exit(cli.Main(os.Args[1:]))
}
