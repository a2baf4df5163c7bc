package monitor_test

import "flag"

// Property tests give the same result on every run, unless -rapid.seed says otherwise.
func init() { _ = flag.Set("rapid.seed", "1") }
