//go:build unix

package e2e

import (
	"strings"
	"testing"
	"unicode"
)

func TestBoardsStayAlignedWhereLinesAreWide(t *testing.T) {
	t.Parallel()
	cmd := command(t.TempDir(), binary, "battleship", "--seed", "1")
	cmd.Env = append(cmd.Env, "RUNEWIDTH_EASTASIAN=1")
	s := start(t, cmd)
	s.see("place your Carrier")
	s.send("s" + enter)
	s.match(`(?m)^ *\+-{30,}\+ +\+-{30,}\+ *$`)
	if strings.ContainsFunc(s.received(), func(r rune) bool { return r > unicode.MaxASCII }) {
		t.Errorf("not ASCII:\n%s", s.text())
	}
}
