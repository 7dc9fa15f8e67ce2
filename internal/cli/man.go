package cli

import (
	"io"

	"github.com/alecthomas/kong"
	mangokong "github.com/alecthomas/mango-kong"
	"github.com/muesli/roff"
)

// manFlag prints the man page that the packages hold.
type manFlag bool

func (manFlag) BeforeApply(parser *kong.Kong) error {
	page := mangokong.NewManPage(1, parser.Model).
		WithLongDescription("With no command, warroom opens its menu. Press ? on any screen for its rules and keys. The manual is in /usr/share/doc/warroom.").
		WithSection("Environment", "WARROOM_HOME is the folder for saved games and settings. NO_COLOR turns colour off.")
	delete(page.Root.Flags, "man")
	_, err := io.WriteString(parser.Stdout, page.Build(roff.NewDocument()))
	parser.Exit(exitOK)
	return err
}
