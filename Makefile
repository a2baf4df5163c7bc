# A few faults, one from each party. `make faults` injects them all.
FAULTS ?= slow_disk index_dropped lock_holder
SEED ?= 1
GORELEASER ?= goreleaser
# Where PostgreSQL 18 is installed for the gateway's tests.
export XCLOUD_PG18 ?= /var/tmp/xcloud-pg18-$(shell id -u)

.PHONY: test servers lint faults bench release

# Many tests mostly wait on servers, so more run at once than there are cores, and the longest start first.
test: servers
	RAPID_SEED=$(SEED) go test -count=1 -p 3 ./tests ./internal/store ./...
	XCLOUD_TEST_STORE=postgres go test -count=1 ./internal/live -rapid.checks=15 -rapid.seed=$(SEED) & ledger=$$!; \
		go test -count=1 -race -run TestMixedRun ./gateway; raced=$$?; wait $$ledger && exit $$raced
	XCLOUD_FAULTS="$(FAULTS)" go test -count=1 -v -run TestInjectedFault ./tests

servers:
	sh tests/install.sh

lint: bin/golangci-lint
	! gofmt -l . | grep .
	go build ./...
	go vet ./...
	bin/golangci-lint run

bin/golangci-lint:
	GOBIN=$(CURDIR)/bin go install github.com/golangci/golangci-lint/v2/cmd/golangci-lint@v2.12.2

faults:
	XCLOUD_FAULTS=all go test -count=1 -v -timeout 1h -run TestInjectedFaults ./tests

bench:
	go run ./tests/bench
	go run ./tests/bench/gateway
	go run ./tests/bench/plans
	go test -run '^$$' -bench . ./compiler/... ./monitor

# Archives, .deb packages and checksums in dist/. It needs GoReleaser 2, and publishes nothing.
release:
	$(GORELEASER) release --snapshot --clean
