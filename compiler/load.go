package compiler

import (
	"path/filepath"
	"slices"
	"sync"

	"github.com/xcloud-sla/xcloud/compiler/stock"
	"github.com/xcloud-sla/xcloud/compiler/syntax"
)

// A parsed is a file of the stock library, which is parsed once for all programs.
type parsed struct {
	file        *syntax.File
	diagnostics syntax.Diagnostics
}

var parseStock = sync.OnceValue(func() (library []parsed) {
	entries, _ := stock.Files.ReadDir(".") // embedded files cannot fail
	for _, entry := range entries {
		text, _ := stock.Files.ReadFile(entry.Name())
		source := syntax.NewSource("stock/"+entry.Name(), string(text))
		source.Stock = true
		file, diagnostics := syntax.Parse(source)
		library = append(library, parsed{file, diagnostics})
	}
	return library
})

// load declares the stock library, then everything a file imports, then the
// file: the order in which one overrides another.
func (c *checker) load(root *syntax.Source) {
	for _, p := range parseStock() {
		c.diagnostics = append(c.diagnostics, p.diagnostics...)
		c.declare(p.file, &c.stock)
	}
	c.loadFile(root, []string{canonical(root.Name)}, map[string]bool{})
}

func (c *checker) loadFile(source *syntax.Source, importing []string, loaded map[string]bool) {
	file, diagnostics := syntax.Parse(source)
	c.diagnostics = append(c.diagnostics, diagnostics...)
	c.incomplete = c.incomplete || file.Incomplete
	for _, target := range file.Imports {
		path := beside(target)
		switch id := canonical(path); {
		case slices.Contains(importing, id):
			c.report(target, "move what both files need into a third", "importing %q leads back to this file", target.Value)
		case len(loaded) >= MaxFiles:
			c.report(target, "", "a program may import at most %d files", MaxFiles)
		case !loaded[id]:
			loaded[id] = true
			imported, err := c.readFile(path)
			if err != nil {
				c.report(target, "the path is relative to the importing file", "cannot import: %v", err)
				c.incomplete = true
				continue
			}
			c.loadFile(imported, append(importing, id), loaded)
		}
	}
	c.declare(file, &c.user)
}

// beside finds a file that a source names.
func beside(name *syntax.String) string {
	if filepath.IsAbs(name.Value) {
		return name.Value
	}
	return filepath.Join(filepath.Dir(name.Source.Name), name.Value)
}

// canonical gives every path to one file the same spelling.
func canonical(path string) string {
	if resolved, err := filepath.EvalSymlinks(path); err == nil {
		path = resolved
	}
	absolute, _ := filepath.Abs(path)
	return absolute
}
