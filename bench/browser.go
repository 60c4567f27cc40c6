package main

import (
	"fmt"
	"net/http/httptest"
	"path/filepath"
	"slices"
	"time"

	"github.com/chromedp/chromedp"

	"github.com/mazebook/mazebook/internal/browsertest"
	"github.com/mazebook/mazebook/internal/studio"
)

// A change is one row of the browser's table: something done to the workbook template with so many mazes.
type change struct {
	name  string
	mazes int
	// script does it, given the run's number n.
	script  string
	limitMS float64
}

const (
	newTitle = `type("[name=title]", "Mazes " + n)`
	newMazes = `$("#shuffle").click()`
	reroll   = `$(".tools .reroll").click()`

	previewLimitMS   = 200
	firstLoadLimitMB = 8
)

var changes = []change{
	{"title", 24, newTitle, previewLimitMS},
	{"new-mazes", 24, newMazes, previewLimitMS},
	{"reroll", 24, reroll, previewLimitMS},
	{"title-500", 500, newTitle, 0},
	{"new-mazes-500", 500, newMazes, 0},
	{"reroll-500", 500, reroll, 0},
	// The first change starts a long build, which the second makes stale.
	{"stale-500", 500, `type("[name=count]", 5000 + n); await new Promise((wake) => setTimeout(wake, 100));
		started = performance.now(); type("[name=count]", "500")`, 0},
}

// timedChange is in the page's own time, from the event to the frame after the pages in the window are ready.
const timedChange = `{
	const n = %d, frame = () => new Promise(requestAnimationFrame);
	const type = (selector, value) => Object.assign($(selector), { value }).dispatchEvent(new Event("input"));
	await frame();
	let started = performance.now();
	%s;
	do await frame(); while (!(%s));
	return performance.now() - started;
}`

func (b *bench) browser() {
	for _, build := range []string{"serve", "static"} {
		prefix := "browser-" + build + "-"
		chosen := slices.DeleteFunc(slices.Clone(changes), func(c change) bool { return !b.rows.MatchString(prefix + c.name) })
		if len(chosen) == 0 {
			continue
		}
		b.head("Studio in headless Chromium", "Row", "From a change to its preview, ms")
		if err := b.timeBuild(build, prefix, chosen); err != nil {
			b.failed("browser-"+build, err)
		}
	}
}

func (b *bench) timeBuild(build, prefix string, chosen []change) (err error) {
	var address string
	var host *browsertest.Host
	if build == "static" {
		if host, err = browsertest.NewHost(filepath.Join(b.dir, "site")); err != nil {
			return err
		}
		defer host.Close()
		address = host.Address()
	} else {
		server := httptest.NewServer(studio.Server(studio.Options{}))
		defer server.Close()
		address = server.URL
	}
	browser, err := browsertest.Launch(filepath.Join(b.dir, "browser-"+build))
	if err != nil {
		return err
	}
	defer browser.Close()
	if err := browser.Do(chromedp.Navigate(address), chromedp.Click(chromedp.CSS("[data-template=workbook]"))); err != nil {
		return err
	}
	if err := browser.Await(browsertest.Previewed); err != nil {
		return err
	}
	for _, c := range chosen {
		took, err := b.timeChange(browser, c)
		if err != nil {
			return err
		}
		printRow(prefix+c.name, b.against(prefix+c.name, "%.0f", milliseconds(took), c.limitMS))
	}
	if host == nil {
		return nil
	}
	size, err := host.CompressedMB()
	printRow(prefix+"first-load", b.against(prefix+"first-load", "%.2f MB", size, firstLoadLimitMB))
	return err
}

func (b *bench) timeChange(browser *browsertest.Browser, c change) (time.Duration, error) {
	run := 0
	timed := func(script string) (time.Duration, error) {
		run++
		took, err := browsertest.Value[float64](browser, fmt.Sprintf(timedChange, run, script, browsertest.Previewed))
		return time.Duration(took * float64(time.Millisecond)), err
	}
	if _, err := timed(fmt.Sprintf(`type("[name=count]", "%d")`, c.mazes)); err != nil {
		return 0, err
	}
	times, err := repeat(3*b.runs, func() (time.Duration, error) { return timed(c.script) })
	return median(times), err
}
