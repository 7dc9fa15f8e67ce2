package club

import (
	"database/sql"
	"errors"
	"fmt"
	"io/fs"
	"net/url"
	"os"
	"path/filepath"

	_ "modernc.org/sqlite" // the driver
)

// maxReaders is how many queries may run at once, beside the one writer.
const maxReaders = 4

func (c *Club) openDatabase() error {
	if err := os.MkdirAll(filepath.Dir(c.path), 0o700); err != nil {
		return err
	}
	// It holds fleets and the code, so it is made for its owner alone.
	if err := createFile(c.path); err != nil && !errors.Is(err, fs.ErrExist) {
		return err
	}
	name := "file:" + (&url.URL{Path: filepath.ToSlash(c.path)}).EscapedPath() +
		"?_txlock=immediate&_pragma=busy_timeout(5000)&_pragma=synchronous(full)&_pragma=foreign_keys(on)"
	c.writer, _ = sql.Open("sqlite", name) // it fails only for an unknown driver
	c.reader, _ = sql.Open("sqlite", name)
	c.writer.SetMaxOpenConns(1)
	c.reader.SetMaxOpenConns(maxReaders)
	c.reader.SetMaxIdleConns(maxReaders)
	err := c.migrate()
	if err == nil {
		c.secret, err = value[string](c.reader, `SELECT secret FROM club`)
	}
	if err != nil {
		return errors.Join(err, c.Close())
	}
	return nil
}

func createFile(path string) error {
	file, err := os.OpenFile(path, os.O_CREATE|os.O_EXCL|os.O_WRONLY, 0o600)
	if err != nil {
		return err
	}
	return file.Close()
}

// Backup writes a copy of the database to a new file, even while it is in use.
func (c *Club) Backup(path string) error {
	if err := createFile(path); err != nil {
		return fmt.Errorf("cannot back up: %w", err)
	}
	if err := run(c.reader, `VACUUM INTO ?`, path); err != nil {
		return errors.Join(fmt.Errorf("cannot back up to %s: %w", path, err), os.Remove(path))
	}
	return nil
}
