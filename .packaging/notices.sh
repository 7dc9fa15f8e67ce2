#!/bin/sh
# Prints the notices of all that is linked into warroom, on any system that is released.
# go-licenses finds them, and fails on a licence that it does not know.
set -eu
saved=$(mktemp -d)
trap 'rm -rf "$saved"' EXIT
GOROOT=$(go env GOROOT) # by which go-licenses knows the standard library
export GOROOT CGO_ENABLED=0 LC_ALL=C

# keep NAME FILE... adds files to the notices of a library.
keep() {
	folder="$saved/all/$1"
	shift
	mkdir -p "$folder"
	install -m 644 "$@" "$folder"
}

for os in linux darwin windows; do
	for arch in amd64 arm64; do
		GOOS=$os GOARCH=$arch go-licenses save . --ignore "$(go list -m)" --force --save_path "$saved/one"
		cp -Rf "$saved/one/." "$saved/all"
	done
done

keep go "$GOROOT/LICENSE"
# go-licenses takes one licence from each library. These have more, for code that they took from others.
for module in modernc.org/libc modernc.org/memory modernc.org/sqlite; do
	keep "$module" "$(go list -m -f '{{.Dir}}' "$module")"/LICENSE*
done

echo "warroom includes the Go standard library and, depending on the system, the libraries below, unchanged."
echo "The source of each is at https://pkg.go.dev/ followed by its name. 'go version -m warroom' lists the versions."
cd "$saved/all"
find . -type f \( -iname 'licen[cs]e*' -o -iname 'copying*' -o -iname 'notice*' \) | sort | while read -r file; do
	printf '\n======== %s ========\n\n' "${file#./}"
	cat "$file"
done
