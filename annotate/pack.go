package annotate

import (
	"maps"
	"slices"
	"time"

	"github.com/xcloud-sla/xcloud/compiler"
	"github.com/xcloud-sla/xcloud/compiler/eval"
	"github.com/xcloud-sla/xcloud/internal/pack"
)

// What is written here is stored, and must be read by other programs than the one that made it.

// Pack writes as much of the property as it takes to talk about it.
func (i Instance) Pack(w *pack.Writer) {
	p := i.Property
	w.Text(p.Name)
	w.Text(p.Means)
	p.Type.Pack(w)
	w.Bool(p.Promised)
	w.Texts(p.Keys)
	w.Texts(i.Key[:len(p.Keys)])
}

// UnpackInstance undoes Instance.Pack. Its property belongs to no program.
func UnpackInstance(r *pack.Reader) (i Instance) {
	i.Property = &compiler.Property{Name: r.Text(), Means: r.Text(), Type: eval.UnpackType(r), Promised: r.Bool(), Keys: r.Texts()}
	if copy(i.Key[:], r.Texts()) != len(i.Property.Keys) {
		i.Property.Keys = nil
		r.Fail()
	}
	return i
}

// PackObservations writes the surveys of some hosts, and their Metrics, which Metrics.Over must have made.
func PackObservations(hosts map[string]*Observation) []byte {
	var w pack.Writer
	w.Count(len(hosts))
	for _, host := range slices.Sorted(maps.Keys(hosts)) {
		hosts[host].Survey.pack(&w)
		hosts[host].Metrics.pack(&w)
	}
	return w
}

// UnpackObservations undoes PackObservations. What a program defines differently is unknown, and so is damaged data.
func UnpackObservations(program *compiler.Program, data []byte) map[string]*Observation {
	r, hosts := pack.NewReader(string(data)), map[string]*Observation{}
	for range r.Len() {
		o := &Observation{Program: program, Survey: unpackSurvey(r, program), Metrics: unpackMetrics(r, program)}
		hosts[o.Survey.Host] = o
	}
	if r.Err != nil {
		return nil
	}
	return hosts
}

func (s *Survey) forms() (forms []string) {
	for _, a := range s.aggregates {
		named := *a
		named.Of = s.named(a.Of)
		forms = append(forms, string(named.AppendForm(nil)))
	}
	return forms
}

// named reads attributes by name, since one more in the model moves the slots of the rest.
func (s *Survey) named(n *eval.Node) *eval.Node {
	named := *n
	if n.Op == eval.Load && n.Slot >= compiler.FactCount {
		named.Slot, named.Name = compiler.FactCount, s.model.Attributes[n.Slot-compiler.FactCount].Name
	}
	named.Args = nil
	for _, arg := range n.Args {
		named.Args = append(named.Args, s.named(arg))
	}
	return &named
}

func (s *Survey) pack(w *pack.Writer) {
	w.Text(s.Host)
	w.Int(s.From.UnixMilli())
	w.Int(s.To.UnixMilli())
	w.Texts(s.forms())
	w.Count(len(s.byFingerprint))
	for fingerprint, tallies := range s.byFingerprint {
		sum := s.sum(tallies) // a baseline needs only the counts of its shapes
		w.Uint(fingerprint)
		w.Count(sum.queries)
		for i := range sum.accumulators {
			sum.accumulators[i].Pack(w)
		}
		w.Count(len(tallies))
		for _, t := range tallies {
			w.Uint(t.shape)
			w.Count(t.queries)
		}
	}
}

func unpackSurvey(r *pack.Reader, program *compiler.Program) *Survey {
	s := NewSurvey(program, r.Text(), time.UnixMilli(r.Int()), time.UnixMilli(r.Int()))
	written := r.Texts()
	var places []int
	for i, form := range s.forms() {
		bySlot := string(s.aggregates[i].AppendForm(nil)) // as the first ledgers have it
		places = append(places, max(slices.Index(written, form), slices.Index(written, bySlot)))
	}
	for range r.Len() {
		fingerprint, queries := r.Uint(), int(r.Uint())
		read := make([]eval.Accumulator, len(written))
		for i := range read {
			read[i].Unpack(r)
		}
		for range r.Len() {
			t := s.tallyOf(fingerprint, r.Uint())
			t.queries = int(r.Uint())
			queries -= t.queries
		}
		if len(s.byFingerprint[fingerprint]) == 0 {
			r.Fail()
			break
		}
		first := &s.byFingerprint[fingerprint][0] // which stands for the sum
		first.queries += queries
		for i, place := range places {
			if place >= 0 {
				first.accumulators[i] = read[place]
			}
		}
	}
	return s
}

func (m *Metrics) pack(w *pack.Writer) {
	w.Count(len(m.series))
	for id, s := range m.series {
		w.Text(id.property.Name)
		w.Texts(id.key[:len(id.property.Keys)])
		w.Text(id.host)
		w.Float(s.always)
	}
}

func unpackMetrics(r *pack.Reader, program *compiler.Program) *Metrics {
	m := newMetrics(program)
	for range r.Len() {
		id := seriesKey{property: program.Property(r.Text())}
		copy(id.key[:], r.Texts())
		id.host = r.Text()
		if value := r.Float(); id.property != nil {
			m.seriesOf(id).always = value
		}
	}
	return m
}
