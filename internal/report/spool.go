package report

import (
	"bytes"
	"io"
	"os"
)

// A spool holds output until the replay is known to be good: in memory, and beyond a size in a temporary file.
type spool struct {
	bytes.Buffer
	file *os.File
	rows int
}

// endRow moves the rows to disk if they have grown large.
func (s *spool) endRow() (err error) {
	const mostInMemory = 1 << 20
	s.rows++
	if s.Len() < mostInMemory {
		return nil
	}
	if s.file == nil {
		if s.file, err = os.CreateTemp("", "xcloud-"); err != nil {
			return err
		}
		_ = os.Remove(s.file.Name()) // where the system allows, nothing outlives a crash
	}
	_, err = s.WriteTo(s.file)
	return err
}

func (s *spool) copyTo(out io.Writer) error {
	if s.file != nil {
		if _, err := s.file.Seek(0, io.SeekStart); err != nil {
			return err
		}
		if _, err := io.Copy(out, s.file); err != nil {
			return err
		}
	}
	_, err := out.Write(s.Bytes())
	return err
}

func (s *spool) close() {
	if s != nil && s.file != nil {
		s.file.Close()
		_ = os.Remove(s.file.Name())
	}
}
