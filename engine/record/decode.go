package record

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"

	"example.com/warroom/engine"
	"example.com/warroom/engine/battleship"
	"example.com/warroom/engine/war"
	"example.com/warroom/internal/jsonfile"
)

// MaxSize is the length in bytes of the largest record that is read.
const MaxSize = 8 << 20

// ErrTooLarge refuses a record longer than MaxSize.
var ErrTooLarge = errors.New("it is larger than 8 MiB")

// Limits that no real record comes near. They are checked before parsing,
// because a long list of tiny values takes many times its size in memory.
const (
	maxObjects = 500
	maxValues  = 500_000
	maxScore   = 999_999
)

// Decode reads a record, and replays it to check it as a whole. The error
// gives the cause in words for a player, and is plain text.
func Decode(data []byte) (Record, Summary, error) {
	f, err := parse(data)
	if err != nil {
		return Record{}, Summary{}, err
	}
	var r Record
	r.Header, err = f.header()
	if err != nil {
		return Record{}, Summary{}, err
	}
	switch {
	case f.Game == BattleshipGame && f.Battleship != nil:
		r.Battleship, err = f.Battleship.moves(f.Version)
	case f.Game == WarGame && f.War != nil:
		r.War, err = f.War.moves(f.Version)
	default:
		err = fmt.Errorf("its %q part is missing", f.Game)
	}
	if err != nil {
		return Record{}, Summary{}, err
	}
	if second := r.Players[engine.Two].Kind; r.War != nil && second.Computer() && r.War.Hands != 1 {
		return Record{}, Summary{}, fmt.Errorf("player 2 cannot be of kind %q unless hands is 1", second)
	}
	summary, err := r.Summary()
	if err != nil {
		return Record{}, Summary{}, err
	}
	return r, summary, nil
}

func parse(data []byte) (*file, error) {
	if len(data) > MaxSize {
		return nil, ErrTooLarge
	}
	if bytes.Count(data, []byte("{")) > maxObjects || bytes.Count(data, []byte(",")) > maxValues {
		return nil, errors.New("it lists far more ships or moves than any rules allow")
	}
	data, err := jsonfile.Text(data)
	switch {
	case err != nil:
		return nil, err
	case len(bytes.TrimSpace(data)) == 0:
		return nil, errors.New("it is empty")
	}
	f := new(file)
	err = json.Unmarshal(data, f)
	var syntax *json.SyntaxError
	if errors.As(err, &syntax) { // which leaves f untouched
		data = stripChatFormatting(data)
		err = json.Unmarshal(data, f)
	}
	var mismatch *json.UnmarshalTypeError
	switch {
	case errors.As(err, &syntax):
		return nil, jsonfile.SyntaxCause(data, syntax)
	case f.Version > version: // ahead of any mismatch, which a newer format may well cause
		return nil, fmt.Errorf("it is format version %d, from a newer warroom; this one reads up to version %d",
			f.Version, version)
	case errors.As(err, &mismatch) && mismatch.Field != "":
		return nil, fmt.Errorf("the field %.40q has the wrong kind of value", mismatch.Field)
	case err != nil, f.Version < 1:
		return nil, errors.New("it is not a warroom record: it has no format version")
	}
	f.Game = jsonfile.Keyword(f.Game)
	return f, nil
}

func (f *file) header() (Header, error) {
	played, err := parsePlayed(f.Played)
	switch {
	case f.Game != BattleshipGame && f.Game != WarGame:
		return Header{}, fmt.Errorf("there is no game called %.20q", f.Game)
	case err != nil:
		return Header{}, err
	case len(f.Players) != 2:
		return Header{}, fmt.Errorf("it needs 2 players, not %d", len(f.Players))
	case len(f.Score) != 2 || slices.Min(f.Score) < 0 || slices.Max(f.Score) > maxScore:
		return Header{}, fmt.Errorf("the score is not two numbers from 0 to %d", maxScore)
	}
	h := Header{Played: played, Score: engine.Score(f.Score)}
	for seat, name := range engine.Names(f.Players[0].Name, f.Players[1].Name) {
		kind := jsonfile.Keyword(f.Players[seat].Kind)
		if !kind.maySit(f.Version, f.Game, engine.Seat(seat)) {
			return Header{}, fmt.Errorf("player %d cannot be of kind %.20q", seat+1, kind)
		}
		h.Players[seat] = Player{Name: name, Kind: kind}
	}
	return h, nil
}

