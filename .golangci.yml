version: "2"

linters:
  default: standard
  enable:
    - depguard
    - errorlint
    - forbidigo
    - gocognit
    - gocritic
    - misspell
    - revive
    - unconvert
    - unparam
  settings:
    depguard:
      # Imports run down the picture in docs/architecture.md.
      rules:
        engine:
          files: ["${config-path}/engine/**", "!$test"]
          list-mode: lax
          allow: [example.com/warroom/internal/jsonfile]
          deny:
            - { pkg: github.com/charmbracelet, desc: the engine draws nothing }
            - { pkg: github.com/muesli, desc: the engine draws nothing }
            - { pkg: os, desc: the engine knows no disk }
            - { pkg: net, desc: the engine knows no network }
            - { pkg: crypto/rand, desc: randomness is passed in }
            - { pkg: example.com/warroom/views, desc: imports run one way }
            - { pkg: example.com/warroom/model, desc: imports run one way }
            - { pkg: example.com/warroom/internal, desc: imports run one way }
        views:
          files: ["${config-path}/views/**"]
          list-mode: lax
          allow: [example.com/warroom/internal/display, example.com/warroom/internal/words]
          deny:
            - { pkg: github.com/charmbracelet/bubbletea, desc: views are pure functions }
            - { pkg: os, desc: views are pure functions }
            - { pkg: math/rand, desc: views are pure functions }
            - { pkg: example.com/warroom/engine/ai, desc: views hold no rules }
            - { pkg: example.com/warroom/model, desc: imports run one way }
            - { pkg: example.com/warroom/internal, desc: imports run one way }
        styles:
          files: ["${config-path}/views/**", "!${config-path}/views/draw/**", "!$test"]
          list-mode: lax
          deny: [{ pkg: github.com/charmbracelet/lipgloss, desc: only draw makes styles }]
        model:
          files: ["${config-path}/model/**", "!$test", "!**/apptest/**"]
          list-mode: lax
          allow: [example.com/warroom/internal/club/membership, example.com/warroom/internal/remote/guest, example.com/warroom/internal/terminal/input]
          deny:
            - { pkg: github.com/charmbracelet/lipgloss, desc: styles belong in views }
            - { pkg: os, desc: &outside declare an interface and let cli pass the real thing in }
            - { pkg: net, desc: *outside }
            - { pkg: example.com/warroom/internal/cli, desc: *outside }
            - { pkg: example.com/warroom/internal/plain, desc: *outside }
            - { pkg: example.com/warroom/internal/arena, desc: *outside }
            - { pkg: example.com/warroom/internal/club, desc: *outside }
            - { pkg: example.com/warroom/internal/remote, desc: *outside }
            - { pkg: example.com/warroom/internal/library/store, desc: *outside }
            - { pkg: example.com/warroom/internal/terminal, desc: *outside }
        below-the-model:
          files: ["${config-path}/internal/**", "!${config-path}/internal/cli/**", "!$test"]
          list-mode: lax
          deny:
            - { pkg: example.com/warroom/model, desc: only cli imports the model }
        # Each group of internal, from the top, is refused those above it.
        plain:
          files: ["${config-path}/internal/plain/**", "!$test"]
          list-mode: lax
          deny: [&cli { pkg: example.com/warroom/internal/cli, desc: it is a group above }]
        arena:
          files: ["${config-path}/internal/arena/**", "!$test"]
          list-mode: lax
          deny: [*cli, &plain { pkg: example.com/warroom/internal/plain, desc: it is a group above }]
        club:
          files: ["${config-path}/internal/club/**", "!$test"]
          list-mode: lax
          deny: [*cli, *plain, &arena { pkg: example.com/warroom/internal/arena, desc: it is a group above }]
        remote:
          files: ["${config-path}/internal/remote/**", "!$test"]
          list-mode: lax
          deny: [*cli, *plain, *arena, &club { pkg: example.com/warroom/internal/club, desc: it is a group above }]
        play:
          files: ["${config-path}/internal/play/**", "!$test"]
          list-mode: lax
          deny: [*cli, *plain, *arena, *club, &remote { pkg: example.com/warroom/internal/remote, desc: it is a group above }]
        library:
          files: ["${config-path}/internal/library/**", "!$test"]
          list-mode: lax
          deny: [*cli, *plain, *arena, *club, *remote, &play { pkg: example.com/warroom/internal/play, desc: it is a group above }]
        terminal:
          files: ["${config-path}/internal/terminal/**", "!$test"]
          list-mode: lax
          deny: [*cli, *plain, *arena, *club, *remote, *play, &library { pkg: example.com/warroom/internal/library, desc: it is a group above }]
        words:
          files: ["${config-path}/internal/words/**", "!$test"]
          list-mode: lax
          deny: [*cli, *plain, *arena, *club, *remote, *play, *library, &terminal { pkg: example.com/warroom/internal/terminal, desc: it is a group above }]
        display:
          files: ["${config-path}/internal/display/**", "!$test"]
          list-mode: lax
          deny: [*cli, *plain, *arena, *club, *remote, *play, *library, *terminal, &words { pkg: example.com/warroom/internal/words, desc: it is a group above }]
        daily:
          files: ["${config-path}/internal/{daily,tournament}/**", "!$test"]
          list-mode: lax
          deny: [*cli, *plain, *arena, *club, *remote, *play, *library, *terminal, *words, { pkg: example.com/warroom/internal/display, desc: it is a group above }]
        jsonfile:
          files: ["${config-path}/internal/jsonfile/**", "!$test"]
          list-mode: lax
          deny: [{ pkg: example.com/warroom, desc: it lies beneath the engine }]
        no-screen:
          files:
            - "${config-path}/internal/**"
            - "!${config-path}/internal/{cli,remote/guest,remote/host,club/serve,terminal}/**"
            - "!$test"
          list-mode: lax
          deny:
            - { pkg: github.com/charmbracelet/bubble, desc: &screenless this package has no screen }
            - { pkg: example.com/warroom/views, desc: *screenless }
            - { pkg: example.com/warroom/internal/remote/guest, desc: *screenless }
            - { pkg: example.com/warroom/internal/terminal, desc: *screenless }
    forbidigo:
      analyze-types: true
      forbid:
        - pattern: ^time\.(Now|Since|Until|Sleep|After|Tick|NewTimer|NewTicker)$
          msg: only a model's clock tells the time
        - pattern: ^rand\.(Int|Uint|Float|Perm|Shuffle|Norm|Exp)\w*$|^rand\.N$
          msg: draw from an engine.Seed
        - pattern: ^lipgloss\.(NewStyle|DefaultRenderer)$
          msg: build styles from the theme's renderer
    gocognit:
      min-complexity: 30
    misspell:
      locale: UK
      ignore-rules: [color, center]
  exclusions:
    rules:
      - path: (^internal/|^model/apptest/|_test\.go$|^model/screen/clock\.go$)
        linters: [forbidigo]

formatters:
  enable: [gofumpt, goimports]
  settings:
    goimports:
      local-prefixes: [example.com/warroom]

issues:
  max-issues-per-linter: 0
  max-same-issues: 0
