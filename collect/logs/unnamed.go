package logs

import (
	"fmt"
	"slices"

	"github.com/xcloud-sla/xcloud/collect"
	"github.com/xcloud-sla/xcloud/collect/logs/join"
)

// identityFields are those that a log may have no place for, with their escapes in log_line_prefix.
var identityFields = [...]struct{ name, verb string }{{"user", "u"}, {"database", "d"}, {"application", "a"}}

// A naming is what the queries of one file have shown of each of the identityFields.
type naming [len(identityFields)]struct {
	given  bool       // by some query
	absent join.Times // of the queries before that
}

// namings are by the name of the file.
type namings map[string]*naming

func (all namings) note(queries []collect.Query) {
	var n *naming
	for i := range queries {
		q := &queries[i]
		if i == 0 || q.Place.File != queries[i-1].Place.File {
			if n = all[q.Place.File]; n == nil {
				n = new(naming)
				all[q.Place.File] = n
			}
		}
		for j, value := range [...]string{q.User, q.Database, q.Application} {
			if n[j].given = n[j].given || value != ""; !n[j].given {
				n[j].absent.Add(q.End)
			}
		}
	}
}

// unnamed finds the files that never give a field. It leaves out the fields that all of them lack.
func (all namings) unnamed(files []*file, allLack []string) (byField map[string][]collect.Gap) {
	for _, f := range files {
		n := all[f.name]
		for j, field := range identityFields {
			if n == nil || n[j].given || !f.timed || f.hasPlaceFor(field.verb) || slices.Contains(allLack, field.name) {
				continue
			}
			fix := "add %" + field.verb + " to log_line_prefix"
			if f.table != nil {
				fix = "add a `" + field.name + "` column"
			}
			if byField == nil {
				byField = map[string][]collect.Gap{}
			}
			reason := fmt.Sprintf("%s does not say which %s its queries belong to: %s", f.name, field.name, fix)
			byField[field.name] = append(byField[field.name], n[j].absent.Gaps(reason)...)
		}
	}
	return byField
}
