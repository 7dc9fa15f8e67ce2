package watch_test

import (
	"testing"
	"time"

	"example.com/warroom/engine/record"
	"example.com/warroom/internal/library"
	"example.com/warroom/model"
	"example.com/warroom/model/internal/apptest"
	"example.com/warroom/model/internal/screen"
	"example.com/warroom/model/internal/watch"
)

// watching shows a series in which a game comes the given number of times.
func watching(t *testing.T, game record.Record, times int) *apptest.Player {
	clock := new(apptest.Clock)
	env := screen.NewEnv(model.Config{}, library.None, clock)
	series := watch.New(env, func() (record.Record, bool) {
		times--
		return game, times >= 0
	})
	return apptest.Show(t, series, clock)
}

func TestWatchingPlaysPausesAndGoesOnToTheNextGame(t *testing.T) {
	played := apptest.Play(t, apptest.HotSeat).ToAnnsWin()
	game, _ := played.Library.Read(played.Library.Order[0])
	p := watching(t, game, 2)
	p.Press("right")
	p.Expect("Ann fired at A1: hit", "Game 1")
	p.ExpectRest()
	p.Press("+ space e")
	p.Expect("Ann wins", "Ann 1 – 0 Bob")
	p.Wait(3100 * time.Millisecond)
	p.Expect("Game 2, speed 4")
	p.Wait(time.Minute)
	p.Expect("Quit for the standings")
	p.ExpectRest()
}

func TestASeriesWithNoGameSaysSo(t *testing.T) {
	p := watching(t, record.Record{}, 0)
	p.Expect("No game got as far as a shot")
	p.ExpectRest()
}
