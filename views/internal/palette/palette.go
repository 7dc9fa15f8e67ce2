// Package palette names the colours, and keeps them legible at every depth of colour.
package palette

import (
	"github.com/charmbracelet/lipgloss"

	"example.com/warroom/views/internal/draw"
)

// The colours of pictures.
const (
	Navy draw.Colour = iota + 1 // 0 is draw.None
	NavyLight
	Ripple
	Mist
	Foam
	Steel
	Pewter
	Silver
	Slate
	Coal
	Gold
	Flame
	Ember
	Rust
	Charred
	Wash
	Waterline
	Teak
	Olive
	Spark
	Blaze
	Scorched
	Drowned
	Smoke
	Lagoon
	Coral
	Felt
	FeltLine
	WarFelt
	Ivory
	Crimson
	Cobalt
	Plum
	CobaltLight
	PlumLight
	CobaltShade
	PlumShade
	Heat1
	Heat2
	Heat3
	Heat4
	colourCount
)

// definitions spells out each colour for every depth, because nearest matches in
// 16 colours would merge things that must differ.
var definitions = [colourCount]lipgloss.CompleteColor{
	Navy:        {TrueColor: "#0a2c4b", ANSI256: "17", ANSI: "4"},
	NavyLight:   {TrueColor: "#0d365a", ANSI256: "18", ANSI: "4"},
	Ripple:      {TrueColor: "#4a86b8", ANSI256: "32", ANSI: "6"},
	Mist:        {TrueColor: "#93b8d8", ANSI256: "110", ANSI: "7"},
	Foam:        {TrueColor: "#e6f4ff", ANSI256: "195", ANSI: "15"},
	Steel:       {TrueColor: "#9aa7b4", ANSI256: "248", ANSI: "7"},
	Pewter:      {TrueColor: "#7f92a6", ANSI256: "245", ANSI: "7"},
	Silver:      {TrueColor: "#bcc5cc", ANSI256: "251", ANSI: "7"},
	Slate:       {TrueColor: "#3d4955", ANSI256: "238", ANSI: "0"},
	Coal:        {TrueColor: "#17191f", ANSI256: "233", ANSI: "0"},
	Gold:        {TrueColor: "#ffd257", ANSI256: "221", ANSI: "11"},
	Flame:       {TrueColor: "#ff9432", ANSI256: "208", ANSI: "11"},
	Ember:       {TrueColor: "#b92d20", ANSI256: "124", ANSI: "1"},
	Rust:        {TrueColor: "#c26b4e", ANSI256: "131", ANSI: "1"},
	Charred:     {TrueColor: "#2e1a1c", ANSI256: "234", ANSI: "0"},
	Wash:        {TrueColor: "#245a88", ANSI256: "25", ANSI: "4"},
	Waterline:   {TrueColor: "#476580", ANSI256: "60", ANSI: "4"},
	Teak:        {TrueColor: "#c2a878", ANSI256: "180", ANSI: "7"},
	Olive:       {TrueColor: "#6f9488", ANSI256: "72", ANSI: "7"},
	Spark:       {TrueColor: "#ffe680", ANSI256: "228", ANSI: "11"},
	Blaze:       {TrueColor: "#ff741f", ANSI256: "202", ANSI: "9"},
	Scorched:    {TrueColor: "#8f5b48", ANSI256: "95", ANSI: "1"},
	Drowned:     {TrueColor: "#4b4450", ANSI256: "239", ANSI: "0"},
	Smoke:       {TrueColor: "#66707c", ANSI256: "243", ANSI: "8"},
	Lagoon:      {TrueColor: "#62e8d4", ANSI256: "86", ANSI: "14"},
	Coral:       {TrueColor: "#ff7fb0", ANSI256: "211", ANSI: "13"},
	Felt:        {TrueColor: "#0e4632", ANSI256: "22", ANSI: "0"},
	FeltLine:    {TrueColor: "#4f9a7a", ANSI256: "71", ANSI: "2"},
	WarFelt:     {TrueColor: "#4a1219", ANSI256: "52", ANSI: "1"},
	Ivory:       {TrueColor: "#f8f4e9", ANSI256: "231", ANSI: "15"},
	Crimson:     {TrueColor: "#c4222b", ANSI256: "160", ANSI: "1"},
	Cobalt:      {TrueColor: "#156a8a", ANSI256: "24", ANSI: "4"},
	Plum:        {TrueColor: "#7b2f78", ANSI256: "90", ANSI: "5"},
	CobaltLight: {TrueColor: "#3db8c4", ANSI256: "38", ANSI: "6"},
	PlumLight:   {TrueColor: "#cf74c0", ANSI256: "176", ANSI: "13"},
	CobaltShade: {TrueColor: "#10303c", ANSI256: "234", ANSI: "0"},
	PlumShade:   {TrueColor: "#351a36", ANSI256: "234", ANSI: "0"},
	Heat1:       {TrueColor: "#2f6ea5", ANSI256: "25", ANSI: "12"},
	Heat2:       {TrueColor: "#5fb0c9", ANSI256: "74", ANSI: "6"},
	Heat3:       {TrueColor: "#e9c46a", ANSI256: "179", ANSI: "3"},
	Heat4:       {TrueColor: "#fff0b3", ANSI256: "229", ANSI: "11"},
}

// The colours of text on the terminal's own background. A luminance between
// 0.2 and 0.25 has a contrast of 3:1 on light and dark backgrounds alike.
var (
	TextGrey   = lipgloss.CompleteColor{TrueColor: "#7d848c", ANSI256: "244"}
	TextRed    = lipgloss.CompleteColor{TrueColor: "#ea4d50", ANSI256: "167"}
	TextTeal   = lipgloss.CompleteColor{TrueColor: "#17949c", ANSI256: "31"}
	TextOrchid = lipgloss.CompleteColor{TrueColor: "#cc5ab4", ANSI256: "133"}
)

// The colours of buttons. Their gold avoids bright yellow, which Solarized makes a grey.
var (
	ButtonGold              = lipgloss.CompleteColor{TrueColor: definitions[Gold].TrueColor, ANSI256: definitions[Gold].ANSI256, ANSI: "3"}
	ButtonText, ButtonWhite = definitions[Coal], definitions[Ivory]
)

// Seats are the players' colours in pictures.
var Seats = [2]draw.Colour{Lagoon, Coral}
