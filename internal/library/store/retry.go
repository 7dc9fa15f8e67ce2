package store

import (
	"errors"
	"os"
	"runtime"
	"syscall"
	"time"
)

// The pauses between tries grow by a step each, and come to under half a second.
const (
	maxTries  = 30
	retryStep = time.Millisecond
)

// retry calls do until it succeeds, fails with an error that is not temporary, or has had maxTries.
func retry(temporary func(error) bool, do func() error) error {
	for try := 1; ; try++ {
		err := do()
		if err == nil || try == maxTries || !temporary(err) {
			return err
		}
		time.Sleep(time.Duration(try) * retryStep)
	}
}

// inUse reports whether an error may only mean that another program has the
// file open. Windows then refuses to replace, move, remove or even read it.
func inUse(err error) bool {
	const accessDenied, sharingViolation syscall.Errno = 5, 32
	return runtime.GOOS == "windows" && (errors.Is(err, accessDenied) || errors.Is(err, sharingViolation))
}

func rename(from, to string) error {
	return retry(inUse, func() error { return os.Rename(from, to) })
}

func remove(path string) error {
	return retry(inUse, func() error { return os.Remove(path) })
}

// openToRead does not wait for a pipe's writer. The flag also saves Go setting
// and clearing it, at four system calls a file.
func openToRead(path string) (file *os.File, err error) {
	err = retry(inUse, func() error {
		file, err = os.OpenFile(path, os.O_RDONLY|syscall.O_NONBLOCK, 0)
		return err
	})
	return file, err
}
