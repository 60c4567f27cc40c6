//go:build !unix

package main

// surviveClosedPipes has nothing to do where a closed pipe sends no signal.
func surviveClosedPipes() {}
