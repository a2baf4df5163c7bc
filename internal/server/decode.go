package server

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"math"
	"net/http"
	"regexp"
	"slices"
	"time"
	"unicode/utf8"

	"github.com/valyala/fastjson"

	"github.com/xcloud-sla/xcloud/api"
	"github.com/xcloud-sla/xcloud/collect"
	"github.com/xcloud-sla/xcloud/internal/live"
)

var parsers fastjson.ParserPool

// decodeBatch reads an api.Batch, several times as fast as encoding/json. The post shares no memory with the body,
// and an error quotes none of its values.
func decodeBatch(body []byte) (post live.Post, err error) {
	if bytes.Count(body, []byte(","))+bytes.Count(body, []byte("["))+bytes.Count(body, []byte("{")) > mostValues {
		return post, errTooLarge
	}
	parser := parsers.Get()
	defer parsers.Put(parser)
	root, err := parser.ParseBytes(body)
	if err != nil || fastjson.ValidateBytes(body) != nil || !utf8.Valid(body) { // the parser alone is lenient
		return post, refusal(http.StatusBadRequest, "the body is not JSON in UTF-8%s", whereBroken(body))
	}
	d := decoder{names: map[string]string{}}
	err = eachField(root, func(name []byte, v *fastjson.Value) (err error) {
		switch string(name) {
		case "queries":
			post.Queries, err = appendItems(post.Queries, v, d.query)
		case "samples":
			post.Samples, err = appendItems(post.Samples, v, d.sample)
		default:
			err = errors.New("there is no such field; a batch has queries and samples")
		}
		return err
	})
	if f, placed := errors.AsType[*fault](err); placed {
		return post, refusal(http.StatusBadRequest, "%s: %v", f.path[1:], f.err)
	} else if err != nil {
		return post, refusal(http.StatusBadRequest, `the body must be an object, such as {"queries": [...]}`)
	}
	return post, nil
}

func whereBroken(body []byte) string {
	if broken, ok := errors.AsType[*json.SyntaxError](json.Unmarshal(body, &struct{}{})); ok {
		return fmt.Sprintf(", at byte %d", broken.Offset)
	}
	return ""
}

// A fault is an error at a path such as .queries[3].latency.
type fault struct {
	path string
	err  error
}

func (f *fault) Error() string { return f.path + ": " + f.err.Error() }

func within(step string, err error) error {
	if f, placed := errors.AsType[*fault](err); placed {
		return &fault{step + f.path, f.err}
	}
	return &fault{step, err}
}

var (
	errUnknownField = errors.New("there is no such field")
	errMissing      = errors.New("it is missing")

	plainName = regexp.MustCompile(`^[\w.-]{1,40}$`) // which cannot be SQL
)

// eachField passes over those that are null.
func eachField(v *fastjson.Value, read func(name []byte, v *fastjson.Value) error) error {
	object, err := v.Object()
	if err != nil {
		return errors.New("it must be an object")
	}
	object.Visit(func(name []byte, v *fastjson.Value) {
		if err != nil || v.Type() == fastjson.TypeNull {
			return
		}
		if err = read(name, v); err != nil {
			err = within("."+cmp.Or(string(plainName.Find(name)), "?"), err)
		}
	})
	return err
}

func appendItems[Item any](items []Item, v *fastjson.Value, read func(*Item, *fastjson.Value, collect.Place) error) ([]Item, error) {
	array, err := v.Array()
	if err != nil {
		return nil, errors.New("it must be an array")
	}
	const usualBatch = 10_000
	items = slices.Grow(items, min(len(array), usualBatch))
	for i, element := range array {
		items = append(items, *new(Item))
		if err := read(&items[len(items)-1], element, collect.Place{File: "batch", Line: i + 1}); err != nil {
			return nil, within(fmt.Sprintf("[%d]", i), err)
		}
	}
	return items, nil
}

// A decoder makes one string for each name in a batch.
type decoder struct{ names map[string]string }

var outcomes = map[api.Outcome]collect.Outcome{api.Completed: collect.Completed, api.Failed: collect.Failed, api.CutShort: collect.CutShort}

