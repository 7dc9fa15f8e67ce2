package serve

import (
	"errors"
	"io"
	"strings"
	"testing"

	"example.com/warroom/engine/battleship"
	"example.com/warroom/internal/remote/sshd"
)

func TestAFirstVisitInPlainModeReadsANameAndThenTheOtherLines(t *testing.T) {
	s := start(t, Config{})
	s.join("Ann")
	stdout, stderr := script(s.session(s.code, keyOf("Bob")), "play ann --plain", "ann\nBob\nscatter\nready\nnews\n")
	has(t, stderr, "is taken")
	has(t, stdout, "Bob against Ann")
	if !strings.HasSuffix(stdout, "Ann is away, so you leave the game for now. It keeps.\n") {
		t.Errorf("the visit did not end with the game:\n%s", stdout)
	}
	stdout, _ = script(s.session("any", keyOf("Ann")), "plain", "status --json\nladder\nwatch bob\ndaily\n")
	for _, want := range []string{"away:\nBob challenged Ann.", `"challenges":1`, "Ladder: 0 members", "only on the screen", "daily sea"} {
		has(t, stdout, want)
	}
	has(t, s.ask("Ann", "next --plain"), "exit 1warroom: no game needs you")
}

func TestTheSettingOrADumbTerminalStartsInPlainMode(t *testing.T) {
	s := start(t, Config{})
	s.join("Ann")
	dumb := s.session("any", keyOf("Ann"))
	check(t, dumb.RequestPty("dumb", 24, 80, nil))
	stdout, _ := script(dumb, "", "always\r")
	has(t, stdout, "starts in plain mode.\r\n")
	has(t, stdout, "always\r\n")
	s.window("Ann", "watch Ann").screen.await(t, "lobby")
	stdout, _ = script(s.session("any", keyOf("Ann")), "", "screen\n")
	has(t, stdout, "starts on the screen.\n")
	has(t, s.ask("Ann", ""), "needs a terminal")
}

func TestATerminalsLinesAreEditedAndLimited(t *testing.T) {
	s := start(t, Config{})
	s.join("Ann")
	session := s.session("any", keyOf("Ann"))
	check(t, session.RequestPty("xterm", 24, 80, nil))
	stdout, _ := script(session, "daily --plain", "b8\x1b[D\x7fc\r"+"a1"+strings.Repeat(" ", 300)+"\r")
	has(t, stdout, "Ann fired at C8")
	has(t, stdout, "longer than 256 bytes")
	if strings.Contains(stdout, "fired at A1") {
		t.Error("the long line was obeyed")
	}
}

// SSH's window is 2 MB each way, so a server that buffered the flood would take all 8.
func TestAClientThatFloodsAndStopsReadingIsMadeToWaitAlone(t *testing.T) {
	s := start(t, Config{})
	ann, bob := s.join("Ann"), s.join("Bob")
	id := must(ann.Challenge("Bob", short))
	check(t, bob.Accept(id))
	session := s.session("any", keyOf("Ann"))
	keys, output := must(session.StdinPipe()), must(session.StdoutPipe())
	check(t, session.Start("play Bob --plain"))
	flooded := make(chan error, 1)
	go func() {
		_, err := io.WriteString(keys, strings.Repeat("help\n", 8<<20/len("help\n")))
		flooded <- err
	}()
	must(io.CopyN(io.Discard, output, 10_000))

	stdout, _ := script(s.session("any", keyOf("Bob")), "next --plain", "scatter\nready\n")
	has(t, stdout, "Waiting for Ann.")
	if err := session.Close(); !errors.Is(<-flooded, io.EOF) {
		t.Errorf("the server took the whole flood (closing: %v)", err)
	}
}

func TestStatusNamesAChallengeThatWasSentAndItsRules(t *testing.T) {
	s := start(t, Config{})
	s.join("Bob")
	must(s.join("Ann").Challenge("Bob", battleship.Presets()[1]))
	has(t, s.ask("Ann", "status"), "your challenge to Bob (")
	has(t, s.ask("Bob", "status"), " left, salvo rules)")
}

type brokenLine struct{ io.Reader }

func (brokenLine) Write([]byte) (int, error) { return 0, io.ErrClosedPipe }

func TestNewsThatCouldNotBeSentStaysUnread(t *testing.T) {
	s := start(t, Config{})
	bob := s.join("Bob")
	must(s.join("Ann").Challenge("Bob", short))
	_, _, err := linesOf(bob, &sshd.Session{ReadWriter: brokenLine{strings.NewReader("")}}).Obey("news")
	if unread := must(bob.Lobby()).Away; err == nil || len(unread) != 1 {
		t.Errorf("%v, and unread: %v", err, unread)
	}
}
