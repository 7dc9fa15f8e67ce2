//go:build linux

package e2e

import (
	"fmt"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"
)

// subject is a program to measure, and how to get it to a board with a cursor.
type subject struct {
	name       string
	launch     func(b *testing.B) *exec.Cmd
	firstFrame string
	toBoard    func(*session)
	there      string // moves the cursor
	back       string // and moves it back
	last       string // a key with a visible effect, to end a burst
	lastShows  string
}

func subjects() []subject {
	all := []subject{{
		name:       "warroom",
		launch:     func(b *testing.B) *exec.Cmd { return command(b.TempDir(), binary) },
		firstFrame: "? help",
		toBoard: func(s *session) {
			s.send(enter + enter + "s" + enter)
			s.aimAtCorner()
		},
		there: right, back: left, last: down, lastShows: "take your shot: B1",
	}}
	for _, name := range []string{"bs", "/usr/libexec/ncurses-examples/bs", "/usr/lib/ncurses/examples/bs"} {
		if path, err := exec.LookPath(name); err == nil {
			return append(all, subject{
				name:       "bs",
				launch:     func(*testing.B) *exec.Cmd { return command("", path) },
				firstFrame: "Playing standard game",
				toBoard:    func(*session) {}, // it opens on one
				there:      "l", back: "h", last: "j", lastShows: "(5, G)",
			})
		}
	}
	return all
}

// aimAtCorner waits for a first turn, and leaves the cursor the whole board to cross.
func (s *screen) aimAtCorner() {
	s.see("take your shot")
	s.send(strings.Repeat(up+left, 9))
	s.see("take your shot: A1")
}

func reportSpread(b *testing.B, samples []time.Duration) {
	slices.Sort(samples)
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(samples[len(samples)/2].Seconds()*1000, "median-ms")
	b.ReportMetric(samples[len(samples)*95/100].Seconds()*1000, "p95-ms")
}

// since returns how long after some moment the latest output arrived.
func (s *screen) since(moment time.Time) time.Duration {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.arrived.Sub(moment)
}

// timeOf returns how long after act the output that satisfies wait arrived.
func (s *screen) timeOf(act, wait func()) time.Duration {
	began := time.Now()
	act()
	wait()
	return s.since(began)
}

func (s *screen) length() int {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.raw.Len()
}

// irregularPause pauses for a time that is out of step with any frame rate.
func irregularPause(i int) {
	time.Sleep(20*time.Millisecond + time.Duration(i*137%499)*100*time.Microsecond)
}

func measureFirstFrame(b *testing.B, launch func(*testing.B) *exec.Cmd, text string) {
	var samples []time.Duration
	for range 40 {
		s := start(b, launch(b))
		s.see(text)
		samples = append(samples, s.since(s.launched))
		s.kill()
	}
	reportSpread(b, samples)
}

func (p subject) atBoard(b *testing.B) *session {
	s := start(b, p.launch(b))
	s.see(p.firstFrame)
	p.toBoard(s)
	time.Sleep(300 * time.Millisecond)
	return s
}

func (p subject) measureKey(b *testing.B) {
	const keys = 300
	s := p.atBoard(b)
	var samples []time.Duration
	before := s.length()
	for i := range keys {
		sent := s.length()
		samples = append(samples, s.timeOf(
			func() { s.send([]string{p.there, p.back}[i%2]) },
			func() { s.until("output", func() bool { return s.length() > sent }) },
		))
		irregularPause(i)
	}
	reportSpread(b, samples)
	b.ReportMetric(float64(s.length()-before)/keys, "bytes/move")
}

func (p subject) measureBurst(b *testing.B) {
	var samples []time.Duration
	for range 5 {
		s := p.atBoard(b)
		samples = append(samples, s.timeOf(
			func() { s.send(strings.Repeat(p.there+p.back, 500) + p.last) },
			func() { s.see(p.lastShows) },
		))
		s.kill()
	}
	reportSpread(b, samples)
}

