package store

import (
	"bytes"
	"encoding/gob"
	"strings"
	"sync/atomic"

	"example.com/warroom/internal/daily"
	"example.com/warroom/internal/library"
)

// indexKey names the index in the cache. It must change with indexEntry.
const indexKey = "index 1"

// unindexedLimit is how many files may be missing from the index before it is written again.
const unindexedLimit = 20

// indexEntry is what Recent needs of a file, to know whether to read it.
type indexEntry struct {
	Name           string // the file's path in the data folder
	Size, Modified int64
	Played         int64
	Daily          string
}

// Recent implements library.Library. It chooses by an index, and so reads few files besides those that it returns.
func (s *Store) Recent(since daily.Date) ([]library.SavedGame, []error) {
	s.writer.flush()
	files, damaged := s.scanBoth()
	s.index(files)
	type kind struct{ finished, daily bool }
	var chosen []gameFile
	counts := map[kind]int{}
	for _, f := range newestFirst(files, func(f *gameFile) int64 { return f.entry.Played }) {
		k := kind{f.finished, f.entry.Daily != ""}
		counts[k]++
		if f.err != nil || counts[k] <= library.RecentGames || k.daily && (!k.finished || f.entry.Daily >= string(since)) {
			chosen = append(chosen, *f)
		}
	}
	onAllCores(chosen, (*gameFile).load)
	good, unreadable := s.sortOut(chosen)
	return gamesIn(good), append(damaged, unreadable...)
}

// index gives each file its entry, and reads those that the index lacks.
// A finished game never changes, so its file is not even looked at.
func (s *Store) index(files []gameFile) {
	var entries []indexEntry
	_ = gob.NewDecoder(bytes.NewReader(s.Cached(indexKey))).Decode(&entries) // with none, every file is read
	byName := make(map[string]*indexEntry, len(entries))
	for i := range entries {
		byName[entries[i].Name] = &entries[i]
	}
	var added atomic.Int32
	onAllCores(files, func(f *gameFile) {
		if !f.finished && f.summary == nil {
			f.stat()
		}
		name := strings.TrimPrefix(f.path, s.home)
		if e := byName[name]; e != nil && (f.finished || f.stamp == fileStamp{e.Size, e.Modified}) {
			f.entry = *e
		} else if f.load(); f.err == nil {
			f.entry = indexEntry{name, f.stamp.size, f.stamp.modified, f.summary.Played.Unix(), f.summary.Daily}
			added.Add(1)
		}
	})
	if added.Load() > unindexedLimit {
		entries = entries[:0]
		for _, f := range files {
			entries = append(entries, f.entry)
		}
		var data bytes.Buffer
		_ = gob.NewEncoder(&data).Encode(entries) // plain data cannot fail
		s.KeepCached(indexKey, data.Bytes())
	}
}
