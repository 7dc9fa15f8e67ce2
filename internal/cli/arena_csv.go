package cli

import (
	"bytes"
	"cmp"
	"encoding/csv"
	"fmt"
	"os"
	"regexp"

	"example.com/warroom/engine"
	"example.com/warroom/internal/words"
)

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
	return explainCSV(path, err)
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
	return explainCSV(path, cmp.Or(writer.WriteAll(rows), os.WriteFile(path, data.Bytes(), 0o666)))
}

func explainCSV(path string, err error) error {
	if err != nil {
		return fmt.Errorf("cannot write %s: %w", path, words.WithoutPath(err))
	}
	return nil
}

// notText matches the start of what a spreadsheet would take for a formula, a number,
// a date or a truth value. In many countries a semicolon also begins a cell.
var notText = regexp.MustCompile(`(?i)(^)(\PL|(?:true|false)$|` + monthAndDay + `)|(;)([ "]*[-=+@])`)

const monthAndDay = `(?:jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?|` +
	`sep(?:t|tember)?|oct(?:ober)?|(?:nov|dec)(?:ember)?)[ ./-]*\d`

func spreadsheetText(text string) string { return notText.ReplaceAllString(text, "${1}${3}'${2}${4}") }
