package pgstat

import (
	"fmt"
	"strings"
)

// wanted lists the settings that verdicts and blame rest on. Those of a module that is not loaded are passed over.
var wanted = []struct{ name, value, because string }{
	{"log_min_duration_statement", "0", "a verdict needs every statement in the log"},
	{"auto_explain.log_min_duration", "0", "blame needs the plans of fast queries too"},
	{"auto_explain.log_analyze", "on", "blame needs what each plan node measured"},
	{"auto_explain.log_timing", "on", "blame needs the time of each plan node"},
	{"auto_explain.log_buffers", "on", "blame needs the blocks that each plan read"},
	{"track_io_timing", "on", "blame cannot see a slow disk without it"},
	{"track_activities", "on", "running queries cannot be seen without it"},
}

// quiet lists the values at which a session's statements stay out of the log.
var quiet = []struct{ name, value string }{
	{"auto_explain.log_min_duration", "-1"}, // first, or the plans that set the others would be logged
	{"log_min_duration_statement", "-1"}, {"log_min_duration_sample", "-1"}, {"log_transaction_sample_rate", "0"},
	{"log_statement", "none"}, {"log_duration", "off"},
	{"log_min_error_statement", "panic"}, {"log_min_messages", "log"},
}

// Advice says, in sentences, what to change so that the server can be judged.
func (s Settings) Advice() (sentences []string) {
	for _, want := range wanted {
		if have, ok := s.byName[want.name]; ok && !have.OfRole && have.Initial != want.value {
			sentences = append(sentences, fmt.Sprintf("Set %s = %s, not %s: %s.", want.name, want.value, have.Initial, want.because))
		}
	}
	if _, loaded := s.byName["auto_explain.log_min_duration"]; !loaded {
		sentences = append(sentences, "Add auto_explain to shared_preload_libraries: blame needs plans.")
	}
	if !s.seesOthers {
		sentences = append(sentences, "Grant pg_monitor to XCloud's role: it cannot see other roles' running queries.")
	}
	var loud []string
	for _, want := range quiet {
		if have, ok := s.byName[want.name]; ok && have.Current != want.value {
			loud = append(loud, want.name+" = "+want.value)
		}
	}
	if len(loud) > 0 {
		sentences = append(sentences, "XCloud could not switch off its own logging, so the log may show its statements, as application "+
			Application+". With ALTER ROLE, give its role "+strings.Join(loud, ", ")+".")
	}
	return sentences
}
