package sampling

import (
	"context"
	"errors"
	"fmt"
	"strings"

	"github.com/xcloud-sla/xcloud/collect"
	"github.com/xcloud-sla/xcloud/collect/pgstat"
)

// database reads the built-in properties and the settings.
type database struct {
	session  *pgstat.Session
	builtIns []builtInReader
	others   []Property // each is a setting, or is supplied from elsewhere
}

type builtInReader struct {
	property Property
	read     pgstat.Reader
}

func (d *database) read(ctx context.Context) Reading {
	settings, err := d.session.Settings(ctx)
	if err != nil {
		return Reading{Problem: err}
	}
	r := Reading{Advice: settings.Advice()}
	for _, property := range d.others {
		value, symbol, isSetting := settings.Value(strings.TrimPrefix(property.Name, "db."))
		if !isSetting {
			continue
		}
		if err := checkShape(property, nil, symbol); err != nil {
			r.Problem = errors.Join(r.Problem, err)
			continue
		}
		r.Samples = append(r.Samples, collect.Sample{Name: property.Name, Value: value})
	}
	for _, builtIn := range d.builtIns {
		samples, err := builtIn.read(ctx)
		if err != nil {
			r.Problem = errors.Join(r.Problem, fmt.Errorf("%s: %w", builtIn.property.Name, err))
		}
		r.Samples = append(r.Samples, named(builtIn.property, samples)...)
	}
	return r
}

func (p *plan) readProbe(ctx context.Context) Reading {
	switch err := p.probe.Check(ctx); {
	case err == nil:
		return Reading{Reach: Up}
	case errors.Is(err, pgstat.ErrDown):
		return Reading{Reach: Down, Problem: err}
	default:
		return Reading{Reach: Unsure, Problem: err}
	}
}

func (p *plan) readActivity(ctx context.Context) Reading {
	running, err := p.activity.Running(ctx)
	return Reading{Running: running, Problem: err}
}
