package trace

import (
	"cmp"
	"encoding/json"
	"io"
	"os"
	"slices"

	"github.com/sluice/sluice/schemas"
)

// digest fingerprints the run as it will be stored.
func (r *Run) digest() (string, error) {
	var fields map[string]any
	data, err := json.Marshal(r)
	if err == nil {
		err = schemas.Unmarshal(data, &fields)
	}
	return digestOfRun(fields), err
}

func (w *Writer) seal(runDigest func() (string, error)) (err error) {
	if w.schedule, err = newSchedule(w.Run); err != nil {
		return err
	}
	traces := digestOf(w.path(TracesFile))
	if err := w.sortResults(); err != nil {
		return err
	}
	var seal Seal
	if seal.Run, err = runDigest(); err != nil {
		return err
	}
	if seal.Results, err = digestOf(w.path(ResultsFile))(); err != nil {
		return err
	}
	if seal.Traces, err = traces(); err != nil {
		return err
	}
	w.Run.Seal = &seal
	return w.writeRun()
}

// sortResults makes results.jsonl the same at any number of jobs.
func (w *Writer) sortResults() error {
	type span struct {
		offset        int64
		trial, length int32
	}
	spans := make([]span, 0, w.appended)
	var offset int64
	path := w.path(ResultsFile)
	if err := eachLine(path, func(_ int, line []byte) error {
		key, err := keyOf(line)
		_, n := w.schedule.locate(key)
		spans = append(spans, span{offset, int32(n), int32(len(line) + 1)})
		offset += int64(len(line) + 1)
		return err
	}); err != nil {
		return err
	}
	slices.SortFunc(spans, func(a, b span) int { return cmp.Compare(a.trial, b.trial) })
	return replace(path, func(out io.Writer) error {
		file, err := os.Open(path)
		if err != nil {
			return err
		}
		defer file.Close()
		var line []byte
		for _, s := range spans {
			line = slices.Grow(line[:0], int(s.length))[:s.length]
			if _, err := file.ReadAt(line, s.offset); err != nil {
				return err
			}
			if _, err := out.Write(line); err != nil {
				return err
			}
		}
		return nil
	})
}
