package webhook

import (
	"cmp"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/prometheus/common/model"

	"github.com/xcloud-sla/xcloud/api"
)

// A message is version 4 of Alertmanager's webhook format.
type message struct {
	Version           string  `json:"version"`
	GroupKey          string  `json:"groupKey"`
	TruncatedAlerts   int     `json:"truncatedAlerts"`
	Status            string  `json:"status"`
	Receiver          string  `json:"receiver"`
	GroupLabels       pairs   `json:"groupLabels"`
	CommonLabels      pairs   `json:"commonLabels"`
	CommonAnnotations pairs   `json:"commonAnnotations"`
	ExternalURL       string  `json:"externalURL"`
	Alerts            []alert `json:"alerts"`
}

type alert struct {
	Status       string    `json:"status"`
	Labels       pairs     `json:"labels"`
	Annotations  pairs     `json:"annotations"`
	StartsAt     time.Time `json:"startsAt"`
	EndsAt       time.Time `json:"endsAt"`
	GeneratorURL string    `json:"generatorURL"`
	Fingerprint  string    `json:"fingerprint"`
}

type pairs map[string]string

const firing, resolved = "firing", "resolved"

// alerting has the kinds of event that are sent.
var alerting = map[api.EventKind]struct{ name, severity, status string }{
	api.Violation:       {"XCloudViolation", "critical", firing},
	api.NearTier:        {"XCloudNearTier", "warning", firing},
	api.Warning:         {"XCloudBoundCrossed", "warning", firing},
	api.SourceFailing:   {"XCloudSourceFailing", "warning", firing},
	api.SourceRecovered: {"XCloudSourceFailing", "warning", resolved},
}

// messages groups events by their alert's name. It leaves out webhooks' own troubles, which would feed on themselves.
func messages(events []api.Event, base string) (all []message) {
	latest := map[string]int{} // message, by its group's key
	for _, event := range events {
		if _, alerts := alerting[event.Kind]; !alerts || strings.HasPrefix(event.Source, sourcePrefix) {
			continue
		}
		a := alertOf(event, base)
		group, key := groupOf(a)
		// A message has each alert once, in one state.
		if i, begun := latest[key]; !begun || all[i].has(a) {
			latest[key], all = len(all), append(all, message{
				Version: "4", GroupKey: key, Status: resolved, Receiver: "xcloud", ExternalURL: base,
				GroupLabels: group, CommonLabels: maps.Clone(a.Labels), CommonAnnotations: maps.Clone(a.Annotations),
			})
		}
		all[latest[key]].add(a)
	}
	return all
}

// groupOf keeps each source apart, since a resolved message says that nothing in its group is firing.
func groupOf(a alert) (labels pairs, key string) {
	name, source := a.Labels["alertname"], a.Labels["source"]
	if source == "" {
		return pairs{"alertname": name}, fmt.Sprintf("{}:{alertname=%q}", name)
	}
	return pairs{"alertname": name, "source": source}, fmt.Sprintf("{}:{alertname=%q, source=%q}", name, source)
}

func (m *message) has(a alert) bool {
	return slices.ContainsFunc(m.Alerts, func(other alert) bool { return other.Fingerprint == a.Fingerprint })
}

func (m *message) add(a alert) {
	if m.Alerts = append(m.Alerts, a); a.Status == firing {
		m.Status = firing
	}
	maps.DeleteFunc(m.CommonLabels, func(name, value string) bool { return a.Labels[name] != value })
	maps.DeleteFunc(m.CommonAnnotations, func(name, value string) bool { return a.Annotations[name] != value })
}

var notInLabel = regexp.MustCompile(`\W`)

func alertOf(e api.Event, base string) alert {
	kind := alerting[e.Kind]
	a := alert{
		Status: kind.status, StartsAt: e.Time, GeneratorURL: base + "/",
		Labels: pairs{
			"alertname": kind.name, "severity": kind.severity, "sla": e.SLA, "owner": e.Owner,
			"property": e.Property, "window": e.Window, "statement": e.Statement, "source": e.Source,
		},
		Annotations: pairs{"summary": e.Summary, "amount": e.Amount, "event": strconv.FormatInt(e.ID, 10)},
	}
	for field, value := range e.Group {
		a.Labels[notInLabel.ReplaceAllString(field, "_")] = value
	}
	if !e.End.IsZero() {
		a.Annotations["start"], a.Annotations["end"] = e.Start.Format(time.RFC3339Nano), e.End.Format(time.RFC3339Nano)
	}
	switch {
	case kind.status == resolved:
		a.StartsAt, a.EndsAt = cmp.Or(e.Start, e.Time), e.Time
	case e.Window != "":
		a.GeneratorURL = base + api.Prefix + "/windows/" + e.Window
	case e.Statement != "":
		a.GeneratorURL = base + api.Prefix + "/statements/" + e.Statement
	}
	for _, set := range []pairs{a.Labels, a.Annotations} {
		maps.DeleteFunc(set, func(_, value string) bool { return value == "" })
	}
	a.Fingerprint = model.Fingerprint(model.LabelsToSignature(a.Labels)).String()
	return a
}
