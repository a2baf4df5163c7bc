package bus

import (
	"errors"
	"fmt"
	"net/url"
	"strings"

	"github.com/nats-io/nats.go"
)

// Config says how to reach NATS. All but the URL are optional files, which are read again for each connection.
type Config struct {
	URL         string // or several, with commas between
	Credentials string
	CA          string
	Cert, Key   string
}

// options tries each file now, since a connection would only go on failing.
func (c Config) options() (options []nats.Option, err error) {
	if !areURLs(c.URL) {
		return nil, errors.New("--nats: give a URL such as nats://host:4222, or several with commas between; " +
			"put any login in each, with its punctuation percent-encoded")
	} else if (c.Cert == "") != (c.Key == "") {
		return nil, errors.New("--nats-cert and --nats-key go together")
	}
	for _, file := range []struct {
		flag, path string
		option     nats.Option
	}{
		{"--nats-creds", c.Credentials, nats.UserCredentials(c.Credentials)},
		{"--nats-ca", c.CA, nats.RootCAs(c.CA)},
		{"--nats-cert and --nats-key", c.Cert, nats.ClientCert(c.Cert, c.Key)},
	} {
		if file.path == "" {
			continue
		}
		var trial nats.Options
		err = file.option(&trial)
		if err == nil && trial.SignatureCB != nil {
			_, err = trial.SignatureCB(nil)
		}
		if err != nil {
			return nil, fmt.Errorf("%s: %w", file.flag, err)
		}
		options = append(options, file.option)
	}
	return options, nil
}

// areURLs also refuses a password with a comma or a slash, part of which would be taken for an address and quoted in errors.
func areURLs(list string) bool {
	for text := range strings.SplitSeq(strings.Trim(list, ", "), ",") {
		text = strings.TrimSpace(text)
		if !strings.Contains(text, "://") {
			text = "nats://" + text
		}
		if u, err := url.Parse(text); err != nil || u.Hostname() == "" || (u.User != nil) != strings.Contains(list, "@") {
			return false
		}
	}
	return true
}
