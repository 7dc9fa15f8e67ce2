package apicheck

import (
	"flag"
	"os"
	"slices"
	"strings"
	"testing"
)

var update = flag.Bool("update", false, "rewrite added.txt")

func TestExportedAPI(t *testing.T) {
	current, release := features(load(t, "../..")), readListing(t, "release.txt")
	if *update {
		var listing strings.Builder
		for _, line := range without(current, release) {
			listing.WriteString(line + "\n")
		}
		if err := os.WriteFile("added.txt", []byte(listing.String()), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	for _, problem := range compare(current, release, readListing(t, "added.txt")) {
		t.Error(problem)
	}
}

func TestFeaturesSeeThroughAliases(t *testing.T) {
	got, want := features(load(t, "testdata/example")), readListing(t, "testdata/example/want.txt")
	if !slices.Equal(got, want) {
		t.Errorf("unwanted: %q\nmissing: %q", without(got, want), without(want, got))
	}
}

func TestCompare(t *testing.T) {
	got := compare([]string{"kept", "listed", "new"}, []string{"kept", "lost"}, []string{"listed", "stale"})
	want := []string{broken + "lost", unlisted + "new", withdrawn + "stale"}
	if !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

const (
	broken    = "released, but now missing or changed: "
	unlisted  = "not in added.txt (unexport it, or run with -update): "
	withdrawn = "in added.txt, but no longer exported (run with -update): "
)

// compare returns a message for each way in which the current API differs from the listings.
func compare(current, release, added []string) []string {
	var problems []string
	for _, line := range without(release, current) {
		problems = append(problems, broken+line)
	}
	for _, line := range without(current, slices.Concat(release, added)) {
		problems = append(problems, unlisted+line)
	}
	for _, line := range without(added, current) {
		problems = append(problems, withdrawn+line)
	}
	return problems
}

func without(lines, others []string) []string {
	return slices.DeleteFunc(slices.Clone(lines), func(line string) bool { return slices.Contains(others, line) })
}

func readListing(t *testing.T, path string) []string {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return strings.FieldsFunc(string(data), func(r rune) bool { return r == '\n' || r == '\r' })
}
