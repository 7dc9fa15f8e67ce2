package words

import (
	"fmt"
	"math"
	"time"

	"example.com/warroom/engine/war"
)

// medianRounds comes from "simulate war --games 5000 --seed 1" with each mix of rules.
var medianRounds = map[war.Rules]int{
	{FaceDown: 3, Short: war.LastCard, Pickup: war.Shuffled}: 212,
	{FaceDown: 3, Short: war.LastCard, Pickup: war.InOrder}:  152,
	{FaceDown: 3, Short: war.Forfeit, Pickup: war.Shuffled}:  178,
	{FaceDown: 3, Short: war.Forfeit, Pickup: war.InOrder}:   140,
	{FaceDown: 1, Short: war.LastCard, Pickup: war.Shuffled}: 360,
	{FaceDown: 1, Short: war.LastCard, Pickup: war.InOrder}:  228,
	{FaceDown: 1, Short: war.Forfeit, Pickup: war.Shuffled}:  336,
	{FaceDown: 1, Short: war.Forfeit, Pickup: war.InOrder}:   224,
}

func usualRounds(rules war.Rules) int {
	limit := rules.Rounds
	rules.Rounds = 0
	if limit > 0 {
		return min(medianRounds[rules], limit)
	}
	return medianRounds[rules]
}

// UsualWarTime returns how long the median game takes to watch at the middle speed.
func UsualWarTime(rules war.Rules) time.Duration {
	const roundsPerWar = 16
	oneWar := 2550*time.Millisecond + time.Duration(rules.FaceDown)*440*time.Millisecond
	return time.Duration(usualRounds(rules)) * (time.Second + oneWar/roundsPerWar)
}

// WarLength names a length of game, with its usual minutes if it is only
// watched. People who turn the cards set their own pace.
func WarLength(rules war.Rules, players int) string {
	name := "whole game"
	if rules.Rounds > 0 {
		name = Count(rules.Rounds, "round")
	}
	if players > 0 {
		return name
	}
	minutes := UsualWarTime(rules).Minutes()
	if minutes < 1 {
		return name + ", <1 min"
	}
	return fmt.Sprintf("%s, %.0f min", name, math.Round(minutes))
}

// WarLengthHint says when a game ends, and how long that usually takes.
func WarLengthHint(rules war.Rules, players int) string {
	switch {
	case players == 0:
		return Length(rules) + " Times are usual for watching."
	case rules.Rounds == 0:
		return fmt.Sprintf("%s Expect about %d rounds.", Length(rules), (usualRounds(rules)+5)/10*10)
	default:
		return Length(rules)
	}
}
