package club

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/gofrs/flock"
	"github.com/moby/sys/mountinfo"
)

// partPattern names the folders in which a database is copied before it is put in its place.
const partPattern = ".warroom-*.part"

// lock keeps any other process from making, serving, upgrading or restoring a
// club, and clears away the copies that one of those left when it was killed.
func lock(path string) (*flock.Flock, error) {
	folder := filepath.Dir(path)
	_ = os.MkdirAll(folder, 0o700) // if this fails, so does the next step
	held := flock.New(path + ".lock")
	switch free, err := held.TryLock(); {
	case err != nil:
		return nil, fmt.Errorf("cannot lock the club: %w", err)
	case !free:
		return nil, errors.New("another warroom is serving this club already: stop it first")
	}
	parts, _ := fs.Glob(os.DirFS(folder), partPattern+"*") // the pattern is sound
	for _, part := range parts {
		_ = os.RemoveAll(filepath.Join(folder, part))
	}
	return held, nil
}

// whileLocked does work under lock.
func whileLocked(path string, work func() error) error {
	held, err := lock(path)
	if err != nil {
		return err
	}
	defer func() { _ = held.Unlock() }()
	return work()
}

// copyWhole copies a database into a temporary folder beside path, and has publish put the whole copy in its place.
func copyWhole(ctx context.Context, db pool, path string, publish func(whole, path string) error) error {
	folder, _ := filepath.Abs(filepath.Dir(path)) // SQLite would take "file:…" for a URI
	part, err := os.MkdirTemp(folder, partPattern)
	if err != nil {
		return err
	}
	defer func() { _ = os.RemoveAll(part) }()
	whole := filepath.Join(part, filepath.Base(path))
	if err := os.WriteFile(whole, nil, 0o600); err != nil { // it holds fleets and the code
		return err
	}
	if _, err := db.ExecContext(ctx, `VACUUM INTO ?`, whole); err != nil {
		return cmp.Or(context.Cause(ctx), inWords(err))
	}
	return publish(whole, path)
}

// move renames a file or a folder, in a way that outlasts a power cut.
func move(from, to string) error {
	syncPath(from)
	defer syncPath(filepath.Dir(to))
	return os.Rename(from, to)
}

// syncPath reports no failure, as Windows and some disks cannot sync a folder.
func syncPath(path string) {
	if file, err := os.Open(path); err == nil {
		_ = file.Sync()
		_ = file.Close()
	}
}

// networkFileSystems are the kinds known to be remote, on which two machines do not share SQLite's locks.
// Other kinds of FUSE are allowed, since some people's local disks are those.
var networkFileSystems = strings.Fields(`9p afpfs afs ceph ceph-fuse cifs coda davfs gcsfuse gfs2 glusterfs gvfsd-fuse
	lustre nfs nfs4 ocfs2 rclone s3fs smb3 smbfs sshfs vboxsf webdav`)

// checkLocal refuses a path on a network file system.
func checkLocal(path string) error {
	kind := fileSystemOf(path)
	if strings.HasPrefix(path, `\\`) {
		kind = "smbfs"
	}
	if slices.Contains(networkFileSystems, strings.TrimPrefix(kind, "fuse.")) {
		return fmt.Errorf("a club is not safe on a network file system (%s): back it up, and restore it on a local disk", kind)
	}
	return nil
}

// mounts lists the mounted file systems. It is a variable so that a test can stand in for a network.
var mounts = mountinfo.GetMounts

// fileSystemOf names the kind of file system that holds a path, or would, or returns "" if that is not known.
func fileSystemOf(path string) (kind string) {
	path, _ = filepath.Abs(path)
	resolved, err := filepath.EvalSymlinks(path)
	if folder := filepath.Dir(path); err != nil && folder != path {
		return fileSystemOf(folder)
	}
	all, _ := mounts(nil)
	longest := 0
	for _, mount := range all { // a later mount hides an earlier one at the same point
		if point := strings.TrimSuffix(mount.Mountpoint, "/") + "/"; strings.HasPrefix(resolved+"/", point) && len(point) >= longest {
			kind, longest = mount.FSType, len(point)
		}
	}
	return kind
}
