package cli

import (
	"strings"

	"example.com/warroom/engine/battleship"
	"example.com/warroom/internal/club"
	"example.com/warroom/internal/tournament"
)

type clubTournamentCommand struct {
	Start  tournamentStartCommand  `cmd:"" help:"Start a league or a cup."`
	Show   tournamentShowCommand   `cmd:"" help:"Print the latest one's standings and games."`
	Cancel tournamentCancelCommand `cmd:"" help:"End the running one, and its unfinished games."`
}

type tournamentStartCommand struct {
	Name    string            `arg:"" help:"Its name."`
	Members []string          `arg:"" optional:"" name:"member" help:"Who plays. By default, every member."`
	Format  tournament.Format `required:"" enum:"league,cup" placeholder:"league|cup" help:"All play all, or a knockout."`
	Rules   battleship.Rules  `type:"preset" default:"classic" placeholder:"NAME" predictor:"rules" help:"A preset; classic by default."`
}

func (c *tournamentStartCommand) Run(out output) error {
	return withClub(out, func(opened *club.Club) (string, error) {
		return "Started. Its first games are open.", opened.StartTournament(c.Name, c.Format, c.Rules, c.Members...)
	})
}

type tournamentShowCommand struct {
	JSON bool `name:"json" help:"Print JSON instead of a table."`
}

func (c *tournamentShowCommand) Run(out output) error {
	return withClub(out, func(opened *club.Club) (string, error) {
		latest, err := opened.Tournament()
		if err != nil {
			return "", err
		}
		report, lines := latest.Report()
		if c.JSON {
			return "", out.json(report)
		}
		return strings.Join(lines, "\n"), nil
	})
}

type tournamentCancelCommand struct{}

func (*tournamentCancelCommand) Run(out output) error {
	return withClub(out, func(opened *club.Club) (string, error) { return "Cancelled.", opened.CancelTournament() })
}
