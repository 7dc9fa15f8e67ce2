package screen

import (
	"time"

	tea "github.com/charmbracelet/bubbletea"
	"golang.org/x/time/rate"
)

// Clock is a model's only way to tell the time or to wait, so that tests can
// supply their own.
type Clock interface {
	Now() time.Time
	// After delivers msg after the delay.
	After(delay time.Duration, msg tea.Msg) tea.Cmd
	// When delivers msg once the channel is closed or sent to.
	When(signal <-chan struct{}, msg tea.Msg) tea.Cmd
	// Go starts a job that no screen waits for, such as the computer's thinking.
	Go(job func())
}

// WallClock is the real Clock.
type WallClock struct {
	Done <-chan struct{} // ends every wait once it is closed
}

// Now implements Clock.
func (WallClock) Now() time.Time { return time.Now() }

// frames is how many frames of animation a second the whole process may draw. Eight
// screens get them all. In a busier club, animations drop frames so that keys stay quick.
var frames = rate.NewLimiter(250, 8)

// After implements Clock.
func (c WallClock) After(delay time.Duration, msg tea.Msg) tea.Cmd {
	if delay == FrameTime {
		delay = max(delay, frames.Reserve().Delay())
	}
	return await(time.After(delay), c.Done, msg)
}

// When implements Clock.
func (c WallClock) When(signal <-chan struct{}, msg tea.Msg) tea.Cmd {
	if signal == nil {
		return nil
	}
	return await(signal, c.Done, msg)
}

func await[T any](signal <-chan T, done <-chan struct{}, msg tea.Msg) tea.Cmd {
	return func() tea.Msg {
		select {
		case <-signal:
			return msg
		case <-done:
			return nil
		}
	}
}

// Go implements Clock.
func (WallClock) Go(job func()) { go job() }

// UntilMidnight returns how long it is until the next date begins.
func UntilMidnight(now time.Time) time.Duration {
	midnight := time.Date(now.Year(), now.Month(), now.Day()+1, 0, 0, 0, 0, now.Location())
	if midnight.Day() == now.Day() { // summer time begins by skipping midnight
		midnight = midnight.Add(time.Hour)
	}
	return midnight.Sub(now)
}
