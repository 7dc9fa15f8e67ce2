package bot

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"example.com/warroom/engine/battleship"
	"example.com/warroom/internal/words"
)

const debugAdvice = "print anything else to standard error"

// The shapes of the words in an answer. Anything else may be a debugging print.
var (
	squareWord = regexp.MustCompile(`^[A-Za-z][0-9]{1,3}$`)
	shipWord   = regexp.MustCompile(`^[A-Za-z][0-9]{1,3}[HhVv]$`)
)

// isSeparator includes the byte order mark that some Windows programs print.
func isSeparator(r rune) bool { return r == ',' || r == '\ufeff' || unicode.IsSpace(r) }

func allMatch(fields []string, shape *regexp.Regexp) bool {
	return !slices.ContainsFunc(fields, func(word string) bool { return !shape.MatchString(word) })
}

// parseFleet reads an answer to "place", and returns a whole, legal fleet.
func parseFleet(answer string, rules battleship.Rules, rng *rand.Rand) (battleship.Fleet, error) {
	fields := strings.FieldsFunc(answer, isSeparator)
	if len(fields) == 1 && strings.EqualFold(fields[0], "random") {
		fleet := rules.Scatter(rng, nil)
		if fleet == nil {
			return nil, errors.New("no way was found to fit the fleet on the sea")
		}
		return fleet, nil
	}
	if !allMatch(fields, shipWord) {
		return nil, errors.New("answer random, or each ship's head and h or v, like A1h; " + debugAdvice)
	}
	if len(fields) != len(rules.Fleet) {
		ships := words.Count(len(rules.Fleet), "ship")
		return nil, fmt.Errorf("the fleet has %s, not %d; the game line gives their sizes", ships, len(fields))
	}
	var fleet battleship.Fleet
	for i, word := range fields {
		last := len(word) - 1
		head, err := rules.ParseSquare(word[:last])
		if err != nil {
			return nil, err
		}
		ship := battleship.Ship{Class: rules.Fleet[i], Head: head}
		if strings.EqualFold(word[last:], "v") {
			ship.Orientation = battleship.Vertical
		}
		err = rules.CheckPlacement(fleet, ship)
		if err != nil {
			return nil, fmt.Errorf("at %s, with size %d, %w", word, ship.Size, err)
		}
		fleet = append(fleet, ship)
	}
	return fleet, nil
}

// parseShots reads an answer to "fire", and returns a legal volley.
func parseShots(answer string, view battleship.View) ([]battleship.Square, error) {
	fields := strings.FieldsFunc(answer, isSeparator)
	if !allMatch(fields, squareWord) {
		return nil, errors.New("a square is a row's letter and a column's number, like B5; " + debugAdvice)
	}
	if due := view.ShotsDue(); len(fields) != due {
		return nil, fmt.Errorf("this turn takes %s on one line, not %d", words.Count(due, "square"), len(fields))
	}
	sea := view.Seas[view.Seat.Other()]
	squares := make([]battleship.Square, 0, len(fields))
	for _, word := range fields {
		square, err := view.Rules.ParseSquare(word)
		if err != nil {
			return nil, err
		}
		err = view.Rules.CheckTarget(sea, square)
		switch {
		case errors.Is(err, battleship.ErrAlreadyFired):
			return nil, fmt.Errorf("%w; remember your shots until the next game line", err)
		case err != nil:
			return nil, fmt.Errorf("%w; leave out the squares of each water line", err)
		case slices.Contains(squares, square):
			return nil, fmt.Errorf("%v is in the salvo twice", square)
		}
		squares = append(squares, square)
	}
	return squares, nil
}
