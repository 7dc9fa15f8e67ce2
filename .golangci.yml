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
      # Imports run one way: cli → host, store → model → views → engine.
      rules:
        engine:
          files: ["**/engine/**", "!$test"]
          list-mode: lax
          deny:
            - { pkg: github.com/charmbracelet, desc: the engine knows no terminal }
            - { pkg: github.com/muesli, desc: the engine knows no terminal }
            - { pkg: os, desc: the engine knows no disk }
            - { pkg: net, desc: the engine knows no network }
            - { pkg: crypto/rand, desc: randomness is passed in }
            - { pkg: example.com/warroom/views, desc: imports run one way }
            - { pkg: example.com/warroom/model, desc: imports run one way }
            - { pkg: example.com/warroom/internal, desc: imports run one way }
        views:
          files: ["**/views/**"]
          list-mode: lax
          deny:
            - { pkg: github.com/charmbracelet/bubbletea, desc: views are pure functions }
            - { pkg: os, desc: views are pure functions }
            - { pkg: math/rand, desc: views are pure functions }
            - { pkg: example.com/warroom/engine/ai, desc: views hold no rules }
            - { pkg: example.com/warroom/model, desc: imports run one way }
            - { pkg: example.com/warroom/internal, desc: imports run one way }
        model:
          files: ["**/model/**", "!$test"]
          list-mode: lax
          allow: [example.com/warroom/internal/daily, example.com/warroom/internal/display, example.com/warroom/internal/input]
          deny:
            - { pkg: github.com/charmbracelet/lipgloss, desc: styles belong in views }
            - { pkg: os, desc: declare an interface and let cli pass the real thing in }
            - { pkg: net, desc: declare an interface and let cli pass the real thing in }
            - { pkg: example.com/warroom/internal, desc: imports run one way }
        # Within internal, only arena, cli, host, sim and terminal may import a neighbour.
        internal:
          files: ["${config-path}/internal/**", "!${config-path}/internal/cli/**", "!${config-path}/internal/host/**", "!${config-path}/internal/terminal/**", "!${config-path}/internal/sim/**", "!${config-path}/internal/arena/**"]
          list-mode: lax
          deny:
            - { pkg: example.com/warroom/internal, desc: "only arena, cli, host, sim and terminal import other internal packages" }
        terminal:
          files: ["${config-path}/internal/terminal/**"]
          list-mode: lax
          allow: [example.com/warroom/internal/display, example.com/warroom/internal/input]
          deny:
            - { pkg: example.com/warroom/internal, desc: terminal imports only display and input }
        host:
          files: ["${config-path}/internal/host/**", "!$test"]
          list-mode: lax
          allow: [example.com/warroom/internal/terminal]
          deny:
            - { pkg: example.com/warroom/internal, desc: host imports only terminal }
        sim:
          files: ["${config-path}/internal/sim/**"]
          list-mode: lax
          deny:
            - { pkg: example.com/warroom/internal, desc: sim imports nothing else in internal }
        arena:
          files: ["${config-path}/internal/arena/**"]
          list-mode: lax
          allow: [example.com/warroom/internal/bot, example.com/warroom/internal/sim]
          deny:
            - { pkg: example.com/warroom/internal, desc: arena imports only bot and sim }
        cli:
          files: ["${config-path}/internal/cli/**"]
          list-mode: lax
          allow:
            - example.com/warroom/internal/arena
            - example.com/warroom/internal/bot
            - example.com/warroom/internal/daily
            - example.com/warroom/internal/display
            - example.com/warroom/internal/host
            - example.com/warroom/internal/sim
            - example.com/warroom/internal/store
            - example.com/warroom/internal/terminal
          deny:
            - { pkg: example.com/warroom/internal, desc: "cli imports only arena, bot, daily, display, host, sim, store and terminal" }
    forbidigo:
      analyze-types: true
      forbid:
        - pattern: ^config\.Library\.(Read|Claim)$
          msg: a record holds both fleets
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
      - path-except: ^model/internal/battleship/
        text: a record holds both fleets
        linters: [forbidigo]
      - path: (^internal/|_test\.go$|^model/internal/screen/clock\.go$)
        linters: [forbidigo]

formatters:
  enable: [gofumpt, goimports]
  settings:
    goimports:
      local-prefixes: [example.com/warroom]

issues:
  max-issues-per-linter: 0
  max-same-issues: 0
