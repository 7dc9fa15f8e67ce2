package webhook

import (
	"strings"
	"testing"
	"unicode/utf16"

	"example.com/warroom/internal/club/membership"
)

func TestOrdinaryWordsAreLeftAlone(t *testing.T) {
	for _, text := range []string{
		"陈伟 beat José (1500 → 1662).", "Анна: well done...", "Mary-Jo O'Neil Jr. won 3/4!",
	} {
		if got := inert(text); got != text {
			t.Errorf("%q became %q", text, got)
		}
	}
}

func TestWordsPingNobodyAndMakeNoLinkOrMarkdown(t *testing.T) {
	for text, want := range map[string]string{
		"@here @everyone #general": "＠here ＠everyone ＃general",
		"<!channel> <@U1> <a|b>":   "‹!channel› ‹＠U1› ‹a¦b›",
		"&lt;":                     "＆lt;",
		"https://x www.x.com.":     "https∶//x www․x․com.",
		"a@b.c tel:1 1.2.3.4":      "a＠b․c tel∶1 1․2․3․4",
		"x.\u200bcom x.\u200dcom":  "x․com x․\u200dcom",
		"[a](b) :smile:":           "［a］(b) ∶smile:",
		"*a* _b_ ~c~ `d` ||e|| \\": "∗a∗ ＿b＿ ∼c∼ ˋdˋ ¦¦e¦¦ ＼",
		"a\n- b\x1b[31m":           "a - b",
	} {
		if got, _ := message([]membership.News{{Text: text}}); got != "• "+want {
			t.Errorf("%q became %q, want %q", text, got, want)
		}
	}
}

func TestAMessageFitsDiscord(t *testing.T) {
	for _, c := range []struct {
		text   string
		last   membership.NewsID
		length int
	}{
		{"a", 3, 11},
		{strings.Repeat("陈", 997), 2, 1999},
		{strings.Repeat("陈", 998), 1, 1000},
		{strings.Repeat("🚢", 500), 1, 1002},
		{strings.Repeat("🚢", 5000), 1, 2000},
	} {
		text, last := message([]membership.News{{ID: 1, Text: c.text}, {ID: 2, Text: c.text}, {ID: 3, Text: c.text}})
		if length := len(utf16.Encode([]rune(text))); last != c.last || length != c.length {
			t.Errorf("%d characters up to item %d, want %d up to %d", length, last, c.length, c.last)
		}
	}
}

func TestOnlyTheOwnersLinksWork(t *testing.T) {
	const said = "See https://example.org/a_b?c=d&e=@everyone#f or example.org, <!channel> @here"
	owner, _ := message([]membership.News{{Kind: membership.OwnerNews, Text: said}})
	if want := "• See https://example.org/a_b?c=d&e=%40everyone#f or example.org, ‹!channel› ＠here"; owner != want {
		t.Errorf("got %q, want %q", owner, want)
	}
	if other, _ := message([]membership.News{{Kind: membership.ResultNews, Text: said}}); strings.Contains(other, "example.org") {
		t.Errorf("got %q", other)
	}
}
