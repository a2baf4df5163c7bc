# `make release` builds a snapshot into dist/. On a tag, `goreleaser release --clean` publishes.
version: 2
project_name: xcloud

builds:
  - main: ./cmd/xcloud
    env: [CGO_ENABLED=0]
    goos: [linux, darwin]
    goarch: [amd64, arm64]
    flags: [-trimpath, -buildvcs=true]
    ldflags: ["-s -w -X main.release=v{{ .Version }}"]
    mod_timestamp: "{{ .CommitTimestamp }}"

archives:
  - wrap_in_directory: true
    files: [README.md, CHANGELOG.md, docs, examples, deploy, editors]

nfpms:
  - formats: [deb]
    file_name_template: "{{ .ConventionalFileName }}"
    maintainer: XCloud
    homepage: https://github.com/xcloud-sla/xcloud
    section: database
    description: |-
      SLA monitor for PostgreSQL
      Checks a server's logs against latency contracts, and says what is owed
      and who is accountable.
    dependencies: [adduser]
    mtime: "{{ .CommitDate }}"
    scripts:
      postinstall: deploy/deb/postinst
      preremove: deploy/deb/prerm
    contents:
      - { src: cmd/xcloud/completion/bash, dst: /usr/share/bash-completion/completions/xcloud }
      - { src: cmd/xcloud/completion/zsh, dst: /usr/share/zsh/vendor-completions/_xcloud }
      - { src: cmd/xcloud/completion/fish, dst: /usr/share/fish/vendor_completions.d/xcloud.fish }
      - { src: deploy/*.service, dst: /usr/lib/systemd/system/ }
      - { src: deploy/*.env, dst: /etc/xcloud/, type: config|noreplace, file_info: { mode: 0600 } }

checksum:
  name_template: checksums.txt

changelog:
  disable: true # CHANGELOG.md has it
