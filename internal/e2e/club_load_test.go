//go:build linux

package e2e

import (
	"bytes"
	"cmp"
	"flag"
	"fmt"
	"os"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"
	"syscall"
	"testing"
	"time"
)

var (
	crowdSize    = flag.Int("members", 1000, "how many members the club's benchmarks connect")
	otherProgram = flag.String("program", "", "another warroom for those and the sweep to measure, such as a release")
)

// loadedClub is the real binary, serving a crowd on loopback.
type loadedClub struct {
	*session
	b       *testing.B
	address string
	log     string  // the path of its standard error
	empty   float64 // its resident KiB before anybody came
}

// startLoadedClub starts a club, under another command if one is given.
func startLoadedClub(b *testing.B, under ...string) *loadedClub {
	line := slices.Concat(under, []string{cmp.Or(*otherProgram, binary), "serve", "--open", "--listen", "127.0.0.1:0"})
	cmd := command(b.TempDir(), line[0], line[1:]...)
	log, err := os.Create(b.TempDir() + "/log")
	if err != nil {
		b.Fatal(err)
	}
	b.Cleanup(func() { _ = log.Close() })
	cmd.Stderr = log
	c := &loadedClub{session: start(b, cmd), b: b, log: log.Name()}
	c.address = "127.0.0.1:" + c.match(`ssh -p (\d+) `)[1]
	c.empty = c.resident()
	return c
}

func (c *loadedClub) resident() float64 {
	status, _ := os.ReadFile(fmt.Sprintf("/proc/%d/status", c.cmd.Process.Pid))
	size, _ := strconv.ParseFloat(string(regexp.MustCompile(`VmRSS:\s+(\d+)`).FindSubmatch(status)[1]), 64)
	return size
}

// inLobby connects a crowd of new members.
func (c *loadedClub) inLobby(size int) []*caller {
	crowd := make([]*caller, size)
	fewAtATime(c.b, len(crowd), func(i int) error {
		crowd[i] = newCaller(i)
		c.b.Cleanup(crowd[i].hangUp)
		return crowd[i].join(c.address)
	})
	return crowd
}

// inPairs returns new members who are not connected. If emulate is set, one pair in ten has emulated terminals.
func (c *loadedClub) inPairs(pairs int, emulate bool) []*caller {
	crowd := make([]*caller, 2*pairs)
	fewAtATime(c.b, len(crowd)/2, func(game int) error {
		pair := crowd[2*game : 2*game+2]
		for seat := range pair {
			pair[seat] = newCaller(2*game + seat)
			c.b.Cleanup(pair[seat].hangUp)
			if err := pair[seat].join(c.address); err != nil {
				return err
			}
			pair[seat].hangUp()
			if emulate && game%10 == 0 {
				pair[seat].emulate(c.b)
			}
		}
		return nil
	})
	return crowd
}

// startGame has a pair hide their fleets, and puts the one who shoots first at its head.
func (c *loadedClub) startGame(pair []*caller) error {
	for seat, player := range pair {
		if err := player.call(c.address, "play "+pair[1-seat].name); err != nil {
			return err
		}
	}
	for _, player := range pair {
		if err := player.answer("place your Carrier", rowsAToE); err != nil {
			return err
		}
	}
	for _, player := range pair {
		if err := player.answer("to confirm", confirm); err != nil {
			return err
		}
	}
	first, err := firstToSee("take your shot", pair...)
	pair[0], pair[first] = pair[first], pair[0]
	return err
}

// inGames seats the crowd in pairs, with the one who shoots first at the even place.
func (c *loadedClub) inGames(emulate bool) []*caller {
	crowd := c.inPairs(*crowdSize/2, emulate)
	fewAtATime(c.b, len(crowd)/2, func(game int) error { return c.startGame(crowd[2*game : 2*game+2]) })
	return crowd
}

// everyPeriod calls act for each of count actors in each round, spread evenly over
// the period, and returns the times that it reports.
func everyPeriod(period time.Duration, rounds, count int, act func(actor, round int) (time.Duration, bool)) []time.Duration {
	var (
		mu      sync.Mutex
		samples []time.Duration
		actors  sync.WaitGroup
	)
	began := time.Now()
	for actor := range count {
		actors.Go(func() {
			for round := range rounds {
				time.Sleep(time.Until(began.Add(period * time.Duration(round*count+actor) / time.Duration(count))))
				if sample, ok := act(actor, round); ok {
					mu.Lock()
					samples = append(samples, sample)
					mu.Unlock()
				}
			}
		})
	}
	actors.Wait()
	return samples
}

// measureKeys lets the crowd be idle, and then has each press a key a second.
func (c *loadedClub) measureKeys(crowd []*caller, keys ...string) {
	const seconds, idleSeconds = 10, 30 // every member is pinged once while idle
	players := float64(len(crowd))
	time.Sleep(25 * time.Second) // until every lobby has been told of the last arrivals

	before := c.cpuTime()
	time.Sleep(idleSeconds * time.Second)
	c.b.ReportMetric((c.cpuTime()-before).Seconds()*1000/idleSeconds/players, "idle-ms/s/player")

	before = c.cpuTime()
	samples := everyPeriod(time.Second, seconds, len(crowd), func(i, round int) (time.Duration, bool) {
		took, err := crowd[i].press(keys[round%len(keys)])
		if err != nil {
			c.b.Error(err)
		}
		return took, true
	})
	c.b.ReportMetric((c.cpuTime()-before).Seconds()*1000/float64(len(samples)), "cpu-ms/key")
	c.b.ReportMetric((c.resident()-c.empty)/players, "KiB/player")
	reportSpread(c.b, samples)
}

