package cli

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"time"

	"example.com/warroom/engine/battleship"
	"example.com/warroom/internal/club"
	"example.com/warroom/internal/terminal"
	"example.com/warroom/internal/tournament"
	"example.com/warroom/internal/words"
)

// clubCommand is for a club's owner, whether its server is running or not.
type clubCommand struct {
	Code    clubCodeCommand    `cmd:"" help:"Print the line that lets a new member in."`
	NewCode clubNewCodeCommand `cmd:"" help:"Replace the code, and print the new line. Members stay."`
	Members clubMembersCommand `cmd:"" help:"List the members."`
	Games   clubGamesCommand   `cmd:"" help:"List the finished games between members."`
	Void    clubVoidCommand    `cmd:"" help:"Unrate games and work the ratings out again, or take attempts off the daily board."`
	Say     clubSayCommand     `cmd:"" help:"Add an item to the club's news."`
	Link    clubLinkCommand    `cmd:"" help:"Print a line that gives a member another key, once, within ten minutes."`
	Rename  clubRenameCommand  `cmd:"" help:"Give a member a new name."`
	Remove  clubRemoveCommand  `cmd:"" help:"Remove a member, who loses their unfinished battles."`
	Backup  clubBackupCommand  `cmd:"" help:"Copy the whole club, with its host key, to a new file."`
	Restore clubRestoreCommand `cmd:"" help:"Replace a stopped club with a backup."`

	Tournament clubTournamentCommand `cmd:"" help:"Start, show or cancel a league or a cup."`
}

// withClub prints what work returns. Only serve makes a club, so that a wrong
// data folder is noticed.
func withClub(out output, work func(*club.Club) (string, error)) error {
	path, err := clubPath()
	if err != nil {
		return err
	}
	opened, err := club.Open(path, club.Options{MustExist: true, WriteWait: 10 * time.Second})
	if err != nil {
		return err
	}
	text, err := work(opened)
	if err == nil && text != "" {
		err = out.print(text + "\n")
	}
	return errors.Join(err, opened.Close())
}

func printLine(out output, codeOf func(*club.Club) (string, error)) error {
	return withClub(out, func(opened *club.Club) (string, error) {
		code, err := codeOf(opened)
		if err != nil {
			return "", err
		}
		return opened.Line(code)
	})
}

type clubCodeCommand struct{}

func (*clubCodeCommand) Run(out output) error { return printLine(out, (*club.Club).Code) }

type clubNewCodeCommand struct{}

func (*clubNewCodeCommand) Run(out output) error { return printLine(out, (*club.Club).NewCode) }

type clubMembersCommand struct {
	JSON bool `name:"json" help:"Print JSON instead of a table."`
}

func (c *clubMembersCommand) Run(out output) error {
	return withClub(out, func(opened *club.Club) (string, error) {
		members, err := opened.Members()
		if err == nil && c.JSON {
			return "", out.json(map[string][]club.Listing{"members": members})
		}
		rows := [][]string{{"Name", "Joined", "Keys", "Rating", "Games", "Wins"}}
		for _, m := range members {
			_, rating := words.Standing(0, m.Rating, m.Provisional)
			row := []string{m.Name, m.Joined.Format(time.DateOnly), fmt.Sprint(m.Keys), rating}
			rows = append(rows, append(row, fmt.Sprint(m.Games), fmt.Sprint(m.Wins)))
		}
		return table(1, rows) + words.Count(len(members), "member"), err
	})
}

type clubSayCommand struct {
	Text []string `arg:"" help:"What to say."`
}

func (c *clubSayCommand) Run(out output) error {
	return withClub(out, func(opened *club.Club) (string, error) { return "", opened.Say(strings.Join(c.Text, " ")) })
}

type clubLinkCommand struct {
	Name string `arg:"" help:"The member's name."`
}

func (c *clubLinkCommand) Run(out output) error {
	return withClub(out, func(opened *club.Club) (string, error) { return opened.Link(c.Name) })
}

type clubRenameCommand struct {
	Old string `arg:"" help:"The member's name."`
	New string `arg:"" help:"Their new name."`
}

func (c *clubRenameCommand) Run(out output) error {
	return withClub(out, func(opened *club.Club) (string, error) { return "Renamed.", opened.Rename(c.Old, c.New) })
}

type clubRemoveCommand struct {
	Name string `arg:"" help:"The member's name."`
	Void bool   `help:"Also unrate all their games."`
}

func (c *clubRemoveCommand) Run(out output) error {
	return withClub(out, func(opened *club.Club) (string, error) {
		return "Removed. If they have the code, replace it: warroom club new-code", opened.Remove(c.Name, c.Void)
	})
}

