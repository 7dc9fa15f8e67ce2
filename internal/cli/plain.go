package cli

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"time"

	"github.com/charmbracelet/x/term"

	"example.com/warroom/engine"
	"example.com/warroom/internal/library/store"
	"example.com/warroom/internal/plain"
	"example.com/warroom/internal/play/match"
	"example.com/warroom/internal/terminal"
)

// plainFlag is the flag of every command that can be played without a screen.
type plainFlag struct {
	Plain bool `help:"Play in lines of text, for a screen reader; needs no terminal."`
}

// wanted reports whether the flag, the terminal or the settings ask for plain mode.
func (f plainFlag) wanted(out output) bool {
	return f.Plain || out.stdin == os.Stdin && os.Getenv("TERM") == "dumb" || store.Open(store.Home()).StartsPlain()
}

// playPlainly is show for a game in lines of text.
func (f screenFlags) playPlainly(out output, seed seedFlag, names namesFlag, play func(*plain.Session) error) error {
	out.glyphs = cmp.Or(f.override().Glyphs, out.glyphs)
	ctx, stop := terminal.UntilInterrupted()
	defer stop()
	kept := store.Open(store.Home())
	defer closeLibrary(kept, out)
	bots := new(botRunner)
	defer bots.stopAll()
	settings, first := kept.Settings(), seed.orRandom()
	if given := names.or(settings.Names); given[engine.One] != settings.Names[engine.One] {
		settings.Names[engine.One] = given[engine.One]
		kept.SaveSettings(settings)
	}
	opener := match.Opener{
		Context: ctx, Library: kept, Bots: bots, Now: time.Now, Run: func(job func()) { go job() },
		Seeds: func(round int) engine.Seed { return first.Branch(1 + round) }, // the same seeds as on the screen
	}
	atTerminal := out.stdin == os.Stdin && term.IsTerminal(os.Stdin.Fd()) && term.IsTerminal(os.Stdout.Fd())
	if atTerminal && terminal.Check() == nil { // a dumb terminal cannot move its cursor
		lines, restore := terminal.EditLines()
		defer restore()
		out.stdin, out.stdout = lines, lines
	}
	session := plain.New(opener, out.stdin, out.print)
	session.Settings, session.Terminal = settings, atTerminal
	if err := play(session); err != nil || !session.Terminal && !session.Battled {
		return err
	}
	return session.Menu()
}

// closeLibrary also prints whatever the player has not been told.
func closeLibrary(kept *store.Store, out output) {
	for _, notice := range kept.Notices() {
		out.printError(errors.New(notice))
	}
	if err := kept.Close(); err != nil {
		out.printError(fmt.Errorf("games were not saved: %w", err))
	}
}
