package apicheck

import (
	"bytes"
	"encoding/json"
	"go/importer"
	"go/token"
	"go/types"
	"io"
	"os"
	"os/exec"
	"slices"
	"strings"
	"testing"
)

// load returns the packages of the module in dir that another module can
// import. It reads the compiler's export data, which the build has cached.
func load(t *testing.T, dir string) []*types.Package {
	t.Helper()
	var stderr bytes.Buffer
	list := exec.Command("go", "list", "-export", "-buildvcs=false", "-json=ImportPath,Name,Dir,Export", "./...")
	list.Dir, list.Stderr = dir, &stderr
	out, err := list.Output()
	if err != nil {
		t.Fatalf("go list: %v\n%s", err, &stderr)
	}

	exports := map[string]string{}
	imports := importer.ForCompiler(token.NewFileSet(), "gc", func(path string) (io.ReadCloser, error) {
		return os.Open(exports[path])
	})
	var public []*types.Package
	for decoder := json.NewDecoder(bytes.NewReader(out)); decoder.More(); {
		var listed struct{ ImportPath, Name, Dir, Export string }
		if err := decoder.Decode(&listed); err != nil {
			t.Fatal(err)
		}
		// Reading the folder makes go test drop its cached result when a file in it changes.
		if _, err := os.ReadDir(listed.Dir); err != nil {
			t.Fatal(err)
		}
		if listed.Name == "main" || listed.Export == "" || isInternal(listed.ImportPath) {
			continue
		}
		exports[listed.ImportPath] = listed.Export
		pkg, err := imports.Import(listed.ImportPath)
		if err != nil {
			t.Fatal(err)
		}
		public = append(public, pkg)
	}
	return public
}

func isInternal(path string) bool { return slices.Contains(strings.Split(path, "/"), "internal") }
