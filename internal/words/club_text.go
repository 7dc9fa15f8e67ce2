package words

import (
	"fmt"
	"strings"
	"time"
)

// SomeNames lists the first few of some names, of which there are total in all.
func SomeNames(names []string, total, most int) string {
	names = names[:min(len(names), most)]
	if others := total - len(names); others > 0 {
		return fmt.Sprintf("%s and %d more", strings.Join(names, ", "), others)
	}
	return strings.Join(names, ", ")
}

// Deadline names a moment on the club's clock. Unlike the time left, it stays
// true on a screen that is not drawn again.
func Deadline(deadline, now time.Time) string {
	if deadline.Sub(now) > 6*24*time.Hour {
		return deadline.In(now.Location()).Format("2 Jan")
	}
	return deadline.In(now.Location()).Format("Mon 15:04")
}
