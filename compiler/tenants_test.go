package compiler_test

import (
	"testing"
	"time"

	"github.com/xcloud-sla/xcloud/compiler"
)

func compileTenants(table string) (*compiler.Program, error) {
	return compiler.Files{
		{Name: "a.sla", Text: `template gold(fee: money = $1, limit: duration = 5ms) {
			window 1h
			require p99(latency) <= limit
			period month in "Europe/Berlin"
			credit 10% * fee
		}
		sla a = gold from "t.csv"`},
		{Name: "t.csv", Text: table},
	}.Compile()
}

func TestTenantDatesAsSpreadsheetsSpellThem(t *testing.T) {
	want := time.Date(2027, 6, 15, 22, 0, 0, 0, time.UTC).UnixMilli()
	for _, date := range []string{
		"2027-06-16", "16.06.2027", "6/16/2027", "16/06/2027", "2027/6/16", "16-Jun-2027", "June 16, 2027", "6/16/2027 0:00",
		"6/16/2027 12:00:00 AM", "2027-06-16 00:00:00.000", "2027-06-15T22:00Z", "2027-06-15 23:00+01:00", "2027-06-15 22:00:00 UTC",
		"2027-06-15 22:00:00+00", "2027-06-15 23:00:00 +0100",
	} {
		program, err := compileTenants("user;effective_from\nacme;" + date + "\n")
		if err != nil {
			t.Errorf("%s: %v", date, err)
		} else if got := program.SLAs[0].Effective.Start; got != want {
			t.Errorf("%s is %v", date, time.UnixMilli(got).UTC())
		}
	}
	for _, date := range []string{"6/7/2027", "16.06.27", "46554", "31.06.2027", "2027-06-16 00:00 CST"} {
		if _, err := compileTenants("user;effective_from\nacme;" + date + "\n"); err == nil {
			t.Errorf("%s was accepted", date)
		}
	}
}

func FuzzTenants(f *testing.F) {
	f.Add("user,fee,limit,effective_from\nacme,\"$4,000.00\",20ms,\nglobex,1,,2027-06-16\n")
	f.Add("Title\r\n\r\nTenant;Fee (USD);limit_ms;tags.a;Effective until\r\nacme;1.250,50;2,5;x;16.06.2027 10:00\r\n")
	f.Add(`{"db": "a", "fee": 3, "labels": {"x": 1}}`)
	f.Fuzz(func(t *testing.T, table string) {
		program, err := compileTenants(table)
		if err != nil && err.Error() == "" || err == nil && len(program.SLAs) == 0 {
			t.Error("no tenants, and no message")
		}
	})
}
