package model

import (
	"time"

	tea "github.com/charmbracelet/bubbletea"

	"example.com/warroom/model/screen"
)

const (
	// maxQueued is how many keys and mouse events may wait: several whole games.
	maxQueued = 10_000
	// noticeableWait is how long a wait lasts before the player can tell.
	noticeableWait = 150 * time.Millisecond
)

// inputQueue holds keys and mouse events until the screen is ready for them: while a
// screen opens, a move is saved, or something that a key needs is worked out.
type inputQueue struct {
	waiting    []queuedInput // oldest first
	latest     time.Time     // when the input that was delivered last had come
	overflowed bool          // input is dropped until the queue has emptied
}

type queuedInput struct {
	msg  tea.Msg
	came time.Time
	on   screen.Screen // what was on show then
}

// enqueue adds input to the queue. All input goes through it, and usually leaves it in the same Update.
func (a *app) enqueue(msg tea.Msg) tea.Cmd {
	q := &a.queue
	if q.overflowed = q.overflowed || len(q.waiting) == maxQueued; !q.overflowed {
		q.waiting = append(q.waiting, queuedInput{msg, a.env.Clock.Now(), a.top()})
	}
	return a.deliverInput()
}

func (a *app) holds(msg tea.Msg) bool { return a.loading != nil || a.top().HoldsInput(msg) }

// stalled reports whether a key would wait, behind something that has taken noticeably long already.
func (a *app) stalled(press tea.KeyMsg) bool {
	since := a.queue.latest
	if len(a.queue.waiting) > 0 {
		since = a.queue.waiting[0].came
	} else if !a.holds(press) {
		return false
	}
	return a.env.Clock.Now().Sub(since) >= noticeableWait
}

// deliverInput passes the queue's input on, in order, for as long as the screen is ready.
func (a *app) deliverInput() tea.Cmd {
	var cmds []tea.Cmd
	q := &a.queue
	for len(q.waiting) > 0 && !a.quitting && !a.holds(q.waiting[0].msg) {
		next := q.waiting[0]
		q.waiting, q.latest = q.waiting[1:], next.came
		a.env.Input.Queued = a.env.Clock.Now().Sub(next.came)
		cmds = append(cmds, a.deliver(next))
	}
	if len(q.waiting) == 0 && q.overflowed {
		q.overflowed = false
		a.notice = "Too much was typed ahead: all after the first 10,000 keys was dropped."
	}
	return tea.Batch(cmds...)
}

func (a *app) deliver(input queuedInput) tea.Cmd {
	press, isKey := input.msg.(tea.KeyMsg)
	switch {
	case isKey:
		a.notice = ""
		a.env.Input.NoteKey(press, input.came)
		return a.act(press)
	case input.on != a.top(): // the mouse pointed at a screen that has gone
		return nil
	case screen.Clicked(input.msg):
		a.env.Input.NoteClick(input.came)
	}
	return a.forward(a.top(), input.msg)
}