type clubBackupCommand struct {
	File string `arg:"" help:"The file to make."`
}

func (c *clubBackupCommand) Run() error {
	if c.File == "-" {
		return errors.New("a backup cannot go to standard output: name a file")
	}
	return withClubFile("back up to", c.File, club.Backup)
}

type clubRestoreCommand struct {
	File string `arg:"" help:"The backup."`
}

func (c *clubRestoreCommand) Run(out output) error {
	return withClubFile("restore", c.File, func(ctx context.Context, path, from string) error {
		done, err := club.Restore(ctx, path, from)
		if err != nil {
			return err
		}
		text := "Restored. Any club that was there is now in " + done.Aside + "\n" +
			"The code, members and keys are those of the backup: remove again anybody whom you have removed since.\n"
		if done.OldCode {
			text += "The backup has an older code, which works again. To replace it: warroom club new-code\n"
		}
		if !done.HasHostKey {
			text += "The backup has no host key. If the club has moved, copy host_key from its old data folder.\n"
		}
		return out.print(text)
	})
}

// withClubFile copies a database to or from a file, without upgrading it. An interrupt lets work tidy up.
func withClubFile(verb, file string, work func(ctx context.Context, path, file string) error) error {
	ctx, stop := terminal.UntilInterrupted()
	defer stop()
	path, err := clubPath()
	if err == nil {
		err = work(ctx, path, file)
	}
	if err != nil {
		return fmt.Errorf("cannot %s %s: %w", verb, file, err)
	}
	return nil
}

type clubGamesCommand struct {
	Daily bool `help:"List the finished attempts at the daily seas instead."`
	JSON  bool `name:"json" help:"Print JSON instead of a table."`
}

func (c *clubGamesCommand) Run(out output) error {
	return withClub(out, func(opened *club.Club) (string, error) {
		if c.Daily {
			return c.attempts(out, opened)
		}
		games, err := opened.Games()
		if err == nil && c.JSON {
			return "", out.json(map[string][]club.GameListing{"games": games})
		}
		rows := [][]string{{"ID", "Ended", "Players", "Winner", "Ending", "Rated"}}
		for _, g := range games {
			players, ended := g.Players[0]+" v "+g.Players[1], g.Ended.Format(time.DateTime)
			rows = append(rows, []string{fmt.Sprint(g.ID), ended, players, g.Winner, g.Ending, yesOrNo[g.Rated]})
		}
		return table(len(rows[0]), rows) + words.Count(len(games), "game"), err
	})
}

var yesOrNo = map[bool]string{true: "yes", false: "no"}

func (c *clubGamesCommand) attempts(out output, opened *club.Club) (string, error) {
	attempts, err := opened.Attempts()
	if err == nil && c.JSON {
		return "", out.json(map[string][]club.AttemptListing{"games": attempts})
	}
	rows := [][]string{{"ID", "Date", "Player", "Voided", "Shots"}}
	for _, a := range attempts {
		rows = append(rows, []string{a.ID, string(a.Date), a.Player, yesOrNo[a.Voided], fmt.Sprint(a.Shots)})
	}
	return table(4, rows) + words.Count(len(attempts), "attempt"), err
}

type clubVoidCommand struct {
	IDs []string `arg:"" name:"id" help:"The games' ids, which club games lists."`
}

func (c *clubVoidCommand) Run(out output) error {
	return withClub(out, func(opened *club.Club) (string, error) {
		return "Voided. Every rating has been worked out again.", opened.Void(c.IDs...)
	})
}

type clubTournamentCommand struct {
	Start  tournamentStartCommand  `cmd:"" help:"Start a league or a cup."`
	Show   tournamentShowCommand   `cmd:"" help:"Print the standings and games of the latest one, or of another."`
	Cancel tournamentCancelCommand `cmd:"" help:"End the running one and its unfinished games, or strike out a finished one."`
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
	Name string `arg:"" optional:"" help:"Its name. By default, the latest."`
	JSON bool   `name:"json" help:"Print JSON instead of a table."`
}

func (c *tournamentShowCommand) Run(out output) error {
	return withClub(out, func(opened *club.Club) (string, error) {
		asked, err := opened.Tournament(c.Name)
		if err != nil {
			return "", err
		}
		report, lines := asked.Report()
		if c.JSON {
			return "", out.json(report)
		}
		return strings.Join(lines, "\n"), nil
	})
}

type tournamentCancelCommand struct {
	Name string `arg:"" optional:"" help:"Its name. By default, the running one."`
}

func (c *tournamentCancelCommand) Run(out output) error {
	return withClub(out, func(opened *club.Club) (string, error) { return "Cancelled.", opened.CancelTournament(c.Name) })
}
