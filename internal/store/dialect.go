package store

import (
	"crypto/sha256"
	"regexp"
	"strings"
)

// PostgreSQL's text cannot hold every string, so that too is kept as bytes.
var postgresTypes = strings.NewReplacer(
	" INTEGER PRIMARY KEY AUTOINCREMENT", " BIGINT GENERATED ALWAYS AS IDENTITY PRIMARY KEY",
	" INTEGER", " BIGINT",
	" BLOB", " BYTEA",
	" TEXT", " BYTEA",
	" WITHOUT ROWID", "",
)

var indexHint = regexp.MustCompile(` INDEXED BY \w+`)

// postgresQuery translates a statement that is written for SQLite.
func postgresQuery(query string) string {
	return indexHint.ReplaceAllLiteralString(postgresTypes.Replace(query), "")
}

// longestKey is well within what an entry of an index can hold.
const longestKey = 1000

// postgresArgs makes bytes of strings, in place.
func postgresArgs(args []any) []any {
	for i, arg := range args {
		switch arg := arg.(type) {
		case string:
			args[i] = []byte(arg)
		case key:
			args[i] = shortened([]byte(arg))
		}
	}
	return args
}

func shortened(key []byte) []byte {
	if len(key) <= longestKey {
		return key
	}
	digest := sha256.Sum256(key)
	return append(key[:longestKey], digest[:]...)
}
