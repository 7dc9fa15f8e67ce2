// Package match begins and continues games of Battleship. It opens a table on
// a library, and seats a level or a bot there if the game has one. It also
// deals games of War, which need no table: nobody has a choice or a secret.
package match

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"sync"
	"time"

	"example.com/warroom/engine"
	"example.com/warroom/engine/ai"
	"example.com/warroom/engine/battleship"
	"example.com/warroom/engine/record"
	"example.com/warroom/internal/library"
	"example.com/warroom/internal/play/history"
	"example.com/warroom/internal/play/player"
	"example.com/warroom/internal/play/pool"
	"example.com/warroom/internal/play/table"
)

// DefaultGuestName is the name of a guest who has given none.
const DefaultGuestName = "Guest"

// tossBranch is the branch of a game's seed that decides the toss. Draft uses 0, and package player 1 and 2.
const tossBranch = 3

// Opener opens matches. Its methods may wait for the disk, apart from Start and Rematch.
type Opener struct {
	Context context.Context // its end closes every match
	Library library.Library
	Bots    player.BotRunner
	Now     func() time.Time
	Seeds   func(round int) engine.Seed // of the first game and each rematch
	Run     func(job func())            // starts a level's or a bot's thinking in the background
}

// Match is an open table, with the player who opened it in their seat.
type Match struct {
	Seat  *table.Occupant
	Table *table.Table
	Saves *library.SaveHandle
	// Close releases the game and ends a bot. It does not wait.
	Close func()
}

// Start begins a match, or says why it cannot be played.
func (o Opener) Start(setup Setup) (*Match, error) { return o.start(setup, engine.Score{}) }

// Rematch begins the match after one that has been closed. The score goes on, and the other seat shoots first.
func (o Opener) Rematch(setup Setup, shotFirst engine.Seat, score engine.Score) (*Match, error) {
	setup.First = [2]library.FirstShot{library.FirstPlayer, library.SecondPlayer}[shotFirst.Other()]
	return o.start(setup, score)
}

func (o Opener) start(setup Setup, score engine.Score) (*Match, error) {
	kind, name := record.Kind(setup.Opponent), ""
	saves := library.NewSaveHandle(o.Library)
	var bot player.Bot
	switch command, isBot := strings.CutPrefix(string(setup.Opponent), library.BotPrefix); {
	case isBot:
		var err error
		if bot, err = o.runBot(command); err != nil {
			return nil, err
		}
		kind, name = record.Bot, bot.Name()
		saves.SetInvite(library.Invite{Bot: command})
	case setup.Opponent == library.Friend, setup.Opponent == "":
		kind = record.Person
	case kind.Computer():
		name = "Computer"
	default:
		return nil, fmt.Errorf("there is no opponent %q at this keyboard", setup.Opponent)
	}
	setup.Names[engine.Two] = cmp.Or(setup.Names[engine.Two], name)
	return o.begin(setup, kind, score, saves, bot)
}

// StartHosted begins a match whose second seat is left for a guest.
func (o Opener) StartHosted(name string, rules battleship.Rules, first library.FirstShot) (*Match, error) {
	setup := Setup{Names: [2]string{name, DefaultGuestName}, Rules: rules, First: first}
	return o.begin(setup, record.Guest, engine.Score{}, library.NewSaveHandle(o.Library), nil)
}

func (o Opener) begin(
	setup Setup, second record.Kind, score engine.Score, saves *library.SaveHandle, bot player.Bot,
) (*Match, error) {
	moves := &record.Battleship{Rules: setup.Rules, SharedScreen: setup.SharedScreen && second != record.Bot}
	if moves.Rules.Name == "" && moves.Rules.Fleet == nil {
		moves.Rules = battleship.Classic()
	}
	moves.Rules.Name = cmp.Or(moves.Rules.Name, library.Custom)
	if second == record.Person {
		moves.TipsAllowed = setup.Tips
	}
	switch setup.First {
	case library.SecondPlayer:
		moves.First = engine.Two
	case library.Toss:
		moves.First = engine.Seat(o.Seeds(0).Branch(tossBranch).Rand().IntN(2))
	}
	header := record.Header{Players: library.Players(setup.Names, second), Score: score}
	game := record.Record{Header: header, Battleship: moves}
	return o.open(opening{game: game, saves: saves, bot: bot, tossed: setup.First == library.Toss})
}

// Continue opens a saved match.
func (o Opener) Continue(listed library.SavedGame) (*Match, error) {
	game, saves, err := library.Claim(o.Library, listed)
	if err != nil {
		return nil, err
	}
	return o.open(opening{game: game, saves: saves})
}

