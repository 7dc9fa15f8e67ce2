package cli

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"

	"github.com/alecthomas/kong"
	"github.com/rivo/uniseg"

	"example.com/warroom/engine"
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

// decodeChoice sets target to the one of choices that is named, in any case.
func decodeChoice[T any](ctx *kong.DecodeContext, target *T, choices []T, name func(T) string) error {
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
	*target = choices[i]
	return nil
}

func decodeWord[T ~string](ctx *kong.DecodeContext, target *T, words ...T) error {
	return decodeChoice(ctx, target, words, func(word T) string { return string(word) })
}

func decodeNumber(ctx *kong.DecodeContext, target *int, least, most int) error {
	allowed := fmt.Sprintf("a whole number from %d to %d", least, most)
	value, err := popValue(ctx, allowed)
	if err != nil {
		return err
	}
	*target, err = strconv.Atoi(value)
	if err != nil || *target < least || *target > most {
		return invalidValue(value, allowed)
	}
	return nil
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
