// Package plain plays the games in whole lines and sentences, for screen
// readers. It draws nothing, and needs no terminal.
package plain

import (
	"bufio"
	"context"
	"fmt"
	"io"
	"strings"

	"golang.org/x/text/width"

	"example.com/warroom/internal/library"
	"example.com/warroom/internal/play/match"
	"example.com/warroom/internal/words"
)

// Session is one player's input and output.
type Session struct {
	match.Opener
	Terminal bool             // a person is typing; piped input is not asked to confirm
	Battled  bool             // Battleship has been played, so even piped input goes on to the menu
	Settings library.Settings // the choices that were made last

	again   func() error // plays another game like the latest
	ended   bool         // a battle has just ended, so piped input may still hold unused shots
	gone    bool         // the player has quit, or the input has ended
	typed   string       // the latest line, in its own case
	early   bool         // typed came before the player's turn, so the next ask returns it again
	print   func(text string) error
	lines   <-chan string
	trouble string // why saving fails, as it was last told
	err     error  // the first failure to print
}

// New returns a session that reads in and prints whole lines. It ends with the opener's context.
func New(opener match.Opener, in io.Reader, printText func(string) error) *Session {
	lines := make(chan string)
	go readLines(opener.Context, in, lines)
	return &Session{Opener: opener, print: printText, lines: lines}
}

// longestLine is the most bytes that a line may have.
const longestLine = 256

// readLines sends each line. Of one that is too long it sends only enough to show that.
func readLines(ctx context.Context, in io.Reader, lines chan<- string) {
	defer close(lines)
	reader := bufio.NewReader(in)
	for {
		start, more, err := reader.ReadLine()
		line := strings.TrimPrefix(string(start), "\ufeff")
		for more {
			_, more, _ = reader.ReadLine()
		}
		if err != nil {
			return
		}
		select {
		case lines <- line:
		case <-ctx.Done():
			return
		}
	}
}

// spoken replaces the symbols in sentences shared with the screens by words that can be read aloud.
var spoken = strings.NewReplacer(" → ", " to ", " · ", "; ", "×", " by ")

func (s *Session) say(format string, args ...any) {
	if s.err == nil {
		s.err = s.print(spoken.Replace(fmt.Sprintf(format, args...)) + "\n")
	}
}

func (s *Session) sayIfAny(text string) {
	if text != "" {
		s.say("%s", text)
	}
}

// ask prints a prompt and returns the answer in lower case, or reports false if the player wants to
// go back or has gone. Once they have gone it asks nothing more, so that every loop ends.
func (s *Session) ask(prompt string) (line string, ok bool) { return s.askUntil(nil, prompt) }

// askUntil is ask, but also reports false, with no line, if wake comes first.
func (s *Session) askUntil(wake <-chan struct{}, prompt string) (line string, ok bool) {
	if s.gone {
		return "", false
	}
	s.tellTrouble()
	s.sayIfAny(prompt)
	var typed string
	for ok = s.err == nil; ok && !s.early; {
		select {
		case typed, ok = <-s.lines:
		case <-wake:
			return "", false
		case <-s.Context.Done():
			ok = false
		}
		if len(typed) <= longestLine {
			s.typed = words.OneLine(typed)
			break
		}
		s.say("That line is longer than %d bytes, so it was not read.", longestLine)
	}
	if s.gone = !ok; s.gone {
		return "", false
	}
	line, s.early = strings.ToLower(width.Fold.String(s.typed)), false
	s.gone = line == "quit" || line == "q" || line == "exit"
	return line, !s.gone && line != "menu" && line != "back"
}

func (s *Session) tellTrouble() {
	if notices := strings.Join(s.Library.Notices(), " "); notices != "" {
		s.say("%s", notices)
	}
	_, err := s.Library.Trouble()
	if trouble := words.Sentence(err); trouble != s.trouble && trouble != "" {
		s.say("The game is not being saved. %s", trouble)
	}
	s.trouble = words.Sentence(err)
}

// agrees asks a question to which only yes is a yes.
func (s *Session) agrees(question string) bool {
	line, _ := s.ask(question + " Type yes or no.")
	return line == "yes" || line == "y"
}

// newSeeds gives the next game seeds of its own, or its scatter would be a fleet that the other player has seen.
func (s *Session) newSeeds() {
	const nextGameBranch = 4 // a match uses the branches 0 to 3
	s.Seeds = s.Seeds(0).Branch(nextGameBranch).Branch
}

// leave ends a game. If saved is true and saving works, it says how to continue.
func (s *Session) leave(saved bool) error {
	if s.tellTrouble(); saved && s.trouble == "" {
		s.say("The game is saved. To go on, type continue on the menu.")
	}
	s.newSeeds()
	return s.err
}

// notUnderstood rejects a line, and says what can be typed instead.
func (s *Session) notUnderstood(line, instead string) {
	s.say("\"%.30s\" is not understood. %s", line, instead)
}
