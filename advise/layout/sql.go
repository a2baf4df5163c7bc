package layout

import (
	"fmt"
	"hash/crc32"
	"strings"

	"github.com/jackc/pgx/v5"

	"github.com/xcloud-sla/xcloud/advise/layout/table"
	"github.com/xcloud-sla/xcloud/collect/sqltext"
)

// PostgreSQL's own limits.
const (
	maxIndexColumns = 32
	maxNameBytes    = 63
)

// Identifier is the name of a table for SQL.
func Identifier(t sqltext.Table) pgx.Identifier {
	if t.Schema == "" {
		return pgx.Identifier{t.Name}
	}
	return pgx.Identifier{t.Schema, t.Name}
}

// sql rewrites the table with CLUSTER, which keeps its constraints, grants and other indexes.
func (b *builder) sql(o order) string {
	name := Identifier(b.table).Sanitize()
	index := func(prefix string) (bare, qualified string) {
		t := sqltext.Table{Schema: b.table.Schema, Name: indexName(prefix, b.table.Name)}
		return identifier(t.Name), Identifier(t).Sanitize()
	}
	brin, qualifiedBRIN := index("xcloud_brin_")
	lines := []string{"BEGIN;", "DROP INDEX IF EXISTS " + qualifiedBRIN + ";"}
	if o.kind != Present {
		keys := columnList(o.then)
		if o.cell != nil {
			keys = o.cell.sql() + ", " + keys
		}
		sorter, qualifiedSorter := index("xcloud_order_")
		lines = append(lines,
			fmt.Sprintf("CREATE INDEX %s ON %s (%s);", sorter, name, keys),
			fmt.Sprintf("CLUSTER %s USING %s; -- blocks reads and writes, and needs room for a copy", name, sorter),
			"DROP INDEX "+qualifiedSorter+";")
	}
	create := fmt.Sprintf("CREATE INDEX %s ON %s USING brin (%s)", brin, name, columnList(b.mostFiltered(b.queries, maxIndexColumns)))
	return strings.Join(append(lines, create+b.rangeSize(), "ANALYZE "+name+";", "COMMIT;\n"), "\n")
}

// indexName ends a long name in a checksum. The server would cut it, and two
// tables could then share it, so that the SQL for one dropped the other's index.
func indexName(prefix, tableName string) string {
	name := prefix + tableName
	if len(name) <= maxNameBytes {
		return name
	}
	checksum := fmt.Sprintf("_%08x", crc32.ChecksumIEEE([]byte(tableName)))
	return strings.ToValidUTF8(name[:maxNameBytes-len(checksum)], "") + checksum
}

// rangeSize gives the index at least as many ranges as there are partitions.
func (b *builder) rangeSize() string {
	const defaultPages = 128 // which make a megabyte
	if b.sample.Pages == 0 {
		return fmt.Sprintf("; -- under %[1]d MB, add WITH (pages_per_range = the table's pages / %[1]d)", b.partitions)
	}
	return fmt.Sprintf(" WITH (pages_per_range = %d);", min(defaultPages, max(1, b.sample.Pages/b.partitions)))
}

func columnList(columns []*table.Column) string {
	return strings.Join(mapped(columns, func(c *table.Column) string { return identifier(c.Name) }), ", ")
}

func identifier(name string) string { return pgx.Identifier{name}.Sanitize() }

// literal has no type, so it takes the column's. It is one line, and reads the same under any standard_conforming_strings.
func literal(value string) string {
	var text strings.Builder
	prefix := ""
	for _, c := range []byte(value) {
		switch {
		case c == '\'':
			text.WriteString("''")
		case c == '\\', c < ' ', c == 0x7f:
			prefix = "E"
			fmt.Fprintf(&text, `\x%02x`, c)
		default:
			text.WriteByte(c)
		}
	}
	return prefix + "'" + text.String() + "'"
}
