package compiler_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/xcloud-sla/xcloud/compiler"
)

func TestMayShareQueries(t *testing.T) {
	for _, test := range []struct {
		a, b string
		want bool
	}{
		{`user == "a"`, `user == "b"`, false},
		{`user == "a"`, `user != "a"`, false},
		{`user == "a" || user == "b"`, `user not in ["a", "b"] && host == "x"`, false},
		{`user in ["a", "b"]`, `user in ["b", "c"]`, true},
		{`user != "a"`, `user != "b"`, true},
		{`user == "a"`, `database == "b"`, true},
		{`user == "a"`, `user matches "^b"`, true},
		{`user == "a"`, `latency > 1s`, true},
	} {
		const sla = "sla %s { where %s  each query { deadline 1s } }\n"
		program, err := compiler.Compile("test.sla", strings.NewReader(fmt.Sprintf(sla+sla, "a", test.a, "b", test.b)))
		if err != nil {
			t.Fatal(err)
		}
		if a, b := program.SLAs[0], program.SLAs[1]; a.MayShareQueries(b) != test.want || b.MayShareQueries(a) != test.want {
			t.Errorf("%s and %s: want %v", test.a, test.b, test.want)
		}
	}
}

func TestCoversShared(t *testing.T) {
	for _, test := range []struct {
		a, b, covering string
		want           bool
	}{
		{`user in ["a", "b"]`, `user in ["b", "c"]`, `user == "b"`, true},
		{`user in ["a", "b"]`, `user in ["b", "c"]`, `user == "a"`, false},
		{`user == "a" && database == "d"`, `host == "x"`, `user in ["a", "b"] && database == "d"`, true},
		{`user == "a"`, `host == "x"`, `user == "a" && database == "d"`, false},
		{`user matches "^a"`, `latency > 1s`, `latency > 1s && user matches "^a"`, true},
		{`user matches "^a"`, `host == "x"`, `user matches "^b"`, false},
		{`latency > 1s`, `user == "a"`, `latency > 2s`, false},
	} {
		const sla = "sla %s { where %s  each query { deadline 1s } }\n"
		program, err := compiler.Compile("test.sla", strings.NewReader(fmt.Sprintf(sla+sla+sla, "a", test.a, "b", test.b, "c", test.covering)))
		if err != nil {
			t.Fatal(err)
		}
		if got := program.SLAs[2].CoversShared(program.SLAs[0], program.SLAs[1]); got != test.want {
			t.Errorf("%s covers what %s and %s share: got %v", test.covering, test.a, test.b, got)
		}
	}
}
