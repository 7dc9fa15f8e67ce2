package cli

import (
	"strconv"

	"github.com/alecthomas/kong"

	"example.com/warroom/engine/battleship"
	"example.com/warroom/engine/war"
)

// battleshipRuleFlags choose the rules of Battleship.
type battleshipRuleFlags struct {
	Rules presetFlag `default:"classic" placeholder:"NAME" help:"classic (the default), salvo, streak or russian."`
}

type presetFlag struct{ rules battleship.Rules }

func (f *presetFlag) Decode(ctx *kong.DecodeContext) error {
	return decodeChoice(ctx, &f.rules, battleship.Presets(), func(r battleship.Rules) string { return r.Name })
}

// warRuleFlags choose the rules of War.
type warRuleFlags struct {
	FaceDown faceDownFlag `default:"3" placeholder:"N" help:"Cards laid face down in a war: 3 (the default) or 1."`
	Short    shortFlag    `default:"last-card" placeholder:"RULE" help:"When short of cards: last-card (the default) or forfeit."`
	Pickup   pickupFlag   `default:"shuffled" placeholder:"ORDER" help:"Order of won cards: shuffled (the default) or in-order."`
	Rounds   roundsFlag   `placeholder:"N" help:"Stop after N rounds; the larger pile wins."`
}

func (f *warRuleFlags) rules() war.Rules {
	return war.Rules{FaceDown: int(f.FaceDown), Short: war.Short(f.Short), Pickup: war.Pickup(f.Pickup), Rounds: int(f.Rounds)}
}

type (
	faceDownFlag int
	shortFlag    war.Short
	pickupFlag   war.Pickup
	roundsFlag   int
)

func (f *faceDownFlag) Decode(ctx *kong.DecodeContext) error {
	return decodeChoice(ctx, (*int)(f), []int{3, 1}, strconv.Itoa)
}

func (f *shortFlag) Decode(ctx *kong.DecodeContext) error {
	return decodeWord(ctx, (*war.Short)(f), war.LastCard, war.Forfeit)
}

func (f *pickupFlag) Decode(ctx *kong.DecodeContext) error {
	return decodeWord(ctx, (*war.Pickup)(f), war.Shuffled, war.InOrder)
}

func (f *roundsFlag) Decode(ctx *kong.DecodeContext) error {
	return decodeCount(ctx, (*int)(f), war.MaxRounds)
}
