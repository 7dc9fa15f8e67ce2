package battleship_test

import (
	"regexp"
	"strings"
	"testing"

	"github.com/charmbracelet/x/ansi"
	"github.com/muesli/termenv"

	"example.com/warroom/internal/library"
	"example.com/warroom/model/apptest"
	"example.com/warroom/model/screen"
)

func TestTheBrightLineIsTheOneThatTheLargeWordTells(t *testing.T) {
	p := apptest.Play(t, apptest.Against(library.Easy, "classic"), func(c *screen.Config) {
		c.Theme = apptest.Theme(termenv.ANSI256, false)
	})
	p.Resize(160, 48)
	// styleOf returns the escape sequence just before the last place where text appears.
	styleOf := func(text string) string {
		p.Expect(text)
		frame := p.App.View()
		before := strings.TrimRight(frame[:strings.LastIndex(frame, text)], " ")
		if style := before[strings.LastIndex(before, "\x1b"):]; ansi.Strip(style) == "" && style != "\x1b[0m" {
			return style
		}
		return ""
	}
	p.Press("s . enter . a1 enter")
	bright := styleOf("Ann fired at A1")
	p.Press(". .")
	if own, reply := styleOf("Ann fired at A1"), styleOf("Computer fired at"); own != bright || reply == bright {
		t.Errorf("Ann's line was %q and is %q, and the reply is %q", bright, own, reply)
	}
}

func TestAtOneKeyboardTheLargeWordTellsTheLatestShot(t *testing.T) {
	p := apptest.Play(t, apptest.HotSeat).ToFirstShot(apptest.RowsFToJ, apptest.RowsAToE)
	word := func() string {
		return regexp.MustCompile(`(?m)^ *[█▀▄][█▀▄ ]*[█▀▄]`).FindString(p.Screen())
	}
	p.Press("j10 enter . space f1 enter .")
	hit := word()
	p.Press("space")
	if p.Expect("Ann, take your shot"); hit == "" || word() != hit {
		t.Errorf("Bob's hit began %q:\n%s", hit, p.Screen())
	}
}
