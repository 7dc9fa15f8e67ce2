package store

import (
	"cmp"
	"errors"
	"io"
	"os"
	"path/filepath"
	"syscall"

	"example.com/warroom/engine/record"
)

// privateDir keeps other users out: an unfinished game holds both fleets.
const privateDir = 0o700

// writeFile replaces a file in one step, so that whenever the program is
// killed the file is either the old one or the new.
func (s *Store) writeFile(path string, data []byte) error {
	work := filepath.Join(s.home, workDir)
	for _, dir := range []string{work, filepath.Dir(path)} {
		if err := os.MkdirAll(dir, privateDir); err != nil {
			return err
		}
	}
	temp, err := os.CreateTemp(work, "*.tmp") // readable by its owner alone
	if err != nil {
		return err
	}
	_, err = temp.Write(data)
	err = cmp.Or(err, temp.Sync(), temp.Close())
	if err == nil {
		err = os.Rename(temp.Name(), path)
	}
	if err != nil {
		_ = os.Remove(temp.Name())
	}
	return err
}

// readFile reads a file of at most record.MaxSize bytes.
func readFile(path string) ([]byte, error) {
	// Go would set and clear the flag itself, at four system calls a file.
	file, err := os.OpenFile(path, os.O_RDONLY|syscall.O_NONBLOCK, 0)
	if err != nil {
		return nil, err
	}
	defer func() { _ = file.Close() }()
	info, err := file.Stat()
	switch {
	case err != nil:
		return nil, err
	case info.IsDir():
		return nil, errors.New("it is a folder")
	case info.Size() > record.MaxSize:
		return nil, record.ErrTooLarge
	case !info.Mode().IsRegular(): // a pipe or a device has no size to go by
		return io.ReadAll(io.LimitReader(file, record.MaxSize+1))
	}
	data := make([]byte, info.Size())
	_, err = io.ReadFull(file, data)
	return data, err
}

func readRecord(path string) (record.Record, record.Summary, error) {
	data, err := readFile(path)
	if err != nil {
		return record.Record{}, record.Summary{}, err
	}
	return record.Decode(data)
}

// ReadRecord reads a record from any file. Its error gives only the cause.
func ReadRecord(path string) (record.Record, error) {
	game, _, err := readRecord(path)
	return game, cause(err)
}
