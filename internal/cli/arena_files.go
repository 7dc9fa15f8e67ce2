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
	"example.com/warroom/internal/words"
)

var unsafeInFileName = regexp.MustCompile(`[^\pL\pN]+`)

// gameFolder is where --save or --log writes a file for each game.
type gameFolder struct {
	dir    string
	holds  string // what the files are, for messages
	digits int    // of a game's number, so that the files sort in order
	wrote  func(path string, renamed bool)
}

// newGameFolder makes the folder if need be, and tries writing there.
func newGameFolder(dir, holds string, games int64, wrote func(string, bool)) (gameFolder, error) {
	folder := gameFolder{dir, holds, len(fmt.Sprint(games)), wrote}
	if err := os.MkdirAll(dir, 0o777); err != nil {
		return folder, folder.explain(err)
	}
	trial, err := os.CreateTemp(dir, ".warroom-*")
	if err == nil {
		err = cmp.Or(trial.Close(), os.Remove(trial.Name()))
	}
	return folder, folder.explain(err)
}

func (f gameFolder) save(number int64, game record.Record) error {
	data, err := game.Encode()
	if err != nil {
		return f.explain(err)
	}
	return f.write(number, game.Names(), ".json", data)
}

func (f gameFolder) log(number int64, names [2]string, transcript []byte) error {
	return f.write(number, names, ".log", transcript)
}

func (f gameFolder) write(number int64, names [2]string, extension string, data []byte) error {
	stem := unsafeInFileName.ReplaceAllString(fmt.Sprintf("%0*d %s v %s", f.digits, number, names[0], names[1]), "-")
	name := stem + extension
	err := writeNewFile(filepath.Join(f.dir, name), data)
	for n := 2; errors.Is(err, fs.ErrExist); n++ {
		name = fmt.Sprintf("%s.%d%s", stem, n, extension)
		err = writeNewFile(filepath.Join(f.dir, name), data)
	}
	if err == nil {
		f.wrote(filepath.Join(f.dir, name), name != stem+extension)
	}
	return f.explain(err)
}

func (f gameFolder) explain(err error) error {
	if err == nil {
		return nil
	}
	return fmt.Errorf("cannot save %s in %s: %w", f.holds, f.dir, words.WithoutPath(err))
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
