package cli

import (
	"fmt"
	"time"

	"example.com/warroom/internal/club"
	"example.com/warroom/internal/club/membership"
	"example.com/warroom/internal/words"
)

type clubGamesCommand struct {
	JSON bool `name:"json" help:"Print JSON instead of a table."`
}

func (c *clubGamesCommand) Run(out output) error {
	return withClub(out, func(opened *club.Club) (string, error) {
		games, err := opened.Games()
		if err == nil && c.JSON {
			return "", out.json(map[string][]club.GameListing{"games": games})
		}
		rows := [][]string{{"ID", "Ended", "Players", "Winner", "Ending", "Rated"}}
		for _, g := range games {
			players, rated := g.Players[0]+" v "+g.Players[1], "no"
			if g.Rated {
				rated = "yes"
			}
			ended := g.Ended.Format(time.DateTime)
			rows = append(rows, []string{fmt.Sprint(g.ID), ended, players, g.Winner, g.Ending, rated})
		}
		return table(len(rows[0]), rows) + words.Count(len(games), "game"), err
	})
}

type clubVoidCommand struct {
	IDs []membership.GameNumber `arg:"" name:"id" help:"The games' ids, which club games lists."`
}

func (c *clubVoidCommand) Run(out output) error {
	return withClub(out, func(opened *club.Club) (string, error) {
		return "Voided. Every rating has been worked out again.", opened.Void(c.IDs...)
	})
}
