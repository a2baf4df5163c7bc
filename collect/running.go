package collect

import "time"

// A Running query has begun and not ended. Its Outcome is Planned, and of its
// other fields only those that say who sent what are filled.
type Running struct {
	Query
	Elapsed   time.Duration // by the server's clock
	Truncated bool          // the server kept only the start of its SQL
}
