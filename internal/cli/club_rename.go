package cli

import "example.com/warroom/internal/club"

type clubRenameCommand struct {
	Old string `arg:"" help:"The member's name."`
	New string `arg:"" help:"Their new name."`
}

func (c *clubRenameCommand) Run(out output) error {
	return withClub(out, func(opened *club.Club) (string, error) { return "Renamed.", opened.Rename(c.Old, c.New) })
}
