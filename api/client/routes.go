package client

import (
	"context"
	"encoding/json"
	"iter"
	"maps"
	"net/http"
	"net/url"

	"github.com/xcloud-sla/xcloud/api"
)

// Post returns once a batch is on the server's disk. After an error it may yet count, so send it again with the same key.
func (c *Client) Post(ctx context.Context, key string, batch api.Batch) (api.Receipt, error) {
	body, err := json.Marshal(batch)
	if err != nil {
		return api.Receipt{}, err
	}
	return call[api.Receipt](ctx, c, request{http.MethodPost, "/batches", key, body})
}

// Reload makes the server read its contract, tokens and certificate again.
func (c *Client) Reload(ctx context.Context) (api.Reload, error) {
	return call[api.Reload](ctx, c, request{method: http.MethodPost, path: "/reload"})
}

// Report gives what `xcloud check` would, with every post acknowledged so far.
func (c *Client) Report(ctx context.Context) (api.Report, error) {
	return get[api.Report](ctx, c, "/report")
}

// Window gives one with its plans.
func (c *Client) Window(ctx context.Context, id string) (api.WindowDetail, error) {
	return get[api.WindowDetail](ctx, c, "/windows/"+url.PathEscape(id))
}

// Revisions gives all those of a statement, oldest first.
func (c *Client) Revisions(ctx context.Context, id string) ([]api.Statement, error) {
	return list[api.Statement](ctx, c, "/statements/"+url.PathEscape(id))
}

// Contract gives the one that a statement names.
func (c *Client) Contract(ctx context.Context, hash string) (api.Contract, error) {
	return get[api.Contract](ctx, c, "/contracts/"+url.PathEscape(hash))
}

// Sources gives the health of what the server reads and writes.
func (c *Client) Sources(ctx context.Context) ([]api.Source, error) {
	return list[api.Source](ctx, c, "/sources")
}

// Agents gives those of a fleet, by name.
func (c *Client) Agents(ctx context.Context) ([]api.Agent, error) {
	return list[api.Agent](ctx, c, "/agents")
}

// Retire declares that the log of an agent, or of each on a host, has ended. It gives those agents.
func (c *Client) Retire(ctx context.Context, name string) ([]api.Agent, error) {
	page, err := call[api.Page[api.Agent]](ctx, c, request{method: http.MethodDelete, path: "/agents/" + url.PathEscape(name)})
	return page.Items, err
}

// Rejects gives the latest messages from agents that were set aside, and how many there have been.
func (c *Client) Rejects(ctx context.Context) (api.Rejects, error) {
	return get[api.Rejects](ctx, c, "/rejects")
}

// SLAs gives how each series stands. Like the other lists, it takes a route's parameters or nil, and goes through every page.
func (c *Client) SLAs(ctx context.Context, filter url.Values) iter.Seq2[api.SLA, error] {
	return pages[api.SLA](ctx, c, "/slas", filter)
}

// Windows gives verdicts, newest first.
func (c *Client) Windows(ctx context.Context, filter url.Values) iter.Seq2[api.Window, error] {
	return pages[api.Window](ctx, c, "/windows", filter)
}

// Violations gives the windows that were violated, newest first.
func (c *Client) Violations(ctx context.Context, filter url.Values) iter.Seq2[api.Window, error] {
	return pages[api.Window](ctx, c, "/violations", filter)
}

// Bounds gives the ranges that properties must stay in.
func (c *Client) Bounds(ctx context.Context, filter url.Values) iter.Seq2[api.Outlook, error] {
	return pages[api.Outlook](ctx, c, "/bounds", filter)
}

// Statements gives what is owed, the latest period first.
func (c *Client) Statements(ctx context.Context, filter url.Values) iter.Seq2[api.Statement, error] {
	return pages[api.Statement](ctx, c, "/statements", filter)
}

// Events gives those so far, oldest first. To go on later, pass the last one's ID as `after`.
func (c *Client) Events(ctx context.Context, filter url.Values) iter.Seq2[api.Event, error] {
	return pages[api.Event](ctx, c, "/events", filter)
}

func get[Answer any](ctx context.Context, c *Client, path string) (Answer, error) {
	return call[Answer](ctx, c, request{method: http.MethodGet, path: path})
}

func list[Item any](ctx context.Context, c *Client, path string) ([]Item, error) {
	page, err := get[api.Page[Item]](ctx, c, path)
	return page.Items, err
}

func pages[Item any](ctx context.Context, c *Client, path string, filter url.Values) iter.Seq2[Item, error] {
	return func(yield func(Item, error) bool) {
		query := url.Values{}
		for maps.Copy(query, filter); ; {
			page, err := get[api.Page[Item]](ctx, c, path+"?"+query.Encode())
			if err != nil {
				yield(*new(Item), err)
				return
			}
			for _, item := range page.Items {
				if !yield(item, nil) {
					return
				}
			}
			if page.Next == "" {
				return
			}
			query.Set("after", page.Next)
		}
	}
}
