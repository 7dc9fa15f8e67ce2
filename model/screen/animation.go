package screen

import (
	"slices"
	"time"

	tea "github.com/charmbracelet/bubbletea"

	"example.com/warroom/engine/battleship"
)

// How long the animations last.
const (
	SplashTime      = 450 * time.Millisecond
	SinkingTime     = time.Second
	CelebrationTime = 1500 * time.Millisecond
)

// Animation is motion that changes nothing in the game, such as a splash.
// Nothing waits for it, and it stops ticking when it is done.
type Animation struct {
	Progress float64 // from 0 to 1

	timer  Timer
	began  time.Time
	length time.Duration
}

// Start begins the animation, or jumps to its end if animation is off.
func (a *Animation) Start(env *Env, length time.Duration) tea.Cmd {
	if env.Display().NoAnimation {
		*a = Animation{Progress: 1}
		return nil
	}
	*a = Animation{began: env.Clock.Now(), length: length, Progress: float64(FrameTime) / float64(length)}
	return a.timer.Start(env.Clock, FrameTime)
}

// Update moves on to the next frame if msg is the animation's tick.
func (a *Animation) Update(env *Env, msg tea.Msg) tea.Cmd {
	if !a.timer.Fired(msg) {
		return nil
	}
	a.Progress = min(float64(env.Clock.Now().Sub(a.began))/float64(a.length), 1)
	if a.Progress == 1 {
		return nil
	}
	return a.timer.Start(env.Clock, FrameTime)
}

// ImpactTime returns how long the animation of shots lasts.
func ImpactTime(shots ...battleship.Shot) time.Duration {
	if slices.ContainsFunc(shots, func(shot battleship.Shot) bool { return shot.Result == battleship.Sunk }) {
		return SinkingTime
	}
	return SplashTime
}
