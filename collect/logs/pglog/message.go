package pglog

import (
	"regexp"
	"strings"
	"time"

	"github.com/xcloud-sla/xcloud/collect/logs/stamp"
)

// classify sets the kind of r, and what goes with it, from its message.
// r.Text.Encoding says how the message is escaped.
func (r *Record) classify(severity, message string) {
	switch severity {
	case "LOG":
		r.classifyLog(withoutSQLState(message))
	case "ERROR":
		r.Kind = Error
		if strings.HasPrefix(withoutSQLState(message), "canceling statement due to") {
			r.Kind = Cancel
		}
	case "FATAL", "PANIC":
		r.Kind = Fatal
	case "STATEMENT":
		r.Kind, r.Text.Raw = Culprit, message
	case "DETAIL":
		r.Kind = Parameters
		_, r.Text.Raw, _ = strings.Cut(message, ": ")
	case "CONTEXT":
		// The parameters of a portal are the context of a top-level statement.
		if !strings.HasPrefix(message, "unnamed portal") && !strings.HasPrefix(message, "portal ") {
			r.Kind = Nested
		}
	default: // some languages translate LOG as well
		if isTranslatedDuration(message) {
			r.Kind = Lost
		}
	}
}

// wantsDetail is true only of a list of parameters, whose label has a capital in newer versions.
func (f *Format) wantsDetail(detail string) bool {
	return f.Parameters && (strings.HasPrefix(detail, "parameters: $") || strings.HasPrefix(detail, "Parameters: $"))
}

// withoutSQLState drops the code that log_error_verbosity = verbose adds.
func withoutSQLState(message string) string {
	if len(message) > 7 && message[5] == ':' && message[6] == ' ' && isDigit(message[4]) {
		return message[7:]
	}
	return message
}

func (r *Record) classifyLog(message string) {
	switch {
	case cut(&message, "duration:"):
		r.classifyDuration(trimLeadingSpaces(message))
	case strings.HasPrefix(message, "statement:"), strings.HasPrefix(message, "execute "), strings.HasPrefix(message, "fastpath "):
		r.classifyPhase(message)
	case strings.HasPrefix(message, "process ") && strings.Contains(message, " acquired "):
		if i := strings.LastIndex(message, " after "); i >= 0 {
			r.Kind = LockWait
			r.Duration, _, _ = cutMilliseconds(message[i+len(" after "):])
		}
	case cut(&message, "connection authorized: "):
		r.Kind = Connect
		r.identify(Text{message, r.Text.Encoding}.String())
	case strings.HasPrefix(message, "disconnection: "):
		r.Kind = Disconnect
	case strings.HasPrefix(message, "parameter "):
		if m := settingChange.FindStringSubmatch(Text{message, r.Text.Encoding}.String()); m != nil {
			r.Kind, r.Name, r.Text = Setting, m[1], Text{Raw: m[2]}
		}
	case isTranslatedDuration(message):
		r.Kind = Lost
	}
}

var settingChange = regexp.MustCompile(`^parameter "([\w.]+)" (?:changed to "(.*)"|removed from configuration file)`)

func (r *Record) classifyDuration(message string) {
	duration, rest, ok := cutMilliseconds(message)
	switch rest = trimLeadingSpaces(rest); {
	case !ok:
	case rest == "" || rest[0] < ' ' || strings.HasPrefix(rest, `\n`):
		r.Kind = Duration
	case cut(&rest, "plan:"):
		for r.Text.Encoding == JSON && (cut(&rest, `\n`) || cut(&rest, `\r`)) {
			continue
		}
		r.Kind, r.Text.Raw = Plan, strings.TrimLeft(rest, " \t\r\n")
	default:
		r.classifyPhase(rest)
	}
	if r.Kind == Other {
		r.Kind = Lost
		return
	}
	r.Duration, r.Timed = duration, true
}

func (r *Record) classifyPhase(message string) {
	var kind Kind
	switch {
	case cut(&message, "statement:"):
		r.Kind, r.Text.Raw = Statement, trimLeadingSpaces(message)
		return
	case cut(&message, "fastpath function call:"):
		r.Kind = Statement
		return
	case cut(&message, "parse "):
		kind = Parse
	case cut(&message, "bind "):
		kind = Bind
	case cut(&message, "execute fetch from "):
		kind = Fetch
	case cut(&message, "execute "):
		kind = Execute
	default:
		return
	}
	name, sql, found := strings.Cut(message, ": ")
	if !found {
		name, found = strings.CutSuffix(message, ":") // no SQL, and the space was trimmed
	}
	if found {
		r.Kind, r.Name, r.Text.Raw = kind, Text{name, r.Text.Encoding}.String(), trimLeadingSpaces(sql)
	}
}

// cutMilliseconds reads a leading "12.345 ms".
func cutMilliseconds(s string) (d time.Duration, rest string, ok bool) {
	billionths, n := stamp.Decimal(s)
	rest, ok = strings.CutPrefix(s[n:], " ms")
	return time.Duration(billionths / 1000), rest, ok && n > 0
}

// identify reads "user=u database=d application_name=a SSL enabled (...)".
func (r *Record) identify(details string) {
	details, _, _ = strings.Cut(details, " SSL enabled")
	details, _, _ = strings.Cut(details, " GSS (")
	details, r.Application, _ = strings.Cut(details, " application_name=")
	details, r.Database, _ = strings.Cut(details, " database=")
	r.User = strings.TrimPrefix(details, "user=")
}

// durationWords open a duration message in PostgreSQL's translations.
var durationWords = []string{
	"durée", "dur\xe9e", "Dauer", "duración", "duraci\xf3n", "durata", "duração", "dura\xe7\xe3o", "varaktighet",
	"czas trwania", "süre", "durasi", "продолжительность", "тривалість", "期間", "执行时间", "持续时间", "실행시간", "ხანგრძლივობა",
}

func isTranslatedDuration(message string) bool {
	for _, word := range durationWords {
		if rest, ok := strings.CutPrefix(message, word); ok {
			number := strings.TrimLeft(rest, " :\u00a0：")
			return number != rest && number != "" && isDigit(number[0])
		}
	}
	return false
}

// cut removes prefix from *s, if it is there.
func cut(s *string, prefix string) (found bool) {
	*s, found = strings.CutPrefix(*s, prefix)
	return found
}

func trimLeadingSpaces(s string) string {
	for s != "" && s[0] == ' ' {
		s = s[1:]
	}
	return s
}

func trimSpaces(s string) string {
	for s != "" && s[len(s)-1] == ' ' {
		s = s[:len(s)-1]
	}
	return trimLeadingSpaces(s)
}

func isDigit(c byte) bool { return c-'0' < 10 }
