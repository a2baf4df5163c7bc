package tests

import (
	"go/parser"
	"go/token"
	"io/fs"
	"os"
	"path"
	"regexp"
	"slices"
	"strings"
	"testing"
)

// layers numbers the folders in the architecture's table by their row.
func layers(t *testing.T) map[string]int {
	page, err := os.ReadFile("../docs/architecture.md")
	if err != nil {
		t.Fatal(err)
	}
	rows, folder := map[string]int{}, regexp.MustCompile("`([a-z/]+)/`")
	for i, firstCell := range regexp.MustCompile(`(?m)^\|[^|]*`).FindAllString(string(page), -1) {
		for _, match := range folder.FindAllStringSubmatch(firstCell, -1) {
			rows[match[1]] = i + 1
		}
	}
	return rows
}

// layerOf gives the row of the nearest folder that holds a package, or 0.
func layerOf(rows map[string]int, dir string) int {
	for rows[dir] == 0 && dir != "." {
		dir = path.Dir(dir)
	}
	return rows[dir]
}

func TestImportsRunOneWay(t *testing.T) {
	rows := layers(t)
	err := fs.WalkDir(os.DirFS(".."), ".", func(name string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil:
			return err
		case entry.IsDir() && name != "." && (entry.Name() == "testdata" || entry.Name()[0] == '.'):
			return fs.SkipDir
		case path.Ext(name) == ".go" && !strings.HasSuffix(name, "_test.go"):
			checkImports(t, rows, name)
		}
		return nil
	})
	if err != nil {
		t.Fatal(err)
	}
}

func checkImports(t *testing.T, rows map[string]int, name string) {
	file, err := parser.ParseFile(token.NewFileSet(), "../"+name, nil, parser.ImportsOnly)
	if err != nil {
		t.Fatal(err)
	}
	own := layerOf(rows, path.Dir(name))
	if own == 0 {
		t.Errorf("%s is in no row of docs/architecture.md", name)
		return
	}
	top, _, _ := strings.Cut(name, "/")
	public := !slices.Contains([]string{"internal", "cmd", "tests"}, top)
	for _, spec := range file.Imports {
		imported, ours := strings.CutPrefix(strings.Trim(spec.Path.Value, `"`), "github.com/xcloud-sla/xcloud/")
		switch {
		case !ours:
		case layerOf(rows, imported) > own:
			t.Errorf("%s imports %s, which is below it in docs/architecture.md", name, imported)
		case public && strings.HasPrefix(imported, "internal/") && imported != "internal/pack" && imported != "internal/show":
			t.Errorf("%s is public, and imports %s", name, imported)
		}
	}
}
