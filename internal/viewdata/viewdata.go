// Package viewdata holds the data of screens that only warroom itself draws, so
// that views need not export it.
package viewdata

// Screen is the data of one screen, which views.Page.Draw turns into a frame.
type Screen interface{ screen() }
