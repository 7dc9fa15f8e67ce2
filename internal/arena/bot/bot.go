// Package bot plays Battleship through another program, by the lines of text
// that docs/bots.md describes. The program is told only its seat's view.
package bot

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"sync"
	"time"

	"example.com/warroom/engine/battleship"
	"example.com/warroom/internal/play/awake"
	"example.com/warroom/internal/words"
)

// DefaultMoveTime is how long a bot may take over an answer.
const DefaultMoveTime = time.Second

// startTime is how long a process may take over its first answer.
const startTime = 10 * time.Second

// placeMoves is how many moves' time a bot has to place its fleet.
const placeMoves = 10

// ErrClosed is the error of a call that Close interrupted or came before.
var ErrClosed = errors.New("the bot has been stopped")

// Bot is a program that plays one game at a time. Any error of Fleet and
// Shots is a *Forfeit, apart from ErrClosed and a shortage on this machine.
type Bot struct {
	words               []string
	unstartable         error // why there are no words
	dir                 string
	confined            bool
	moveTime, startTime time.Duration
	life                context.Context // ends with Close
	end                 context.CancelFunc

	mu       sync.Mutex
	process  *process   // nil until it is needed, and after a forfeit
	game     *gameLines // nil between games
	flushes  bool       // whether any answer has ever arrived
	opponent string
	slowest  time.Duration

	transcript transcript
}

// New returns the bot that command runs, or says why it cannot start. The
// command is split into words, with no shell. Nothing runs until the bot is
// first asked for a fleet or a shot.
func New(command string, moveTime time.Duration) (*Bot, error) {
	return NewIn("", command, false, moveTime)
}

// NewIn is New for a bot that runs in another folder, and is perhaps confined to it.
// A bot that cannot start is returned with the error, and forfeits every game.
func NewIn(dir, command string, confined bool, moveTime time.Duration) (*Bot, error) {
	words, err := parseCommand(dir, command)
	life, end := context.WithCancel(context.Background())
	return &Bot{
		words: words, unstartable: err, dir: dir, confined: confined,
		moveTime: moveTime, startTime: max(startTime, moveTime), life: life, end: end,
	}, err
}

// Name returns a short, plain name for the bot, such as that of its script.
func (b *Bot) Name() string { return nameOf(b.words) }

// Meet names the opponent of the games that follow.
func (b *Bot) Meet(opponent string) {
	b.mu.Lock()
	defer b.mu.Unlock()
	b.opponent = opponent
}

// Slowest returns the longest wait for an answer, apart from a process's first.
func (b *Bot) Slowest() time.Duration {
	b.mu.Lock()
	defer b.mu.Unlock()
	return b.slowest
}

// Fleet begins a new game and asks the bot to place its ships. If it answers
// "random", rng places them.
func (b *Bot) Fleet(rules battleship.Rules, rng *rand.Rand) (battleship.Fleet, error) {
	b.mu.Lock()
	defer b.mu.Unlock()
	const question = "place"
	b.game = newGame(rules, b.opponent)
	answer, err := b.ask(question, placeMoves*b.moveTime)
	if err != nil {
		return nil, err
	}
	fleet, err := parseFleet(answer, rules, rng)
	if err != nil {
		return nil, b.forfeit(question, wrongAnswer(answer, err))
	}
	return fleet, nil
}

// Shots tells the bot what has happened since it was last asked, and returns
// its legal shots for this turn. A game that Fleet did not begin is told from
// its start.
func (b *Bot) Shots(view battleship.View) ([]battleship.Square, error) {
	b.mu.Lock()
	defer b.mu.Unlock()
	if b.game == nil || b.game.told > len(view.Volleys) { // view is of another game
		b.game = newGame(view.Rules, b.opponent)
	}
	b.game.catchUp(view)
	question := fmt.Sprintf("fire %d", view.ShotsDue())
	answer, err := b.ask(question, b.moveTime)
	if err != nil {
		return nil, err
	}
	squares, err := parseShots(answer, view)
	if err != nil {
		return nil, b.forfeit(question, wrongAnswer(answer, err))
	}
	return squares, nil
}

