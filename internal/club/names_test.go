package club

import (
	"errors"
	"log/slog"
	"strings"
	"testing"
	"time"

	"example.com/warroom/engine"
	"example.com/warroom/engine/battleship"
)

func TestNamesThatLookAlikeAreOneName(t *testing.T) {
	c := newClub(t)
	for _, name := range []string{"Ann", "Ian", "Tom", "Анна", "陈伟", "José", "Jose", "Mei", "Mel"} {
		c.join(name)
	}
	newcomer := c.visit("new")
	for words, names := range map[string][]string{
		"is taken": {
			"\u0410nn", "\u0410NN", "Ann\u2800", "Ann\u3164", "A\u034fnn", "lan", "IAN", "ian", "T0M", "Torn", "АННА",
		},
		"nobody can be called": {"Former member", "Owner", "0wner", "\u041ewner\u3164", "DENSITY"},
		"needs a letter":       {"\u3164", "\u2800", "\uffa0.", "\u115f\u1160"},
	} {
		for _, name := range names {
			refused(t, newcomer.SetName(name), words)
		}
	}
}

func TestOlderLookAlikesKeepTheirNames(t *testing.T) {
	c := newClub(t)
	ann, twin := c.join("Ann"), c.join("twin")
	check(t, c.exec(`UPDATE members SET name = ?, folded = ? WHERE id = ?`, "\u0410nn", "\u0430nn", twin.ID()))
	check(t, c.exec(`UPDATE members SET skeleton = ''`))
	check(t, c.change(addSkeletons))
	same(t, "Ann", must(guessMember(c.reader, "Ann")), ann.ID())
	same(t, "her twin", must(guessMember(c.reader, "\u0410nn")), twin.ID())
	check(t, ann.SetName("ANN"))
	refused(t, twin.SetName("Ann"), "is taken")
	refused(t, c.visit("new").SetName("\u0391nn"), "is taken")
}

func TestANameRestsForThirtyDays(t *testing.T) {
	c := newClub(t)
	fay, jo := c.join("Fay"), c.join("Jo")
	check(t, fay.SetName("Fi"))
	check(t, fay.SetName("Fay"))
	check(t, c.Rename("fay", "Fi"))
	c.clock = c.clock.Add(30*24*time.Hour - time.Second)
	refused(t, jo.SetName("F\u0430y"), "in the last 30 days")
	refused(t, c.Rename("Jo", "FAY"), "in the last 30 days")
	c.clock = c.clock.Add(time.Second)
	check(t, jo.SetName("Fay"))
}

func TestTheOwnersRenameReachesVisitsTablesAndTheLog(t *testing.T) {
	c := newClub(t)
	var log strings.Builder
	c.options.Log = slog.New(slog.NewTextHandler(&log, nil))
	ann, bob := c.join("Ann"), c.join("Bob")
	seat := must(bob.Sit(t.Context(), c.battle(ann, bob)))
	owner := openClub(t, c.path)
	refused(t, owner.Rename("Zed", "Cy"), "no member is called Zed")
	refused(t, owner.Rename("Ann", "B0b"), "is taken")
	check(t, owner.Rename("ann", " Cy\a"))
	c.runFor(2 * sweepEvery)
	name, _ := ann.Name()
	same(t, "her visit", name, "Cy")
	same(t, "the table", catchUp(seat).Names[engine.One], "Cy")
	same(t, "lines logged", strings.Count(log.String(), "msg=renamed member=Cy was=Ann"), 1)
}

func TestTheStartOfOneMembersNameWillDo(t *testing.T) {
	c := newClub(t)
	me := c.join("Me")
	for name, typed := range map[string]string{"Gus Lindqvist": "gus", "'Bo'": "bo", "\u0410da": "Ada", "Al": "al"} {
		c.join(name)
		same(t, typed, must(gameOf(c.reader, must(me.Play(typed, battleship.Classic())))).Players[engine.Two], name)
	}
	c.join("Gustav")
	c.join("Alice")
	same(t, "a whole name", must(guessMember(c.reader, "al")), must(findMember(c.reader, "Al")))
	refused(t, errorOf(me.GameOf("gus")), "gus could be several members")
	refused(t, errorOf(me.Play("\u200d", battleship.Classic())), "no member is called")
}

func TestARemovedKeyJoinsAgainOnlyWithTheCode(t *testing.T) {
	c := newClub(t)
	open := Visitor{Fingerprint: "Ann", Open: true}
	typing := must(c.Visit(t.Context(), open))
	defer typing.Close()
	c.join("Ann")
	check(t, c.Remove("Ann", false))
	refused(t, typing.SetName("Cy"), "your key removed")
	check(t, c.visit("Ann").SetName("Cy"))
}

func TestNoNamePassesForTheOwnersOrTheReaders(t *testing.T) {
	c := newClub(t)
	m := c.visit("key")
	for _, name := range []string{"The owner", "Admin", "You", "The owner says:", "TheOwnerSays", "the 0wner", "Club owner", "[admin]", "ADMlN", "Тhе оwnеr", "you.", "Тhе сlub", "rnoderator"} {
		refused(t, m.SetName(name), "nobody can be called")
	}
	for _, name := range []string{"Downer", "You Jin", "Theo", "Badminton"} {
		check(t, m.SetName(name))
	}
}

func TestTheOwnerNamesAMemberByTheStartOfTheirNameExceptToRemoveThem(t *testing.T) {
	c := newClub(t)
	c.join("Zoe")
	check(t, errors.Join(c.Rename("zo", "Zoé"), errorOf(c.Link("zo"))))
	refused(t, c.Remove("zo", false), "no member is called zo")
	same(t, "her name", must(c.Members())[0].Name, "Zoé")
}
