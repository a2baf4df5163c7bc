package gateway_test

import (
	"context"
	"crypto/ecdsa"
	"crypto/elliptic"
	"crypto/rand"
	"crypto/tls"
	"crypto/x509"
	"encoding/pem"
	"fmt"
	"math/big"
	"os"
	"sync"
	"testing"
	"time"

	"github.com/xcloud-sla/xcloud/internal/pgtest"
)

// A certificate is self-signed.
type certificate struct{ public, private string }

var serverCertificate, otherCertificate = newCertificate(), newCertificate()

func newCertificate() certificate {
	key := sure(ecdsa.GenerateKey(elliptic.P256(), rand.Reader))
	template := &x509.Certificate{SerialNumber: big.NewInt(1), NotAfter: time.Now().Add(24 * time.Hour), DNSNames: []string{"localhost"}}
	encode := func(kind string, der []byte) string {
		return string(pem.EncodeToMemory(&pem.Block{Type: kind, Bytes: der}))
	}
	return certificate{
		encode("CERTIFICATE", sure(x509.CreateCertificate(rand.Reader, template, template, &key.PublicKey, key))),
		encode("PRIVATE KEY", sure(x509.MarshalPKCS8PrivateKey(key))),
	}
}

func (c certificate) get() *tls.Certificate {
	return new(sure(tls.X509KeyPair([]byte(c.public), []byte(c.private))))
}

func anyCertificate() *tls.Config { return &tls.Config{InsecureSkipVerify: true} }

func sure[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// startServer gives one whose roles scram, md5 and clear have the password "secret". The others are trusted.
func startServer(programs string, settings ...string) (*pgtest.Server, error) {
	server, err := pgtest.Start(context.Background(), pgtest.Config{
		Programs: programs,
		Settings: append(settings, "ssl = on", "max_connections = 200"),
		Files: map[string]string{
			"server.crt": serverCertificate.public,
			"server.key": serverCertificate.private,
			"pg_hba.conf": `
				host all scram all scram-sha-256
				host all md5 all md5
				host all clear all password
				host all all all trust
				host replication all all trust`,
		},
	})
	if err != nil {
		return nil, err
	}
	return server, server.Exec(context.Background(), `
		CREATE USER gold SUPERUSER;
		CREATE USER bronze SUPERUSER;
		CREATE USER loader SUPERUSER;
		CREATE USER scram PASSWORD 'secret';
		CREATE USER clear PASSWORD 'secret';
		SET password_encryption = md5;
		CREATE USER md5 PASSWORD 'secret'`)
}

// The servers that tests share, by their programs' folder.
var shared struct {
	sync.Mutex
	servers map[string]*pgtest.Server
}

func TestMain(m *testing.M) {
	shared.servers = map[string]*pgtest.Server{}
	m.Run()
	for _, server := range shared.servers {
		if err := server.Close(); err != nil {
			fmt.Fprintln(os.Stderr, err)
		}
	}
}

func sharedServer(t *testing.T, programs string) *pgtest.Server {
	shared.Lock()
	defer shared.Unlock()
	if shared.servers[programs] == nil {
		server, err := startServer(programs)
		must(t, err)
		shared.servers[programs] = server
	}
	return shared.servers[programs]
}

func ownServer(t *testing.T, settings ...string) *pgtest.Server {
	server, err := startServer("", settings...)
	must(t, err)
	t.Cleanup(func() { must(t, server.Close()) })
	return server
}

func usualServer(t *testing.T) *pgtest.Server { return sharedServer(t, "") }

func server18(t *testing.T) *pgtest.Server { return sharedServer(t, pgtest.Need18(t)) }

func onEachVersion(t *testing.T, test func(*testing.T, *pgtest.Server)) {
	t.Run("usual", func(t *testing.T) { test(t, usualServer(t)) })
	t.Run("18", func(t *testing.T) { test(t, server18(t)) })
}
