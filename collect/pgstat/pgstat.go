// Package pgstat asks a running PostgreSQL for its statistics, settings and
// queries. Its errors quote neither the URL nor the server, since either may hold a secret.
package pgstat

import (
	"errors"
	"time"

	"github.com/jackc/pgx/v5"
)

// Application is the application_name of every session.
const Application = "xcloud"

// A Server says how to reach a database. Set its fields before its first Session or Probe.
type Server struct {
	Timeout time.Duration // of one connection attempt or statement
	Renew   time.Duration // between a Probe's connections, and before a rejected login is tried again

	config *pgx.ConnConfig
}

// Parse checks a connection string, and uses no network.
func Parse(url string) (*Server, error) {
	config, err := pgx.ParseConfig(url)
	if err != nil {
		return nil, errors.New("this is not a URL such as postgres://user@host/database, or a file or parameter in it is wrong; " +
			"a password in one must be percent-encoded")
	}
	config.RuntimeParams["application_name"] = Application
	config.DefaultQueryExecMode = pgx.QueryExecModeExec // one statement, results as text, and nothing prepared for a pooler to lose
	config.MaxProtocolMessageBodyLen = 2 << 20          // twice the largest track_activity_query_size
	return &Server{Timeout: 5 * time.Second, Renew: 30 * time.Second, config: config}, nil
}
