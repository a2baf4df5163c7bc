package webhook

import (
	"encoding/json"
	"reflect"
	"testing"
	"time"

	"github.com/xcloud-sla/xcloud/api"
)

func TestMessages(t *testing.T) {
	at := time.Date(2025, 3, 1, 0, 0, 0, 0, time.UTC)
	all := messages([]api.Event{
		{ID: 1, Kind: api.Violation, Time: at, Summary: "Slow.", SLA: "shop", Group: map[string]string{"tags.tenant": "a"}, Window: "w1", Amount: "1.00", Owner: "cloud"},
		{ID: 2, Kind: api.Reloaded},
		{ID: 3, Kind: api.SourceFailing, Source: "webhook host 1234"},
		{ID: 4, Kind: api.SourceFailing, Source: "log"},
		{ID: 5, Kind: api.NearTier, Time: at, Summary: "Near.", SLA: "shop", Statement: "s1", Start: at, End: at.Add(time.Hour)},
		{ID: 6, Kind: api.Violation, SLA: "shop", Window: "w2", Amount: "1.00"},
		{ID: 7, Kind: api.SourceRecovered, Time: at, Source: "log"},
		{ID: 8, Kind: api.SourceFailing, Source: "probe"},
	}, "http://base")
	if len(all) != 5 {
		t.Fatalf("%+v", all)
	}
	if m := all[0]; len(m.Alerts) != 2 || m.Alerts[0].Labels["tags_tenant"] != "a" || m.Alerts[0].Fingerprint == m.Alerts[1].Fingerprint ||
		!reflect.DeepEqual(m.CommonLabels, pairs{"alertname": "XCloudViolation", "severity": "critical", "sla": "shop"}) ||
		!reflect.DeepEqual(m.CommonAnnotations, pairs{"amount": "1.00"}) {
		t.Errorf("violations: %+v", m)
	}
	failing, recovered, other := all[1], all[3], all[4]
	if failing.Status != firing || recovered.Status != resolved || failing.GroupKey != recovered.GroupKey ||
		failing.Alerts[0].Fingerprint != recovered.Alerts[0].Fingerprint || !recovered.Alerts[0].EndsAt.Equal(at) {
		t.Errorf("one source: %+v, then %+v", failing, recovered)
	}
	if other.GroupKey != `{}:{alertname="XCloudSourceFailing", source="probe"}` || other.GroupLabels["source"] != "probe" {
		t.Errorf("another source: %+v", other)
	}
	const (
		labels      = `{"alertname":"XCloudNearTier","severity":"warning","sla":"shop","statement":"s1"}`
		annotations = `{"end":"2025-03-01T01:00:00Z","event":"5","start":"2025-03-01T00:00:00Z","summary":"Near."}`
	)
	want := `{"version":"4","groupKey":"{}:{alertname=\"XCloudNearTier\"}","truncatedAlerts":0,"status":"firing","receiver":"xcloud",` +
		`"groupLabels":{"alertname":"XCloudNearTier"},"commonLabels":` + labels + `,"commonAnnotations":` + annotations + `,"externalURL":"http://base",` +
		`"alerts":[{"status":"firing","labels":` + labels + `,"annotations":` + annotations + `,"startsAt":"2025-03-01T00:00:00Z","endsAt":"0001-01-01T00:00:00Z",` +
		`"generatorURL":"http://base/api/v1/statements/s1","fingerprint":"` + all[2].Alerts[0].Fingerprint + `"}]}`
	if got, _ := json.Marshal(all[2]); string(got) != want {
		t.Errorf("got  %s\nwant %s", got, want)
	}
}
