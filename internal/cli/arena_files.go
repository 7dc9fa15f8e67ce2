package cli

import (
	"bytes"
	"cmp"
	"crypto/rand"
	"encoding/csv"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"strings"

	"example.com/warroom/engine"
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
	return folder, folder.explain(cmp.Or(os.MkdirAll(dir, 0o777), checkWritable(filepath.Join(dir, ".warroom-"+rand.Text()))))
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

func (f gameFolder) explain(err error) error { return cannot("save "+f.holds+" in "+f.dir, err) }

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

// checkWritable finds out before a long run whether its results can be written. It leaves them as they are.
func checkWritable(path string) error {
	_, missing := os.Lstat(path)
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE, 0o666)
	if err == nil {
		err = file.Close()
	}
	if err == nil && missing != nil {
		err = os.Remove(path)
	}
	return err
}

// partialPath returns where the standings of an unfinished run go: r.partial.csv for r.csv. A pipe or device stays as it is.
func partialPath(path string) string {
	if info, err := os.Stat(path); err == nil && !info.Mode().IsRegular() {
		return path
	}
	extension := filepath.Ext(path)
	return strings.TrimSuffix(path, extension) + ".partial" + extension
}

// writeCSV writes the standings, and the folders that were skipped. Excel needs the byte order mark to read UTF-8.
func writeCSV(path string, report arenaReport, skipped []string) error {
	data := bytes.NewBufferString("\ufeff")
	rows := [][]string{{
		"rank", "name", "games", "wins", "win_rate", "margin",
		"mean_shots_to_win", "slowest_answer_seconds", "forfeits", "benched", "reason",
	}}
	for _, p := range report.ranked() {
		rows = append(rows, []string{
			fmt.Sprint(p.Rank), spreadsheetText(p.Name), fmt.Sprint(p.Games), fmt.Sprint(p.Wins),
			fmt.Sprintf("%.4f", p.WinRate), fmt.Sprintf("%.4f", p.Margin),
			p.shots(""), fmt.Sprintf("%.3f", p.slowest.Seconds()),
			fmt.Sprint(p.Forfeits), fmt.Sprint(p.Benched), spreadsheetText(p.BenchedReason),
		})
	}
	for _, name := range skipped {
		rows = append(rows, []string{1: spreadsheetText(engine.PlainText(name)), 10: "was skipped: it has " + noBot})
	}
	writer := csv.NewWriter(data)
	writer.UseCRLF = true
	return cannot("write "+path, cmp.Or(writer.WriteAll(rows), os.WriteFile(path, data.Bytes(), 0o666)))
}

// cannot says which action a file's error has prevented, or returns nil.
func cannot(action string, err error) error {
	if err != nil {
		return fmt.Errorf("cannot %s: %w", action, words.WithoutPath(err))
	}
	return nil
}

// notText matches the start of what a spreadsheet would take for a formula, a number,
// a date or a truth value. In many countries a semicolon also begins a cell.
var notText = regexp.MustCompile(`(?i)(^)(\PL|(?:true|false)$|` + monthAndDay + `)|(;)([ "]*[-=+@])`)

const monthAndDay = `(?:jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?|` +
	`sep(?:t|tember)?|oct(?:ober)?|(?:nov|dec)(?:ember)?)[ ./-]*\d`

func spreadsheetText(text string) string { return notText.ReplaceAllString(text, "${1}${3}'${2}${4}") }
