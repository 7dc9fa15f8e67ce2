package club

import (
	"cmp"
	"errors"
	"log/slog"
	"sync"

	"modernc.org/sqlite"
	sqlitecodes "modernc.org/sqlite/lib"
)

var (
	errLocked    = errors.New("the club's database is locked by another program")
	errDamaged   = errors.New("the club has a fault: its database is damaged")
	errFull      = errors.New("the disk is full")
	errForbidden = errors.New("the club's files or their folder belong to another user, or are read-only")
	errNoClub    = errors.New("it is empty, or not a club's database")
)

// causes holds the words for SQLite's result codes.
var causes = map[int]error{
	sqlitecodes.SQLITE_BUSY:          errLocked,
	sqlitecodes.SQLITE_FULL:          errFull,
	sqlitecodes.SQLITE_IOERR_SHMSIZE: errFull,
	sqlitecodes.SQLITE_IOERR:         errors.New("the disk is failing, or a quota has been reached"),
	sqlitecodes.SQLITE_CORRUPT:       errDamaged,
	sqlitecodes.SQLITE_NOTADB:        errNoClub,
	sqlitecodes.SQLITE_CANTOPEN:      errForbidden,
	sqlitecodes.SQLITE_READONLY:      errForbidden,
}

// inWords replaces an error of SQLite's with its cause.
func inWords(err error) error {
	if failure, ok := errors.AsType[*sqlite.Error](err); ok {
		return cmp.Or(causes[failure.Code()], causes[failure.Code()&0xff], err) // with its extension, or without
	}
	return err
}

// checkIntegrity checks a whole database, or the "(table)" that is named, with the indexes.
func checkIntegrity(db database, only string) error {
	verdict, err := value[string](db, `PRAGMA integrity_check`+only)
	if err == nil && verdict != "ok" {
		return errDamaged
	}
	return err
}

// faults logs each fault once, although every sweep and every lobby may meet it again.
type faults struct {
	log  *slog.Logger
	seen sync.Map
}

func (f *faults) note(err error) {
	if _, seen := f.seen.LoadOrStore(err.Error(), true); !seen {
		f.log.Error("the club has a fault", "error", err)
	}
}
