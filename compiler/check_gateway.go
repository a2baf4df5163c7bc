package compiler

import (
	"strings"

	"github.com/xcloud-sla/xcloud/compiler/eval"
)

// An Update is a class of transactions that refresh a table, for `freshness` terms.
type Update struct {
	Table    string
	Selector *eval.Condition
}

// IsClaim reports whether a field is one that a client can set to anything.
func IsClaim(field string) bool { return field == "application" || strings.HasPrefix(field, TagPrefix) }

func (c *checker) trusted() (fields []string) {
	for _, name := range c.trustNames {
		if !IsClaim(name.Value) {
			c.report(name, "write `application` or `tags.NAME`; the other fields are always trusted", "`%s` is not something that a client claims", name.Value)
		}
		fields = append(fields, name.Value)
	}
	return fields
}

func (c *checker) updates() (updates []Update) {
	for _, d := range c.updateTrees {
		where := c.typed(d.Value, &scope{level: queryLevel}, condition, "`where`")
		if sound(where) && !where.IsTextCondition() {
			c.report(d.Value, `compare text fields, as in user == "loader"`, "an update must be recognised before it runs")
		} else if sound(where) {
			updates = append(updates, Update{d.Name.Value, eval.NewCondition(where)})
		}
	}
	return updates
}
