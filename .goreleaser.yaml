# goreleaser release --snapshot --clean
version: 2
project_name: warroom

before:
  hooks:
    - sh -c 'go run . --man | gzip -9n >.packaging/warroom.1.gz'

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

nfpms:
  - formats: [deb, rpm]
    description: Battleship and War in your terminal
    maintainer: The warroom authors
    section: games
    scripts:
      postinstall: .packaging/postinstall.sh
      preremove: .packaging/preremove.sh
    contents:
      - { src: .packaging/warroom.1.gz, dst: /usr/share/man/man1/warroom.1.gz }
      - { src: .packaging/warroom.service, dst: /usr/lib/systemd/system/warroom.service }
      - { src: .packaging/warroom.bash, dst: /usr/share/bash-completion/completions/warroom }
      - { src: .packaging/warroom.fish, dst: /usr/share/fish/vendor_completions.d/warroom.fish }
      - { src: .packaging/warroom.zsh, dst: /usr/share/zsh/vendor-completions/_warroom, packager: deb }
      - { src: .packaging/warroom.zsh, dst: /usr/share/zsh/site-functions/_warroom, packager: rpm }
      - { src: README.md, dst: /usr/share/doc/warroom/README.md }
      - { src: docs, dst: /usr/share/doc/warroom/docs }
    overrides:
      deb: { dependencies: [passwd] }
      rpm: { dependencies: [/usr/sbin/useradd] }

checksum:
  name_template: checksums.txt

release:
  disable: true
