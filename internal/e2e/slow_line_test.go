//go:build linux

package e2e

import (
	"fmt"
	"io"
	"net"
	"testing"
	"time"
)

// The slow line: its delay each way, and its bytes a second.
const (
	lineDelay = 150 * time.Millisecond
	lineRate  = 20_000
)

// slowLine returns a loopback address that reaches address over the slow line, once.
func slowLine(b *testing.B, address string) string {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		b.Fatal(err)
	}
	far, err := net.Dial("tcp", address)
	if err != nil {
		b.Fatal(err)
	}
	b.Cleanup(func() { _, _ = listener.Close(), far.Close() })
	go func() {
		near, err := listener.Accept()
		if err == nil {
			go carrySlowly(far, near)
			carrySlowly(near, far)
		}
	}()
	return listener.Addr().String()
}

// carrySlowly queues whatever it cannot yet deliver, as a real line's buffers do.
func carrySlowly(to io.WriteCloser, from io.Reader) {
	type packet struct {
		data []byte
		due  time.Time
	}
	queue := make(chan packet, 1<<14)
	go func() {
		defer close(queue)
		var free time.Time // when the line has sent all that it holds
		for {
			data := make([]byte, 1400)
			n, err := from.Read(data)
			if err != nil {
				return
			}
			if now := time.Now(); now.After(free) {
				free = now
			}
			free = free.Add(time.Duration(n) * time.Second / lineRate)
			queue <- packet{data[:n], free.Add(lineDelay)}
		}
	}()
	for p := range queue {
		time.Sleep(time.Until(p.due))
		_, _ = to.Write(p.data)
	}
	_ = to.Close()
}

// settle waits until nothing has arrived for a second and a half.
func (s *screen) settle() {
	for before := -1; before != s.length(); time.Sleep(1500 * time.Millisecond) {
		before = s.length()
	}
}

// BenchmarkSlowLine holds an arrow key for two seconds as a 160×48 guest, and
// times how long the screen goes on changing after the last key. The arrow
// turns round at each edge of the board, so that every press moves the cursor.
func BenchmarkSlowLine(b *testing.B) {
	for name, arrows := range map[string][2]string{"across": {right, left}, "down": {down, up}} {
		b.Run(name, func(b *testing.B) {
			host := warroom(b, b.TempDir(), "host --listen 127.0.0.1:0 --name Ann")
			address, code := host.invitation()
			guest := joinWithSize(b, slowLine(b, address), code, 160, 48)
			guest.see("Your name")
			guest.send("Bob" + enter)
			for _, player := range []*screen{host.screen, guest} {
				player.see("place your Carrier")
				player.send(rowsAToE + confirm)
			}
			host.see("take your shot")
			host.send("j1" + enter)
			guest.aimAtCorner()
			var samples []time.Duration
			for round := range 5 {
				guest.settle()
				before := guest.length()
				for i := range 63 {
					time.Sleep(time.Second / 30)
					guest.send(arrows[(round+i/9)%2])
				}
				samples = append(samples, guest.timeOf(func() {}, guest.settle))
				b.ReportMetric(float64(guest.length()-before), "bytes")
			}
			reportSpread(b, samples)
		})
	}
}

// BenchmarkBytes counts what a terminal with 256 colours is sent.
func BenchmarkBytes(b *testing.B) {
	for _, size := range [][2]uint16{{80, 24}, {160, 48}} {
		name := fmt.Sprintf("%dx%d", size[0], size[1])
		b.Run(name+"/move", func(b *testing.B) {
			s := subjects()[0].atBoard(b)
			s.resize(size[0], size[1])
			s.settle()
			b.ReportMetric(0, "ns/op")
			for unit, keys := range map[string][2]string{"bytes/across": {right, left}, "bytes/down": {down, up}} {
				before := s.length()
				for i := range 18 { // to the far edge and back
					sent := s.length()
					s.send(keys[i/9])
					s.until("output", func() bool { return s.length() > sent })
					time.Sleep(50 * time.Millisecond)
				}
				b.ReportMetric(float64(s.length()-before)/18, unit)
			}
		})
		b.Run(name+"/war", func(b *testing.B) {
			const seconds = 10
			s := warroom(b, b.TempDir(), "war --seed 5")
			s.see("round")
			s.resize(size[0], size[1])
			time.Sleep(time.Second)
			before := s.length()
			time.Sleep(seconds * time.Second)
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(float64(s.length()-before)/seconds, "bytes/s")
		})
	}
}
