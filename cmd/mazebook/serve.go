package main

import (
	"context"
	"fmt"
	"net"
	"net/http"
	"os"
	"strconv"
	"time"

	"github.com/pkg/browser"

	"github.com/mazebook/mazebook/internal/fault"
	"github.com/mazebook/mazebook/internal/studio"
)

// usualPort is tried first, because a browser keeps the user's work by address, port included.
const usualPort = 6293

type serveCommand struct {
	Port   *uint16 `placeholder:"N" help:"The port to listen on; 0 takes any that is free. By default 6293, or a free one if that is taken."`
	NoOpen bool    `help:"Open no browser."`
}

func (serveCommand) Help() string {
	return `Only this computer can reach it, and it needs no network. Ctrl-C stops it.

Examples:

    mazebook serve
    mazebook serve --port 8080 --no-open`
}

func (c serveCommand) Run(ctx context.Context) error {
	listener, err := c.listen()
	if err != nil {
		return err
	}
	// Ctrl-C is how a server ends, and is no interruption to report.
	busy.Lock()
	server := &http.Server{
		Handler:           studio.Server(studio.Options{Paper: localPaper()}),
		ReadHeaderTimeout: 10 * time.Second,
		ReadTimeout:       time.Minute,
	}
	failed := make(chan error, 1)
	go func() { failed <- server.Serve(listener) }()

	address := "http://" + listener.Addr().String() + "/"
	fmt.Println(address)
	say("The studio is running at that address. Keep this window open; Ctrl-C stops it.")
	if !c.NoOpen {
		go openBrowser(address)
	}
	select {
	case err := <-failed:
		return err
	case <-ctx.Done():
		return nil
	}
}

func (c serveCommand) listen() (net.Listener, error) {
	onLoopback := func(port uint16) (net.Listener, error) {
		return net.Listen("tcp4", net.JoinHostPort("127.0.0.1", strconv.Itoa(int(port))))
	}
	if c.Port != nil {
		listener, err := onLoopback(*c.Port)
		if err != nil {
			return nil, fault.Errorf("cannot use port %d (%w); choose another --port, or leave it out", *c.Port, err)
		}
		return listener, nil
	}
	if listener, err := onLoopback(usualPort); err == nil {
		return listener, nil
	}
	return onLoopback(0)
}

func openBrowser(address string) {
	browser.Stdout = os.Stderr
	if err := browser.OpenURL(address); err != nil {
		say("No browser could be opened (%v); type the address into one.", err)
	}
}
