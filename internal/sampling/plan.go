package sampling

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/xcloud-sla/xcloud/collect"
	"github.com/xcloud-sla/xcloud/collect/host"
	"github.com/xcloud-sla/xcloud/collect/pgstat"
	"github.com/xcloud-sla/xcloud/collect/promql"
	"github.com/xcloud-sla/xcloud/compiler"
	"github.com/xcloud-sla/xcloud/compiler/unit"
)

const (
	defaultEvery = 2 * time.Second
	// These are multiples of Config.Every.
	statisticsEvery = 5
	renewEvery      = 15
)

// A plan holds the sources that a program needs. Making one uses no network.
type plan struct {
	every      time.Duration
	sources    []source
	prometheus *promql.Client // or nil

	// These are nil with no database. A slow query for statistics must not hold up the other two.
	probe                *pgstat.Probe
	activity, statistics *pgstat.Session
}

func newPlan(properties []Property, config Config) (*plan, error) {
	if config.Every < 0 {
		return nil, fmt.Errorf("the time between samples must be positive, not %v", config.Every)
	}
	p := &plan{every: cmp.Or(config.Every, defaultEvery)}
	if err := p.parseURLs(config); err != nil {
		return nil, err
	}
	var problems []error
	var supplied []Property
	for _, property := range properties {
		switch {
		case property.Language == "":
			supplied = append(supplied, property)
		case property.Language != config.Leave:
			problems = append(problems, p.addFetched(property))
		}
	}
	if !config.NoHost {
		problems = append(problems, p.addHost(supplied))
	}
	if p.probe != nil {
		problems = append(problems, p.addDatabase(supplied))
	}
	return p, errors.Join(problems...)
}

func (p *plan) parseURLs(config Config) (err error) {
	if config.Prometheus != "" {
		if p.prometheus, err = promql.New(config.Prometheus); err != nil {
			return fmt.Errorf("--prometheus: %w", err)
		}
	}
	if config.DB != "" {
		server, err := pgstat.Parse(config.DB)
		if err != nil {
			return fmt.Errorf("--db: %w", err)
		}
		server.Renew = renewEvery * p.every
		p.probe, p.activity, p.statistics = server.Probe(), server.Session(), server.Session()
	}
	return nil
}

func (p *plan) close() {
	if p.probe != nil {
		p.probe.Close()
		p.activity.Close()
		p.statistics.Close()
	}
}

func (p *plan) addFetched(property Property) error {
	query, flag, configured := p.statistics.Query, "--db", p.statistics != nil
	if property.Language == compiler.PromQL {
		query, flag, configured = p.prometheus.Query, "--prometheus", p.prometheus != nil
	}
	if !configured {
		return fmt.Errorf("%s: `%s` comes from %s, which needs %s", property.Place, property.Name, property.Language, flag)
	}
	p.sources = append(p.sources, source{
		name: property.Language + " " + property.Name, owner: property.Party,
		every: cmp.Or(property.Every, statisticsEvery*p.every), properties: []string{property.Name},
		read: func(ctx context.Context) Reading {
			samples, err := query(ctx, property.Query, property.Keys)
			if err = cmp.Or(err, checkSeries(property, samples)); err != nil {
				return Reading{Problem: fmt.Errorf("%s: %s: %w", property.Place, property.Name, err)}
			}
			return Reading{Samples: named(property, samples)}
		},
	})
	return nil
}

// checkSeries wants one value for each set of keys.
func checkSeries(property Property, samples []collect.Sample) error {
	if len(property.Keys) == 0 && len(samples) != 1 {
		return fmt.Errorf("the query must give one value, and gives %d", len(samples))
	}
	seen := map[string]bool{}
	for _, s := range samples {
		id := seriesOf(s)
		if seen[id] {
			return fmt.Errorf("the query gives two values for the same %s", strings.Join(property.Keys, " and "))
		}
		seen[id] = true
	}
	return nil
}

func named(property Property, samples []collect.Sample) []collect.Sample {
	for i := range samples {
		samples[i].Name = property.Name
	}
	return samples
}

func (p *plan) addHost(supplied []Property) error {
	m := &machine{session: p.activity}
	var problems []error
	for _, property := range supplied {
		if symbol, ok := host.Units[property.Name]; ok {
			m.wanted, problems = append(m.wanted, property.Name), append(problems, checkShape(property, nil, symbol))
		}
	}
	if len(m.wanted) > 0 {
		p.sources = append(p.sources, source{name: "host", owner: compiler.Cloud, every: p.every, properties: m.wanted, read: m.read})
	}
	return errors.Join(problems...)
}

func (p *plan) addDatabase(supplied []Property) error {
	d := &database{session: p.statistics}
	var names []string
	var problems []error
	for _, property := range supplied {
		if builtIn, ok := pgstat.BuiltIns[property.Name]; ok {
			d.builtIns = append(d.builtIns, builtInReader{property, builtIn.Open(p.statistics)})
			names, problems = append(names, property.Name), append(problems, checkShape(property, builtIn.Keys, builtIn.Unit))
		} else if property.Party == compiler.Database {
			d.others = append(d.others, property)
		}
	}
	p.sources = append(p.sources,
		source{name: "database", owner: compiler.Database, every: statisticsEvery * p.every, properties: names, read: d.read},
		source{name: "probe", owner: compiler.Database, every: p.every, read: p.readProbe},
		source{name: "activity", owner: compiler.Application, every: p.every, read: p.readActivity})
	return errors.Join(problems...)
}

// checkShape refuses a declaration that would misread what is collected under its name. It may add the key `host`.
func checkShape(property Property, keys []string, symbol string) error {
	one, err := unit.Parse("1" + symbol)
	declared := slices.DeleteFunc(slices.Clone(property.Keys), func(key string) bool { return key == "host" })
	if err != nil || one.Dimension == property.Dimension && slices.Equal(declared, keys) {
		return err
	}
	shape := property.Name
	if len(keys) > 0 {
		shape += "(" + strings.Join(keys, ", ") + ")"
	}
	return fmt.Errorf("%s: XCloud collects this as `%s: %v`; declare it so, give it a `from`, or choose another name",
		property.Place, shape, one.Dimension)
}
