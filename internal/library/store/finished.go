package store

import (
	"cmp"
	"iter"
	"slices"
	"time"

	"example.com/warroom/internal/library"
)

// maxFinished is the most files that Finished reads, so that a search for a
// player who has few games soon ends.
const maxFinished = 2000

// Finished yields the latest finished games, reading each only when it is
// wanted, and never waiting for List. They come newest first by the time in
// their names, which is when they began, or else by their files' times.
func (s *Store) Finished() iter.Seq[library.SavedGame] {
	return func(yield func(library.SavedGame) bool) {
		s.writer.flush()
		files, _ := s.scan(finishedDir) // List reports any error
		type datedFile struct {
			*gameFile
			time int64
		}
		dated := make([]datedFile, len(files))
		for i := range files {
			dated[i] = datedFile{&files[i], files[i].began()}
		}
		slices.SortFunc(dated, func(a, b datedFile) int {
			if a.time == b.time {
				return cmp.Compare(b.id, a.id)
			}
			return cmp.Compare(b.time, a.time)
		})
		for _, f := range dated[:min(len(dated), maxFinished)] {
			f.stat()
			f.read()
			if f.err != nil || !f.summary.Outcome.Over() {
				continue
			}
			if s.locate(f.id) != f.path {
				f.id = finishedPrefix + f.id
			}
			if !yield(f.game()) {
				return
			}
		}
	}
}

// began returns the time of a game in Unix seconds, without reading its file.
func (f *gameFile) began() int64 {
	began, err := time.ParseInLocation(idTime, string(f.id[:min(len(f.id), len(idTime))]), time.Local)
	if err == nil {
		return began.Unix()
	}
	f.stat()
	return f.stamp.modified / int64(time.Second)
}
