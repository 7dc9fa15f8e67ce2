package cli

import (
	"fmt"
	"strconv"

	"github.com/alecthomas/kong"

	"example.com/warroom/engine/battleship"
	"example.com/warroom/engine/war"
)

// battleshipRuleFlags choose the rules of Battleship.
type battleshipRuleFlags struct {
	Rules presetFlag `default:"classic" placeholder:"NAME" predictor:"rules" help:"classic (the default), salvo, streak, russian or quick."`
	Size  sizeFlag   `placeholder:"N" help:"The sea's side, from 6 to 10."`
	Fleet fleetFlag  `placeholder:"SIZES" help:"The ships' sizes, like 4,3,3,2."`
	Touch touchFlag  `placeholder:"yes|no" help:"Whether ships may touch."`
	Shots shotsFlag  `placeholder:"KIND" help:"one, salvo or streak."`
}

// rules returns the preset with the house rules on top of it.
func (f *battleshipRuleFlags) rules() battleship.Rules {
	rules := f.Rules.rules
	if f.Size != 0 {
		rules.Size = int(f.Size)
	}
	if f.Fleet.ships != nil {
		rules.Fleet = f.Fleet.ships
	}
	if f.Touch != "" {
		rules.MayTouch = f.Touch == touchYes
	}
	if f.Shots != "" {
		rules.Salvo, rules.Streak = f.Shots == salvoShots, f.Shots == streakShots
	}
	return rules.Named()
}

// AfterApply refuses a bad mix while parsing. It is not called Validate because
// a command's own method of that name would hide it.
func (f *battleshipRuleFlags) AfterApply() error {
	if err := f.rules().Validate(); err != nil {
		return fmt.Errorf("%w: use --touch yes, a larger --size or a smaller --fleet", err)
	}
	return nil
}

type (
	sizeFlag  int
	fleetFlag struct{ ships []battleship.Class }
	touchFlag string
	shotsFlag string
)

const (
	touchYes touchFlag = "yes"
	touchNo  touchFlag = "no"

	oneShot     shotsFlag = "one"
	salvoShots  shotsFlag = "salvo"
	streakShots shotsFlag = "streak"
)

func (f *sizeFlag) Decode(ctx *kong.DecodeContext) error {
	return decodeNumber(ctx, (*int)(f), battleship.MinSide, battleship.Side)
}

func (f *fleetFlag) Decode(ctx *kong.DecodeContext) error {
	value, err := popValue(ctx, "the ships' sizes, like 4,3,3,2")
	if err == nil {
		f.ships, err = battleship.ParseFleet(value)
	}
	return err
}

func (f *touchFlag) Decode(ctx *kong.DecodeContext) error {
	return decodeWord(ctx, f, touchYes, touchNo)
}

func (f *shotsFlag) Decode(ctx *kong.DecodeContext) error {
	return decodeWord(ctx, f, oneShot, salvoShots, streakShots)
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
	return war.Rules{
		FaceDown: int(f.FaceDown),
		Short:    war.Short(f.Short),
		Pickup:   war.Pickup(f.Pickup),
		Rounds:   int(f.Rounds),
	}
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
	return decodeNumber(ctx, (*int)(f), 1, war.MaxRounds)
}
