package plain

import (
	"testing"

	"github.com/charmbracelet/x/exp/golden"
)

func TestStatisticsAreSentences(t *testing.T) {
	t.Parallel()
	opener := newOpener(t)
	said := converse(t, opener, (*Session).Stats)
	sea := recorded(t, "v2/daily")
	sea.Battleship.Practice = false
	keep(t, opener, recorded(t, "v1/battleship"), recorded(t, "v1/war"), recorded(t, "v2/resigned"), sea)
	golden.RequireEqual(t, said+"\n"+converse(t, opener, (*Session).Stats))
}
