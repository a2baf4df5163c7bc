package live

import (
	"fmt"
	"math"
	"time"

	"github.com/xcloud-sla/xcloud/annotate"
	"github.com/xcloud-sla/xcloud/api"
	"github.com/xcloud-sla/xcloud/collect"
	"github.com/xcloud-sla/xcloud/compiler"
	"github.com/xcloud-sla/xcloud/internal/fleet"
	"github.com/xcloud-sla/xcloud/internal/show"
	"github.com/xcloud-sla/xcloud/slack"
)

// ordersLead is the time that agents are given to learn that a reload needs more of each query.
const ordersLead = 10 * time.Second

// Orders gives what the agents of a host are to gather and watch. It never waits.
func (e *Engine) Orders(host string) fleet.Orders {
	return fleet.Orders{Needs: *e.needs.Load(), Properties: *e.sampled.Load(), Bounds: e.standing.Load().bounds[host]}
}

// tightestBounds gives, for each host, those of the properties that are sampled there.
func tightestBounds(outlooks []Outlook) map[string][]fleet.Bound {
	type place struct {
		host string
		annotate.Instance
	}
	var order []place
	tightest := map[place]slack.Bound{}
	for _, o := range outlooks {
		for _, w := range o.Watches {
			if at := (place{w.Host, w.Instance}); w.Property.Provenance == compiler.Supplied {
				b, seen := tightest[at]
				if !seen {
					order, b = append(order, at), slack.Bound{Low: math.Inf(-1), High: math.Inf(1)}
				}
				tightest[at] = slack.Bound{Low: max(b.Low, w.Low), High: min(b.High, w.High)}
			}
		}
	}
	byHost := map[string][]fleet.Bound{}
	for _, at := range order {
		b := fleet.Bound{Property: at.Property.Name, Low: show.Finite(tightest[at].Low), High: show.Finite(tightest[at].High)}
		for i, key := range at.Property.Keys {
			b.Keys = append(b.Keys, collect.Tag{Key: key, Value: at.Key[i]})
		}
		byHost[at.host] = append(byHost[at.host], b)
	}
	return byHost
}

// announceCrossing tells of each property once a minute at most.
func (e *Engine) announceCrossing(host string, c fleet.Crossing, at time.Time) {
	p := e.book.current.Property(c.Bound.Property)
	limit, crossed := c.Bound.Beyond(c.Value)
	if p == nil || !crossed {
		return
	}
	name, format := show.Plain(c.Bound.String(), 100), p.Type.Dimension.Format
	e.announce(fmt.Sprint("crossing ", at.Unix()/60, " ", host, " ", name), nil, api.Event{
		Kind: api.Crossing, Start: at.UTC().Truncate(time.Millisecond), Host: host, Owner: p.Party.String(), Property: name,
		Summary: fmt.Sprintf("%s: %s is %s, beyond its bound of %s.", host, name, format(c.Value), format(limit)),
	})
}
