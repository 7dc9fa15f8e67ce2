package arena

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"regexp"
	"slices"
	"sync"
	"time"

	"example.com/warroom/engine"
	"example.com/warroom/engine/ai"
	"example.com/warroom/engine/battleship"
	"example.com/warroom/engine/record"
	"example.com/warroom/internal/arena/bot"
	"example.com/warroom/internal/play/awake"
	"example.com/warroom/internal/play/player"
	"example.com/warroom/internal/words"
)

// patience is how long a bot's answers in one game may take before it is holding the run up.
const patience = time.Second

// worker plays one game at a time, with its own process of each bot and its own
// memory for each level. The maps are by the player's index.
type worker struct {
	*contest
	levels map[int]*player.Level
	bots   map[int]*runningBot
}

// runningBot is a worker's bot. Its errors go through checked.
type runningBot struct {
	*bot.Bot
	contest *contest
	player  Player
	unhook  func() bool
	waited  time.Duration // for its answers in this game
	// log, if set, is waiting for the transcript of the last game. That is taken
	// as late as possible, to hold what the bot prints after the end.
	log func(transcript []byte) error
}

// side returns the player with the given index, ready for one game.
func (w *worker) side(index int, opponent string, seed engine.Seed) (player.Side, error) {
	if w.levels == nil {
		w.levels, w.bots = map[int]*player.Level{}, map[int]*runningBot{}
	}
	entrant := w.Players[index]
	if !entrant.isBot() {
		if w.levels[index] == nil {
			w.levels[index] = &player.Level{Player: ai.Player{Level: entrant.Level}, Learns: w.Learn}
		}
		return player.Side{Player: w.levels[index], Rand: seed.Rand()}, nil
	}
	if w.bots[index] == nil {
		program, _ := bot.NewIn(entrant.Dir, entrant.Command, entrant.Confined, w.MoveTime) // an error comes back as a forfeit
		// An interruption does not wait for a slow answer.
		unhook := context.AfterFunc(w.ctx, program.Close)
		w.bots[index] = &runningBot{Bot: program, contest: w.contest, player: entrant, unhook: unhook}
	}
	running := w.bots[index]
	running.Meet(opponent)
	return player.Side{Player: player.OfBot(running), Rand: seed.Rand()}, running.writeLog()
}

// logLater has the transcript of a game written, if the player is a bot.
func (w *worker) logLater(index int, game duel, seat engine.Seat) {
	running, names := w.bots[index], game.record.Names()
	if running == nil || w.Log == nil || w.Only > 0 && game.number != w.Only {
		return
	}
	running.log = func(transcript []byte) error {
		text := fmt.Sprintf("# Game %d with --seed %d, as %s saw it. Times are in seconds.\n%s# %s\n",
			game.number, w.run.Seed, names[seat], transcript, game.outcome())
		return w.Log(game.number, [2]string{names[seat], names[seat.Other()]}, []byte(text))
	}
}

// writeLog starts a new transcript, and writes the last game's, if that is wanted.
func (b *runningBot) writeLog() error {
	log, transcript := b.log, []byte(nil)
	if b.log = nil; b.contest.Log != nil {
		transcript = b.Transcript()
	}
	if log == nil {
		return nil
	}
	return log(transcript)
}

// close ends the bots, and forgets what the levels have learnt.
func (w *worker) close() {
	w.closeAllBut(nil)
	clear(w.levels)
}

// closeAllBut ends the bots of the other players, so that a worker never runs more than a pair.
func (w *worker) closeAllBut(players []int) {
	var closing sync.WaitGroup
	for index, running := range w.bots {
		if slices.Contains(players, index) {
			continue
		}
		delete(w.bots, index)
		closing.Go(func() {
			running.unhook()
			running.Close()
			w.check(running.writeLog())
			w.run.HeldUpBy.CompareAndSwap(&running.player.Name, nil)
			w.mu.Lock()
			defer w.mu.Unlock()
			standing := &w.results.Players[index]
			standing.Slowest = max(standing.Slowest, running.Slowest())
		})
	}
	closing.Wait()
}

func (b *runningBot) Fleet(rules battleship.Rules, rng *rand.Rand) (battleship.Fleet, error) {
	if b.waited < patience {
		b.contest.run.HeldUpBy.CompareAndSwap(&b.player.Name, nil)
	}
	b.waited = 0
	defer b.timeAnswer()()
	fleet, err := b.Bot.Fleet(rules, rng)
	return fleet, b.contest.checked(b.player, err)
}

