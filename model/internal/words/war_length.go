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

// UsualWarTime returns how long the median game takes to watch at the middle speed.
func UsualWarTime(rules war.Rules) time.Duration {
	const roundsPerWar = 16
	limit := rules.Rounds
	rules.Rounds = 0
	rounds := medianRounds[rules]
	if limit > 0 {
		rounds = min(rounds, limit)
	}
	oneWar := 2550*time.Millisecond + time.Duration(rules.FaceDown)*440*time.Millisecond
	return time.Duration(rounds) * (time.Second + oneWar/roundsPerWar)
}

// WarLength names a length of game, with its usual minutes.
func WarLength(rules war.Rules) string {
	name := "whole game"
	if rules.Rounds == 1 {
		name = "1 round"
	} else if rules.Rounds > 1 {
		name = fmt.Sprintf("%d rounds", rules.Rounds)
	}
	minutes := UsualWarTime(rules).Minutes()
	if minutes < 1 {
		return name + ", <1 min"
	}
	return fmt.Sprintf("%s, %.0f min", name, math.Round(minutes))
}