func (f *battleshipFile) moves(version int) (*Battleship, error) {
	b := &Battleship{
		Rules: battleship.Rules{
			Name:     f.Rules.Name,
			Fleet:    f.Rules.Fleet,
			MayTouch: f.Rules.MayTouch,
			Salvo:    f.Rules.Salvo,
			Streak:   f.Rules.Streak,
		},
		First: engine.Seat(f.First), SharedScreen: f.SharedScreen,
	}
	if version > 1 {
		if err := f.readVersion2(b); err != nil {
			return nil, err
		}
	}
	if err := b.Rules.Validate(); err != nil {
		return nil, fmt.Errorf("rules: %w", err)
	}
	switch {
	case f.First != 0 && f.First != 1:
		return nil, fmt.Errorf("first is %d, not 0 or 1", f.First)
	case len(f.Fleets) != 2:
		return nil, fmt.Errorf("it has %d fleets, not 2", len(f.Fleets))
	}
	var err error
	for seat, fleet := range f.Fleets {
		b.Confirmed[seat] = fleet.Confirmed
		b.Fleets[seat], err = parseFleet(b.Rules, fleet.Ships)
		if err != nil {
			return nil, fmt.Errorf("fleet %d: %w", seat+1, err)
		}
	}
	f.readNotes(b)
	b.Volleys, err = parseLines("shot", f.Shots, b.Rules.ParseSquare)
	return b, err
}

func parseFleet(rules battleship.Rules, ships []string) (battleship.Fleet, error) {
	if len(ships) > len(rules.Fleet) {
		return nil, fmt.Errorf("it has %d ships, not %d", len(ships), len(rules.Fleet))
	}
	var fleet battleship.Fleet
	for i, text := range ships {
		head, way, _ := strings.Cut(jsonfile.Keyword(text), " ")
		ship := battleship.Ship{Class: rules.Fleet[i]}
		if way == battleship.Vertical.String() {
			ship.Orientation = battleship.Vertical
		}
		var err error
		ship.Head, err = battleship.ParseSquare(head)
		if err != nil || way != ship.Orientation.String() {
			return nil, fmt.Errorf(`%.20q is not a place, like "B7 vertical"`, text)
		}
		fleet = append(fleet, ship)
	}
	return fleet, nil
}

func (f *warFile) moves(version int) (*War, error) {
	f.Rules.Short, f.Rules.Pickup = jsonfile.Keyword(f.Rules.Short), jsonfile.Keyword(f.Rules.Pickup)
	deck, err := parseLines("deck line", []string{f.Deck}, war.ParseCard)
	if err != nil {
		return nil, err
	}
	if len(deck[0]) != war.DeckSize {
		return nil, fmt.Errorf("the deck needs %d cards, not %d", war.DeckSize, len(deck[0]))
	}
	rounds := make([]string, 0, min(len(f.Pickups)*pickupsPerLine, maxValues))
	for _, line := range f.Pickups {
		for round := range strings.SplitSeq(line, ",") {
			if strings.TrimSpace(round) == noPickup {
				round = ""
			}
			rounds = append(rounds, round)
		}
	}
	pickups, err := parseLines("round", rounds, war.ParseCard)
	w := &War{Rules: f.Rules, Deck: war.Deck(deck[0]), Pickups: pickups}
	if err == nil && version > 1 {
		err = f.readVersion2(w)
	}
	return w, err
}

// parseLines reads lines of words. They share one array, as there are hundreds
// in a record and thousands of records in a list.
func parseLines[T any](what string, lines []string, parse func(string) (T, error)) ([][]T, error) {
	var groups [][]T
	groups = slices.Grow(groups, len(lines))
	items := make([]T, 0, 3*len(lines))
	for i, line := range lines {
		start := len(items)
		for word := range strings.FieldsSeq(line) {
			item, err := parse(word)
			if err != nil {
				return nil, fmt.Errorf("%s %d: %w", what, i+1, err)
			}
			items = append(items, item)
		}
		groups = append(groups, nil)
		if len(items) > start {
			groups[i] = slices.Clip(items[start:])
		}
	}
	return groups, nil
}
