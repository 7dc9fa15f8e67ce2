package cli

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"

	"example.com/warroom/engine/record"
)

var unsafeInFileName = regexp.MustCompile(`[^\pL\pN]+`)

// recordFolder is where --save writes.
type recordFolder struct {
	dir    string
	digits int // of a game's number, so that the files sort in order
}

// newRecordFolder makes the folder if need be, and tries writing there.
func newRecordFolder(dir string, games int64) (recordFolder, error) {
	folder := recordFolder{dir, len(fmt.Sprint(games))}
	if err := os.MkdirAll(dir, 0o777); err != nil {
		return folder, folder.explain(err)
	}
	trial, err := os.CreateTemp(dir, ".warroom-*")
	if err == nil {
		err = cmp.Or(trial.Close(), os.Remove(trial.Name()))
	}
	return folder, folder.explain(err)
}

func (f recordFolder) save(number int64, game record.Record) error {
	data, err := game.Encode()
	if err != nil {
		return f.explain(err)
	}
	names := game.Names()
	stem := unsafeInFileName.ReplaceAllString(fmt.Sprintf("%0*d %s v %s", f.digits, number, names[0], names[1]), "-")
	err = writeNewFile(filepath.Join(f.dir, stem+".json"), data)
	for n := 2; errors.Is(err, fs.ErrExist); n++ {
		err = writeNewFile(filepath.Join(f.dir, fmt.Sprintf("%s.%d.json", stem, n)), data)
	}
	return f.explain(err)
}

func (f recordFolder) explain(err error) error {
	if err == nil {
		return nil
	}
	if failure, ok := errors.AsType[*fs.PathError](err); ok {
		err = failure.Err
	}
	return fmt.Errorf("cannot save games in %s: %w", f.dir, err)
}

// writeNewFile writes a whole file or none, and never replaces one.
func writeNewFile(path string, data []byte) error {
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return err
	}
	_, err = file.Write(data)
	err = cmp.Or(err, file.Close())
	if err != nil {
		_ = os.Remove(path)
	}
	return err
}
