package provider

import (
	"fmt"
	"strings"
	"testing"

	"github.com/xcloud-sla/xcloud/compiler"
)

func TestReadOffers(t *testing.T) {
	program := must(compiler.Compile("a.sla", strings.NewReader("property cloud.bandwidth(source, target): bytes/s sla a { each query { penalty $1 } }")))
	for _, c := range []struct{ table, want string }{
		{"\ufeffname,price,cloud.read_latency\r\na,\"$1,200/month\",0.2 ms\r\n", "1200 730h0m0s [cloud.read_latency = 200us]"},
		{"Provider\tHourly price\tcloud.read_latency_us\tregion\na\t0.5 USD\t.5\teu-west\n", "1/2 1h0m0s [cloud.read_latency = 500ns]"},
		{"name,price,\"cloud.bandwidth(local, client)\",cloud.cpu_wait\na,7 per year,100MB/s,\n", "7 8760h0m0s [cloud.bandwidth(local, client) = 100MB/s]"},
		{`{"name": "a", "price": 3, "cloud.cpu_wait": "5%"}`, "3 0s [cloud.cpu_wait = 0.05]"},

		{"name,cost\na,1\n", "p.csv:1: no offers"},
		{"title\nname,price,cloud.read_latncy\na,1,1ms\n", "p.csv:2: the model has no property `cloud.read_latncy`; did you mean `cloud.read_latency`?"},
		{"name,price,read_latency\na,1,1ms\n", "did you mean `cloud.read_latency`?"},
		{"name,price,Read latency\na,1,~1ms\nb,2,1-2ms\n", "p.csv:1: the model has no property `Read latency`; did you mean `cloud.read_latency`?"},
		{"name,price,cloud.iops\na,1,3000\n", "declare the property and read it in a model. This model has"},
		{"name,price,cloud.read_latency\na,1,0.2\n", "p.csv:2: cloud.read_latency: `0.2` has no unit"},
		{"name,price,cloud.read_latency\na,1,2MB\n", "is measured in duration"},
		{"name,price,cloud.read_latency\na,1,-2ms\n", "is not a value"},
		{"name,price,cloud.cpu_wait\na,1,100%\n", "p.csv:2: cloud.cpu_wait: `100%` leaves no time to run"},
		{"name,price,cloud.read_latency(ms)\na,1,2\n", "write it as cloud.read_latency"},
		{"name,price,cloud.rtt,cloud.rtt_ms\na,1,1ms,1\n", "two columns for cloud.rtt"},
		{"name,price (EUR)\na,1\n", "the price is in EUR and the contract in USD"},
		{"name,price\na,1/month\nb,2\n", "p.csv:3: of this price and the one at line 2, only one says"},
		{"name,price\na,1\na,2\n", "p.csv:3: the offer `a` is already at line 2"},
		{"name,price\na,1\nb", "p.csv:3: the row has fewer cells"},
	} {
		offers, err := ReadOffers("p.csv", strings.NewReader(c.table), program, 0)
		got := fmt.Sprint(err)
		if err == nil {
			got = fmt.Sprintf("%s %v %v", offers[0].Price.Amount.RatString(), offers[0].Price.Per, offers[0].Settings)
		}
		if !strings.Contains(got, c.want) {
			t.Errorf("%q:\n got %s\nwant %s", c.table, got, c.want)
		}
	}
}

func FuzzReadOffers(f *testing.F) {
	program := must(compiler.Compile("a.sla", strings.NewReader("property cloud.bandwidth(source, target): bytes/s sla a { each query { penalty $1 } }")))
	f.Add("name,price,\"cloud.bandwidth(a, b)\",cloud.cpu_wait\na,\"$1,200/month\",100MB/s,5%\n")
	f.Add("Title\nProvider;Price (USD/hour);cloud.read_latency [ms]\na;0,5;1e-3\n")
	f.Add(`{"name": "a", "price": "7 per year"}`)
	f.Fuzz(func(t *testing.T, table string) {
		offers, err := ReadOffers("p.csv", strings.NewReader(table), program, 0)
		if err != nil && !strings.HasPrefix(err.Error(), "p.csv") || err == nil && len(offers) == 0 {
			t.Errorf("%d offers, and the error %v", len(offers), err)
		}
		for _, o := range offers {
			if err == nil && o.Price.Amount.Sign() < 0 {
				t.Errorf("a price of %v", o.Price.Amount)
			}
		}
	})
}