// ContinueWithBot runs a command that the player has agreed to, and opens a
// saved match against it.
func (o Opener) ContinueWithBot(listed library.SavedGame, command string) (*Match, error) {
	bot, err := o.runBot(command)
	if err != nil {
		return nil, err
	}
	game, saves, err := library.Claim(o.Library, listed)
	if err != nil {
		bot.Close()
		return nil, err
	}
	saves.SetInvite(library.Invite{Bot: command})
	return o.open(opening{game: game, saves: saves, bot: bot})
}

func (o Opener) runBot(command string) (player.Bot, error) {
	if o.Bots == nil {
		return nil, errors.New("this program cannot run bots")
	}
	return o.Bots.Run(command)
}

// opening is what open needs to start a match.
type opening struct {
	game   record.Record
	saves  *library.SaveHandle
	bot    player.Bot // for the second seat, or nil
	tossed bool
}

// open puts a game on a table, and seats its players.
func (o Opener) open(from opening) (*Match, error) {
	players := from.game.Players
	unnamed := players == library.Players([2]string{players[engine.One].Name, DefaultGuestName}, record.Guest)
	t, err := table.Open(table.Game{Record: from.game}, table.Options{
		Saver: saver{from.saves}, Now: o.Now, Tossed: from.tossed, Unnamed: [2]bool{engine.Two: unnamed},
	})
	if err != nil {
		if from.bot != nil {
			from.bot.Close()
		}
		return nil, err
	}
	ctx, cancel := context.WithCancel(o.Context)
	m := &Match{Table: t, Saves: from.saves, Close: sync.OnceFunc(func() {
		t.Close()
		cancel()
		if from.bot != nil {
			from.bot.Close()
		}
	})}
	context.AfterFunc(ctx, m.Close)
	switch kind := players[engine.Two].Kind; {
	case kind == record.Person:
		m.Seat = t.SitBoth(ctx)
		return m, nil
	case from.bot != nil:
		from.bot.Meet(players[engine.One].Name)
		player.Sit(t.Sit(ctx, engine.Two), player.OfBot(from.bot), o.Seeds, o.Run)
	case kind.Program():
		level := o.level(ctx, ai.Level(kind), players[engine.One].Name)
		player.Sit(t.Sit(ctx, engine.Two), level, o.Seeds, o.Run)
	}
	m.Seat = t.Sit(ctx, engine.One)
	return m, nil
}

// level returns the computer for one match against a person. Its work ends with ctx.
func (o Opener) level(ctx context.Context, level ai.Level, person string) *player.Level {
	return &player.Level{
		Player:   ai.Player{Level: level},
		Learns:   true,
		Recall:   func() (ai.Habits, error) { return habitsOf(ctx, person, o.Library, level) },
		Schedule: func(think func()) error { return pool.Move(ctx, think) },
	}
}

// saver saves a table's games in a library. Nobody fires ahead at such a table.
type saver struct{ *library.SaveHandle }

func (s saver) Save(game table.Game) error { return s.SaveAndWait(game.Record) }

// Setup describes a new game of Battleship. Empty names get
// defaults, no Opponent means Friend, and no Rules means the classic ones.
type Setup struct {
	Names    [2]string
	Opponent library.Opponent
	Rules    battleship.Rules
	// SharedScreen lets two friends watch together: once the fleets are placed,
	// both seas show only shots.
	SharedScreen bool
	// Tips says which of two friends may ask for tips. Against the computer, the
	// player always may.
	Tips  [2]bool
	First library.FirstShot
}

// Watched is a finished game of a series, for a screen to play back.
type Watched struct {
	record.Record       // holds no game after a forfeit in placing
	Of            int64 // the games of the series, or 0 if that is not known
	Loser         engine.Seat
	Forfeit       string // the loser's reason, if any
	Seen          func() // adds the game to the results; it never blocks, and may be called twice
}

// habitsOf is what a level learns from the named person's finished games: where
// they hid and, for master, where they shot.
func habitsOf(ctx context.Context, name string, games library.Library, level ai.Level) (ai.Habits, error) {
	var habits ai.Habits
	for _, part := range slices.Backward(history.GamesToLearnFrom(games, name)) {
		var saved record.Record
		if level == ai.Master {
			saved, _ = games.Read(part.ID) // one that has just been deleted has no moves to replay
		}
		err := pool.Move(ctx, func() { // the level cannot move until it has recalled them all
			if played, err := saved.Battleship.Replay(); err == nil {
				habits = habits.LearnSearch(played.Public(), part.Seat)
			}
			habits = habits.Learn(part.Rules, part.Fleets[part.Seat])
		})
		if err != nil {
			return ai.Habits{}, err
		}
	}
	return habits, nil
}
