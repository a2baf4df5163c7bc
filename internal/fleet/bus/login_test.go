package bus

import (
	"fmt"
	"strings"
	"testing"

	"github.com/nats-io/jwt/v2"
	"github.com/nats-io/nkeys"

	"github.com/xcloud-sla/xcloud/internal/natstest"
)

// tryLogins checks that one carries a message, and that each of some others fails with its text.
func tryLogins(t *testing.T, good Config, bad map[Config]string) {
	m := startMonitor(t, good, newLedger(t))
	await(t, "", sending(t, connect(t, good), 1, 0))
	m.awaitInbox(1, 0)
	for config, cause := range bad {
		refused := startMonitor(t, config, m.ledger)
		await(t, cause, refused.problem)
		await(t, cause, sending(t, refused.Bus, 2, 0))
		await(t, cause, func() error { _, err := refused.Orders(t.Context(), "db1"); return err })
	}
}

func TestAPassword(t *testing.T) {
	t.Parallel()
	address := natstest.New(t, 1, `authorization { user: me, password: "hunter2,/" }`)[0].Address
	tryLogins(t, Config{URL: "nats://me:hunter2%2C%2F@" + address}, map[Config]string{
		{URL: "nats://me:hunter2@" + address}: "Authorization Violation",
		{URL: address}:                        "Authorization Violation",
	})
}

func TestACredentialsFile(t *testing.T) {
	t.Parallel()
	pair := func(prefix nkeys.PrefixByte) (nkeys.KeyPair, string) {
		keys, err := nkeys.CreatePair(prefix)
		must(t, err)
		public, err := keys.PublicKey()
		must(t, err)
		return keys, public
	}
	sign := func(claims jwt.Claims, by nkeys.KeyPair) string {
		token, err := claims.Encode(by)
		must(t, err)
		return token
	}
	credentials := func(account nkeys.KeyPair) string {
		user, id := pair(nkeys.PrefixByteUser)
		seed, err := user.Seed()
		must(t, err)
		text, err := jwt.FormatUserConfig(sign(jwt.NewUserClaims(id), account), seed)
		must(t, err)
		return write(t, string(text))
	}
	operator, operatorID := pair(nkeys.PrefixByteOperator)
	system, systemID := pair(nkeys.PrefixByteAccount)
	account, accountID := pair(nkeys.PrefixByteAccount)
	stranger, _ := pair(nkeys.PrefixByteAccount)
	claims := jwt.NewAccountClaims(accountID)
	claims.Limits.DiskStorage = jwt.NoLimit
	url := natstest.New(t, 1, fmt.Sprintf("operator: %q\nsystem_account: %q\nresolver: MEMORY\nresolver_preload { %s: %q, %s: %q }",
		sign(jwt.NewOperatorClaims(operatorID), operator), systemID,
		systemID, sign(jwt.NewAccountClaims(systemID), operator), accountID, sign(claims, operator))).URL()
	tryLogins(t, Config{URL: url, Credentials: credentials(account)}, map[Config]string{{URL: url, Credentials: credentials(stranger)}: "Authorization Violation"})
	await(t, "not enabled for account", startMonitor(t, Config{URL: url, Credentials: credentials(system)}, newLedger(t)).problem)
}

func TestTLS(t *testing.T) {
	t.Parallel()
	ca, cert, key := natstest.Certificate(t)
	otherCA, _, _ := natstest.Certificate(t)
	url := natstest.New(t, 1, fmt.Sprintf("tls { cert_file: %q, key_file: %q, timeout: 30 }", cert, key)).URL()
	tryLogins(t, Config{URL: url, CA: ca}, map[Config]string{
		{URL: url}:                              "unknown authority",
		{URL: url, CA: otherCA}:                 "unknown authority",
		{URL: natstest.New(t, 1).URL(), CA: ca}: "secure connection not available",
	})
}

func TestAClientCertificate(t *testing.T) {
	t.Parallel()
	ca, cert, key := natstest.Certificate(t)
	_, otherCert, otherKey := natstest.Certificate(t)
	url := natstest.New(t, 1, fmt.Sprintf("tls { cert_file: %q, key_file: %q, ca_file: %q, verify: true, timeout: 30 }", cert, key, ca)).URL()
	tryLogins(t, Config{url, "", ca, cert, key}, map[Config]string{
		{URL: url, CA: ca}:                 "certificate",
		{url, "", ca, otherCert, otherKey}: "certificate",
	})
}

func TestMistakesAreRefusedAtOnce(t *testing.T) {
	t.Parallel()
	server := natstest.New(t, 1)[0].Address
	_, cert, _ := natstest.Certificate(t)
	_, _, otherKey := natstest.Certificate(t)
	junk := write(t, "hunter2")
	for config, cause := range map[Config]string{
		{URL: "nats://me:hunter2%@" + server}:              "percent-encoded",
		{URL: "nats://" + server + "/hunter2@" + server}:   "percent-encoded",
		{URL: "nats://" + server + ",hunter2@" + server}:   "percent-encoded",
		{URL: server, Credentials: junk + ".gone"}:         "--nats-creds: nats: open " + junk + ".gone",
		{URL: server, Credentials: junk}:                   "--nats-creds: ",
		{URL: server, CA: junk + ".gone"}:                  "no such file",
		{URL: server, CA: junk}:                            "--nats-ca: ",
		{URL: server, Cert: cert}:                          "go together",
		{URL: server, Cert: cert, Key: otherKey}:           "does not match",
		{URL: server, Cert: cert + ".gone", Key: otherKey}: "no such file",
	} {
		if _, err := Connect(config, "test", "test"); err == nil || !strings.Contains(err.Error(), cause) || strings.Contains(err.Error(), "hunter2") {
			t.Errorf("%v: got %v; want %q", config, err, cause)
		}
	}
}
