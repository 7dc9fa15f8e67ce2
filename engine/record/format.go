package record

import (
	"bytes"
	"reflect"

	"example.com/warroom/engine/battleship"
	"example.com/warroom/engine/war"
	"example.com/warroom/internal/jsonfile"
)

// version is the newest format. Every earlier one must stay readable, and Encode
// writes the oldest that can hold the record.
const version = 2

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
	Rules        rulesFile   `json:"rules"`
	First        int         `json:"first"`
	SharedScreen bool        `json:"shared_screen"`
	Fleets       []fleetFile `json:"fleets"`
	Shots        []string    `json:"shots"`
	Resigned     added       `json:"resigned,omitempty"`
	TipsAllowed  added       `json:"tips_allowed,omitempty"`
	Tips         added       `json:"tips,omitempty"`
	Daily        added       `json:"daily,omitempty"`
	Practice     added       `json:"practice,omitempty"`
	Forfeit      added       `json:"forfeit,omitempty"`
	Learned      added       `json:"learned,omitempty"`
	Marked       added       `json:"marked,omitempty"`
	Tipped       added       `json:"tipped,omitempty"`
}

type rulesFile struct {
	Name     string             `json:"name"`
	Fleet    []battleship.Class `json:"fleet"`
	MayTouch bool               `json:"may_touch"`
	Salvo    bool               `json:"salvo"`
	Streak   bool               `json:"streak"`
	Size     added              `json:"size,omitempty"`
}

type fleetFile struct {
	Ships     []string `json:"ships"`
	Confirmed bool     `json:"confirmed"`
}

type warFile struct {
	Rules   war.Rules `json:"rules"`
	Deck    string    `json:"deck"`
	Pickups []string  `json:"pickups"`
	Hands   added     `json:"hands,omitempty"`
	Paused  added     `json:"paused,omitempty"`
	Pending added     `json:"pending,omitempty"`
}

var layout = jsonfile.LayoutOf(reflect.TypeFor[file]())

// UnknownFields names the fields that Decode ignores in a record that it accepts.
// Encoding the record again would drop them.
func UnknownFields(data []byte) []string {
	data, _ = jsonfile.Text(data)
	if !bytes.HasPrefix(data, []byte("{")) || !bytes.Contains(data, []byte(`"`)) {
		data = stripChatFormatting(data)
	}
	return layout.Unknown(data)
}
