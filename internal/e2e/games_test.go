//go:build unix

package e2e

import (
	"strings"
	"testing"
)

const rowsAToE = "a1\rb1\rc1\rd1\re1\r"

// confirm scatters the fleet and takes that back before its Enter, which would
// otherwise be ignored as a doubled press on the last ship.
const confirm = "su" + enter

var (
	hullsAToE  = strings.Fields("A1 A2 A3 A4 A5 B1 B2 B3 B4 C1 C2 C3 D1 D2 D3 E1 E2")
	emptyWater = strings.Fields("J1 J2 J3 J4 J5 J6 J7 J8 J9 J10 I1 I2 I3 I4 I5 I6 I7")
)

// placeBothFleets takes a hot-seat game to Ann's first shot.
func (s *session) placeBothFleets() {
	s.see("Ann, place your Carrier")
	s.send(rowsAToE + confirm)
	s.switchTo("Bob")
	s.see("Bob, place your Carrier")
	s.send(rowsAToE + confirm)
	s.switchTo("Ann")
	s.see("Ann, take your shot")
}

func (s *session) switchTo(name string) {
	s.see("Pass the keyboard to " + name)
	s.send(" ")
}

func TestAWholeHotSeatGame(t *testing.T) {
	t.Parallel()
	s := warroom(t, t.TempDir(), "battleship --vs FRIEND --names Ann,Bob")
	s.placeBothFleets()
	for i, hull := range hullsAToE {
		if i > 0 {
			s.switchTo("Bob")
			s.send(emptyWater[i] + enter)
			s.see("Bob fired at " + emptyWater[i] + ": miss")
			s.switchTo("Ann")
		}
		s.send(hull + enter)
	}
	s.see("Ann wins", "sank the Destroyer", "Ann: 17 shots", "Ann 1 – 0 Bob")
	s.pass("Play again", "Ann · ship 1 of 5")
}

func TestAWholeGameOfWarFromTheMenu(t *testing.T) {
	t.Parallel()
	s := warroom(t, t.TempDir(), "")
	s.see("Battleship", "War", "Quit")
	s.send("j ")
	s.see("WAR · set-up")
	s.send(down + "Ann" + enter + "Bob" + enter + enter + " ")
	s.see("Shuffling deck", "Ann", "Bob", "paused")
	s.send(" ++")
	s.match(`round \d\d|Play again`)
	s.send("e")
	s.match(`(Ann|Bob) wins|A draw`)
	s.pass("Play again", "round 1 ")
}

func TestWarPlaysItselfToTheSameEndAtAnyPace(t *testing.T) {
	t.Parallel()
	var ends []string
	for _, keys := range []string{"++", "e"} {
		s := warroom(t, t.TempDir(), "war --seed 5 --names Ann,Bob")
		s.see("WAR · round")
		s.send(keys)
		s.see("Play again")
		ends = append(ends, s.match(`round \d+ +Ann \d – \d Bob`)[0])
	}
	if ends[0] != ends[1] {
		t.Errorf("ends differ: %q", ends)
	}
}

func TestAGameAgainstTheComputerFlows(t *testing.T) {
	t.Parallel()
	s := warroom(t, t.TempDir(), "battleship --seed 1")
	s.see("place your Carrier")
	s.send("s" + enter + "e5" + enter)
	s.see("Player 1 fired at E5", "Computer fired at", "turn 2")
}

func TestAnInterruptedSimulationPrintsWhatItHas(t *testing.T) {
	t.Parallel()
	s := warroom(t, t.TempDir(), "simulate war --games 100000000")
	s.see("%")
	s.send(ctrlC)
	if code := s.exitCode(); code != 130 || !strings.Contains(s.received(), "Mean rounds") {
		t.Errorf("exit code %d after %q", code, s.received())
	}
	s.see("interrupted: these are the first")
}
