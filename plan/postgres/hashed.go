package postgres

import (
	"regexp"

	"github.com/xcloud-sla/xcloud/plan"
)

var hashedMention = regexp.MustCompile(`hashed (SubPlan \w+)`)

// countHashedLoops gives one loop to each hashed SubPlan of a plan that did not run. Its costs do
// not show that: the planner hashes an EXISTS only after it has charged for running it on each row.
func (d *draft) countHashedLoops() {
	var hashed map[string]bool
	for i := range d.nodes {
		n := &d.nodes[i]
		if n.Role != plan.SubPlan || known(n.Figures[plan.Loops]) {
			continue
		}
		if hashed == nil {
			hashed = d.hashedLabels()
		}
		if hashed[n.label] {
			n.Figures[plan.Loops] = 1
		}
	}
}

func (d *draft) hashedLabels() map[string]bool {
	labels := map[string]bool{}
	for _, e := range d.expressions {
		for _, mention := range hashedMention.FindAllStringSubmatch(e.text, -1) {
			labels[mention[1]] = true
		}
	}
	return labels
}
