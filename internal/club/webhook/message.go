package webhook

import (
	"regexp"
	"strings"
	"unicode/utf16"

	"example.com/warroom/engine"
	"example.com/warroom/internal/club/membership"
)

// maxLength is Discord's limit, counted here in UTF-16, where an emoji is two characters.
const maxLength = 2000

// Slack and Discord share no way to escape, so each character that either treats as markup is replaced by a look-alike.
var (
	markup = strings.NewReplacer(
		"<", "‹", ">", "›", "&", "＆", "@", "＠", "#", "＃", "[", "［", "]", "］",
		"*", "∗", "_", "＿", "~", "∼", "`", "ˋ", "|", "¦", `\`, "＼",
	)
	// Only inside a word does a stop or a colon make a link or an :emoji:.
	insideWord = regexp.MustCompile(`[.:]+[^.: ]`)
	// A link, or else one character.
	linkOrOther = regexp.MustCompile(`https?://[\pL\pN._~:/?#@!$&'()*+,;=%-]+|.`)
	linkMarks   = strings.NewReplacer(".", "․", ":", "∶")
)

// message joins as many items as fit, one to a line, and says which was the last.
func message(items []membership.News) (text string, last membership.NewsID) {
	var joined []uint16
	for i, item := range items {
		// The bullet keeps a name from starting a line, where "- " or "1. " would make a list.
		text := inert(item.Text)
		if item.Kind == membership.OwnerNews {
			text = inertButForLinks(item.Text)
		}
		line := utf16.Encode([]rune("• " + text + "\n"))
		if i > 0 && len(joined)+len(line) > maxLength {
			break
		}
		joined, last = append(joined, line...), item.ID
	}
	return string(utf16.Decode(joined[:min(len(joined)-1, maxLength)])), last
}

// inert returns text that pings nobody, and makes no link and no Markdown.
func inert(text string) string {
	return insideWord.ReplaceAllStringFunc(markup.Replace(engine.PlainText(text)), linkMarks.Replace)
}

// inertButForLinks is inert for the owner's words.
func inertButForLinks(text string) string {
	return linkOrOther.ReplaceAllStringFunc(engine.PlainText(text), func(piece string) string {
		if strings.HasPrefix(piece, "http") {
			return strings.ReplaceAll(piece, "@", "%40") // the same link, which pings nobody
		}
		return markup.Replace(piece)
	})
}
