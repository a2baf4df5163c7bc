package sampling

import (
	"context"
	"errors"
	"slices"
	"strings"

	"github.com/xcloud-sla/xcloud/collect/host"
	"github.com/xcloud-sla/xcloud/collect/pgstat"
)

// machine reads the host, for as long as the database runs on it.
type machine struct {
	wanted  []string
	session *pgstat.Session // nil with no database

	backend  *pgstat.Backend // the one that meter was chosen for
	meter    *host.Meter     // nil while no server is known to be here
	measured bool            // there has been a meter
}

func (m *machine) read(context.Context) Reading {
	m.locate()
	switch {
	case m.meter != nil:
		samples, err := m.meter.Sample()
		if m.measured = true; errors.Is(err, host.ErrExited) {
			m.meter = nil
		}
		return Reading{Samples: samples, Problem: err}
	case m.measured:
		return Reading{Problem: errors.New("the database no longer runs on this machine")}
	case m.session != nil && m.backend == nil:
		return Reading{} // where it runs is not known yet
	}
	// This is no failure: its marks would spoil the samples that another machine posts.
	return Reading{Advice: []string{"The database's processes cannot be seen on this machine, so nothing here measures " +
		strings.Join(m.wanted, " or ") + ". Give each a `from promql`, or post its samples."}}
}

// locate looks again after each new connection, since a failover may have moved the database.
func (m *machine) locate() {
	if m.session == nil {
		if m.meter == nil {
			m.watch(host.Postmasters()...)
		}
		return
	}
	if backend := m.session.Backend(); backend != m.backend {
		m.backend = backend
		if pid, here := host.PostmasterOf(backend.PID, backend.Started); here {
			m.watch(pid)
		} else {
			m.meter = nil
		}
	}
}

func (m *machine) watch(postmasters ...int) {
	if len(postmasters) > 0 && (m.meter == nil || !slices.Equal(m.meter.Postmasters, postmasters)) {
		m.meter = &host.Meter{Postmasters: postmasters, Wanted: m.wanted}
	}
}