// BenchmarkClubKeys measures a club whose members each press a key a second.
// Run it with -benchtime 1x.
func BenchmarkClubKeys(b *testing.B) {
	b.Run("lobby", func(b *testing.B) {
		club := startLoadedClub(b)
		club.measureKeys(club.inLobby(*crowdSize), down, up)
	})
	b.Run("aiming", func(b *testing.B) {
		club := startLoadedClub(b)
		club.measureKeys(club.inGames(false), right, left)
	})
}

// BenchmarkClubShot times a shot from one member's key to the other's screen, while
// every game moves every five seconds. Only one game in ten is timed, because
// emulating every terminal would take the cores from the club.
func BenchmarkClubShot(b *testing.B) {
	club := startLoadedClub(b)
	club.measureShots(club.inGames(true), 5*time.Second, 4)
}

// BenchmarkClubCrowd has 250 pairs start at the same moment, on a disk whose syncs take 20 ms,
// and then has every game move each second. It fails if anybody is refused. It needs strace.
func BenchmarkClubCrowd(b *testing.B) {
	const pairs = 250
	club := startLoadedClub(b, strings.Fields(
		"strace -D -f --seccomp-bpf -o /dev/null -e trace=fsync,fdatasync -e inject=fsync,fdatasync:delay_exit=20000")...)
	crowd, began := club.inPairs(pairs, true), time.Now()
	var starting sync.WaitGroup
	var failed atomic.Int32
	for pair := range slices.Chunk(crowd, 2) {
		starting.Go(func() {
			if err := club.startGame(pair); err != nil && failed.Add(1) == 1 {
				b.Log(err)
			}
		})
	}
	if starting.Wait(); failed.Load() > 0 {
		b.Fatalf("%d of %d games did not start", failed.Load(), pairs)
	}
	b.ReportMetric(time.Since(began).Seconds(), "s-to-start")
	club.measureShots(crowd, time.Second, 10)
	if log, _ := os.ReadFile(club.log); bytes.Contains(log, []byte("refused")) {
		b.Errorf("the club logged a refusal:\n%s", log)
	}
}

// measureShots has every game move once in each period.
func (c *loadedClub) measureShots(crowd []*caller, period time.Duration, rounds int) {
	b, games := c.b, len(crowd)/2
	time.Sleep(3 * time.Second)
	before := c.cpuTime()
	samples := everyPeriod(period, rounds, games, func(game, round int) (time.Duration, bool) {
		shooter, target := crowd[2*game+round%2], crowd[2*game+1-round%2]
		square := fmt.Sprint("J", 1+round)
		shooter.send(square)
		time.Sleep(200 * time.Millisecond)
		began := time.Now()
		shooter.send(enter)
		if target.screen == nil {
			return 0, false
		}
		target.screen.see(shooter.name + " fired at " + square + ":")
		return time.Since(began), true
	})
	b.ReportMetric((c.cpuTime()-before).Seconds()*1000/float64(rounds*games), "cpu-ms/shot")
	reportSpread(b, samples)
}

// goroutines ends the club, and counts those that it lists as it dies.
func (c *loadedClub) goroutines() float64 {
	_ = c.cmd.Process.Signal(syscall.SIGQUIT)
	<-c.exited
	log, _ := os.ReadFile(c.log)
	return float64(strings.Count(string(log), "\ncreated by ") - strings.Count(string(log), "\ncreated by runtime."))
}

// visit has a hundred members come and go, until there have been count visits.
// Half of them quit, and half drop the line.
func (c *loadedClub) visit(count int) {
	const members = 100
	fewAtATime(c.b, members, func(i int) error {
		member := newCaller(i)
		defer member.hangUp()
		for range count / members {
			if err := member.call(c.address, ""); err != nil {
				return err
			}
			if err := member.answer("Ladder", ""); err != nil {
				return err
			}
			if i%2 == 0 {
				member.quit()
			}
			member.hangUp()
		}
		return nil
	})
	time.Sleep(2 * time.Second) // a connection may take one to close
}

// BenchmarkClubVisits compares a club after 1,000 visits and after 10,000 more.
// The resident set would grow, and the counts of goroutines differ, if visits leaked.
func BenchmarkClubVisits(b *testing.B) {
	warmed := func() *loadedClub {
		club := startLoadedClub(b)
		for _, member := range club.inLobby(100) {
			member.hangUp()
		}
		club.visit(1000)
		return club
	}
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(warmed().goroutines(), "goroutines-before")
	club := warmed()
	b.ReportMetric(club.resident()/1024, "MiB-before")
	club.visit(10 * *crowdSize)
	b.ReportMetric(club.resident()/1024, "MiB-after")
	b.ReportMetric(club.goroutines(), "goroutines-after")
}
