package record

import (
	"example.com/warroom/engine/battleship"
	"example.com/warroom/engine/war"
)

// version is the format that Encode writes. Every earlier one must stay readable.
const version = 1

// Pickups go several to a line, so that a long game is shorter to read and to parse.
const (
	pickupsPerLine = 8
	noPickup       = "-" // the game ended with the cards on the table
)

// file is the JSON form of a record. Pairs are slices because decoding would
// silently pad or cut an array.
type file struct {
	Version    int             `json:"version"`
	Game       Game            `json:"game"`
	Played     string          `json:"played"`
	Players    []Player        `json:"players"`
	Score      []int           `json:"score"`
	Battleship *battleshipFile `json:"battleship,omitempty"`
	War        *warFile        `json:"war,omitempty"`
}

type battleshipFile struct {
	Rules        battleship.Rules `json:"rules"`
	First        int              `json:"first"`
	SharedScreen bool             `json:"shared_screen"`
	Fleets       []fleetFile      `json:"fleets"`
	Shots        []string         `json:"shots"`
}

type fleetFile struct {
	Ships     []string `json:"ships"`
	Confirmed bool     `json:"confirmed"`
}

type warFile struct {
	Rules   war.Rules `json:"rules"`
	Deck    string    `json:"deck"`
	Pickups []string  `json:"pickups"`
}
