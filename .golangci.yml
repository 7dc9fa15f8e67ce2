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
          files: ["**/engine/**", "!$test"]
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
          files: ["**/views/**"]
          list-mode: lax
          allow: [example.com/warroom/internal/viewdata/display, example.com/warroom/internal/viewdata, example.com/warroom/internal/words]
          deny:
            - { pkg: github.com/charmbracelet/bubbletea, desc: views are pure functions }
            - { pkg: os, desc: views are pure functions }
            - { pkg: math/rand, desc: views are pure functions }
            - { pkg: example.com/warroom/engine/ai, desc: views hold no rules }
            - { pkg: example.com/warroom/model, desc: imports run one way }
            - { pkg: example.com/warroom/internal, desc: imports run one way }
        model:
          files: ["**/model/**", "!$test", "!**/apptest/**"]
          list-mode: lax
          deny:
            - { pkg: github.com/charmbracelet/lipgloss, desc: styles belong in views }
            - { pkg: os, desc: &outside declare an interface and let cli pass the real thing in }
            - { pkg: net, desc: *outside }
            - { pkg: example.com/warroom/internal/arena, desc: *outside }
            - { pkg: example.com/warroom/internal/arena/bot, desc: *outside }
            - { pkg: example.com/warroom/internal/club, desc: *outside }
            - { pkg: example.com/warroom/internal/club/serve, desc: *outside }
            - { pkg: example.com/warroom/internal/remote/host, desc: *outside }
            - { pkg: example.com/warroom/internal/remote/sshd, desc: *outside }
            - { pkg: example.com/warroom/internal/library/store, desc: *outside }
            - { pkg: example.com/warroom/internal/terminal, desc: *outside }
        below-the-model:
          files: ["${config-path}/internal/**", "!${config-path}/internal/cli/**", "!$test"]
          list-mode: lax
          deny:
            - { pkg: example.com/warroom/model, desc: only cli imports the model }
        no-screen:
          files:
            - "${config-path}/internal/**"
            - "!${config-path}/internal/{cli,guest,host,input,serve,terminal}/**"
            - "!$test"
          list-mode: lax
          deny:
            - { pkg: github.com/charmbracelet/bubble, desc: &screenless this package has no screen }
            - { pkg: example.com/warroom/views, desc: *screenless }
            - { pkg: example.com/warroom/internal/remote/guest, desc: *screenless }
            - { pkg: example.com/warroom/internal/terminal/input, desc: *screenless }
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
      - path: (^internal/|^model/internal/apptest/|_test\.go$|^model/internal/screen/clock\.go$)
        linters: [forbidigo]

formatters:
  enable: [gofumpt, goimports]
  settings:
    goimports:
      local-prefixes: [example.com/warroom]

issues:
  max-issues-per-linter: 0
  max-same-issues: 0
