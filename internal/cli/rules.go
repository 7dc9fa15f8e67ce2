package cli

import (
	"fmt"

	"example.com/warroom/engine/battleship"
	"example.com/warroom/engine/war"
)

// battleshipRuleFlags choose the rules of Battleship.
type battleshipRuleFlags struct {
	Rules battleship.Rules   `type:"preset" default:"classic" placeholder:"NAME" predictor:"rules" help:"classic (the default), salvo, streak, russian or quick."`
	Size  int                `type:"size" placeholder:"N" help:"The sea's side, from 6 to 10."`
	Fleet []battleship.Class `type:"fleet" placeholder:"SIZES" help:"The ships' sizes, like 4,3,3,2."`
	Touch string             `type:"touch" placeholder:"yes|no" help:"Whether ships may touch."`
	Shots string             `type:"shots" placeholder:"KIND" help:"one, salvo or streak."`
}

// rules returns the preset with the house rules on top of it.
func (f *battleshipRuleFlags) rules() battleship.Rules {
	rules := f.Rules
	if f.Size != 0 {
		rules.Size = f.Size
	}
	if f.Fleet != nil {
		rules.Fleet = f.Fleet
	}
	if f.Touch != "" {
		rules.MayTouch = f.Touch == "yes"
	}
	if f.Shots != "" {
		rules.Salvo, rules.Streak = f.Shots == "salvo", f.Shots == "streak"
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

// warRuleFlags choose the rules of War.
type warRuleFlags struct {
	FaceDown int        `type:"face-down" default:"3" placeholder:"N" help:"Cards laid face down in a war: 3 (the default) or 1."`
	Short    war.Short  `type:"short" default:"last-card" placeholder:"RULE" help:"When short of cards: last-card (the default) or forfeit."`
	Pickup   war.Pickup `type:"pickup" default:"shuffled" placeholder:"ORDER" help:"Order of won cards: shuffled (the default) or in-order."`
	Rounds   int        `type:"rounds" placeholder:"N" help:"Stop after N rounds; the larger pile wins."`
}

func (f *warRuleFlags) rules() war.Rules {
	return war.Rules{FaceDown: f.FaceDown, Short: f.Short, Pickup: f.Pickup, Rounds: f.Rounds}
}
