//go:build linux

package e2e

import (
	"cmp"
	"database/sql"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	_ "modernc.org/sqlite"

	"example.com/warroom/engine"
	"example.com/warroom/engine/ai"
	"example.com/warroom/engine/battleship"
	"example.com/warroom/engine/record"
	"example.com/warroom/internal/daily"
	"example.com/warroom/internal/library"
)

// sweptHome is a data folder with some number of saved games, and a club of as many members.
type sweptHome struct {
	b             *testing.B
	home, address string
	member        *caller
}

// playedGame returns the nth of a mixed history: one in ten is a daily sea, and one in fifty is unfinished.
func playedGame(b *testing.B, n int, second record.Kind) record.Record {
	rules, random := battleship.Classic(), rand.New(rand.NewPCG(uint64(n), 1))
	played := time.Now().Add(-time.Duration(n) * 150 * time.Minute).Truncate(time.Second)
	game, date := battleship.New(rules, engine.One), ""
	var err error
	if n%10 == 0 && second != record.Person {
		date, second = string(daily.DateOf(played).Plus(-1)), record.Nobody
		game, err = battleship.NewSolo(rules, daily.Fleet(daily.Date(date)))
	} else {
		for _, seat := range engine.Seats() {
			err = errors.Join(err, game.Arrange(seat, rules.Scatter(random, nil)), game.Confirm(seat))
		}
	}
	for seen := game.Public(); err == nil && seen.Firing() && (n%50 != 7 || second == record.Person || len(seen.Volleys) < 20); seen = game.Public() {
		_, err = game.Fire(seen.Turn, ai.Player{Level: ai.Easy}.Shots(game.View(seen.Turn), random)...)
	}
	if err != nil {
		b.Fatal(err)
	}
	moves := record.OfBattleship(game, engine.One)
	moves.Daily = date
	return record.Record{Header: record.Header{Played: played, Players: library.Players([2]string{"Player 1", "Other"}, second)}, Battleship: moves}
}

func newSweptHome(b *testing.B, size int) *sweptHome {
	h := &sweptHome{b: b, home: b.TempDir(), member: newCaller(0)}
	server := start(b, command(h.home, cmp.Or(*otherProgram, binary), "serve", "--open", "--listen", "127.0.0.1:0"))
	h.address = "127.0.0.1:" + server.match(`ssh -p (\d+) `)[1]
	h.check(h.member.join(h.address))
	h.member.hangUp()
	db, _ := sql.Open("sqlite", filepath.Join(h.home, "club.db?_pragma=busy_timeout(9000)&_txlock=immediate"))
	defer func() { h.check(db.Close()) }()
	tx, err := db.Begin()
	h.check(err)
	insert := func(statement string, args ...any) {
		_, err := tx.Exec(statement, args...)
		h.check(err)
	}
	for n := range size {
		insert(`INSERT INTO members (name, folded, skeleton, joined, games, rating) VALUES (?1, ?1, ?1, 1, 1, ?2)`, fmt.Sprint("m", n), 1000+n%999)
	}
	for n := range size {
		game := playedGame(b, n, record.Easy)
		data, _ := game.Encode()
		summary, _ := game.Summary()
		folder, name := "unfinished", fmt.Sprint(game.Played.Format("20060102-150405"), "-battleship-", n)
		if summary.Outcome.Over() {
			folder = "finished"
		}
		h.check(os.MkdirAll(filepath.Join(h.home, folder), 0o700), os.WriteFile(filepath.Join(h.home, folder, name+".json"), data, 0o600))
		// Half of the member's games are their own, and half are with others.
		if moved := game.Played.UnixMilli(); n%2 == 0 || !summary.Outcome.Over() {
			insert(`INSERT OR IGNORE INTO saved (member, id, finished, moved, attempt, shots, record) VALUES (1, ?, ?, ?, nullif(?, ''), 50, ?)`,
				"own-"+name, summary.Outcome.Over(), moved, summary.Daily, data)
		} else {
			data, _ = playedGame(b, n, record.Person).Encode()
			rules, _ := json.Marshal(battleship.Classic())
			insert(`INSERT INTO games (one, two, stage, needs, moved, deadline, rules, record) VALUES (1, ?, 'finished', 0, ?, 0, ?, ?)`, n+2, moved, string(rules), data)
			insert(`INSERT INTO results (game, winner, loser, at, ending) VALUES (last_insert_rowid(), 1, ?, ?, 'sunk')`, n+2, moved)
		}
	}
	h.check(tx.Commit())
	return h
}

func (h *sweptHome) check(errs ...error) {
	h.b.Helper()
	if err := errors.Join(errs...); err != nil {
		h.b.Fatal(err)
	}
}

