package compiler

import (
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"io"
	"io/fs"
	"os"
	"slices"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/xcloud-sla/xcloud/compiler/syntax"
)

// A File is one that a program was compiled from.
type File struct {
	Name string `json:"name"`
	Text string `json:"text"`
}

// Files are a contract, and then all its imports and tables of tenants.
type Files []File

// Hash is the SHA-256 of the files' texts, with a zero byte between each and the next.
func (files Files) Hash() string {
	hash := sha256.New()
	for i, f := range files {
		_, _ = io.WriteString(hash, "\x00"[:min(i, 1)]+f.Text) // a hash cannot fail
	}
	return hex.EncodeToString(hash.Sum(nil))
}

// Compile makes the program again, whatever has become of the files on disk.
func (files Files) Compile() (*Program, error) {
	c := newChecker()
	c.readText = func(path string) (string, error) {
		if i := slices.IndexFunc(files, func(f File) bool { return f.Name == path }); i >= 0 {
			return files[i].Text, nil
		}
		return "", &fs.PathError{Op: "open", Path: path, Err: fs.ErrNotExist}
	}
	return c.compileText(files[0].Name, files[0].Text)
}

// readFile reads an import or a table.
func (c *checker) readFile(path string) (*syntax.Source, error) {
	text, err := c.readText(path)
	if err != nil {
		return nil, err
	}
	return c.source(path, text), nil
}

func (c *checker) source(name, text string) *syntax.Source {
	c.files = append(c.files, File{name, text})
	return syntax.NewSource(name, text)
}

func readFromDisk(path string) (string, error) {
	if info, err := os.Stat(path); err == nil && !info.Mode().IsRegular() { // opening a pipe would hang
		return "", fmt.Errorf("%s is not a file", path)
	}
	file, err := os.Open(path)
	if err != nil {
		return "", err
	}
	defer file.Close()
	return decodeText(path, file)
}

func decodeText(name string, r io.Reader) (string, error) {
	decoded := transform.NewReader(r, unicode.BOMOverride(unicode.UTF8.NewDecoder()))
	text, err := io.ReadAll(io.LimitReader(decoded, MaxSourceBytes+1))
	if len(text) > MaxSourceBytes {
		return "", fmt.Errorf("%s: a .sla file may be at most %d MiB", name, MaxSourceBytes>>20)
	}
	return string(text), err
}
