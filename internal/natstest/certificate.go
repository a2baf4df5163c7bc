package natstest

import (
	"crypto/ed25519"
	"crypto/rand"
	"crypto/x509"
	"crypto/x509/pkix"
	"encoding/pem"
	"net"
	"os"
	"path/filepath"
	"testing"
	"time"
)

// Certificate makes a private authority, and one certificate from it for a server or a client at 127.0.0.1. It gives their files.
func Certificate(t testing.TB) (ca, cert, key string) {
	dir := t.TempDir()
	write := func(kind, name string) func([]byte, error) string {
		return func(der []byte, err error) string {
			path := filepath.Join(dir, name)
			if err == nil {
				err = os.WriteFile(path, pem.EncodeToMemory(&pem.Block{Type: kind, Bytes: der}), 0o600)
			}
			if err != nil {
				t.Fatal(err)
			}
			return path
		}
	}
	caPublic, caPrivate, _ := ed25519.GenerateKey(nil) // the system's randomness does not fail
	public, private, _ := ed25519.GenerateKey(nil)
	tomorrow := time.Now().Add(24 * time.Hour)
	authority := &x509.Certificate{Subject: pkix.Name{CommonName: rand.Text()}, NotAfter: tomorrow, IsCA: true, BasicConstraintsValid: true, KeyUsage: x509.KeyUsageCertSign}
	leaf := &x509.Certificate{Subject: pkix.Name{CommonName: "leaf"}, NotAfter: tomorrow, IPAddresses: []net.IP{net.IPv4(127, 0, 0, 1)}}
	return write("CERTIFICATE", "ca.pem")(x509.CreateCertificate(rand.Reader, authority, authority, caPublic, caPrivate)),
		write("CERTIFICATE", "cert.pem")(x509.CreateCertificate(rand.Reader, leaf, authority, public, caPrivate)),
		write("PRIVATE KEY", "key.pem")(x509.MarshalPKCS8PrivateKey(private))
}
