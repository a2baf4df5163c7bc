package store

import "context"

// PruneFingerprints removes some of those dated before a time, and reports whether there may be more.
func (s *Store) PruneFingerprints(ctx context.Context, before int64) (more bool, err error) {
	const most = 20_000
	err = s.write(ctx, func(t transaction) {
		more = t.changed("DELETE FROM fingerprints WHERE fingerprint IN (SELECT fingerprint FROM fingerprints WHERE since < $1 LIMIT $2)", before, most) == most
	})
	return more, err
}
