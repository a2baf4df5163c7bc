package logs_test

import (
	"encoding/json"
	"fmt"
	"strings"
	"time"

	"pgregory.net/rapid"
)

// An event is one message of a server, which can be written in any format.
type event struct {
	time                         time.Time
	pid                          int // 0 for the postmaster
	severity, message, statement string
	context                      string
}

var statements = []string{
	"select 1 from t where a = 'secret1'",
	"select 1 from t where a = 'secret2'",
	"update t\n  set \"b\" = $q$secret\nsecret$q$ /*tenant='acme',other='secret'*/",
	"select $1 -- secret",
	"-- secret ping",
	"insert into t values ('secret'); select 2",
	"commit",
}

// drawTraffic mixes the records of a few sessions. They need not make sense, since
// Read gives an answer for anything.
func drawTraffic(t *rapid.T) []event {
	at := noon
	events := []event{{time: at, severity: "LOG", message: "database system is ready to accept connections"}}
	scripts := map[int][]event{}
	for range rapid.IntRange(1, 70).Draw(t, "events") {
		pid := rapid.IntRange(101, 103).Draw(t, "pid")
		if len(scripts[pid]) == 0 {
			scripts[pid] = drawScript(t)
		}
		at = at.Add(rapid.SampledFrom([]time.Duration{0, time.Millisecond, 0, 3 * time.Millisecond, 300 * time.Millisecond, 45 * time.Second, 6 * time.Minute}).Draw(t, "pause"))
		e := scripts[pid][0]
		e.time, e.pid, scripts[pid] = at, pid, scripts[pid][1:]
		events = append(events, e)
	}
	return events
}

func drawScript(t *rapid.T) []event {
	sql := rapid.SampledFrom(statements).Draw(t, "sql")
	name := rapid.SampledFrom([]string{"<unnamed>", "S_1", "S_1/C_1"}).Draw(t, "name")
	log := func(message string) event { return event{severity: "LOG", message: message} }
	timed := func(what string) event {
		return log(fmt.Sprintf("duration: %.3f ms%s", float64(rapid.IntRange(100, 4000).Draw(t, "micros"))/1000, what))
	}
	phase := func(verb string) event { return timed("  " + verb + " " + name + ": " + sql) }
	plan := timed("  plan:\nQuery Text: " + sql + "\nSeq Scan on t  (cost=0.00..1.50 rows=7 width=4) (actual time=0.010..0.020 rows=3 loops=1)\n  Filter: (a = 'secret'::text)")
	nested := plan
	nested.context = "SQL function \"secret\""
	simple := timed("  statement: " + sql)
	return rapid.SampledFrom([][]event{
		{phase("parse"), phase("bind"), phase("execute"), plan},
		{plan, simple},
		{simple},
		{phase("bind"), plan, phase("execute")},
		{phase("bind"), phase("execute"), phase("execute fetch from")},
		{phase("bind"), phase("execute")},
		{phase("parse")},
		{nested, simple},
		{log("process 1 acquired ShareLock on transaction 5 after 1.500 ms"), simple},
		{phase("bind"), {severity: "ERROR", message: `invalid input: "secret"`, statement: sql}},
		{{severity: "ERROR", message: "canceling statement due to statement timeout", statement: sql}},
		{{severity: "FATAL", message: "terminating connection", statement: sql}},
		{log("statement: " + sql), timed("")},
		{log("statement: " + sql)},
		{timed("")},
		{log("connection authorized: user=acme database=shop application_name=web")},
		{log("disconnection: session time: 0:00:01")},
		{log(`parameter "log_min_duration_statement" changed to "5"`), log(`parameter "log_min_duration_statement" changed to "0"`)},
	}).Draw(t, "script")
}

// written returns an event as the nth of its process, in some format.
func (e event) written(format string, n int) string {
	when := e.time.Format("2006-01-02 15:04:05.000 MST")
	user, database, application := "acme", "shop", "web"
	if e.pid == 0 {
		e.pid, user, database, application = 100, "", "", ""
	}
	switch format {
	case "jsonlog":
		line, err := json.Marshal(struct {
			Timestamp   string `json:"timestamp"`
			User        string `json:"user,omitempty"`
			Database    string `json:"dbname,omitempty"`
			PID         int    `json:"pid"`
			Severity    string `json:"error_severity"`
			Message     string `json:"message"`
			Context     string `json:"context,omitempty"`
			Statement   string `json:"statement,omitempty"`
			Application string `json:"application_name,omitempty"`
		}{when, user, database, e.pid, e.severity, e.message, e.context, e.statement, application})
		check(err)
		return string(line) + "\n"
	case "csvlog":
		quote := func(s string) string { return `"` + strings.ReplaceAll(s, `"`, `""`) + `"` }
		return fmt.Sprintf("%s,%s,%s,%d,,1.1,%d,,%[1]s,,0,%[6]s,00000,%s,,,,,%s,%s,,,%s\n",
			when, user, database, e.pid, n, e.severity, quote(e.message), quote(e.context), quote(e.statement), application)
	}
	prefix := fmt.Sprintf("%s [%d] ", when, e.pid)
	if user != "" {
		prefix += "user=acme,db=shop,app=web "
	}
	var text strings.Builder
	for _, part := range [][2]string{{e.severity, e.message}, {"CONTEXT", e.context}, {"STATEMENT", e.statement}} {
		if part[1] != "" {
			text.WriteString(prefix + part[0] + ":  " + strings.ReplaceAll(part[1], "\n", "\n\t") + "\n")
		}
	}
	if format == "stderr" {
		return text.String()
	}
	var wrapped strings.Builder
	for i, line := range strings.Split(strings.TrimSuffix(text.String(), "\n"), "\n") {
		fmt.Fprintf(&wrapped, "%s db1 postgres[%d]: [%d-%d] %s\n", e.time.Format(time.Stamp), e.pid, n+1, i+1, line)
	}
	return wrapped.String()
}
