package views

import (
	"github.com/charmbracelet/lipgloss"

	"example.com/warroom/views/internal/draw"
)

// The colours of pictures.
const (
	none draw.Colour = iota // the terminal's own
	deep
	swell
	ripple
	mist
	foam
	steel
	pewter
	silver
	slate
	coal
	gold
	flame
	ember
	rust
	char
	wash
	waterline
	teak
	olive
	spark
	blaze
	scorched
	drowned
	smoke
	lagoon
	coral
	felt
	feltLine
	warFelt
	ivory
	crimson
	cobalt
	plum
	cobaltLight
	plumLight
	cobaltShade
	plumShade
	heat1
	heat2
	heat3
	heat4
	colourCount
)

// palette spells out each colour for every depth, because nearest matches in
// 16 colours would merge things that must differ.
var palette = [colourCount]lipgloss.CompleteColor{
	deep:        {TrueColor: "#0a2c4b", ANSI256: "17", ANSI: "4"},
	swell:       {TrueColor: "#0d365a", ANSI256: "18", ANSI: "4"},
	ripple:      {TrueColor: "#4a86b8", ANSI256: "32", ANSI: "6"},
	mist:        {TrueColor: "#93b8d8", ANSI256: "110", ANSI: "7"},
	foam:        {TrueColor: "#e6f4ff", ANSI256: "195", ANSI: "15"},
	steel:       {TrueColor: "#9aa7b4", ANSI256: "248", ANSI: "7"},
	pewter:      {TrueColor: "#7f92a6", ANSI256: "245", ANSI: "7"},
	silver:      {TrueColor: "#bcc5cc", ANSI256: "251", ANSI: "7"},
	slate:       {TrueColor: "#3d4955", ANSI256: "238", ANSI: "0"},
	coal:        {TrueColor: "#17191f", ANSI256: "233", ANSI: "0"},
	gold:        {TrueColor: "#ffd257", ANSI256: "221", ANSI: "11"},
	flame:       {TrueColor: "#ff9432", ANSI256: "208", ANSI: "11"},
	ember:       {TrueColor: "#b92d20", ANSI256: "124", ANSI: "1"},
	rust:        {TrueColor: "#c26b4e", ANSI256: "131", ANSI: "1"},
	char:        {TrueColor: "#2e1a1c", ANSI256: "234", ANSI: "0"},
	wash:        {TrueColor: "#245a88", ANSI256: "25", ANSI: "4"},
	waterline:   {TrueColor: "#476580", ANSI256: "60", ANSI: "4"},
	teak:        {TrueColor: "#c2a878", ANSI256: "180", ANSI: "7"},
	olive:       {TrueColor: "#6f9488", ANSI256: "72", ANSI: "7"},
	spark:       {TrueColor: "#ffe680", ANSI256: "228", ANSI: "11"},
	blaze:       {TrueColor: "#ff741f", ANSI256: "202", ANSI: "9"},
	scorched:    {TrueColor: "#8f5b48", ANSI256: "95", ANSI: "1"},
	drowned:     {TrueColor: "#4b4450", ANSI256: "239", ANSI: "0"},
	smoke:       {TrueColor: "#66707c", ANSI256: "243", ANSI: "8"},
	lagoon:      {TrueColor: "#62e8d4", ANSI256: "86", ANSI: "14"},
	coral:       {TrueColor: "#ff7fb0", ANSI256: "211", ANSI: "13"},
	felt:        {TrueColor: "#0e4632", ANSI256: "22", ANSI: "0"},
	feltLine:    {TrueColor: "#4f9a7a", ANSI256: "71", ANSI: "2"},
	warFelt:     {TrueColor: "#4a1219", ANSI256: "52", ANSI: "1"},
	ivory:       {TrueColor: "#f8f4e9", ANSI256: "231", ANSI: "15"},
	crimson:     {TrueColor: "#c4222b", ANSI256: "160", ANSI: "1"},
	cobalt:      {TrueColor: "#156a8a", ANSI256: "24", ANSI: "4"},
	plum:        {TrueColor: "#7b2f78", ANSI256: "90", ANSI: "5"},
	cobaltLight: {TrueColor: "#3db8c4", ANSI256: "38", ANSI: "6"},
	plumLight:   {TrueColor: "#cf74c0", ANSI256: "176", ANSI: "13"},
	cobaltShade: {TrueColor: "#10303c", ANSI256: "234", ANSI: "0"},
	plumShade:   {TrueColor: "#351a36", ANSI256: "234", ANSI: "0"},
	heat1:       {TrueColor: "#2f6ea5", ANSI256: "25", ANSI: "12"},
	heat2:       {TrueColor: "#5fb0c9", ANSI256: "74", ANSI: "6"},
	heat3:       {TrueColor: "#e9c46a", ANSI256: "179", ANSI: "3"},
	heat4:       {TrueColor: "#fff0b3", ANSI256: "229", ANSI: "11"},
}

// The colours of text on the terminal's own background. A luminance between
// 0.2 and 0.25 has a contrast of 3:1 on light and dark backgrounds alike.
var (
	textGrey   = lipgloss.CompleteColor{TrueColor: "#7d848c", ANSI256: "244"}
	textRed    = lipgloss.CompleteColor{TrueColor: "#ea4d50", ANSI256: "167"}
	textTeal   = lipgloss.CompleteColor{TrueColor: "#17949c", ANSI256: "31"}
	textOrchid = lipgloss.CompleteColor{TrueColor: "#cc5ab4", ANSI256: "133"}
)

// buttonGold is gold, but not the bright yellow that Solarized makes a grey.
var buttonGold = lipgloss.CompleteColor{TrueColor: palette[gold].TrueColor, ANSI256: palette[gold].ANSI256, ANSI: "3"}