// A use returns how long its user waited.
type use func(*sweptHome) time.Duration

// onScreen types each pair of steps' keys once its text is shown, and times the wait for the last text.
func onScreen(args string, steps ...string) use {
	return func(h *sweptHome) time.Duration {
		s := start(h.b, command(h.home, cmp.Or(*otherProgram, binary), strings.Fields(args)...))
		defer s.kill()
		began := s.launched
		for step := range slices.Chunk(steps, 2) {
			if s.see(step[0]); len(step) == 2 {
				began = time.Now()
				s.send(step[1])
			}
		}
		return time.Since(began)
	}
}

func byCommand(args, input string) use {
	return func(h *sweptHome) time.Duration {
		cmd, began := command(h.home, cmp.Or(*otherProgram, binary), strings.Fields(args)...), time.Now()
		cmd.Stdin = strings.NewReader(input)
		if out, err := cmd.CombinedOutput(); err != nil {
			h.b.Fatalf("%s: %v: %s", args, err, out)
		}
		return time.Since(began)
	}
}

// overSSH runs a command to its end. With text to wait for, it opens a screen.
func overSSH(line, input, text string) use {
	return func(h *sweptHome) time.Duration {
		began := time.Now()
		defer h.member.hangUp()
		h.check(h.member.call(h.address, line))
		if text != "" {
			h.check(h.member.answer(text, ""))
		} else {
			h.member.send(input)
			h.check(h.member.session.Wait(), h.member.client.Close())
			h.member.session = nil
		}
		return time.Since(began)
	}
}

// BenchmarkSweep times each use with 100 and with 10,000 saved games and members. It
// gives the median of five, after one run that it reports apart. Run it with -benchtime 1x.
func BenchmarkSweep(b *testing.B) {
	yesterday := string(daily.DateOf(time.Now()).Plus(-1))
	uses := map[string]use{
		"one/screen/menu":      onScreen("", "? help"),
		"one/screen/continue":  onScreen("", "Continue", enter, "take your shot"),
		"one/screen/replay":    onScreen("replay", "? help"),
		"one/screen/daily":     onScreen("daily", "take your shot"),
		"one/screen/master":    onScreen("battleship --vs master", "place your Carrier"),
		"one/screen/practice":  onScreen("practice", "Where would you fire"),
		"one/plain/replay":     byCommand("replay --plain", "quit\n"),
		"one/plain/daily":      byCommand("daily --plain", "quit\n"),
		"one/plain/continue":   byCommand("--plain", "continue\nquit\n"),
		"one/plain/practice":   byCommand("practice --plain", "quit\n"),
		"one/command/code":     byCommand("club code", ""),
		"one/ssh/lobby":        overSSH("", "", "Ladder"),
		"one/ssh/play":         overSSH("play m7", "", "place your Carrier"),
		"one/ssh/daily":        overSSH("daily --plain", "quit\r", ""),
		"one/ssh/status":       overSSH("status", "", ""),
		"one/ssh/news":         overSSH("news", "", ""),
		"one/ssh/record":       overSSH("record 5", "", ""),
		"one/ssh/last-record":  overSSH("record", "", ""),
		"one/ssh/review":       overSSH("plain", "review\rquit\r", ""),
		"list/command/share":   byCommand("daily --share --date "+yesterday, ""),
		"list/command/stats":   byCommand("stats --json", ""),
		"list/command/members": byCommand("club members", ""),
		"list/command/games":   byCommand("club games", ""),
		"list/plain/saved":     byCommand("--plain", "saved\nquit\n"),
		"list/screen/calendar": onScreen("daily", "take your shot", "\t", "streak"),
		"list/ssh/games":       overSSH("games", "", ""),
		"list/ssh/ladder":      overSSH("plain", "ladder\rquit\r", ""),
		"list/ssh/who":         overSSH("plain", "who\rquit\r", ""),
		"list/ssh/card":        overSSH("plain", "card\rquit\r", ""),
	}
	homes := []*sweptHome{newSweptHome(b, 100), newSweptHome(b, 10_000)}
	for _, name := range slices.Sorted(maps.Keys(uses)) {
		b.Run(name, func(b *testing.B) {
			var medians [2]float64
			for i, size := range []string{"small", "large"} {
				homes[i].b = b
				b.ReportMetric(uses[name](homes[i]).Seconds()*1000, size+"-first-ms")
				var times []float64
				for range 5 {
					times = append(times, uses[name](homes[i]).Seconds()*1000)
				}
				medians[i] = slices.Sorted(slices.Values(times))[len(times)/2]
				b.ReportMetric(medians[i], size+"-ms")
			}
			b.ReportMetric(medians[1]/medians[0], "times")
			b.ReportMetric(0, "ns/op")
		})
	}
}
