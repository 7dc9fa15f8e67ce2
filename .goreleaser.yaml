# goreleaser release --snapshot --clean
version: 2
project_name: warroom

before:
  hooks:
    - sh -c 'go run . --man | gzip -9n >.packaging/warroom.1.gz'
    - sh -c '.packaging/notices.sh >.packaging/NOTICES.txt'
    - sh -c '.packaging/changelog.sh {{ .Version }} {{ .Date }} >.packaging/changelog.yaml'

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
    files:
      - README.md
      - docs/*.md
      - docs/bots/*
      - docs/demo/*.gif
      - docs/demo/*.png
      - { src: .packaging/NOTICES.txt, strip_parent: true }

nfpms:
  - formats: [deb, rpm]
    description: |-
      Battleship and War in your terminal
      Play Battleship against the computer, a friend or a bot, and review each
      game with a coach. Watch or play the card game War.

      It can also run a club over SSH, with a ladder, for an office or a class.
      The club's systemd unit is off until it is enabled.
    maintainer: The warroom authors
    # Debian's games section requires /usr/games, which is not on sudo's path.
    section: misc
    release: "1"
    changelog: .packaging/changelog.yaml
    scripts:
      postinstall: .packaging/postinstall.sh
      preremove: .packaging/preremove.sh
      postremove: .packaging/postremove.sh
    contents:
      - { src: .packaging/warroom.1.gz, dst: /usr/share/man/man1/warroom.1.gz }
      - { src: .packaging/warroom.service, dst: /usr/lib/systemd/system/warroom.service }
      - { src: .packaging/warroom.default, dst: /etc/default/warroom, type: "config|noreplace", file_info: { mode: 0600 } }
      - { src: .packaging/warroom.bash, dst: /usr/share/bash-completion/completions/warroom }
      - { src: .packaging/warroom.fish, dst: /usr/share/fish/vendor_completions.d/warroom.fish }
      - { src: .packaging/warroom.zsh, dst: /usr/share/zsh/vendor-completions/_warroom, packager: deb }
      - { src: .packaging/warroom.zsh, dst: /usr/share/zsh/site-functions/_warroom, packager: rpm }
      - { src: .packaging/copyright, dst: /usr/share/doc/warroom/copyright, packager: deb }
      - { src: .packaging/NOTICES.txt, dst: /usr/share/doc/warroom/NOTICES.txt }
      - { src: README.md, dst: /usr/share/doc/warroom/README.md }
      - { src: docs, dst: /usr/share/doc/warroom/docs }
    deb:
      lintian_overrides:
        - statically-linked-binary # as Go builds it without cgo
        - non-standard-file-perm # /etc/default/warroom holds a secret
    overrides:
      deb: { dependencies: [passwd] }
      rpm: { dependencies: [/usr/sbin/groupadd, /usr/sbin/useradd] }

checksum:
  name_template: checksums.txt

release:
  disable: true
