package main

import (
	"os"
	"sync"
	"time"

	"github.com/schollz/progressbar/v3"
	"golang.org/x/term"
)

// quietTime is how long a run lasts before it shows its progress.
const quietTime = 400 * time.Millisecond

var progress = progressLine{started: time.Now()}

// A progressLine shows the current step of a long run on a terminal.
type progressLine struct {
	started time.Time
	mutex   sync.Mutex
	bar     *progressbar.ProgressBar
}

// reporter returns the function through which one step tells its progress.
func (p *progressLine) reporter(step string) func(done, total int) {
	if !term.IsTerminal(int(os.Stderr.Fd())) {
		return func(int, int) {}
	}
	var bar *progressbar.ProgressBar
	return func(done, total int) {
		if time.Since(p.started) < quietTime {
			return
		}
		if p.mutex.Lock(); bar == nil {
			bar = progressbar.NewOptions(total, progressbar.OptionSetWriter(os.Stderr), progressbar.OptionSetDescription(step),
				progressbar.OptionShowCount(), progressbar.OptionSetWidth(24), progressbar.OptionSetPredictTime(false),
				progressbar.OptionSetElapsedTime(false), progressbar.OptionThrottle(100*time.Millisecond), progressbar.OptionClearOnFinish())
			p.erase()
			p.bar = bar
		}
		defer p.mutex.Unlock()
		if p.bar == bar {
			_ = bar.Set(done) // A bar that cannot be drawn is no reason to stop.
		}
	}
}

// clear takes the bar away, to make room for a message.
func (p *progressLine) clear() {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	p.erase()
}

func (p *progressLine) erase() {
	if p.bar != nil {
		_ = p.bar.Clear()
		p.bar = nil
	}
}
