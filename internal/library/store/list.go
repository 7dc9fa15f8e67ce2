package store

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"iter"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"sync"
	"time"

	"example.com/warroom/engine/record"
	"example.com/warroom/internal/library"
)

// gameFile is a file of one of the game folders, and the result of reading it.
type gameFile struct {
	path     string
	id       library.GameID
	finished bool // it is in that folder
	stamp    fileStamp
	entry    indexEntry      // once indexed
	order    int64           // the time by which newestFirst has sorted it
	summary  *record.Summary // once read
	unknown  []string        // the fields that reading ignored
	err      error
}

// fileStamp changes whenever a file does.
type fileStamp struct{ size, modified int64 }

var errNotJSON = errors.New("its name does not end in " + extension)

// windowsFiles are hidden files that Windows makes, whose names do not begin with a dot.
var windowsFiles = []string{"desktop.ini", "Thumbs.db"}

// scan names the files in a folder, without touching them.
func (s *Store) scan(dir string) ([]gameFile, error) {
	if s.home == "" {
		return nil, nil
	}
	finished := dir == finishedDir
	dir = filepath.Join(s.home, dir)
	names, err := readNames(dir)
	if err != nil && !absent(err) {
		return nil, s.fileError("list", dir, err)
	}
	files := make([]gameFile, 0, len(names))
	for _, name := range names {
		if strings.HasPrefix(name, ".") || slices.Contains(windowsFiles, name) {
			continue
		}
		file := gameFile{path: dir + string(filepath.Separator) + name, id: library.GameID(name), finished: finished}
		if stem, ok := strings.CutSuffix(name, extension); ok && !namedLikeRecord(stem) {
			file.id = library.GameID(stem)
		} else if !namedLikeRecord(name) {
			file.id, file.err = "", errNotJSON
		}
		files = append(files, file)
	}
	return files, nil
}

func (f *gameFile) stat() {
	info, err := os.Stat(f.path)
	switch {
	case err != nil:
		f.err = err
	case !info.Mode().IsRegular(): // reading a pipe could wait for ever
		f.err = errNotPlain
	default:
		f.stamp = fileStamp{info.Size(), info.ModTime().UnixNano()}
	}
}

func (f *gameFile) read() {
	if f.err == nil {
		f.summary = new(record.Summary)
		var data []byte
		if data, f.err = readFile(f.path); f.err == nil {
			_, *f.summary, f.err = record.Decode(data)
		}
		if f.err == nil {
			f.unknown = record.UnknownFields(data)
		}
	}
}

// load reads a file, unless that has been done.
func (f *gameFile) load() {
	if f.summary == nil {
		f.stat()
		f.read()
	}
}

func (f *gameFile) game() library.SavedGame { return library.SavedGame{ID: f.id, Summary: *f.summary} }

// onAllCores calls visit for every file.
func onAllCores(files []gameFile, visit func(*gameFile)) {
	var group sync.WaitGroup
	workers := runtime.GOMAXPROCS(0)
	for first := range workers {
		group.Go(func() {
			for i := first; i < len(files); i += workers {
				files[i].err = runJob(func() error {
					visit(&files[i])
					return files[i].err
				})
			}
		})
	}
	group.Wait()
}

// newestFirst orders files by a time, which it works out once for each.
func newestFirst(files []gameFile, timeOf func(*gameFile) int64) []*gameFile {
	ordered := make([]*gameFile, len(files))
	for i := range files {
		ordered[i], files[i].order = &files[i], timeOf(&files[i])
	}
	slices.SortFunc(ordered, func(a, b *gameFile) int {
		if a.order == b.order {
			return cmp.Compare(b.id, a.id)
		}
		return cmp.Compare(b.order, a.order)
	})
	return ordered
}