func (d decoder) query(q *collect.Query, object *fastjson.Value, place collect.Place) error {
	q.Place, q.Latency = place, -1
	err := eachField(object, func(name []byte, v *fastjson.Value) (err error) {
		switch string(name) {
		case "end":
			q.End, err = instant(v)
		case "latency":
			q.Latency, err = duration(v)
		case "lock_wait":
			q.LockWait, err = duration(v)
		case "outcome":
			var known bool
			q.Outcome, known = outcomes[api.Outcome(v.GetStringBytes())]
			if !known {
				err = errors.New("it must be completed, failed or cut_short")
			}
		case "user":
			q.User, err = d.name(v)
		case "database":
			q.Database, err = d.name(v)
		case "application":
			q.Application, err = d.name(v)
		case "host":
			q.Host, err = d.name(v)
		case "client":
			q.Client, err = d.name(v)
		case "tags":
			q.Labels, err = d.tags(v)
		case "sql":
			q.SQL, err = text(v)
		case "plan":
			q.Plan, err = text(v)
		default:
			err = errUnknownField
		}
		return err
	})
	switch {
	case err != nil:
		return err
	case q.End.IsZero():
		return within(".end", errMissing)
	case q.Outcome != collect.Completed:
		q.Latency = 0
	case q.Latency < 0:
		return within(".latency", errMissing)
	}
	return nil
}

func (d decoder) sample(s *collect.Sample, object *fastjson.Value, place collect.Place) error {
	s.Place, s.Value = place, math.NaN()
	err := eachField(object, func(name []byte, v *fastjson.Value) (err error) {
		switch string(name) {
		case "time":
			s.Time, err = instant(v)
		case "name":
			s.Name, err = d.name(v)
		case "unit":
			s.Unit, err = d.name(v)
		case "labels":
			s.Labels, err = d.tags(v)
		case "value":
			s.Value, err = v.Float64()
			if err != nil || math.IsInf(s.Value, 0) {
				err = errors.New("it must be a finite number")
			}
		default:
			err = errUnknownField
		}
		return err
	})
	switch {
	case err != nil:
		return err
	case s.Name == "":
		return within(".name", errMissing)
	case math.IsNaN(s.Value):
		return within(".value", errMissing)
	}
	return nil
}

func (d decoder) name(v *fastjson.Value) (string, error) {
	raw, err := v.StringBytes()
	if err != nil {
		return "", errNotString
	}
	return d.intern(raw)
}

func (d decoder) intern(raw []byte) (string, error) {
	if len(raw) > longestName {
		return "", fmt.Errorf("it is longer than %d bytes", longestName)
	}
	name, seen := d.names[string(raw)]
	if !seen {
		name = string(raw)
		d.names[name] = name
	}
	return name, nil
}

// tags are sorted, so that their order does not make a new series of samples.
func (d decoder) tags(object *fastjson.Value) (tags []collect.Tag, err error) {
	err = eachField(object, func(name []byte, v *fastjson.Value) error {
		key, badKey := d.intern(name)
		value, badValue := d.name(v)
		tags = append(tags, collect.Tag{Key: key, Value: value})
		return cmp.Or(badKey, badValue)
	})
	slices.SortStableFunc(tags, func(a, b collect.Tag) int { return cmp.Compare(a.Key, b.Key) })
	return tags, err
}

var errNotString = errors.New("it must be a string")

func text(v *fastjson.Value) (collect.Text, error) {
	raw, err := v.StringBytes()
	if err != nil {
		return collect.Text{}, errNotString
	}
	return collect.Text{Raw: string(raw)}, nil
}

func instant(v *fastjson.Value) (t time.Time, err error) {
	if t.UnmarshalText(v.GetStringBytes()) != nil {
		return t, errNotTime
	}
	return t.UTC(), nil
}

// longestDuration is short enough that a float's error stays under half a nanosecond, so rounding is exact.
const longestDuration = 7 * 24 * time.Hour

func duration(v *fastjson.Value) (time.Duration, error) {
	seconds, err := v.Float64()
	if err != nil || !(seconds >= 0 && seconds <= longestDuration.Seconds()) {
		return 0, fmt.Errorf("it must be a number of seconds, from 0 to %.0f", longestDuration.Seconds())
	}
	return time.Duration(math.Round(seconds * 1e9)), nil
}
