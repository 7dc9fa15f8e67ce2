package cli

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"math/rand/v2"
	"os"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/alecthomas/kong"
	"github.com/rivo/uniseg"

	"example.com/warroom/engine"
	"example.com/warroom/engine/ai"
	"example.com/warroom/engine/battleship"
	"example.com/warroom/engine/war"
	"example.com/warroom/internal/arena"
	"example.com/warroom/internal/arena/sim"
	"example.com/warroom/internal/daily"
	"example.com/warroom/internal/library"
)

// errNotAllowed is a parser's refusal of a value, for mapper to word.
var errNotAllowed = errors.New("not allowed")

// mapper returns the decoder that gives a flag's value to parse. Unlike Kong's own it
// accepts a negative number, so that the refusal can say what is allowed instead.
func mapper[T any](allowed string, parse func(value string) (T, error)) kong.MapperFunc {
	return func(ctx *kong.DecodeContext, target reflect.Value) error {
		if next := ctx.Scan.Peek(); next.IsEOL() || next.InferredType() == kong.FlagToken {
			return fmt.Errorf("needs a value: %s", allowed)
		}
		value := ctx.Scan.Pop().String()
		parsed, err := parse(value)
		if errors.Is(err, errNotAllowed) {
			return invalidValue(value, allowed)
		}
		target.Set(reflect.ValueOf(parsed).Convert(target.Type()))
		return err
	}
}

func invalidValue(value, allowed string) error {
	return fmt.Errorf("%q is not allowed: use %s", value, allowed)
}

// flagMappers returns the decoders of the flags. Kong chooses one by a field's type tag, or else by its type.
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
		kong.NamedMapper("name", mapper("a name", checkName)),
		kong.NamedMapper("fleet", mapper("the ships' sizes, like 4,3,3,2", battleship.ParseFleet)),
		kong.NamedMapper("move-time", mapper("a time from 1ms to 1h, like 500ms or 2s", parseMoveTime)),
		typeMapper("YYYY-MM-DD", daily.ParseDate),
		typeMapper("a whole number from 0 to 18446744073709551615", parseSeed),
		typeMapper("one or two names, like Ann,Bob", parseNames),
		typeMapper(allowedPlayers, parsePlayer),
	}
}

func typeMapper[T any](allowed string, parse func(value string) (T, error)) kong.Option {
	return kong.TypeMapper(reflect.TypeFor[T](), mapper(allowed, parse))
}

// choiceMapper decodes the name of one of some choices, in any case.
func choiceMapper[T any](choices []T, name func(T) string) kong.MapperFunc {
	names := make([]string, len(choices))
	for i, choice := range choices {
		names[i] = name(choice)
	}
	return mapper(strings.Join(names, "|"), func(value string) (none T, _ error) {
		if i := slices.Index(names, strings.ToLower(value)); i >= 0 {
			return choices[i], nil
		}
		return none, errNotAllowed
	})
}

func wordMapper[T ~string](words ...T) kong.MapperFunc {
	return choiceMapper(words, func(word T) string { return string(word) })
}

func numberMapper(least, most int64) kong.MapperFunc {
	return mapper(fmt.Sprintf("a whole number from %d to %d", least, most), func(value string) (int64, error) {
		number, err := strconv.ParseInt(value, 10, 64)
		if err != nil || number < least || number > most {
			return 0, errNotAllowed
		}
		return number, nil
	})
}

func parseMoveTime(value string) (time.Duration, error) {
	limit, err := time.ParseDuration(strings.ToLower(value))
	if err != nil || limit < time.Millisecond || limit > time.Hour {
		return 0, errNotAllowed
	}
	return limit, nil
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

func parseSeed(value string) (seedFlag, error) {
	seed, err := strconv.ParseUint(value, 10, 64)
	if err != nil {
		return seedFlag{}, errNotAllowed
	}
	return seedFlag{engine.Seed(seed), true}, nil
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

func parseNames(value string) (namesFlag, error) {
	first, second, _ := strings.Cut(value, ",")
	if strings.Contains(second, ",") {
		return namesFlag{}, errNotAllowed
	}
	first, firstErr := checkName(first)
	second, secondErr := checkName(second)
	return namesFlag{[2]string{first, second}, true}, cmp.Or(firstErr, secondErr)
}

func (f *namesFlag) or(last [2]string) [2]string {
	if f.set {
		return f.names
	}
	return last
}

func checkName(name string) (string, error) {
	name = strings.TrimSpace(engine.PlainText(name))
	if uniseg.StringWidth(name) > engine.NameWidth {
		return "", invalidValue(name, fmt.Sprintf("a name of at most %d columns", engine.NameWidth))
	}
	return name, nil
}

// botCommand returns what follows "bot:", in any letter case, and reports
// whether the value begins so.
func botCommand(value string) (string, bool) {
	word, command, found := strings.Cut(value, ":")
	return command, found && strings.EqualFold(word+":", library.BotPrefix)
}

const allowedPlayers = "random|density|easy|normal|hard|master|bot:COMMAND|FOLDER"

const noBot = "no bot.py and no command in a run.txt"

// parsePlayer reads a level, a baseline, bot:COMMAND or a bot's folder, perhaps after NAME=.
func parsePlayer(value string) (player arena.Player, err error) {
	name, rest, named := strings.Cut(value, "=")
	if _, isBot := botCommand(value); isBot || !named || isFolder(value) {
		name, rest = "", value
	}
	if name, err = checkName(name); err != nil {
		return player, err
	}
	rest = strings.TrimSpace(rest)
	command, isBot := botCommand(rest)
	switch level := ai.Level(strings.ToLower(rest)); {
	case slices.Contains([]ai.Level{ai.Random, ai.Density, ai.Easy, ai.Normal, ai.Hard, ai.Master}, level):
		player.Level = level
	case isBot && strings.TrimSpace(command) != "":
		player.Command = command
	case isFolder(rest):
		if player, isBot = arena.OfFolder(rest); !isBot {
			err = fmt.Errorf("the folder %s has %s; for a folder of bots' folders, use --folder", rest, noBot)
		}
	default:
		err = invalidValue(value, allowedPlayers+`, with quotes around a command of several words: "bot:python3 bot.py"`)
	}
	player.Name = cmp.Or(name, player.Name)
	return player, err
}

func isFolder(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.IsDir()
}
