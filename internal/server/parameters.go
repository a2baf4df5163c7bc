package server

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"net/url"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/xcloud-sla/xcloud/api"
	"github.com/xcloud-sla/xcloud/collect"
	"github.com/xcloud-sla/xcloud/compiler"
	"github.com/xcloud-sla/xcloud/compiler/syntax"
	"github.com/xcloud-sla/xcloud/internal/live"
)

// A selection is what a request's parameters ask for.
type selection struct {
	filter   live.Filter
	from, to time.Time
	after    string
	limit    int
	format   string
	kind     api.EventKind
}

// A parameter is one that a URL's query may have.
type parameter struct {
	name, meaning string
	choices       []string // or nil for any value
	set           func(s *selection, name, value string) error
}

const (
	defaultLimit = 100
	highestLimit = 1000

	anyTag = compiler.TagPrefix + "NAME"
)

// tenantFields are those that a series can be labelled with.
var tenantFields = []string{"user", "database", "application", "host", "client", "command", "fingerprint", "text", anyTag}

// genericName gives the name under which a field or parameter is listed.
func genericName(name string) string {
	if tag, isTag := strings.CutPrefix(name, compiler.TagPrefix); isTag && tag != "" {
		return anyTag
	}
	return name
}

func isTenantField(name string) bool { return slices.Contains(tenantFields, genericName(name)) }

var (
	listParameters = append([]parameter{
		{name: "limit", meaning: fmt.Sprintf("The most items on a page, from 1 to %d; %d by default", highestLimit, defaultLimit), set: setLimit},
		{name: "after", meaning: "The `next` of the page before", set: func(s *selection, _, value string) error { s.after = value; return nil }},
		{name: "sla", meaning: "Only this SLA's series", set: func(s *selection, _, value string) error { s.filter.SLA = value; return nil }},
	}, tenantParameters()...)
	windowParameters = slices.Concat(listParameters, timeParameters("that end after", "that end by"))
	kindParameter    = parameter{
		name: "kind", meaning: "Only events of this kind", choices: convert(api.EventKinds, func(k api.EventKind) string { return string(k) }),
		set: func(s *selection, _, value string) error { s.kind = api.EventKind(value); return nil },
	}
)

func setLimit(s *selection, _, value string) (err error) {
	s.limit, err = strconv.Atoi(value)
	if err != nil || s.limit < 1 || s.limit > highestLimit {
		return fmt.Errorf("it must be a whole number from 1 to %d", highestLimit)
	}
	return nil
}

func tenantParameters() []parameter {
	return convert(tenantFields, func(field string) parameter {
		return parameter{name: field, meaning: "Only series with this value of " + field, set: func(s *selection, name, value string) error {
			s.filter.Labels = append(s.filter.Labels, collect.Tag{Key: name, Value: value})
			return nil
		}}
	})
}

func timeParameters(from, to string) []parameter {
	return []parameter{
		{name: "from", meaning: "Only those " + from + " this time", set: func(s *selection, _, value string) error { return parseTime(&s.from, value) }},
		{name: "to", meaning: "Only those " + to + " this time", set: func(s *selection, _, value string) error { return parseTime(&s.to, value) }},
	}
}

var errNotTime = errors.New("it must be a time in RFC 3339, such as 2025-03-01T10:00:00Z")

func parseTime(t *time.Time, value string) error {
	if t.UnmarshalText([]byte(strings.ReplaceAll(value, " ", "+"))) != nil { // an offset's plus is seldom escaped
		return errNotTime
	}
	return nil
}

func formatParameter(formats ...string) parameter {
	return parameter{name: "format", meaning: "How to write the answer; json by default", choices: formats, set: func(s *selection, _, value string) error {
		s.format = value
		return nil
	}}
}

func readParameters(query string, known []parameter) (selection, error) {
	s := selection{limit: defaultLimit, format: "json"}
	values, err := url.ParseQuery(query)
	if err != nil {
		return s, fmt.Errorf("the URL's query cannot be read: %w", err)
	}
	names := convert(known, func(p parameter) string { return p.name })
	for _, name := range slices.Sorted(maps.Keys(values)) {
		i := slices.Index(names, genericName(name))
		if i < 0 {
			return s, fmt.Errorf("unknown parameter %.64q; %s", name, cmp.Or(syntax.Suggest(name, names), "this route takes "+cmp.Or(strings.Join(names, ", "), "none")))
		}
		switch p, value := known[i], values.Get(name); {
		case len(values[name]) > 1:
			err = errors.New("it is given more than once")
		case p.choices != nil && !slices.Contains(p.choices, value):
			err = errors.New("choose from " + strings.Join(p.choices, ", "))
		default:
			err = p.set(&s, name, value)
		}
		if err != nil {
			return s, fmt.Errorf("parameter %.64s: %w", name, err)
		}
	}
	if !s.to.IsZero() && s.from.After(s.to) {
		return s, errors.New("parameter from: it is later than to")
	}
	return s, nil
}
