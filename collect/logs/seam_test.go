package logs_test

import (
	"bytes"
	"compress/gzip"
	"fmt"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/xcloud-sla/xcloud/collect/logs"
)

func TestAMissingFileIsALoss(t *testing.T) {
	at := func(hour int) string {
		return noon.Add(time.Duration(hour) * time.Hour).Format("2006-01-02 15:04:05.000 MST")
	}
	plain := func(hour int) string { return at(hour) + " [7] LOG:  duration: 0.1 ms  statement: a\n" }
	json := func(hour, pid, number int) string {
		return fmt.Sprintf(`{"timestamp":%q,"pid":%d,"line_num":%d,"error_severity":"LOG","message":"duration: 0.1 ms  statement: a"}`+"\n", at(hour), pid, number)
	}
	csv := func(hour, number int) string {
		return fmt.Sprintf(`%s,,,7,,1.7,%d,,,,0,LOG,00000,"duration: 0.1 ms  statement: a",,,,,,,,,`+"\n", at(hour), number)
	}
	var cut bytes.Buffer
	packer := gzip.NewWriter(&cut)
	if _, err := packer.Write([]byte(plain(0))); err != nil || packer.Flush() != nil {
		t.Fatal(err)
	}
	for name, c := range map[string]struct {
		files []string
		want  string
	}{
		"silence":           {[]string{"a.log", plain(0), "c.log", plain(2)}, ""},
		"numbers go on":     {[]string{"a", json(0, 7, 5), "c", json(2, 7, 6) + json(2, 7, 7)}, ""},
		"a new session":     {[]string{"a", json(0, 7, 5), "c", json(2, 7, 1) + json(2, 7+1024, 9)}, ""},
		"jsonlog skips":     {[]string{"a", json(0, 7, 5), "c", json(2, 8, 1) + json(2, 7, 7)}, "line numbers skip"},
		"csvlog skips":      {[]string{"a", csv(0, 5), "c", csv(2, 9)}, "line numbers skip"},
		"both skip":         {[]string{"a.csv", csv(0, 5), "c.csv", csv(2, 9), "a.json", json(0, 7, 5), "c.json", json(2, 7, 9)}, "line numbers skip"},
		"stderr fills in":   {[]string{"a", csv(0, 5), "b", plain(1), "c", csv(2, 7)}, ""},
		"rotations go on":   {[]string{"p.log.1", plain(0), "p.log", plain(2)}, ""},
		"an empty rotation": {[]string{"p.log.2", plain(0), "p.log.1", "", "p.log", plain(2)}, ""},
		"rotations skip":    {[]string{"p.log.3.gz", plain(0), "p.log.1", plain(2)}, "p.log.2 is missing"},
		"a cut archive":     {[]string{"a.gz", cut.String(), "c", plain(2)}, "stops in the middle"},
	} {
		r := read(logs.Options{}, write(t, t.TempDir(), c.files...)...)
		if r.err != nil || len(r.Gaps) != min(1, len(c.want)) {
			t.Errorf("%s: gaps %v, error %v", name, r.Gaps, r.err)
		}
		for _, gap := range r.Gaps {
			if !gap.Lost || !gap.From.Equal(noon) || gap.To.Sub(noon) != 2*time.Hour || !strings.Contains(gap.Reason, c.want) {
				t.Errorf("%s: got %+v", name, gap)
			}
		}
	}
}

func TestAFileThatCameAndWentWhileDownIsALoss(t *testing.T) {
	json := func(second, number int) string {
		const record = `{"timestamp":%q,"pid":7,"line_num":%d,"error_severity":"LOG","message":"duration: 0.1 ms  statement: a"}` + "\n"
		return fmt.Sprintf(record, noon.Add(time.Duration(second)*time.Second).Format("2006-01-02 15:04:05.000 MST"), number)
	}
	for next, lost := range map[int][]string{3: nil, 4: {"2s-40s"}} {
		folder := t.TempDir()
		synctest.Test(t, func(t *testing.T) {
			write(t, folder, "monday.json", json(1, 1)+json(2, 2))
			w := watch(t, folder)
			defer w.kill()
			w.wait(time.Minute)
			w.kill()
			write(t, folder, "wednesday.json", json(40, next)+json(41, next+1))
			w.start()
			w.wait(poll)
			w.expectLost(lost...)
		})
	}
}
