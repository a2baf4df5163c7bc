package main

import (
	"cmp"
	"fmt"
	"os"
	"slices"
	"strings"
)

var scaleFiles = map[string]string{
	"shapes.sla":  `sla shapes { per fingerprint  window 5m  require p95(latency) <= 60ms  penalty $1 }`,
	"minutes.sla": `sla minutes { per user  window 1m  require p95(latency) <= 60ms  period month  credit if attainment < 99% then $100 else $0 }`,
	"each.sla":    `sla each { per user  each query { penalty if latency > 100ms then $0.01 else $0 } }`,
	"offers.csv":  "name,price,cloud.read_latency\nslow,100,5ms\nfast,200,0.05ms\n",
}

// scaleCommands have %s for the input, which is named by a part of an extreme's file.
var scaleCommands = []struct{ input, command string }{
	{"sql-of", "check p95.sla %s"}, {"sql-of", "check shapes.sla %s"}, {"sql-of", "init %s"},
	{"plans-of", "check p95.sla %s"}, {"plans-of", "check p95.sla %s --format=html"}, {"plans-of", "calibrate p95.sla %s"},
	{"plan-of", "compile p95.sla %s"}, {"plan-of", "compile p95.sla %s --format=json"}, {"plan-of", "compile p95.sla %s --format=svg"}, {"plan-of", "advise plan p95.sla %s"},
	{"estimate-of", "compile p95.sla %s"},
	{"fingerprints", "check p95.sla %s"}, {"fingerprints", "check shapes.sla %s"}, {"fingerprints", "init %s"}, {"fingerprints", "calibrate p95.sla %s"},
	{"fingerprints", "simulate each.sla %s --policy=auto"},
	{"tenants", "check p95.sla %s"}, {"tenants", "check p95.sla %s --format=html"}, {"tenants", "init %s"}, {"tenants", "quote p95.sla %s"}, {"tenants", "simulate each.sla %s --policy=auto"},
	{"days", "check minutes.sla %s"}, {"days", "check minutes.sla %s --format=json"}, {"days", "check minutes.sla %s --format=csv"},
	{"days", "check minutes.sla %s --format=html"}, {"days", "quote minutes.sla %s"},
	{"queries.log", "check p95.sla %s"}, {"queries.log.gz", "check p95.sla %s"}, {"queries.log.zst", "check p95.sla %s"}, {"queries.csv", "check p95.sla %s"},
	{"queries.log", "advise capacity each.sla %s --slot-price=40/month"}, {"queries.log", "advise layout %s --table=orders --sample=orders.csv"},
	{"text-plans", "check p95.sla %s"}, {"text-plans", "calibrate p95.sla %s"}, {"text-plans", "advise provider p95.sla %s --providers=offers.csv"},
	{"slas", "compile %s"}, {"slas", "fmt %s"}, {"test-of", "test %s"},
}

// benchScale times each command on a usual input and on one ten times as large, and then the server's routes on the large ones.
func (w workspace) benchScale() (err error) {
	orders := "customer_id,region,total\n"
	for i := range 5000 {
		orders += fmt.Sprintf("%d,r%d,%d\n", i*7919%100_000, i%9, i%500)
	}
	err = os.WriteFile(w.path("orders.csv"), []byte(orders), 0o600)
	for name, text := range scaleFiles {
		err = cmp.Or(err, os.WriteFile(w.path(name), []byte(text), 0o600))
	}
	for _, e := range extremes {
		err = cmp.Or(err, w.writeExtreme(e, e.usual), w.writeExtreme(e, 10*e.usual))
	}
	if err != nil {
		return err
	}
	for _, c := range scaleCommands {
		command := func(times int) []string {
			return append([]string{w.path("xcloud")}, strings.Fields(fmt.Sprintf(c.command, extremeNamed(c.input, times)))...)
		}
		large, usual, err := w.sideBySide(command(10), command(1))
		if err != nil {
			return err
		}
		printRow(strings.Join(command(10)[1:], " ")+", a tenth", large, usual)
	}
	return cmp.Or(
		w.browse("minutes.sla", extremeNamed("days", 10)), w.browse("p95.sla", extremeNamed("tenants", 10)),
		w.browse("p95.sla", extremeNamed("fingerprints", 10)), w.browse("p95.sla", extremeNamed("plans-of", 10)))
}

func extremeNamed(part string, times int) string {
	e := extremes[slices.IndexFunc(extremes, func(e extreme) bool { return strings.Contains(e.file, part) })]
	return fmt.Sprintf(e.file, times*e.usual)
}
