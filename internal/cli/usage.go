package cli

import (
	"errors"
	"fmt"
	"strings"

	"github.com/alecthomas/kong"
)

// withAllowed completes Kong's complaint about a word that it does not know
// with a list of those that it does.
func withAllowed(err error) error {
	var failure *kong.ParseError
	unknown := strings.HasPrefix(err.Error(), "unknown flag") || strings.HasPrefix(err.Error(), "unexpected argument")
	if !unknown || !errors.As(err, &failure) {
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
