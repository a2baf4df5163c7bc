# From the repository's root: docker build -f deploy/Dockerfile -t xcloud .
FROM golang:1.26 AS build
WORKDIR /src
COPY go.mod go.sum ./
RUN go mod download
COPY . .
RUN CGO_ENABLED=0 go build -trimpath -ldflags='-s -w' -o /out/usr/bin/xcloud ./cmd/xcloud
# A long report is spooled in /tmp.
RUN mkdir -p /out/tmp /data && chmod 1777 /out/tmp

FROM scratch
COPY --from=build /out/ /
COPY --from=build /etc/ssl/certs/ca-certificates.crt /etc/ssl/certs/
COPY --from=build --chown=65532:65532 /data /data
USER 65532:65532
# The default --data of both serve and agent is under here.
WORKDIR /data
VOLUME /data
EXPOSE 8432
ENTRYPOINT ["/usr/bin/xcloud"]
