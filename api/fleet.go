package api

import "time"

// An Agent follows the log of one server in a fleet.
type Agent struct {
	Name      string    `json:"name"` // as HOST:LOG
	Host      string    `json:"host"`
	Heard     time.Time `json:"heard"`
	Watermark time.Time `json:"watermark,omitzero"` // it has sent what was logged by then
	CaughtUp  bool      `json:"caught_up"`
	Skew      float64   `json:"skew"` // how far its clock is ahead
	Retired   bool      `json:"retired"`
	Problem   string    `json:"problem,omitempty"`
}

// Delivered answers an agent's message.
type Delivered struct {
	Bytes int `json:"bytes"`
}

// Rejects are the messages that were set aside.
type Rejects struct {
	Count  int64    `json:"count"`
	Latest []Reject `json:"latest"` // newest first
}

// A Reject is a message that was set aside.
type Reject struct {
	Agent    string    `json:"agent,omitempty"` // if that much could be read
	Reason   string    `json:"reason"`
	Received time.Time `json:"received"`
}
