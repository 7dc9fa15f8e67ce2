package apptest

import (
	"regexp"
	"strconv"

	"example.com/warroom/engine/record"
	"example.com/warroom/engine/war"
	"example.com/warroom/model/screen"
)

// WarByHand leads to a War in which one or two people turn the cards.
func WarByHand(players int) screen.Destination {
	return screen.NewWar{Setup: screen.WarSetup{Names: AnnAndBob, Players: players}}
}

func warOf(rules war.Rules) screen.Destination {
	return screen.NewWar{Setup: screen.WarSetup{Names: AnnAndBob, Rules: rules}}
}

// StandardWar leads to a War that plays itself.
var StandardWar = warOf(war.Standard())

// SavedWar returns the War that was saved last.
func (p *Player) SavedWar() *record.War {
	saved, _ := p.Library.Read(p.Library.Order[0])
	return saved.War
}

var roundNumber = regexp.MustCompile(`round (\d+)`)

// Rounds returns the number of the round on the screen.
func (p *Player) Rounds() int {
	n, _ := strconv.Atoi(roundNumber.FindStringSubmatch(p.Screen())[1])
	return n
}
