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
		forms = append(forms, string(a.AppendForm(nil)))
	}
	return forms
}

func (s *Survey) pack(w *pack.Writer) {
	w.Text(s.Host)
	w.Int(s.From.UnixMilli())
	w.Int(s.To.UnixMilli())
	w.Texts(s.forms())
	w.Count(len(s.byFingerprint))
	for fingerprint, t := range s.byFingerprint {
		w.Uint(fingerprint)
		w.Count(t.queries)
		for i := range t.accumulators {
			t.accumulators[i].Pack(w)
		}
		w.Count(len(t.shapes))
		for _, c := range t.shapes {
			w.Uint(c.shape)
			w.Count(c.queries)
		}
	}
}

func unpackSurvey(r *pack.Reader, program *compiler.Program) *Survey {
	s := NewSurvey(program, r.Text(), time.UnixMilli(r.Int()), time.UnixMilli(r.Int()))
	written := r.Texts()
	var places []int
	for _, form := range s.forms() {
		places = append(places, slices.Index(written, form))
	}
	for range r.Len() {
		t := s.tallyOf(r.Uint())
		t.queries = int(r.Uint())
		read := make([]eval.Accumulator, len(written))
		for i := range read {
			read[i].Unpack(r)
		}
		for i, place := range places {
			if place >= 0 {
				t.accumulators[i] = read[place]
			}
		}
		for range r.Len() {
			t.shapes = append(t.shapes, shapeCount{r.Uint(), int(r.Uint())})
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
