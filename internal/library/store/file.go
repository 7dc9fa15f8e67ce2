package store

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"syscall"
	"time"

	"example.com/warroom/engine/record"
	"example.com/warroom/internal/words"
)

// privateDir keeps other users out: an unfinished game holds both fleets.
const privateDir = 0o700

var (
	errFolder   = errors.New("it is a folder")
	errNotPlain = errors.New("it is not a plain file")
)

// writeFile replaces a file in one step, so that whenever the program is
// killed the file is either the old one or the new.
func (s *Store) writeFile(path string, data []byte) error {
	return s.writeFileIf(path, data, func() error { return nil })
}

// writeFileIf is writeFile, but calls check just before the rename and gives up if that fails.
func (s *Store) writeFileIf(path string, data []byte, check func() error) error {
	s.sweep()
	work := filepath.Join(s.home, workDir)
	for _, dir := range []string{work, filepath.Dir(path)} {
		if err := os.MkdirAll(dir, privateDir); err != nil {
			return err
		}
	}
	if target := linkTarget(path); target != path { // it may be on another disk, which a rename cannot reach
		path, work = target, filepath.Dir(target)
	}
	defer s.syncLater(path)
	// Another program that is already sweeping may take the temporary file.
	return retry(func(err error) bool { return errors.Is(err, fs.ErrNotExist) }, func() error {
		return replaceFile(work, path, data, check)
	})
}

// linkTarget returns the file that a path stands for, even if that does not exist yet.
func linkTarget(path string) string {
	const mostLinks = 40
	for range mostLinks {
		target, err := os.Readlink(path)
		if err != nil {
			break
		}
		if folder, err := filepath.EvalSymlinks(filepath.Dir(path)); err == nil && !filepath.IsAbs(target) {
			target = filepath.Join(folder, target)
		}
		path = target
	}
	return path
}

// syncLater makes a file's new name, or its removal, outlast a power cut.
func (s *Store) syncLater(path string) {
	for _, dir := range []string{filepath.Dir(path), s.home} { // the folder itself may be new
		s.syncer.add(jobKey{task: dir}, func() error {
			syncFolder(dir)
			return nil
		})
	}
}

// syncFolder reports no failure, as Windows and some disks cannot sync a folder.
// It is a variable so that a test can stand in for the disk.
var syncFolder = func(dir string) {
	if folder, err := openToRead(dir); err == nil {
		_ = folder.Sync()
		_ = folder.Close()
	}
}

func replaceFile(work, path string, data []byte, check func() error) error {
	writing := folderLock(work)
	_, _ = writing.TryRLock()
	defer func() { _ = writing.Unlock() }()
	temp, err := os.CreateTemp(work, "*"+tempExtension) // readable by its owner alone
	if err != nil {
		return err
	}
	_, err = temp.Write(data)
	err = cmp.Or(err, temp.Sync(), temp.Close())
	if err == nil {
		err = check()
	}
	if err == nil {
		err = rename(temp.Name(), path)
	}
	if err != nil {
		_ = remove(temp.Name())
	}
	return err
}

// readFile reads a file of at most record.MaxSize bytes.
func readFile(path string) ([]byte, error) {
	file, err := openToRead(path)
	if err != nil {
		return nil, err
	}
	defer func() { _ = file.Close() }()
	info, err := file.Stat()
	switch {
	case err != nil:
		return nil, err
	case info.IsDir():
		return nil, errFolder
	case info.Size() > record.MaxSize:
		return nil, record.ErrTooLarge
	case !info.Mode().IsRegular(): // a pipe or a device has no size to go by
		return io.ReadAll(io.LimitReader(file, record.MaxSize+1))
	}
	data := make([]byte, info.Size())
	_, err = io.ReadFull(file, data)
	return data, err
}

// readPlainFile is readFile for the store's own files, where reading a pipe
// could wait for ever.
func readPlainFile(path string) ([]byte, error) {
	if info, err := os.Stat(path); err == nil && !info.Mode().IsRegular() {
		return nil, errNotPlain
	}
	return readFile(path)
}

// readNames returns the names in a folder, which os.ReadDir would sort for nothing.
func readNames(dir string) ([]string, error) {
	folder, err := openToRead(dir)
	if err != nil {
		return nil, err
	}
	defer func() { _ = folder.Close() }()
	return folder.Readdirnames(0)
}

func exists(path string) bool {
	_, err := os.Lstat(path)
	return err == nil
}

// freeName returns stem+suffix, with a number between them if that is taken.
func freeName(stem, suffix string) string {
	path := stem + suffix
	for n := 2; exists(path); n++ {
		path = fmt.Sprintf("%s-%d%s", stem, n, suffix)
	}
	return path
}

func readRecord(read func(string) ([]byte, error), path string) (record.Record, record.Summary, error) {
	data, err := read(path)
	if err != nil {
		return record.Record{}, record.Summary{}, err
	}
	return record.Decode(data)
}

// ReadRecord reads a record from any file. Its error gives only the cause.
func ReadRecord(path string) (record.Record, error) {
	game, _, err := readRecord(readFile, path)
	return game, words.WithoutPath(err)
}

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
