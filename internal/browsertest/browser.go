// Package browsertest drives the studio in headless Chromium, for its tests and benchmarks.
package browsertest

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"time"

	"github.com/chromedp/cdproto/browser"
	"github.com/chromedp/chromedp"
)

// ErrNoBrowser says that Chromium is not installed.
var ErrNoBrowser = errors.New("chromium is not on the PATH")

// patience is long because a busy machine compiles WebAssembly slowly.
const patience = 2 * time.Minute

// A Browser is one tab of a Chromium with a new, empty profile. The context is chromedp's.
type Browser struct {
	context.Context
	// Downloads is the folder that downloaded files arrive in.
	Downloads string
	Close     func()
}

// Launch starts Chromium, which keeps all its files in an empty folder.
func Launch(folder string) (*Browser, error) {
	program, err := exec.LookPath("chromium")
	if err != nil {
		return nil, ErrNoBrowser
	}
	options := []chromedp.ExecAllocatorOption{
		chromedp.ExecPath(program), chromedp.UserDataDir(filepath.Join(folder, "profile")),
		chromedp.Headless, chromedp.WindowSize(1440, 1000), chromedp.StartTimeout(patience),
		chromedp.Flag("no-sandbox", os.Geteuid() == 0), chromedp.Flag("accept-lang", "en-GB"),
	}
	for _, flag := range []string{
		"disable-gpu", "disable-quic", "no-first-run", "disable-background-networking",
		"disable-component-update", "disable-sync", "disable-dev-shm-usage",
	} {
		options = append(options, chromedp.Flag(flag, true))
	}
	allocator, free := chromedp.NewExecAllocator(context.Background(), options...)
	tab, _ := chromedp.NewContext(allocator)
	b := &Browser{Context: tab, Downloads: filepath.Join(folder, "downloads")}
	b.Close = func() {
		_ = chromedp.Cancel(tab) // If Chromium will not close, free ends it.
		free()
	}
	if err = chromedp.Do(tab); err == nil {
		_, err = chromedp.CallBrowser(tab, browser.SetDownloadBehavior,
			browser.SetDownloadBehaviorParams{Behavior: browser.SetDownloadBehaviorBehaviorAllow, DownloadPath: b.Downloads})
	}
	if err != nil {
		b.Close()
		return nil, err
	}
	return b, nil
}

// Do takes some steps, and gives up if they take too long.
func (b *Browser) Do(steps ...chromedp.Action[chromedp.Void]) error {
	ctx, cancel := context.WithTimeout(b, patience)
	defer cancel()
	return chromedp.Do(ctx, steps...)
}

// Value returns what a JavaScript expression comes to, once any promise is kept. In it, $ is document.querySelector.
func Value[T any](b *Browser, expression string) (T, error) {
	ctx, cancel := context.WithTimeout(b, patience)
	defer cancel()
	script := fmt.Sprintf("(async ($) => %s)((selector) => document.querySelector(selector))", expression)
	return chromedp.Run(ctx, chromedp.Evaluate[T](script, chromedp.EvalAwaitPromise))
}

// Await waits until a JavaScript expression is true.
func (b *Browser) Await(condition string) error {
	if _, err := Value[bool](b, fmt.Sprintf("{ while (!(%s)) await new Promise((wake) => setTimeout(wake, 20)); return true }", condition)); err != nil {
		return fmt.Errorf("waiting for %s: %w", condition, err)
	}
	return nil
}

// Previewed is the condition that a book has been made, and that every page in the window shows it.
const Previewed = `$(".make[data-state=ready] .sheet") && [...document.querySelectorAll(".sheet:not([data-state=ready])")].every(
	(sheet) => sheet.getBoundingClientRect().top > innerHeight || sheet.getBoundingClientRect().bottom < 0)`
