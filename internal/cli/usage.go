package cli

import (
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/alecthomas/kong"
	mangokong "github.com/alecthomas/mango-kong"
	"github.com/muesli/roff"
)

// withAllowed completes Kong's complaint about a word that it does not know
// with a list of those that it does.
func withAllowed(err error) error {
	failure, ok := errors.AsType[*kong.ParseError](err)
	unknown := strings.HasPrefix(err.Error(), "unknown flag") || strings.HasPrefix(err.Error(), "unexpected argument")
	if !unknown || !ok {
		return err
	}
	root := failure.Context.Model.Node
	commands, flags := failure.Context.Selected(), failure.Context.Selected()
	if commands == nil || commands == root.DefaultCmd {
		commands, flags = root, root.DefaultCmd
	}
	var allowed []string
	for _, command := range commands.Children {
		allowed = append(allowed, command.Name)
	}
	for _, group := range flags.AllFlags(true) {
		for _, flag := range group {
			allowed = append(allowed, "--"+flag.Name)
		}
	}
	return fmt.Errorf("%w (allowed: %s)", err, strings.Join(allowed, ", "))
}

// manFlag prints the man page that the packages hold.
type manFlag bool

func (manFlag) BeforeApply(parser *kong.Kong) error {
	page := mangokong.NewManPage(1, parser.Model).
		WithLongDescription("With no command, warroom opens its menu. Press ? on any screen for its rules and keys. "+
			"The manual is in /usr/share/doc/warroom.").
		WithSection("Environment", "WARROOM_HOME is the folder for saved games and settings. "+
			"WARROOM_WEBHOOK stands for serve's --webhook. NO_COLOR turns colour off.")
	delete(page.Root.Flags, "man")
	_, err := io.WriteString(parser.Stdout, page.Build(roff.NewDocument()))
	parser.Exit(exitOK)
	return err
}
