version: "2"
linters:
  default: standard
  enable: [bodyclose, copyloopvar, depguard, errorlint, ginkgolinter, misspell, nolintlint, revive, unconvert, wastedassign]
  settings:
    errcheck:
      exclude-functions: [fmt.Fprint, fmt.Fprintf, fmt.Fprintln]
    revive:
      rules:
        - name: exported
        - name: package-comments
        - name: context-as-argument
        - name: error-return
        - name: error-strings
        - name: indent-error-flow
        - name: receiver-naming
        - name: var-naming
    staticcheck:
      dot-import-whitelist: [github.com/onsi/ginkgo/v2, github.com/onsi/gomega, github.com/onsi/gomega/gstruct]
    # The package table of docs/architecture.md. Tests may import anything.
    depguard:
      rules:
        schemas:
          list-mode: lax
          files: ["${base-path}/schemas/**", "!$test"]
          deny: [{pkg: github.com/sluice/sluice, desc: "it is not in the package table"}]
          allow:
            - github.com/sluice/sluice/internal/jsontree
        policy:
          list-mode: lax
          files: ["${base-path}/policy/**", "!$test"]
          deny: [{pkg: github.com/sluice/sluice, desc: "it is not in the package table"}]
          allow:
            - github.com/sluice/sluice/schemas
            - github.com/sluice/sluice/internal/jsontree
            - github.com/sluice/sluice/internal/recent
        assessor:
          list-mode: lax
          files: ["${base-path}/assessor/**", "!$test"]
          deny: [{pkg: github.com/sluice/sluice, desc: "it is not in the package table"}]
          allow:
            - github.com/sluice/sluice/assessor
            - github.com/sluice/sluice/policy
            - github.com/sluice/sluice/schemas
            - github.com/sluice/sluice/internal/jsontree
        assessor-core:
          list-mode: strict
          files: ["${base-path}/assessor/internal/core/**", "!$test"]
          deny: [{pkg: embed, desc: "the core has no word list"}]
          allow:
            - $gostd
            - github.com/sluice/sluice/policy
            - github.com/sluice/sluice/schemas
            - github.com/sluice/sluice/internal/jsontree
            - go.yaml.in/yaml/v4
            - golang.org/x/net/publicsuffix
        trace:
          list-mode: lax
          files: ["${base-path}/trace/**", "!$test"]
          deny: [{pkg: github.com/sluice/sluice, desc: "it is not in the package table"}]
          allow:
            - github.com/sluice/sluice/policy
            - github.com/sluice/sluice/schemas
            - github.com/sluice/sluice/internal/credential
            - github.com/sluice/sluice/internal/jsontree
            - github.com/sluice/sluice/internal/parallel
        corpus:
          list-mode: lax
          files: ["${base-path}/corpus/**", "!$test"]
          deny: [{pkg: github.com/sluice/sluice, desc: "it is not in the package table"}]
          allow:
            - github.com/sluice/sluice/corpus
            - github.com/sluice/sluice/trace
            - github.com/sluice/sluice/policy
            - github.com/sluice/sluice/schemas
            - github.com/sluice/sluice/internal/jsontree
            - github.com/sluice/sluice/internal/parallel
            - github.com/sluice/sluice/internal/realpath
        invariants:
          list-mode: lax
          files: ["${base-path}/invariants/**", "!$test"]
          deny: [{pkg: github.com/sluice/sluice, desc: "it is not in the package table"}]
          allow:
            - github.com/sluice/sluice/invariants
            - github.com/sluice/sluice/trace
            - github.com/sluice/sluice/policy
            - github.com/sluice/sluice/internal/guarded
            - github.com/sluice/sluice/internal/jsontree
        runner:
          list-mode: lax
          files: ["${base-path}/runner/**", "!$test"]
          deny: [{pkg: github.com/sluice/sluice, desc: "it is not in the package table"}]
          allow:
            - github.com/sluice/sluice/runner
            - github.com/sluice/sluice/invariants
            - github.com/sluice/sluice/corpus
            - github.com/sluice/sluice/trace
            - github.com/sluice/sluice/policy
            - github.com/sluice/sluice/schemas
            - github.com/sluice/sluice/internal/calls
            - github.com/sluice/sluice/internal/checkout
            - github.com/sluice/sluice/internal/credential
            - github.com/sluice/sluice/internal/guarded
            - github.com/sluice/sluice/internal/jsontree
            - github.com/sluice/sluice/internal/parallel
            - github.com/sluice/sluice/internal/recent
            - github.com/sluice/sluice/internal/mcpconfig
            - github.com/sluice/sluice/internal/parameters
            - github.com/sluice/sluice/internal/probe
            - github.com/sluice/sluice/internal/version
            - github.com/sluice/sluice/internal/wire
            - github.com/sluice/sluice/internal/realpath
        reports:
          list-mode: lax
          files: ["${base-path}/reports/**", "!$test"]
          deny: [{pkg: github.com/sluice/sluice, desc: "it is not in the package table"}]
          allow:
            - github.com/sluice/sluice/reports
            - github.com/sluice/sluice/invariants
            - github.com/sluice/sluice/trace
            - github.com/sluice/sluice/policy
            - github.com/sluice/sluice/schemas
            - github.com/sluice/sluice/internal/guarded
            - github.com/sluice/sluice/internal/inert
            - github.com/sluice/sluice/internal/jsontree
            - github.com/sluice/sluice/internal/parallel
            - github.com/sluice/sluice/internal/words
        wire:
          list-mode: lax
          files: ["${base-path}/internal/wire/**", "!$test"]
          deny: [{pkg: github.com/sluice/sluice, desc: "it is not in the package table"}]
          allow:
            - github.com/sluice/sluice/internal/wire
            - github.com/sluice/sluice/policy
            - github.com/sluice/sluice/schemas
            - github.com/sluice/sluice/internal/jsontree
        engine:
          list-mode: lax
          files: ["${base-path}/*.go", "!$test"]
          deny: [{pkg: github.com/onsi, desc: "ginkgo belongs to package suite"}]
  exclusions:
    presets: [std-error-handling]
formatters:
  enable: [gofmt]
issues:
  max-issues-per-linter: 0
  max-same-issues: 0
