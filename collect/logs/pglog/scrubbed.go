package pglog

import (
	"hash/crc32"
	"strings"
)

// Scrubbed returns the Text of SQL whose literals were removed, or of a plan for it
// if there is one. digest is the Digest of the original.
func Scrubbed(digest uint16, sql, plan string) Text {
	raw := string([]byte{byte(digest >> 8), byte(digest)}) + strings.ReplaceAll(sql, "\x00", " ")
	if plan == "" {
		return Text{raw, scrubbedSQL}
	}
	return Text{raw + "\x00" + plan, scrubbedPlan}
}

func sqlOfScrubbed(raw string) string {
	sql, _, _ := strings.Cut(raw[2:], "\x00")
	return sql
}

func planOfScrubbed(raw string) string {
	_, plan, _ := strings.Cut(raw[2:], "\x00")
	return plan
}

// IsScrubbed reports whether t came from Scrubbed.
func (t Text) IsScrubbed() bool { return t.Encoding >= scrubbedSQL }

// Digest tells apart statements that differ only in their literals, and is too short
// to hold one. sql is that of t. The digest is 0 only if that is blank.
func (t Text) Digest(sql string) uint16 {
	if t.IsScrubbed() {
		return uint16(t.Raw[0])<<8 | uint16(t.Raw[1])
	}
	if sql = strings.TrimSpace(sql); sql == "" {
		return 0
	}
	return max(1, uint16(crc32.ChecksumIEEE([]byte(sql))))
}
