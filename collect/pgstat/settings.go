package pgstat

import (
	"context"
	"math"
	"strconv"
	"strings"

	"github.com/jackc/pgx/v5"
)

// Settings are the server's, as one session sees them.
type Settings struct {
	byName     map[string]setting // in lower case
	seesOthers bool               // the role may read other roles' queries
}

type setting struct {
	Name, Unit, Type string
	Current          string // in this session
	Initial          string // before the session changed it
	OfRole           bool   // set for this role alone, so it says nothing of the clients'
}

// ofRole holds for a row of pg_settings that ALTER ROLE or the URL has set.
const ofRole = `source IN ('user', 'database user', 'client')`

// Settings reads pg_settings.
func (s *Session) Settings(ctx context.Context) (Settings, error) {
	settings := Settings{byName: map[string]setting{}}
	err := s.use(ctx, func(ctx context.Context, conn *pgx.Conn) error {
		rows, _ := conn.Query(ctx, `SELECT lower(name), coalesce(unit, ''), vartype, coalesce(setting, ''), coalesce(reset_val, ''),
			`+ofRole+`, pg_has_role('pg_read_all_stats', 'usage') FROM pg_settings`) // ForEachRow returns the error
		var one setting
		_, err := pgx.ForEachRow(rows, []any{&one.Name, &one.Unit, &one.Type, &one.Current, &one.Initial, &one.OfRole, &settings.seesOthers}, func() error {
			settings.byName[one.Name] = one
			return nil
		})
		return err
	})
	return settings, err
}

var settingUnits = map[string]struct {
	base  string
	scale float64
}{
	"":  {"", 1},
	"B": {"B", 1}, "kB": {"B", 1 << 10}, "MB": {"B", 1 << 20},
	"ms": {"s", 1e-3}, "s": {"s", 1}, "min": {"s", 60},
}

// Value gives a numeric or boolean setting in its base unit: B, s or none.
// It is NaN for a negative size or time, which stands for "off" or "as another setting".
func (s Settings) Value(name string) (value float64, unit string, ok bool) {
	setting := s.byName[strings.ToLower(name)]
	switch setting.Type {
	case "bool":
		if setting.Initial == "on" {
			value = 1
		}
		return value, "", true
	case "integer", "real":
		symbol := strings.TrimLeft(setting.Unit, "0123456789") // a block is 8kB
		multiple, _ := strconv.Atoi(strings.TrimSuffix(setting.Unit, symbol))
		u, known := settingUnits[symbol]
		value, err := strconv.ParseFloat(setting.Initial, 64)
		if value < 0 && u.base != "" {
			value = math.NaN()
		}
		return value * float64(max(1, multiple)) * u.scale, u.base, known && err == nil
	}
	return 0, "", false
}
