# goreleaser release --snapshot --clean
version: 2
project_name: warroom

builds:
  - env: [CGO_ENABLED=0]
    goos: [linux, darwin, windows]
    goarch: [amd64, arm64]
    flags: [-trimpath]
    ldflags: ["-s -w -X example.com/warroom/internal/cli.version={{ .Version }}"]

archives:
  - formats: [tar.gz]
    format_overrides:
      - goos: windows
        formats: [zip]
    files: [README.md, docs/*.md, docs/bots/*, docs/demo/*.gif, docs/demo/*.png]

checksum:
  name_template: checksums.txt

release:
  disable: true
