package cli

import (
	"os"
	"strings"
	"time"
)

// zoneOfRule returns the zone for a POSIX rule such as JST-9. Go reads TZ only as a zone's
// name, but it understands a rule as the footer of a TZif file that has no transitions (RFC 8536).
func zoneOfRule(rule string) (*time.Location, error) {
	// The header counts one type of time and four bytes of names, which follow it.
	block := "TZif2" + strings.Repeat("\x00", 34) + "\x01\x00\x00\x00\x04" + "\x00\x00\x00\x00\x00\x00UTC\x00"
	return time.LoadLocationFromTZData("Local", []byte(block+block+"\n"+rule+"\n"))
}

// obeyZoneRule makes the local time follow a rule in TZ, where Go has fallen back to UTC.
func obeyZoneRule() {
	if rule := os.Getenv("TZ"); rule != "" && time.Local.String() == "UTC" {
		if zone, err := zoneOfRule(rule); err == nil {
			time.Local = zone
		}
	}
}
