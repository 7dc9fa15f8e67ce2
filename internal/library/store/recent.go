package store

import (
	"bytes"
	"cmp"
	"encoding/gob"
	"slices"
	"strings"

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

func (s *Store) nameOf(f *gameFile) string { return strings.TrimPrefix(f.path, s.home) }

func (s *Store) entryOf(f *gameFile) indexEntry {
	return indexEntry{s.nameOf(f), f.stamp.size, f.stamp.modified, f.summary.Played.Unix(), f.summary.Daily}
}

// Recent implements library.Library. It chooses by an index, and so reads few files besides those that it returns.
func (s *Store) Recent(since daily.Date) ([]library.SavedGame, []error) {
	s.writer.flush()
	files, finished, damaged := s.scanBoth()
	onAllCores(files[finished:], (*gameFile).stat)
	entries := s.indexed(files, finished)
	order := make([]int, len(files))
	for i := range order {
		order[i] = i
	}
	slices.SortFunc(order, func(a, b int) int {
		if entries[a].Played == entries[b].Played {
			return cmp.Compare(files[b].id, files[a].id)
		}
		return cmp.Compare(entries[b].Played, entries[a].Played)
	})
	type kind struct{ finished, daily bool }
	var chosen []gameFile
	counts := map[kind]int{}
	for _, i := range order {
		k := kind{i < finished, entries[i].Daily != ""}
		counts[k]++
		if files[i].err != nil || counts[k] <= library.RecentGames || k.daily && (!k.finished || entries[i].Daily >= string(since)) {
			chosen = append(chosen, files[i])
		}
	}
	onAllCores(chosen, (*gameFile).load)
	good, unreadable := s.sortOut(chosen)
	return gamesIn(good), append(damaged, unreadable...)
}

// indexed returns an entry for each file, and reads those that the index lacks.
// The files before finished never change, so only the others need their stamps.
func (s *Store) indexed(files []gameFile, finished int) []indexEntry {
	var kept []indexEntry
	_ = gob.NewDecoder(bytes.NewReader(s.Cached(indexKey))).Decode(&kept) // with none, every file is read
	byName := make(map[string]*indexEntry, len(kept))
	for i := range kept {
		byName[kept[i].Name] = &kept[i]
	}
	entries := make([]indexEntry, len(files))
	var missing []gameFile
	var places []int
	for i := range files {
		if e := byName[s.nameOf(&files[i])]; e != nil && (i < finished || files[i].stamp == fileStamp{e.Size, e.Modified}) {
			entries[i] = *e
		} else {
			missing, places = append(missing, files[i]), append(places, i)
		}
	}
	onAllCores(missing, (*gameFile).load)
	added := 0
	for n, i := range places {
		if files[i] = missing[n]; files[i].err == nil {
			entries[i] = s.entryOf(&files[i])
			added++
		}
	}
	if added > unindexedLimit {
		var data bytes.Buffer
		_ = gob.NewEncoder(&data).Encode(entries) // plain data cannot fail
		s.KeepCached(indexKey, data.Bytes())
	}
	return entries
}
