// Package e2e tests and measures the real binary in a real pseudo-terminal,
// read through a terminal emulator. It has no code but its tests.
package e2e
