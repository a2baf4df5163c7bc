package server

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"os"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/xcloud-sla/xcloud/collect"
)

// Rights are what a caller may do, or what a route asks for.
type rights uint8

const (
	signedIn rights = 1 << iota
	viewing         // the series in its scope
	auditing        // what concerns every tenant
	posting
	reloading

	public rights = 0
)

var roles = map[string]rights{
	"admin":  signedIn | viewing | auditing | posting | reloading,
	"read":   signedIn | viewing | auditing,
	"ingest": signedIn | posting,
}

// A grant is what a token allows.
type grant struct {
	rights rights
	tenant []collect.Tag // the labels of the only series that it sees
}

// tokens are looked up by digest, so the time that takes says nothing of how near a guess was.
type tokens map[[sha256.Size]byte]grant

func (t tokens) find(token string) (grant, bool) {
	g, found := t[sha256.Sum256([]byte(token))]
	return g, found
}

const shortestToken = 16

var wordPattern = regexp.MustCompile(`(?:"(?:[^"\\]|\\.)*"|\S)+`)

// readTokens quotes nothing from the file in its errors, since any word may be a token in the wrong place.
func readTokens(path string) (tokens, error) {
	text, err := os.ReadFile(path)
	if err == nil {
		text, _, err = transform.Bytes(unicode.BOMOverride(transform.Nop), text)
	}
	if err != nil {
		return nil, fmt.Errorf("--tokens: %w", err)
	}
	all := tokens{}
	for i, line := range strings.Split(string(text), "\n") {
		words := wordPattern.FindAllString(line, -1)
		if comment := slices.IndexFunc(words, func(word string) bool { return word[0] == '#' }); comment >= 0 {
			words = words[:comment]
		}
		if len(words) == 0 {
			continue
		}
		if err := all.add(words[0], words[1:]); err != nil {
			return nil, fmt.Errorf("%s:%d: %w", path, i+1, err)
		}
	}
	if len(all) == 0 {
		return nil, fmt.Errorf("%s has no token; each line is a token and its role", path)
	}
	return all, nil
}

func (t tokens) add(token string, role []string) error {
	if len(token) < shortestToken {
		return fmt.Errorf("a line starts with a token of %d characters or more, such as `openssl rand -hex 16` makes", shortestToken)
	}
	if _, taken := t.find(token); taken {
		return errors.New("the token is on an earlier line too")
	}
	g, ok := parseRole(role)
	if !ok {
		return errors.New("after the token comes its role: admin, read, ingest, or a tenant such as user=acme")
	}
	t[sha256.Sum256([]byte(token))] = g
	return nil
}

func parseRole(words []string) (g grant, ok bool) {
	if len(words) == 1 && roles[words[0]] != 0 {
		return grant{rights: roles[words[0]]}, true
	}
	for _, word := range words {
		field, value, _ := strings.Cut(word, "=")
		if strings.HasPrefix(value, `"`) {
			value, _ = strconv.Unquote(value) // or it is empty
		}
		if !isTenantField(field) || value == "" {
			return grant{}, false
		}
		g.tenant = append(g.tenant, collect.Tag{Key: field, Value: value})
	}
	g.rights = signedIn | viewing
	return g, len(g.tenant) > 0
}
