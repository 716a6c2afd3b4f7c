version: "2"

run:
  tests: true

formatters:
  enable:
    - gofmt

linters:
  default: standard
  enable:
    - depguard
    - errorlint
    - gocognit
    - gocritic
    - nilerr
    - revive
    - unconvert
    - unparam
    - usetesting
  settings:
    gocognit:
      min-complexity: 25
    errcheck:
      exclude-functions:
        - fmt.Fprint
        - fmt.Fprintf
        - fmt.Fprintln
    depguard:
      rules:
        main:
          files: ["${config-path}/main.go"]
          list-mode: strict
          allow: [$gostd, github.com/coyote/coyote/game/cli]
        physics-settings-juice:
          files: ["${config-path}/physics/**", "${config-path}/settings/**", "${config-path}/juice/**", "!**/example_test.go"]
          deny:
            - { pkg: github.com/coyote/coyote, desc: this package imports nothing from the project }
            - { pkg: github.com/hajimehoshi/ebiten, desc: this package runs without a display }
        tiled:
          files: ["${config-path}/level/internal/tiled/**"]
          list-mode: lax
          allow: [github.com/coyote/coyote/internal]
          deny:
            - { pkg: github.com/coyote/coyote, desc: the map reader knows nothing of this game }
            - { pkg: github.com/hajimehoshi/ebiten, desc: maps are read without a display }
        assets:
          files: ["${config-path}/assets/**"]
          list-mode: lax
          allow: [github.com/coyote/coyote/assets, github.com/coyote/coyote/internal/breath, github.com/coyote/coyote/level]
          deny:
            - { pkg: github.com/coyote/coyote, desc: assets import only the table of kinds from the project }
            - { pkg: github.com/hajimehoshi/ebiten, desc: assets are made without a display }
        level:
          files: ["${config-path}/level/**"]
          list-mode: lax
          allow: [github.com/coyote/coyote/internal, github.com/coyote/coyote/level, github.com/coyote/coyote/physics, github.com/coyote/coyote/player/script, github.com/coyote/coyote/settings]
          deny:
            - { pkg: github.com/coyote/coyote, desc: "a level is made of the map reader, physics, scripts and settings alone" }
            - { pkg: github.com/hajimehoshi/ebiten, desc: levels load without a display }
        player:
          files: ["${config-path}/player/**"]
          list-mode: lax
          allow: [github.com/coyote/coyote/physics, github.com/coyote/coyote/player, github.com/coyote/coyote/settings]
          deny:
            - { pkg: github.com/coyote/coyote, desc: the player knows physics and settings alone }
        world:
          files: ["${config-path}/game/world/**", "!$test"]
          list-mode: lax
          allow:
            - github.com/coyote/coyote/internal/breath
            - github.com/coyote/coyote/level
            - github.com/coyote/coyote/physics
            - github.com/coyote/coyote/player
            - github.com/coyote/coyote/settings
          deny:
            - { pkg: github.com/coyote/coyote, desc: the world sits directly on the player and the level }
        simulation:
          files: ["${config-path}/physics/**", "${config-path}/player/**", "${config-path}/game/world/**", "!$test"]
          deny:
            - { pkg: github.com/hajimehoshi/ebiten, desc: the simulation runs without a display }
            - { pkg: time$, desc: the simulation counts ticks }
            - { pkg: math/rand, desc: the simulation is deterministic }
            - { pkg: os$, desc: the simulation does no I/O }
            - { pkg: sync, desc: the simulation has no goroutines }
        no-display:
          files:
            - "${config-path}/game/replay/**"
            - "${config-path}/game/internal/{analysis,content,race,save}/**"
          deny:
            - { pkg: github.com/hajimehoshi/ebiten, desc: this package runs without a display }
            - { pkg: github.com/coyote/coyote/juice, desc: juice belongs to play and above }
        content:
          files: ["${config-path}/game/internal/content/**", "!$test"]
          list-mode: lax
          allow:
            - github.com/coyote/coyote/game/internal/content
          deny:
            - { pkg: github.com/coyote/coyote/game/internal, desc: content is the lowest group }
        save:
          files: ["${config-path}/game/internal/save/**", "!$test"]
          list-mode: lax
          allow:
            - github.com/coyote/coyote/game/internal/content
            - github.com/coyote/coyote/game/internal/save
          deny:
            - { pkg: github.com/coyote/coyote/game/internal, desc: saves know of content alone }
        platform:
          files: ["${config-path}/game/internal/platform/**", "!$test"]
          list-mode: lax
          allow:
            - github.com/coyote/coyote/game/internal/platform
            - github.com/coyote/coyote/game/internal/render/paint
          deny:
            - { pkg: github.com/coyote/coyote/game/internal, desc: the platform knows nothing of the game }
        race:
          files: ["${config-path}/game/internal/race/**", "!$test"]
          list-mode: lax
          allow:
            - github.com/coyote/coyote/game/internal/content
            - github.com/coyote/coyote/game/internal/platform/socket
            - github.com/coyote/coyote/game/internal/race
            - github.com/coyote/coyote/game/internal/save/progress
          deny:
            - { pkg: github.com/coyote/coyote/game/internal, desc: a race knows no screen or device }
        play:
          files: ["${config-path}/game/internal/play/**", "!$test"]
          list-mode: lax
          allow:
            - github.com/coyote/coyote/game/internal/content
            - github.com/coyote/coyote/game/internal/platform/sound
            - github.com/coyote/coyote/game/internal/play
            - github.com/coyote/coyote/game/internal/render/life
            - github.com/coyote/coyote/game/internal/render/look
            - github.com/coyote/coyote/game/internal/render/paint
          deny:
            - { pkg: github.com/coyote/coyote/game/internal, desc: play names sounds and looks and knows no screen or save }
        render:
          files: ["${config-path}/game/internal/render/**", "!$test"]
          list-mode: lax
          allow:
            - github.com/coyote/coyote/game/internal/platform/sound
            - github.com/coyote/coyote/game/internal/play
            - github.com/coyote/coyote/game/internal/render
          deny:
            - { pkg: github.com/coyote/coyote/game/internal, desc: rendering shows play and knows no screen or save }
        analysis:
          files: ["${config-path}/game/internal/analysis/**", "!$test"]
          list-mode: lax
          allow:
            - github.com/coyote/coyote/game/internal/analysis
            - github.com/coyote/coyote/game/internal/content
            - github.com/coyote/coyote/game/internal/render/paint
            - github.com/coyote/coyote/game/internal/render/raster
            - github.com/coyote/coyote/game/internal/render/stage
            - github.com/coyote/coyote/game/internal/save
          deny:
            - { pkg: github.com/coyote/coyote/game/internal, desc: analysis knows no screen or device }
        tools:
          files: ["${config-path}/game/internal/tools/**", "!$test"]
          list-mode: lax
          allow:
            - github.com/coyote/coyote/game/internal/analysis
            - github.com/coyote/coyote/game/internal/content
            - github.com/coyote/coyote/game/internal/play
            - github.com/coyote/coyote/game/internal/render
            - github.com/coyote/coyote/game/internal/tools
          deny:
            - { pkg: github.com/coyote/coyote/game/internal, desc: tools know no screen or save }
        widgets:
          files: ["${config-path}/game/internal/ui/menu/**", "!$test"]
          list-mode: lax
          allow:
            - github.com/coyote/coyote/game/internal/platform/input
            - github.com/coyote/coyote/game/internal/render/paint
          deny:
            - { pkg: github.com/coyote/coyote/game/internal, desc: widgets know input and painting alone }
        scene:
          files: ["${config-path}/game/internal/scene/**", "!$test"]
          list-mode: lax
          allow:
            - github.com/coyote/coyote/game/internal/content
            - github.com/coyote/coyote/game/internal/save
            - github.com/coyote/coyote/game/internal/render
            - github.com/coyote/coyote/game/internal/platform
            - github.com/coyote/coyote/game/internal/play
            - github.com/coyote/coyote/game/internal/ui/menu
          deny:
            - { pkg: github.com/coyote/coyote/game/internal, desc: the screens import their shared core and never the reverse }
        screens:
          files: ["${config-path}/game/internal/ui/**", "!${config-path}/game/internal/ui/screens/**", "!$test"]
          list-mode: lax
          allow:
            - github.com/coyote/coyote/game/internal/content
            - github.com/coyote/coyote/game/internal/save
            - github.com/coyote/coyote/game/internal/render
            - github.com/coyote/coyote/game/internal/platform
            - github.com/coyote/coyote/game/internal/play
            - github.com/coyote/coyote/game/internal/race
            - github.com/coyote/coyote/game/internal/scene
            - github.com/coyote/coyote/game/internal/ui/demo
            - github.com/coyote/coyote/game/internal/ui/dialog
            - github.com/coyote/coyote/game/internal/ui/hud
            - github.com/coyote/coyote/game/internal/ui/menu
            - github.com/coyote/coyote/game/internal/ui/timingchart
            - github.com/coyote/coyote/game/internal/ui/mountain
            - github.com/coyote/coyote/game/internal/ui/story
          deny:
            - { pkg: github.com/coyote/coyote/game/internal, desc: groups of screens reach each other through scene.Screens }
        testing:
          files: ["$all", "!${config-path}/game/internal/testing/**", "!$test"]
          deny:
            - { pkg: github.com/coyote/coyote/game/internal/testing, desc: only tests use these }
        engine:
          files: ["${config-path}/game/internal/{play,render,scene,tools}/**", "!${config-path}/game/internal/render/draw/**", "!$test"]
          deny:
            - { pkg: github.com/hajimehoshi/ebiten, desc: only render/draw talks to the graphics card }
        browser-size:
          files: ["$all", "!$test"]
          deny:
            - { pkg: github.com/hajimehoshi/ebiten/v2/ebitenutil, desc: it adds 0.5 MB to the browser download }
            - { pkg: github.com/hajimehoshi/ebiten/v2/audio, desc: it ends the game when there is no sound device; use oto }

issues:
  max-issues-per-linter: 0
  max-same-issues: 0
