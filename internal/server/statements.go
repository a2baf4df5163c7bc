package server

import (
	"encoding/csv"
	"errors"
	"maps"
	"net/http"
	"slices"
	"strconv"
	"time"

	"github.com/xcloud-sla/xcloud/api"
	"github.com/xcloud-sla/xcloud/compiler"
	"github.com/xcloud-sla/xcloud/internal/live"
	"github.com/xcloud-sla/xcloud/internal/report"
)

func (s *Server) statements(c *call) error {
	standing := c.engine.Standing(c.Context())
	if err := c.checkSLA(standing); err != nil {
		return err
	}
	q := live.StatementQuery{Filter: c.filter, From: c.from, To: c.to, After: c.after, Limit: c.limit + 1}
	if c.format == "csv" {
		return s.exportStatements(c, standing, q)
	}
	page, err := standing.Statements(c.Context(), q)
	return answerPage(c, convert(page, c.viewer.Statement), func(statement api.Statement) string { return statement.ID }, err)
}

// checkSLA refuses a misspelt name, whose empty list would read as nothing owed. A tenant may not learn which names exist.
func (c *call) checkSLA(standing *live.Standing) error {
	name := c.filter.SLA
	if name == "" || !scopeOf(c.Request).All() || slices.ContainsFunc(standing.Program.SLAs, func(sla *compiler.SLA) bool { return sla.Name == name }) ||
		len(standing.Series(live.Filter{SLA: name})) > 0 {
		return nil
	}
	return refusal(http.StatusBadRequest, "parameter sla: neither the contract nor the ledger has an SLA named %.64q", name)
}

func (s *Server) revisions(c *call) error {
	revisions, err := c.engine.Standing(c.Context()).Revisions(c.Context(), c.filter, c.PathValue("id"))
	return answer(c, api.Page[api.Statement]{Items: convert(revisions, c.viewer.Statement)}, err)
}

func (s *Server) contract(c *call) error {
	files, err := c.engine.Contract(c.Context(), c.PathValue("hash"))
	return answer(c, api.Contract{Hash: c.PathValue("hash"), Files: convert(files, func(f compiler.File) api.File { return api.File(f) })}, err)
}

// exportStatements writes every page, since a bill that silently lacks rows is worse than a long one.
func (s *Server) exportStatements(c *call, standing *live.Standing, q live.StatementQuery) error {
	q.Limit = highestLimit
	page, err := standing.Statements(c.Context(), q)
	if errors.Is(err, live.ErrNotFound) {
		return errBadCursor
	} else if err != nil {
		return err
	}
	c.allow(exportTimeout)
	c.setType(csvType)
	fields := fieldsOf(standing.Series(q.Filter))
	rows := [][]string{slices.Concat([]string{"id", "sla"}, fields, statementColumns)}
	for {
		for _, statement := range page {
			rows = append(rows, statementCells(c.viewer.Statement(statement), fields))
		}
		err = csv.NewWriter(c.w).WriteAll(rows)
		if err == nil && len(page) < q.Limit {
			return nil
		}
		if err == nil {
			q.After, rows = page[len(page)-1].ID, nil
			page, err = standing.Statements(c.Context(), q)
		}
		if err != nil {
			s.abort(c, err)
		}
	}
}

func fieldsOf(series []*live.Series) []string {
	fields := map[string]bool{}
	for _, s := range series {
		for _, label := range s.Labels {
			fields[label.Key] = true
		}
	}
	return slices.Sorted(maps.Keys(fields))
}

var statementColumns = []string{"start", "end", "status", "amount", "currency", "amount_is_exact", "frozen", "revision", "difference", "reason", "contract", "explanation"}

func statementCells(s api.Statement, fields []string) []string {
	return slices.Concat([]string{s.ID, report.TextCell(s.SLA)}, convert(fields, func(field string) string { return report.TextCell(s.Group[field]) }), []string{
		s.Start.Format(time.RFC3339Nano), s.End.Format(time.RFC3339Nano), string(s.Status), s.Amount, s.Currency, strconv.FormatBool(s.Exact),
		strconv.FormatBool(s.Frozen), strconv.Itoa(s.Revision), s.Difference, report.TextCell(s.Reason), s.Contract, report.TextCell(s.Explanation),
	})
}