func (b *runningBot) Shots(view battleship.View) ([]battleship.Square, error) {
	b.contest.cores <- struct{}{}
	defer b.timeAnswer()()
	squares, err := b.Bot.Shots(view)
	<-b.contest.cores
	return squares, b.contest.checked(b.player, err)
}

// timeAnswer names the bot as holding the run up, if patience runs out before stop is called.
func (b *runningBot) timeAnswer() (stop func()) {
	timer := awake.AfterFunc(max(patience-b.waited, 0), func() { b.contest.run.HeldUpBy.Store(&b.player.Name) })
	return func() { b.waited += timer.Stop() }
}

// checked returns the error of a bot's answer.
// A bot that was stopped by an interruption has not forfeited.
func (c *contest) checked(entrant Player, err error) error {
	if c.ctx.Err() != nil {
		return context.Canceled
	}
	forfeit, ok := asForfeit(err)
	// A typed command that cannot start stops the run, so that it can be corrected.
	// A bot from a folder only forfeits.
	if ok && forfeit.Line == "" && entrant.Dir == "" {
		return fmt.Errorf("the bot %s %s", entrant.Name, forfeit.Reason)
	} else if ok {
		return entrant.explain(*forfeit)
	}
	return err
}

// denial matches how the common languages report that confinement has refused them something.
var denial = regexp.MustCompile(`(?i)permission denied|not permitted|AccessDenied|name resolution|memory ?error|out of memory|bad_alloc`)

// explain adds to a forfeit's reason what in the bot's folder or confinement may have caused it.
func (p Player) explain(forfeit bot.Forfeit) *bot.Forfeit {
	if p.Problem != "" {
		forfeit.Reason += "; " + p.Problem
	}
	if p.Confined && denial.MatchString(forfeit.Log) {
		forfeit.Reason += "; without --unconfined, a bot has only its own folder, 1 GiB and no network"
	}
	return &forfeit
}

func asForfeit(err error) (*bot.Forfeit, bool) { return errors.AsType[*bot.Forfeit](err) }

// duel is the result of one game of an arena.
type duel struct {
	number  int64
	pair    int
	loser   engine.Seat
	shots   int           // the winner's
	forfeit *bot.Forfeit  // the loser's, or nil
	record  record.Record // holds no game if firing never began
}

// playAndCount plays a game and counts it, unless one of its players is benched.
func (w *worker) playAndCount(number int64) {
	pair, _ := w.pairAndRound(number)
	if w.results.hasBenched(pair) {
		return
	}
	if game, ok := w.play(number); ok {
		w.count(game)
	}
}

// play plays a game, or reports false if the contest has stopped.
func (w *worker) play(number int64) (duel, bool) {
	pair, round := w.pairAndRound(number)
	first, seed := engine.Seat(round%2), w.run.Seed.Branch(int(number))
	result := duel{number: number, pair: pair}
	var sides [2]player.Side
	for seat, index := range w.pairs[pair] {
		var err error
		sides[seat], err = w.side(index, w.Players[w.pairs[pair][1-seat]].Name, seed.Branch(seat))
		if !w.check(err) {
			return duel{}, false
		}
		result.record.Players[seat] = w.Players[index].inRecord()
	}
	game := battleship.New(w.Rules, first)
	loser, err := player.PlayOut(game, sides)
	result.loser = loser
	result.shots, _ = game.Public().Tally(loser.Other())
	if result.forfeit, _ = asForfeit(err); result.forfeit == nil && !w.check(err) {
		return duel{}, false
	}
	if game.Public().Outcome.Over() {
		result.record.Played, result.record.Battleship = time.Now(), record.OfBattleship(game, first)
		if result.forfeit != nil {
			result.record.Battleship.Forfeit = result.forfeit.Reason
		}
		for seat, side := range sides {
			level, ok := side.Player.(*player.Level)
			result.record.Battleship.Learned[seat] = ok && level.UsedHabits
		}
	}
	for seat, index := range w.pairs[pair] {
		w.logLater(index, result, engine.Seat(seat))
	}
	return result, true
}

// outcome says how the game ended.
func (d duel) outcome() string {
	names := d.record.Names()
	if d.forfeit != nil {
		return fmt.Sprintf("%s won, because %s forfeited.", names[d.loser.Other()], names[d.loser])
	}
	return fmt.Sprintf("%s won, in %s.", names[d.loser.Other()], words.Count(d.shots, "shot"))
}
