package privacy

import (
	"reflect"
	"testing"

	"github.com/xcloud-sla/xcloud/annotate"
	"github.com/xcloud-sla/xcloud/api"
	"github.com/xcloud-sla/xcloud/compiler"
	"github.com/xcloud-sla/xcloud/compiler/eval"
	"github.com/xcloud-sla/xcloud/internal/live"
	"github.com/xcloud-sla/xcloud/slack"
)

var operator, tenant = Of(live.Filter{}), Viewer{}

func TestEvents(t *testing.T) {
	for _, c := range []struct{ stored, want api.Event }{
		{
			api.Event{Kind: api.Violation, SLA: "shop", Summary: "shop: violated; /var/log/pg.log lost records"},
			api.Event{Kind: api.Violation, SLA: "shop", Summary: "shop: a window was violated."},
		}, {
			api.Event{Kind: api.Warning, SLA: "shop", Property: "db.bloat(birch.orders)", Summary: "shop: db.bloat(birch.orders) is 3"},
			api.Event{Kind: api.Warning, SLA: "shop", Property: "db.bloat", Summary: "shop: db.bloat is beyond its bound."},
		},
		{api.Event{Kind: api.Frozen, Summary: `1 × $1.00 (if user != "birch")`}, api.Event{Kind: api.Frozen, Summary: "1 × $1.00 (if user != …"}},
		{api.Event{Kind: api.Frozen, Summary: "shop: 1 met"}, api.Event{Kind: api.Frozen, Summary: "shop: 1 met"}},
	} {
		if got := tenant.Event(c.stored); !reflect.DeepEqual(got, c.want) || !reflect.DeepEqual(operator.Event(c.stored), c.stored) {
			t.Errorf("got %+v, want %+v", got, c.want)
		}
	}
}

func TestKeys(t *testing.T) {
	var w slack.Watch
	w.Instance = annotate.Instance{Property: &compiler.Property{Name: "db.bloat", Keys: []string{"table"}}, Key: eval.Key{"birch.orders"}}
	if all, own := operator.Property(w), tenant.Property(w); all != "db.bloat(birch.orders)" || own != "db.bloat" {
		t.Errorf("the operator sees %s, and a tenant %s", all, own)
	}
}
