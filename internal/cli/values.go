package cli

import (
	"fmt"
	"math"
	"math/rand/v2"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"github.com/alecthomas/kong"
	"github.com/rivo/uniseg"

	"example.com/warroom/engine"
	"example.com/warroom/engine/battleship"
	"example.com/warroom/engine/war"
	"example.com/warroom/internal/arena/sim"
	"example.com/warroom/internal/library"
)

// popValue takes a flag's value. Unlike Kong's own decoders it accepts a
// negative number, so that the refusal can say what is allowed instead.
func popValue(ctx *kong.DecodeContext, allowed string) (string, error) {
	next := ctx.Scan.Peek()
	if next.IsEOL() || next.InferredType() == kong.FlagToken {
		return "", fmt.Errorf("needs a value: %s", allowed)
	}
	return ctx.Scan.Pop().String(), nil
}

func invalidValue(value, allowed string) error {
	return fmt.Errorf("%q is not allowed: use %s", value, allowed)
}

// flagMappers returns the decoders of the flags that take one of a few values. Kong
// chooses one by a field's type tag.
func flagMappers() []kong.Option {
	return []kong.Option{
		kong.NamedMapper("size", numberMapper(battleship.MinSide, battleship.Side)),
		kong.NamedMapper("rounds", numberMapper(1, war.MaxRounds)),
		kong.NamedMapper("games", numberMapper(1, 100_000_000)),
		kong.NamedMapper("game-number", numberMapper(1, math.MaxInt32)),
		kong.NamedMapper("face-down", choiceMapper([]int{3, 1}, strconv.Itoa)),
		kong.NamedMapper("touch", wordMapper("yes", "no")),
		kong.NamedMapper("shots", wordMapper("one", "salvo", "streak")),
		kong.NamedMapper("preset", choiceMapper(battleship.Presets(), func(r battleship.Rules) string { return r.Name })),
		kong.NamedMapper("short", wordMapper(war.LastCard, war.Forfeit)),
		kong.NamedMapper("pickup", wordMapper(war.Shuffled, war.InOrder)),
		kong.NamedMapper("first", wordMapper(library.FirstPlayer, library.SecondPlayer, library.Toss)),
		kong.NamedMapper("fleets", wordMapper(sim.Uniform, sim.People, sim.Rim, sim.Hard, sim.Master)),
		kong.NamedMapper("opponent", kong.MapperFunc(decodeOpponent)),
	}
}

// choiceMapper decodes the name of one of some choices, in any case.
func choiceMapper[T any](choices []T, name func(T) string) kong.MapperFunc {
	return func(ctx *kong.DecodeContext, target reflect.Value) error {
		names := make([]string, len(choices))
		for i, choice := range choices {
			names[i] = name(choice)
		}
		allowed := strings.Join(names, "|")
		value, err := popValue(ctx, allowed)
		if err != nil {
			return err
		}
		i := slices.Index(names, strings.ToLower(value))
		if i < 0 {
			return invalidValue(value, allowed)
		}
		target.Set(reflect.ValueOf(choices[i]))
		return nil
	}
}

func wordMapper[T ~string](words ...T) kong.MapperFunc {
	return choiceMapper(words, func(word T) string { return string(word) })
}

func numberMapper(least, most int64) kong.MapperFunc {
	return func(ctx *kong.DecodeContext, target reflect.Value) error {
		allowed := fmt.Sprintf("a whole number from %d to %d", least, most)
		value, err := popValue(ctx, allowed)
		if err != nil {
			return err
		}
		number, err := strconv.ParseInt(value, 10, 64)
		if err != nil || number < least || number > most {
			return invalidValue(value, allowed)
		}
		target.SetInt(number)
		return nil
	}
}

func decodeOpponent(ctx *kong.DecodeContext, target reflect.Value) error {
	if command, isBot := botCommand(ctx.Scan.Peek().String()); isBot {
		ctx.Scan.Pop()
		target.SetString(library.BotPrefix + command)
		return nil
	}
	const bot = library.BotPrefix + "COMMAND"
	return wordMapper(library.Friend, library.Easy, library.Normal, library.Hard, library.Master, bot)(ctx, target)
}

// seedFlag is --seed. Without it, every run is different.
type seedFlag struct {
	seed engine.Seed
	set  bool
}

func (f *seedFlag) Decode(ctx *kong.DecodeContext) error {
	const allowed = "a whole number from 0 to 18446744073709551615"
	value, err := popValue(ctx, allowed)
	if err != nil {
		return err
	}
	seed, err := strconv.ParseUint(value, 10, 64)
	if err != nil {
		return invalidValue(value, allowed)
	}
	*f = seedFlag{engine.Seed(seed), true}
	return nil
}

func (f *seedFlag) orRandom() engine.Seed {
	if f.set {
		return f.seed
	}
	return engine.Seed(rand.Uint64() >> 11) // 53 bits, which a JSON reader's floating point holds exactly
}

// namesFlag is --names.
type namesFlag struct {
	names [2]string
	set   bool
}

func (f *namesFlag) Decode(ctx *kong.DecodeContext) error {
	const allowed = "one or two names, like Ann,Bob"
	value, err := popValue(ctx, allowed)
	if err != nil {
		return err
	}
	names := strings.Split(value, ",")
	if len(names) > len(f.names) {
		return invalidValue(value, allowed)
	}
	*f = namesFlag{set: true}
	for i, name := range names {
		f.names[i], err = checkName(name)
		if err != nil {
			return err
		}
	}
	return nil
}

func (f *namesFlag) or(last [2]string) [2]string {
	if f.set {
		return f.names
	}
	return last
}

// nameFlag is --name.
type nameFlag string

func (f *nameFlag) Decode(ctx *kong.DecodeContext) error {
	value, err := popValue(ctx, "a name")
	if err == nil {
		value, err = checkName(value)
	}
	*f = nameFlag(value)
	return err
}

func checkName(name string) (string, error) {
	name = strings.TrimSpace(engine.PlainText(name))
	if uniseg.StringWidth(name) > engine.NameWidth {
		return "", invalidValue(name, fmt.Sprintf("a name of at most %d columns", engine.NameWidth))
	}
	return name, nil
}
