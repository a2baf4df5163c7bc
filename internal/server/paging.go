package server

import (
	"errors"
	"maps"
	"net/http"
	"slices"
	"strconv"

	"github.com/xcloud-sla/xcloud/api"
	"github.com/xcloud-sla/xcloud/internal/live"
)

var errBadCursor = refusal(http.StatusBadRequest, "parameter after: it must be the `next` of an earlier page")

// convert never gives nil, which JSON would have as null.
func convert[From, To any](all []From, one func(From) To) []To {
	converted := make([]To, len(all))
	for i := range all {
		converted[i] = one(all[i])
	}
	return converted
}

// answerPage is given one item more than the limit if there is another page.
func answerPage[Item any](c *call, items []Item, id func(Item) string, err error) error {
	if errors.Is(err, live.ErrNotFound) {
		return errBadCursor
	}
	page := api.Page[Item]{Items: append([]Item{}, items[:min(len(items), c.limit)]...)}
	if len(items) > c.limit {
		page.Next = id(items[c.limit-1])
	}
	return answer(c, page, err)
}

// answerBySeries pages what each series has one of, by the series's ID.
func answerBySeries[Value, Item any](c *call, values map[int]Value, item func(Value) Item) error {
	after, err := numberAfter(c.after)
	if err != nil {
		return err
	}
	ids := slices.DeleteFunc(slices.Sorted(maps.Keys(values)), func(id int) bool { return int64(id) <= after })
	var page api.Page[Item]
	if len(ids) > c.limit {
		ids, page.Next = ids[:c.limit], strconv.Itoa(ids[c.limit-1])
	}
	page.Items = convert(ids, func(id int) Item { return item(values[id]) })
	return answer(c, page, nil)
}

func numberAfter(cursor string) (int64, error) {
	if cursor == "" {
		return 0, nil
	}
	number, err := strconv.ParseInt(cursor, 10, 64)
	if err != nil || number < 0 {
		return 0, errBadCursor
	}
	return number, nil
}
