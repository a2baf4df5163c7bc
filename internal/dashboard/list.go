package dashboard

import (
	"slices"
	"strconv"
	"strings"
)

const pageSize = 50

type list struct {
	Search, SLA        string
	First, Last, Count int // First is from 1
	Table              accountTable
	Previous, Next     string
}

func (v *visit) list() (list, error) {
	l := list{Search: v.query.Get("q"), SLA: v.query.Get("sla")}
	words := strings.Fields(strings.ToLower(l.Search))
	accounts := slices.DeleteFunc(v.accounts(v.scope), func(a *account) bool { return l.SLA != "" && a.SLA != l.SLA || !a.matches(words) })

	number, _ := strconv.Atoi(v.query.Get("page"))
	number = max(1, min(number, (len(accounts)+pageSize-1)/pageSize))
	l.First, l.Last, l.Count = (number-1)*pageSize+1, min(number*pageSize, len(accounts)), len(accounts)
	l.Table = v.accountTable(accounts[l.First-1 : l.Last])
	turn := func(to int) string { return address("slas", "q", l.Search, "sla", l.SLA, "page", strconv.Itoa(to)) }
	if number > 1 {
		l.Previous = turn(number - 1)
	}
	if l.Last < l.Count {
		l.Next = turn(number + 1)
	}
	return l, nil
}

// matches reports whether each of some words in lower case is in the account's name, however long that is.
func (a *account) matches(words []string) bool {
	if len(words) == 0 {
		return true
	}
	name := a.SLA
	for _, label := range a.Labels {
		name += " " + label.Key + "=" + label.Value
	}
	name = strings.ToLower(name)
	return !slices.ContainsFunc(words, func(word string) bool { return !strings.Contains(name, word) })
}
