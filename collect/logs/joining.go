package logs

import (
	"slices"
	"strings"
	"time"

	"github.com/xcloud-sla/xcloud/collect"
	"github.com/xcloud-sla/xcloud/collect/logs/join"
	"github.com/xcloud-sla/xcloud/collect/logs/pglog"
)

// joining hands each record to the joiner of its host, and collects the queries.
type joining struct {
	joiners  []*join.Joiner
	out      join.Output
	tickedAt int64
}

// hosts are the joiners of one run of files, which may name several hosts.
type hosts struct {
	joiners  map[string]*join.Joiner
	lastHost string
	joiner   *join.Joiner
}

func newHosts() hosts { return hosts{joiners: map[string]*join.Joiner{}} }

func (m *joining) add(s *hosts, r *pglog.Record) {
	if len(m.joiners) > 1 {
		m.tick(r.Time)
	}
	m.joinerFor(s, r).Add(r)
}

// tick lets quiet servers release their queries as the others' time passes.
func (m *joining) tick(now int64) {
	if time.Duration(now-m.tickedAt).Abs() < time.Second {
		return
	}
	m.tickedAt = now
	held := len(m.out.Queries)
	for _, j := range m.joiners {
		j.Advance(now)
	}
	m.out.SortFrom(held)
}

func (m *joining) joinerFor(s *hosts, r *pglog.Record) *join.Joiner {
	if s.joiner != nil && (r.Host == s.lastHost || r.Host == "" || r.Kind == pglog.Row) {
		return s.joiner
	}
	host := strings.Clone(r.Host)
	if s.joiners[host] == nil {
		// Files that name no host may be continued by one that does.
		j := s.joiners[""]
		if delete(s.joiners, ""); j == nil {
			m.tick(r.Time)
			j = join.New(&m.out)
			m.joiners = append(m.joiners, j)
		}
		s.joiners[host] = j
	}
	s.lastHost, s.joiner = host, s.joiners[host]
	return s.joiner
}

// close releases everything, and returns the gaps.
func (m *joining) close() []collect.Gap {
	var gaps []collect.Gap
	held := len(m.out.Queries)
	for _, j := range m.joiners {
		gaps = append(gaps, j.Close()...)
	}
	m.out.SortFrom(held)
	sortGaps(gaps)
	return gaps
}

func sortGaps(gaps []collect.Gap) {
	slices.SortStableFunc(gaps, func(a, b collect.Gap) int { return a.From.Compare(b.From) })
}

// byHost returns the hosts of s in the order in which they turned up.
func (m *joining) byHost(s *hosts) []string {
	names := make([]string, len(m.joiners))
	for host, j := range s.joiners {
		names[slices.Index(m.joiners, j)] = host
	}
	return names
}

// adopt adds a joiner that was made elsewhere.
func (m *joining) adopt(s *hosts, host string, j *join.Joiner) {
	m.joiners, s.joiners[host] = append(m.joiners, j), j
	s.joiner = s.joiners[s.lastHost]
}

// preview returns what adding the records and closing would, and changes nothing.
func (m *joining) preview(s *hosts, last []*pglog.Record) (join.Output, []collect.Gap) {
	fork, forked := &joining{out: m.out, tickedAt: m.tickedAt}, newHosts()
	fork.out.Queries, forked.lastHost = nil, s.lastHost
	for _, host := range m.byHost(s) {
		fork.adopt(&forked, host, s.joiners[host].Fork(&fork.out, last))
	}
	for _, r := range last {
		fork.add(&forked, r)
	}
	gaps := fork.close()
	return fork.out, gaps
}
