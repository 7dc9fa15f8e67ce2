//go:build unix

package e2e

import "testing"

func TestTheKeypadWorksAndStrangeInputDoesNothing(t *testing.T) {
	t.Parallel()
	s := warroom(t, t.TempDir(), "battleship --vs friend")
	s.see("Carrier: A1")
	s.send("\x1b[1;3C\x1b\x1b[C\x1bq\x1b]11;rgb:0/0/0\x1b\\\x1b[?62;4c\xff" + down)
	s.see("Carrier: B1")
	s.send("c\x1bOq")
	s.match(`[Cc]1`)
	s.send("\x1bOM")
	s.see("place your Battleship")
}

func TestCtrlCQuitsAfterAPasteWithNoEnd(t *testing.T) {
	t.Parallel()
	s := warroom(t, t.TempDir(), "")
	s.see("Battleship")
	s.send("\x1b[200~abc" + ctrlC)
	if code := s.exitCode(); code != 0 {
		t.Errorf("exit code %d", code)
	}
}

func TestAGuestsKeysAreDecodedToo(t *testing.T) {
	t.Parallel()
	host := warroom(t, t.TempDir(), "host --listen 127.0.0.1:0 --name Ann")
	address, code := host.invitation()
	guest := join(t, address, code)
	guest.see("Ann invites you")
	guest.send("José\x1bb 李\x1bOq\x1bOM")
	host.see("José 李1")
}
