package pglog

import (
	"strings"

	"github.com/xcloud-sla/xcloud/collect/logs/stamp"
)

// addStructured adds a csvlog or jsonlog entry as the records that stderr would
// have had, so that one run reads the same in every format.
func (d *decoder) addStructured(h *header, encoding Encoding, message, detail, context, statement, number string) bool {
	for _, field := range [...]*string{&h.User, &h.Database, &h.Application} {
		*field = Text{*field, encoding}.String()
	}
	if !d.add(h, Text{message, encoding}) {
		return false
	}
	d.Records[len(d.Records)-1].Number = leadingNumber(number)
	if d.wantsDetail(detail) {
		h.severity = "DETAIL"
		d.add(h, Text{detail, encoding})
	}
	if context != "" {
		h.severity = "CONTEXT"
		d.add(h, Text{context, encoding})
	}
	if statement != "" {
		h.severity = "STATEMENT"
		d.add(h, Text{statement, encoding})
	}
	return true
}

// The columns of csvlog. Each version has added to the end.
const (
	csvTime        = 0
	csvUser        = 1
	csvDatabase    = 2
	csvPID         = 3
	csvClient      = 4
	csvNumber      = 6
	csvCommandTag  = 7
	csvVirtualID   = 9
	csvSeverity    = 11
	csvSQLState    = 12
	csvMessage     = 13
	csvDetail      = 14
	csvContext     = 18
	csvStatement   = 19
	csvLocation    = 21
	csvApplication = 22
	csvBackendType = 23
)

type csvRow [csvBackendType + 1]string

func (d *decoder) decodeCSV(frame string) bool {
	var row csvRow
	if n, wellFormed := row.split(frame); !wellFormed || n <= csvLocation {
		return false
	}
	h := header{
		Identity: Identity{row[csvUser], row[csvDatabase], row[csvApplication], withoutPort(row[csvClient])},
		time:     row[csvTime], pid: row[csvPID], severity: row[csvSeverity],
		commandTag: row[csvCommandTag], backendType: row[csvBackendType], virtualID: row[csvVirtualID],
	}
	return d.addStructured(&h, CSV, row[csvMessage], row[csvDetail], row[csvContext], row[csvStatement], row[csvNumber])
}

// split fills the row with fields that are still escaped. n counts them,
// including a last one whose quotes do not close.
func (row *csvRow) split(s string) (n int, wellFormed bool) {
	for ; n < len(row); n++ {
		end := 0
		if cut(&s, `"`) {
			if end = closingCSVQuote(s); end < 0 {
				row[n] = s
				return n + 1, false
			}
			row[n], s = s[:end], s[end+1:]
		} else {
			for end < len(s) && s[end] != ',' && s[end] != '"' {
				end++
			}
			row[n], s = s[:end], s[end:]
		}
		if !cut(&s, ",") {
			return n + 1, s == ""
		}
	}
	return n, true
}

func closingCSVQuote(s string) int {
	for i := 0; ; i += 2 {
		next := strings.IndexByte(s[i:], '"')
		if next < 0 {
			return -1
		}
		if i += next; i+1 == len(s) || s[i+1] != '"' {
			return i
		}
	}
}

// startsCSVRecord looks for the quote that opens the message. A line of SQL
// cannot imitate it, since quotes inside a field are doubled.
func startsCSVRecord(line string) bool {
	if stamp.Len(strings.TrimPrefix(line, `"`)) == 0 {
		return false
	}
	var row csvRow
	row.split(line)
	message := row[csvMessage]
	return len(row[csvSQLState]) == 5 && message != "" && message[0] != ',' && strings.Contains(line, `,"`+message)
}

func withoutPort(address string) string {
	if i := strings.LastIndexByte(address, ':'); i >= 0 {
		return address[:i]
	}
	return address
}

// decodeJSON reads jsonlog, and CloudNativePG's records, whose keys are the
// names of csvlog's columns.
func (d *decoder) decodeJSON(text, host string) bool {
	h := header{host: host}
	var message, detail, context, statement, number string
	o := openObject(text)
	for o.next() {
		switch o.key {
		case "timestamp", "log_time":
			h.time = o.value
		case "user", "user_name":
			h.User = o.value
		case "dbname", "database_name":
			h.Database = o.value
		case "application_name":
			h.Application = o.value
		case "remote_host":
			h.Client = o.value
		case "connection_from":
			h.Client = withoutPort(o.value)
		case "pid", "process_id":
			h.pid = o.value
		case "error_severity":
			h.severity = o.value
		case "ps", "command_tag":
			h.commandTag = o.value
		case "backend_type":
			h.backendType = o.value
		case "vxid", "virtual_transaction_id":
			h.virtualID = o.value
		case "line_num":
			number = o.value
		case "message":
			message = o.value
		case "detail":
			detail = o.value
		case "context":
			context = o.value
		case "statement", "query":
			statement = o.value
		}
	}
	return o.complete && h.severity != "" && d.addStructured(&h, JSON, message, detail, context, statement, number)
}

func (d *decoder) decodeJSONLog(frame string) bool {
	return isPunctuation(frame) || d.decodeJSON(frame, "")
}

func (d *decoder) decodeCloudNativePG(frame string) bool {
	var record, pod string
	o := openObject(frame)
	for o.next() {
		switch o.key {
		case "record":
			record = o.value
		case "logging_pod":
			pod = o.value
		}
	}
	switch {
	case !o.complete:
		return isPunctuation(frame)
	case record == "":
		d.Foreign++
		return true
	}
	return d.decodeJSON(record, pod)
}
