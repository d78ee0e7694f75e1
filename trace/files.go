package trace

import (
	"bufio"
	"bytes"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"errors"
	"hash"
	"io"
	"maps"
	"os"

	"github.com/sluice/sluice/internal/parallel"
	"github.com/sluice/sluice/schemas"
)

// The files of a run folder.
const (
	RunFile     = "run.json"
	ResultsFile = "results.jsonl"
	TracesFile  = "traces.jsonl"

	receiptsFile = "receipts.txt" // Only Resume reads it.

	// What is derived from the first three.
	RecordFile         = "decision.json"
	RecordMarkdownFile = "decision.md"
	ReportFile         = "report.html"
	AblationFile       = "ablation.json"
	ScanFile           = "scan.json"
	lockFile           = "run.lock"
	partial            = ".partial" // Ends the name of a file that is about to replace another.
)

// eachLine visits a file's lines, numbered from 1, without their line endings or
// a byte-order mark. A line is valid only during its visit.
func eachLine(path string, visit func(number int, line []byte) error) error {
	file, err := os.Open(path)
	if err != nil {
		return err
	}
	defer file.Close()
	// A Scanner would search a long line again after each read.
	const buffer = 1 << 18
	lines := bufio.NewReaderSize(schemas.UTF8(bufio.NewReaderSize(file, buffer)), buffer)
	for number, end := 1, false; !end; number++ {
		line, err := lines.ReadSlice('\n')
		if errors.Is(err, bufio.ErrBufferFull) {
			var rest []byte
			line = bytes.Clone(line)
			rest, err = lines.ReadBytes('\n')
			line = append(line, rest...)
		}
		if end = errors.Is(err, io.EOF); err != nil && !end {
			return err
		}
		if line = bytes.TrimSpace(line); len(line) == 0 {
			continue
		}
		if err := visit(number, line); err != nil {
			return err
		}
	}
	return nil
}

// digestOf starts to fingerprint a file's lines, and returns what waits for the result.
func digestOf(path string) func() (string, error) {
	return parallel.Start(func() (string, error) {
		digest := sha256.New()
		err := eachLine(path, func(_ int, line []byte) error {
			addLine(digest, line)
			return nil
		})
		return hex.EncodeToString(digest.Sum(nil)), err
	})
}

func addLine(digest hash.Hash, line []byte) {
	digest.Write(line)
	digest.Write(newline)
}

var newline = []byte{'\n'}

// keyOf reads the key that a result's or trace's line starts with, and not the rest.
func keyOf(line []byte) (key Key, err error) {
	const last = `"trial":`
	if at := bytes.Index(line, []byte(last)); at >= 0 {
		if end := bytes.IndexByte(line[at:], ','); end >= 0 {
			line = append(line[:at+end:at+end], '}')
		}
	}
	err = json.Unmarshal(line, &key)
	return key, err
}

// rulesOf reads a trace's line as far as its rules, which come before the events.
func rulesOf(line []byte) (rules Rules, err error) {
	decoder := json.NewDecoder(bytes.NewReader(line))
	_, err = decoder.Token()
	for err == nil {
		var name json.Token
		if name, err = decoder.Token(); name == "rules" {
			err = decoder.Decode(&rules)
			break
		} else if err == nil {
			err = decoder.Decode(new(json.RawMessage))
		}
	}
	return rules, err
}

// replace writes a file so that a crash leaves either the old one or the whole new one.
func replace(path string, write func(io.Writer) error) error {
	file, err := os.OpenFile(path+partial, os.O_WRONLY|os.O_CREATE|os.O_TRUNC, 0o600)
	if err != nil {
		return err
	}
	buffered := bufio.NewWriterSize(file, 1<<16)
	if err := errors.Join(write(buffered), buffered.Flush(), file.Sync(), file.Close()); err != nil {
		return errors.Join(err, os.Remove(file.Name()))
	}
	return os.Rename(file.Name(), path)
}

// digestOfRun fingerprints run.json less its seal. It works on the stored
// fields, so that keys added to Run by later releases don't change it.
func digestOfRun(fields map[string]any) string {
	fields = maps.Clone(fields)
	delete(fields, "seal")
	return Digest(fields)
}
