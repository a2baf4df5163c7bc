package client_test

import (
	"context"
	"crypto/rand"
	"fmt"
	"log"
	"net/url"
	"time"

	"github.com/xcloud-sla/xcloud/api"
	"github.com/xcloud-sla/xcloud/api/client"
)

func Example() {
	ctx, c := context.Background(), &client.Client{URL: "http://127.0.0.1:8432"}
	batch := api.Batch{Queries: []api.Query{{End: time.Now(), Latency: 0.25, User: "acme"}}}
	if _, err := c.Post(ctx, rand.Text(), batch); err != nil {
		log.Fatal(err)
	}
	for w, err := range c.Violations(ctx, url.Values{"user": {"acme"}}) {
		if err != nil {
			log.Fatal(err)
		}
		fmt.Println(w.End, w.Penalty)
	}
}