func (p subject) measureIdle(b *testing.B) {
	const idle = 10 * time.Second
	s := p.atBoard(b)
	s.send(strings.Repeat(p.there+p.back, 500)) // memory is measured after some work
	time.Sleep(2 * time.Second)
	cpu, sent := s.cpuTime(), s.length()
	time.Sleep(idle)
	status, _ := os.ReadFile(fmt.Sprintf("/proc/%d/status", s.cmd.Process.Pid))
	peak, _ := strconv.ParseFloat(string(regexp.MustCompile(`VmHWM:\s+(\d+)`).FindSubmatch(status)[1]), 64)
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(100*float64(s.cpuTime()-cpu)/float64(idle), "%cpu")
	b.ReportMetric(float64(s.length()-sent), "bytes")
	b.ReportMetric(peak/1024, "peak-MB")
}

// cpuTime adds up the time that the program's threads have run.
func (s *session) cpuTime() (total time.Duration) {
	threads, _ := filepath.Glob(fmt.Sprintf("/proc/%d/task/*/schedstat", s.cmd.Process.Pid))
	for _, path := range threads {
		var ran time.Duration
		stat, _ := os.ReadFile(path)
		if _, err := fmt.Sscan(string(stat), &ran); err == nil {
			total += ran
		}
	}
	return total
}

// BenchmarkTerminal measures the real binary, and ncurses' bs if it is there.
// Each part takes its own samples, so run it with -benchtime 1x.
func BenchmarkTerminal(b *testing.B) {
	for _, p := range subjects() {
		b.Run(p.name+"/first-frame", func(b *testing.B) { measureFirstFrame(b, p.launch, p.firstFrame) })
		b.Run(p.name+"/key", p.measureKey)
		b.Run(p.name+"/1000-keys", p.measureBurst)
		b.Run(p.name+"/idle", p.measureIdle)
	}
}

func BenchmarkFirstFrameWith10000Games(b *testing.B) {
	for folder, fixture := range map[string]string{"finished": "war.json", "unfinished": "war-unfinished.json"} {
		b.Run(folder, func(b *testing.B) {
			home := b.TempDir()
			for i := range 10_000 {
				installFixture(b, home, fmt.Sprintf("%s/%d.json", folder, i), fixture, whole)
			}
			measureFirstFrame(b, func(*testing.B) *exec.Cmd { return command(home, binary) }, "? help")
		})
	}
}

// BenchmarkShotOverSSH times a shot from one player's key to the other's screen.
func BenchmarkShotOverSSH(b *testing.B) {
	for _, strangers := range []int{0, 100} {
		b.Run(fmt.Sprint(strangers, "-strangers"), func(b *testing.B) {
			host := warroom(b, b.TempDir(), "host --listen 127.0.0.1:0 --name Ann")
			address, code := host.invitation()
			players := [2]*screen{host.screen, join(b, address, code)}
			players[1].see("Your name")
			players[1].send("Bob" + enter)
			for _, player := range players {
				player.see("place your Carrier")
				player.send(rowsAToE + confirm)
			}
			for range strangers {
				conn, err := net.Dial("tcp", address)
				if err != nil {
					b.Fatal(err)
				}
				b.Cleanup(func() { _ = conn.Close() })
			}
			var samples []time.Duration
			for shot := range 100 {
				shooter, target := players[shot%2], players[1-shot%2]
				square := fmt.Sprintf("%c%d", 'J'-shot/2/10, 1+shot/2%10)
				shooter.see("take your shot")
				shooter.send(square)
				irregularPause(shot)
				report := []string{"Ann", "Bob"}[shot%2] + " fired at " + square + ":"
				samples = append(samples, target.timeOf(func() { shooter.send(enter) }, func() { target.see(report) }))
			}
			reportSpread(b, samples)
		})
	}
}
