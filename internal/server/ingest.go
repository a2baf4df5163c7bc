package server

import (
	"bytes"
	"context"
	"crypto/sha256"
	"errors"
	"io"
	"net/http"
	"slices"
	"strings"

	"github.com/klauspost/compress/gzip"

	"github.com/xcloud-sla/xcloud/annotate"
	"github.com/xcloud-sla/xcloud/api"
	"github.com/xcloud-sla/xcloud/collect"
)

var errTooLarge = refusal(http.StatusRequestEntityTooLarge, "a batch may have %d MiB and about %d values; split this one", longestBody>>20, mostValues)

func (s *Server) batch(c *call) error {
	if c.ContentLength > longestBody {
		return errTooLarge
	}
	key := c.Header.Get(api.KeyHeader)
	if key == "" || len(key) > longestKey {
		return refusal(http.StatusBadRequest, "give the batch an %s header of up to %d bytes, so that sending it again cannot count it twice", api.KeyHeader, longestKey)
	}
	if err := awaitTurn(c.Context(), s.limits.posts, "posts"); err != nil {
		return err
	}
	defer s.limits.posts.Release(1)
	body, err := readBody(c)
	if err != nil {
		return err
	}
	post, err := decodeBatch(body)
	if err != nil {
		return err
	}
	digest := sha256.Sum256(body)
	post.Key, post.Digest = key, digest[:]
	receipt := api.Receipt{Queries: len(post.Queries), Samples: len(post.Samples), Ignored: c.ignored(post.Samples)}
	ctx, cancel := context.WithTimeout(c.Context(), submitTimeout)
	defer cancel()
	receipt.Repeated, err = c.engine.Submit(ctx, post)
	if err == nil && !receipt.Repeated {
		s.metrics.posted.Add(float64(receipt.Queries))
	}
	return answer(c, receipt, err)
}

// readBody applies the limit both before and after inflation.
func readBody(c *call) (_ []byte, err error) {
	from := http.MaxBytesReader(c.w, c.Body, longestBody)
	switch strings.ToLower(c.Header.Get("Content-Encoding")) {
	case "", "identity":
	case "gzip":
		from, err = gzip.NewReader(from)
	default:
		return nil, refusal(http.StatusUnsupportedMediaType, "the only Content-Encoding is gzip")
	}
	body := bytes.NewBuffer(make([]byte, 0, c.ContentLength+bytes.MinRead))
	if err == nil {
		_, err = body.ReadFrom(io.LimitReader(from, longestBody+1))
	}
	if _, tooLong := errors.AsType[*http.MaxBytesError](err); tooLong || body.Len() > longestBody {
		return nil, errTooLarge
	} else if err != nil {
		return nil, refusal(http.StatusBadRequest, "the body cannot be read: %v", err)
	}
	return body.Bytes(), nil
}

// ignored names the first few samples that the engine will drop, so that a misspelling is seen.
func (c *call) ignored(samples []collect.Sample) (names []string) {
	const most = 10
	program := c.engine.LastStanding().Program
	for _, sample := range samples {
		if len(names) < most && !slices.Contains(names, sample.Name) && !annotate.Reads(program, sample) {
			names = append(names, sample.Name)
		}
	}
	return names
}
