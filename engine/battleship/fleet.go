package battleship

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"example.com/warroom/engine/grid"
)

var classNames = [grid.MaxLength + 1]string{1: "Boat", 2: "Destroyer", 3: "Cruiser", 4: "Battleship", 5: "Carrier"}

// fleetOf returns ships of the given sizes, named and largest first, or says
// which limit on a fleet they break. As in the classic fleet, the second of
// exactly two ships of 3 is the Submarine.
func fleetOf(sizes ...int) ([]Class, error) {
	var fleet []Class
	for _, size := range slices.Backward(slices.Sorted(slices.Values(sizes))) {
		if size < 1 || size > grid.MaxLength {
			return nil, fmt.Errorf("a ship has 1 to %d squares, not %d", grid.MaxLength, size)
		}
		fleet = append(fleet, Class{classNames[size], size})
	}
	cruiser := Class{classNames[3], 3}
	first := slices.Index(fleet, cruiser)
	if first >= 0 && first+1 < len(fleet) && fleet[first+1] == cruiser && !slices.Contains(fleet[first+2:], cruiser) {
		fleet[first+1].Name = "Submarine"
	}
	if err := (Rules{Fleet: fleet}).checkFleet(); err != nil {
		return nil, err
	}
	return fleet, nil
}

// ParseFleet reads ships' sizes with commas or spaces between them, such as
// "4,3,3,2", and names them as fleetOf does.
func ParseFleet(text string) ([]Class, error) {
	var sizes []int
	for word := range strings.FieldsFuncSeq(text, func(r rune) bool { return r == ',' || unicode.IsSpace(r) }) {
		size, err := strconv.Atoi(word)
		if err != nil {
			return nil, fmt.Errorf("%.20q is not a size: %w", word, errNotAFleet)
		}
		sizes = append(sizes, size)
	}
	if len(sizes) == 0 {
		return nil, errNotAFleet
	}
	return fleetOf(sizes...)
}

// FormatFleet lists the ships' sizes with a separator between them, such as "5 3 2".
func FormatFleet(fleet []Class, separator string) string {
	sizes := make([]string, len(fleet))
	for i, class := range fleet {
		sizes[i] = strconv.Itoa(class.Size)
	}
	return strings.Join(sizes, separator)
}

var errNotAFleet = errors.New("a fleet is a list of sizes, like 4,3,3,2")

func sortedSizes(fleet []Class) []int {
	sizes := make([]int, len(fleet))
	for i, class := range fleet {
		sizes[i] = class.Size
	}
	slices.Sort(sizes)
	return sizes
}