// Latest implements library.Library.
func (s *Store) Latest() (library.SavedGame, bool) {
	s.writer.flush()
	files, _ := s.scan(unfinishedDir) // List reports any error
	onAllCores(files, (*gameFile).stat)
	for _, file := range newestFirst(files, func(f *gameFile) int64 { return f.stamp.modified }) {
		file.read()
		if file.err == nil && !file.summary.Outcome.Over() && s.locate(file.id) == file.path && !s.busy(file.id) {
			return file.game(), true
		}
	}
	return library.SavedGame{}, false
}

// resolveDuplicates deals with names that are in both folders. An unfinished file
// that is an earlier copy of the finished one is left out of the result. If the two
// are different games, the finished one gets an id of its own.
func (s *Store) resolveDuplicates(finished, unfinished []gameFile) []gameFile {
	names, copies := make(map[library.GameID]bool, len(unfinished)), map[library.GameID]bool{}
	for _, f := range unfinished {
		names[f.id] = f.err == nil
	}
	for i, f := range finished {
		switch {
		case !names[f.id]:
		case s.locate(f.id) == f.path:
			copies[f.id] = true
		default:
			finished[i].id = finishedPrefix + f.id
		}
	}
	return slices.DeleteFunc(unfinished, func(f gameFile) bool { return copies[f.id] })
}

// scanBoth names the files of both folders.
func (s *Store) scanBoth() (files []gameFile, damaged []error) {
	files, err := s.scan(finishedDir)
	unfinished, otherErr := s.scan(unfinishedDir)
	_, settingsErr := s.lastSettings()
	damaged = slices.DeleteFunc([]error{settingsErr, err, otherErr}, func(err error) bool { return err == nil })
	return append(files, s.resolveDuplicates(files, unfinished)...), damaged
}

// List implements library.Library. It reads only the files that have changed
// since it was last called, and tidies up after programs that were killed.
func (s *Store) List() ([]library.SavedGame, []error) {
	s.writer.flush()
	s.sweep()
	s.listing.Lock()
	defer s.listing.Unlock()
	files, damaged := s.scanBoth()
	onAllCores(files, func(f *gameFile) {
		f.stat()
		if known := s.known[f.id]; known != nil && known.path == f.path && known.stamp == f.stamp {
			*f = *known
		} else {
			f.read()
		}
	})
	for _, f := range files {
		if !f.finished && f.err == nil && f.summary.Outcome.Over() {
			s.moveFinished(f.id)
		}
	}
	good, unreadable := s.sortOut(files)
	s.known = make(map[library.GameID]*gameFile, len(good))
	for _, f := range good {
		s.known[f.id] = f
	}
	s.index(files) // so that Recent seldom has to read them all
	return gamesIn(good), append(damaged, unreadable...)
}

// sortOut returns the files that could be read, newest first, and what is wrong with any.
func (s *Store) sortOut(files []gameFile) (good []*gameFile, damaged []error) {
	listed := make(map[library.GameID]bool, len(files))
	for i := range files {
		switch f := &files[i]; {
		case errors.Is(f.err, fs.ErrNotExist): // another program has just moved it
		case f.err != nil:
			damaged = append(damaged, s.fileError("open", f.path, f.err))
		case !listed[f.id]: // a game that moved between the two scans is found twice
			listed[f.id], good = true, append(good, f)
			if f.unknown != nil {
				damaged = append(damaged, fmt.Errorf("%s is read without %s", s.short(f.path), unknownFields(f.unknown)))
			}
		}
	}
	slices.SortFunc(damaged, func(a, b error) int { return cmp.Compare(a.Error(), b.Error()) })
	slices.SortFunc(good, func(a, b *gameFile) int {
		return cmp.Or(b.summary.Played.Compare(a.summary.Played), cmp.Compare(b.id, a.id))
	})
	return good, damaged
}

func gamesIn(files []*gameFile) []library.SavedGame {
	games := make([]library.SavedGame, len(files))
	for i, f := range files {
		games[i] = f.game()
	}
	return games
}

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
		for _, f := range newestFirst(files, (*gameFile).began)[:min(len(files), maxFinished)] {
			f.load()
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
