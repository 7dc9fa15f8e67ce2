package screen

import (
	"context"
	"testing"

	tea "github.com/charmbracelet/bubbletea"
)

func TestRunningWorkEndsWhenNobodyWantsItsAnswer(t *testing.T) {
	for name, end := range map[string]func(r *Request[int], leaveScreen func()){
		"cancelled":   func(r *Request[int], _ func()) { r.Cancel() },
		"asked again": func(r *Request[int], _ func()) { r.Ask(func() int { return 2 }) },
		"replaced":    func(r *Request[int], _ func()) { r.Compute(t.Context(), nil) },
		"screen left": func(_ *Request[int], leaveScreen func()) { leaveScreen() },
	} {
		var request Request[int]
		shown, leaveScreen := context.WithCancel(t.Context())
		running, answer := make(chan context.Context), make(chan tea.Msg)
		cmd := request.Compute(shown, func(ctx context.Context) (int, error) {
			running <- ctx
			<-ctx.Done()
			return 1, ctx.Err()
		})
		go func() { answer <- cmd() }()
		ctx := <-running
		if end(&request, leaveScreen); ctx.Err() == nil {
			t.Fatalf("%s: the work goes on", name)
		}
		if msg := <-answer; msg != nil {
			t.Errorf("%s: unfinished work answered %v", name, msg)
		}
	}
}