// GameOver tells the bot the rest of the game and how it ended. A game with no
// outcome was forfeited by the opponent, and is a win. It does nothing if the
// bot has forfeited or has not been asked anything in this game.
func (b *Bot) GameOver(view battleship.View) {
	b.mu.Lock()
	defer b.mu.Unlock()
	if b.game == nil || b.process == nil {
		return
	}
	b.game.catchUp(view)
	b.game.addFleet(view.Revealed[view.Seat.Other()])
	ending := "over win"
	if winner, over := view.Outcome.Winner(); over && winner != view.Seat {
		ending = "over loss"
	}
	deadline, timer := awake.After(b.moveTime)
	defer timer.Stop()
	err := b.process.tell(b.news(ending), deadline)
	b.game = nil
	if err != nil {
		b.stop(0)
	}
}

// Close ends the bot and its children, and waits for that. It may be called
// twice, and while another call is waiting.
func (b *Bot) Close() {
	b.end()
	b.mu.Lock()
	defer b.mu.Unlock()
	b.stop(exitTime)
}

// ask sends the unsent lines and then question, and returns the answer.
func (b *Bot) ask(question string, limit time.Duration) (string, error) {
	if b.life.Err() != nil {
		return "", ErrClosed
	}
	if b.unstartable != nil {
		return "", CannotStart(b.unstartable)
	}
	fresh := b.process == nil
	if fresh {
		started, err := start(b.dir, b.words, b.confined, &b.transcript, b.life.Done())
		if slices.ContainsFunc(shortages, func(shortage error) bool { return errors.Is(err, shortage) }) {
			const advice = "that is no bot's fault: close other programs, or raise the limit (ulimit)"
			return "", fmt.Errorf("ran short of files, processes or memory (%w); %s", words.WithoutPath(err), advice)
		} else if err != nil {
			return "", b.forfeit("", "could not start: "+excerpt(words.WithoutPath(err).Error(), logWidth))
		}
		b.process, limit = started, max(limit, b.startTime)
	}
	lines := b.news(question)
	deadline, timer := awake.After(limit)
	answer, err := "", b.process.tell(lines, deadline)
	if err == nil {
		answer, err = b.process.nextAnswer(deadline)
	}
	if took := timer.Stop(); !fresh {
		b.slowest = max(b.slowest, min(took, limit))
	}
	switch {
	case err == nil:
		b.flushes = true
		b.transcript.add(answered, answer)
		return answer, nil
	case errors.Is(err, ErrClosed):
		return "", err
	case errors.Is(err, errNoAnswer) && b.flushes:
		err = fmt.Errorf("was too slow: it took more than %v over an answer", limit)
	case errors.Is(err, errNoAnswer):
		err = fmt.Errorf("%w within %v; if it printed one, end the line and flush the output", err, limit)
	}
	return "", b.forfeit(question, err.Error())
}

// news returns the lines that the bot has not been sent, followed by last, and adds them to the transcript.
func (b *Bot) news(last string) []byte {
	lines := b.game.flush(last)
	b.transcript.add(told, string(lines))
	return lines
}

// forfeit ends the process, so that the next game has a fresh one.
func (b *Bot) forfeit(question, reason string) *Forfeit {
	forfeit := &Forfeit{Reason: reason, Line: question, Log: b.stop(0)}
	b.transcript.addForfeit(forfeit)
	return forfeit
}

// stop ends the process, if there is one, and returns the end of its log.
func (b *Bot) stop(grace time.Duration) string {
	running := b.process
	b.process, b.game = nil, nil
	if running == nil {
		return ""
	}
	running.stop(grace)
	return running.log.lastLines()
}
