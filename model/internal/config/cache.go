package config

// Cache keeps results that can be worked out again. A Library may be one. Both
// methods may wait for a disk, and neither reports a failure.
type Cache interface {
	// Cached returns what was kept under a key, or nil if it is missing or damaged.
	Cached(key string) []byte
	KeepCached(key string, data []byte)
}

// CacheOf returns the library's cache, or one that keeps nothing.
func CacheOf(library Library) Cache {
	if cache, ok := library.(Cache); ok {
		return cache
	}
	return noCache{}
}

type noCache struct{}

func (noCache) Cached(string) []byte      { return nil }
func (noCache) KeepCached(string, []byte) {}
