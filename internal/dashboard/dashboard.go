// Package dashboard serves the pages of a live monitor.
package dashboard

import (
	"net/http"

	"github.com/xcloud-sla/xcloud/internal/live"
)

// New gives the pages at / and below. scope says what a request may see.
func New(_ *live.Engine, _ func(*http.Request) live.Filter) http.Handler {
	return http.NotFoundHandler()
}
