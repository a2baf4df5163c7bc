package logs

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"strings"
)

// A role is how a file comes to be at the path that is followed.
type role uint8

const (
	named   role = iota // it is the path
	found               // in the folder, or by the glob
	sibling             // its name is that of a rotated copy of one of those
)

type listed struct {
	name string
	info fs.FileInfo
	role role
}

// rotationSuffix is what logrotate and the like add to a name: .1, -20250301.gz or .old.
var rotationSuffix = regexp.MustCompile(`^([._-]\d[\w.:-]*|(\.\w+){1,2})$`)

func isGlob(path string) bool { return strings.ContainsAny(path, "*?[") }

// listPath returns the files at a path, siblings last. There may be some despite an error.
func listPath(path string) ([]listed, error) {
	info, err := os.Stat(path)
	switch {
	case err == nil && info.IsDir():
		return listFolder(path)
	case err == nil && !info.Mode().IsRegular():
		return nil, fmt.Errorf("%s: a pipe or a device cannot be followed, as it cannot be read again after a restart", path)
	case errors.Is(err, fs.ErrNotExist) && isGlob(path):
		names, err := filepath.Glob(path + "*")
		matches := func(name string) bool {
			matched, _ := filepath.Match(filepath.Clean(path), filepath.Clean(name))
			return matched
		}
		files := withSiblings(names, found, matches)
		if err == nil && (len(files) == 0 || files[0].role == sibling) {
			err = fmt.Errorf("%s: no file matches: %w", path, fs.ErrNotExist)
		}
		return files, err
	}
	folder, base := filepath.Split(path)
	neighbours, folderErr := os.ReadDir(cmp.Or(folder, "."))
	names := []string{path}
	for _, neighbour := range neighbours {
		if name := neighbour.Name(); name != base && strings.HasPrefix(name, base) {
			names = append(names, folder+name)
		}
	}
	if errors.Is(folderErr, fs.ErrPermission) { // the file alone may be open to us
		folderErr = nil
	}
	return withSiblings(names, named, func(name string) bool { return name == path }), cmp.Or(err, folderErr)
}

func listFolder(path string) (files []listed, problem error) {
	err := walk(path, func(name string, info fs.FileInfo, err error) error {
		if err == nil {
			files = append(files, listed{name, info, found})
		} else if !errors.Is(err, fs.ErrNotExist) { // rotation may be under way
			problem = cmp.Or(problem, err)
		}
		return nil
	})
	return files, cmp.Or(err, problem)
}

// withSiblings picks the names that match, and then those that did before a rotation.
func withSiblings(names []string, as role, matches func(name string) bool) []listed {
	var files, siblings []listed
	for _, name := range names {
		info, err := os.Stat(name)
		if err != nil || !info.Mode().IsRegular() {
			continue
		}
		if matches(name) {
			files = append(files, listed{name, info, as})
			continue
		}
		for end := len(name) - len(filepath.Base(name)) + 1; end < len(name); end++ {
			if matches(name[:end]) && rotationSuffix.MatchString(name[end:]) {
				siblings = append(siblings, listed{name, info, sibling})
				break
			}
		}
	}
	return append(files, siblings...)
}

// A version changes when a file is written to.
type version struct{ Size, Modified int64 }

func versionOf(info fs.FileInfo) version { return version{info.Size(), info.ModTime().UnixNano()} }

func exists(path string) bool {
	_, err := os.Stat(path)
	return err == nil
}
