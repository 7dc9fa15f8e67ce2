package cli

import (
	"fmt"
	"strings"
	"time"

	tea "github.com/charmbracelet/bubbletea"
	"github.com/rivo/uniseg"

	"example.com/warroom/engine/record"
	"example.com/warroom/engine/stats"
	"example.com/warroom/internal/daily"
	"example.com/warroom/internal/library"
	"example.com/warroom/internal/library/store"
	"example.com/warroom/internal/plain"
	"example.com/warroom/internal/play/coach"
	"example.com/warroom/internal/play/history"
	"example.com/warroom/internal/words"
	"example.com/warroom/model"
	"example.com/warroom/model/screen"
)

type replayCommand struct {
	File string `arg:"" optional:"" help:"A saved game's file (default: the latest finished game)."`
	plainFlag
	screenFlags
}

func (c *replayCommand) Run(out output) error {
	if c.wanted(out) {
		return c.playPlainly(out, seedFlag{}, namesFlag{}, func(s *plain.Session) error {
			if c.File == "" {
				return s.ReviewLatest()
			}
			game, err := c.find(out)
			if err != nil {
				return err
			}
			return s.Review(game)
		})
	}
	game, err := c.find(out)
	if err != nil {
		return err
	}
	return c.show(out, seedFlag{}, func(config screen.Config) (tea.Model, error) {
		app, err := model.New(config, screen.Replay{Game: game})
		if err != nil {
			return nil, fmt.Errorf("%s: %w", c.File, err)
		}
		return app, nil
	})
}

func (c *replayCommand) find(out output) (record.Record, error) {
	if c.File != "" {
		game, err := store.ReadRecord(c.File)
		if err != nil {
			err = fmt.Errorf("cannot open %s: %w", c.File, err)
		}
		return game, err
	}
	files := store.Open(store.Home())
	games, err := history.Replayable(out.reportDamage(files.Recent(daily.DateOf(time.Now()))))
	if err != nil {
		return record.Record{}, fmt.Errorf("%w: play one, or name a file", err)
	}
	return files.Read(games[0].ID)
}

// reportDamage returns the games of a list, and reports the files that could not be read.
func (out output) reportDamage(games []library.SavedGame, damaged []error) []library.SavedGame {
	for _, err := range damaged {
		out.printError(err)
	}
	return games
}

type statsCommand struct {
	JSON bool `name:"json" help:"Print JSON instead of a table."`
}

func (c *statsCommand) Run(out output) error {
	files := store.Open(store.Home())
	figures := coach.StatisticsWithAim(files, out.reportDamage(files.List()), daily.DateOf(time.Now()))
	if c.JSON {
		return out.json(figures)
	}
	return out.print(statsReport(figures))
}

func statsReport(s stats.Stats) string {
	var out strings.Builder
	fmt.Fprintf(&out, "Finished games: %d (Battleship %d, War %d). Unfinished: %d.\n", s.Games, s.BattleshipGames, s.WarGames, s.Unfinished)
	if war := s.LongestWar; war != nil {
		fmt.Fprintf(&out, "Longest War: %s, %s v %s.\n", words.Count(war.Rounds, "round"), war.Players[0], war.Players[1])
	}
	for _, player := range s.Players {
		if player.Games == 0 {
			fmt.Fprintf(&out, "\n%s: daily seas only\n", player.Name)
		} else {
			fmt.Fprintf(&out, "\n%s: won %d of %d\n", player.Name, player.Wins, player.Games)
		}
		for _, opponent := range player.Opponents {
			gap := strings.Repeat(" ", max(18-uniseg.StringWidth(opponent.Name), 0))
			fmt.Fprintf(&out, "  against      %s%s %-11s won %d of %d\n", opponent.Name, gap, opponent.Game, opponent.Wins, opponent.Games)
		}
		for _, set := range player.RuleSets {
			out.WriteString(ruleSetReport(set, player.Daily))
		}
	}
	return out.String()
}

func ruleSetReport(set *stats.RuleSet, days stats.Daily) string {
	const latest = 15
	var out strings.Builder
	if set.Name == "daily" {
		fmt.Fprintf(&out, "  %-12s played %d, streak %d, best streak %d\n", set.Name, days.Played, days.Streak, days.BestStreak)
	} else {
		fmt.Fprintf(&out, "  %-12s won %d of %d\n", set.Name, set.Wins, set.Games)
	}
	switch best := set.BestGame; {
	case best == nil:
	case best.Opponent == "":
		fmt.Fprintf(&out, "    best game    %s\n", words.Count(best.Shots, "shot"))
	default:
		fmt.Fprintf(&out, "    best game    %s, against %s\n", words.Count(best.Shots, "shot"), best.Opponent)
	}
	var aims []string
	for _, game := range set.Latest {
		if game.Aim != nil {
			aims = append(aims, fmt.Sprintf("%.0f%%", 100**game.Aim))
		}
	}
	if len(aims) > 0 {
		fmt.Fprintf(&out, "    aim          %s\n", strings.Join(aims[max(len(aims)-latest, 0):], " "))
	}
	return out.String()
}
