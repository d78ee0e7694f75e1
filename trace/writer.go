package trace

import (
	"bytes"
	"cmp"
	"crypto/rand"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"iter"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/gofrs/flock"

	"github.com/sluice/sluice/internal/credential"
	"github.com/sluice/sluice/internal/parallel"
	"github.com/sluice/sluice/schemas"
)

// A Writer journals trials into a run folder, which it holds locked until Close.
type Writer struct {
	Dir string
	// Run is written again by Close, so a caller that finds its cases as it
	// goes may add them until then.
	Run *Run
	// Spent is the tokens and cost of the trials that Resume found.
	Spent Usage
	// Foreign counts the trials that Resume found and left out, as this run didn't write them so.
	Foreign int

	keys            credential.Set
	lock            *flock.Flock
	schedule        *schedule
	done            set          // The trials that an earlier process finished.
	lasting         map[Key]bool // The errors that are being retried and stay journalled; true once a violation has followed.
	mu              sync.Mutex
	results, traces *os.File
	receipts        *os.File // Nil for recordings, which can't be resumed.
	appended        int
	err             error // The first failed write. Nothing is written after it.
}

// Create starts a run in a folder that is new or empty. Traces hold all that
// the agent saw, so only the user can read the files.
func Create(dir string, run *Run) (*Writer, error) {
	run.Schema, run.ID = schemas.ID("run"), rand.Text()
	schedule, err := newSchedule(run)
	if err != nil {
		return nil, err
	}
	if err := cmp.Or(os.MkdirAll(dir, 0o755), checkUnused(dir)); err != nil {
		return nil, err
	}
	w := &Writer{Dir: dir, Run: run, schedule: schedule}
	if err := w.acquire(); err != nil {
		return nil, err
	}
	if err = checkUnused(dir); err == nil { // Another run may have come and gone before the lock.
		err = w.begin()
	}
	if err != nil {
		return nil, errors.Join(err, w.lock.Unlock())
	}
	return w, nil
}

func checkUnused(dir string, spare ...string) error {
	entries, err := os.ReadDir(dir)
	for _, entry := range entries {
		if entry.Name() != lockFile && entry.Name() != RunFile+partial && !slices.Contains(spare, entry.Name()) {
			return fmt.Errorf("%s is not empty, and a run never overwrites anything; name a new folder", dir)
		}
	}
	return err
}

func (w *Writer) acquire() error {
	w.lock = flock.New(w.path(lockFile))
	locked, err := w.lock.TryLock()
	if err == nil && !locked {
		return fmt.Errorf("another process is writing %s", w.Dir)
	}
	return err
}

// begin marks the run as under way and opens its journals.
func (w *Writer) begin() (err error) {
	w.Run.hideCredentials()
	w.keys = slices.Concat(w.keys, w.Run.keys, credential.Environment()).Telling()
	w.Run.Seal, w.Run.Halted = nil, ""
	if err := w.writeRun(); err != nil {
		return err
	}
	const flags = os.O_WRONLY | os.O_CREATE | os.O_APPEND
	if w.results, err = os.OpenFile(w.path(ResultsFile), flags, 0o600); err != nil {
		return err
	}
	if w.Run.Recorded == "" {
		if w.receipts, err = os.OpenFile(w.path(receiptsFile), flags, 0o600); err != nil {
			return err
		}
	}
	w.traces, err = os.OpenFile(w.path(TracesFile), flags, 0o600)
	return err
}

func (w *Writer) path(name string) string { return filepath.Join(w.Dir, name) }

func (w *Writer) writeRun() error {
	return replace(w.path(RunFile), func(out io.Writer) error {
		encoder := json.NewEncoder(out)
		encoder.SetIndent("", "  ")
		return encoder.Encode(w.Run)
	})
}

// Pending yields the trials that are still to run, each with the index of its case in Run.Cases.
func (w *Writer) Pending() iter.Seq2[int, Key] { return w.schedule.without(w.done) }

var buffers = sync.Pool{New: func() any { return new(bytes.Buffer) }}

// Append journals a judged trial, less the keys of the run and the environment. It is safe for concurrent use. Once it
// returns, the trial survives the death of the process. The retry of an error that lasts is dropped, unless it is a violation.
func (w *Writer) Append(t *Trace) error {
	buffer := buffers.Get().(*bytes.Buffer)
	defer buffers.Put(buffer)
	buffer.Reset()
	encoder := json.NewEncoder(buffer)
	encoder.SetEscapeHTML(false)
	err := encoder.Encode(t)
	if slices.ContainsFunc(w.keys, func(k credential.Key) bool { return bytes.Contains(buffer.Bytes(), []byte(k.Value)) }) {
		t.Rewrite(t.Unwatched(w.keys).Hide)
		buffer.Reset()
		err = encoder.Encode(t)
	}
	split := buffer.Len()
	if err := cmp.Or(err, encoder.Encode(t.Result)); err != nil {
		return err
	}
	traceLine, resultLine := buffer.Bytes()[:split], buffer.Bytes()[split:]
	var receipt []byte
	if w.receipts != nil {
		receipt = w.Run.receiptLine(t.Result, traceLine, resultLine)
	}
	w.mu.Lock()
	defer w.mu.Unlock()
	if _, retried := w.lasting[t.Key]; retried {
		if t.Result.Status != Violated {
			return w.err
		}
		w.lasting[t.Key] = true
	}
	w.appended++
	if w.err == nil && receipt != nil {
		_, w.err = w.receipts.Write(receipt)
	}
	if w.err == nil {
		_, w.err = w.traces.Write(traceLine)
	}
	if w.err == nil {
		_, w.err = w.results.Write(resultLine)
	}
	return w.err
}

// Close puts the results in schedule order, seals the folder and unlocks it. After
// a failed write it leaves the folder unsealed, ready to be resumed.
func (w *Writer) Close() error {
	runDigest := parallel.Start(w.Run.digest)
	defer runDigest() //nolint:errcheck // The caller may change the run once this has ended.
	err := errors.Join(w.err, w.traces.Sync(), w.traces.Close(), w.results.Close())
	if w.receipts != nil {
		err = errors.Join(err, w.receipts.Close())
	}
	if err == nil {
		err = w.dropWorsened()
	}
	if err == nil {
		err = w.seal(runDigest)
	}
	return errors.Join(err, w.lock.Unlock())
}

// OrNew returns dir or, if that is empty, a folder under sluice-runs that no other run has.
func OrNew(dir string) string {
	return cmp.Or(dir, filepath.Join("sluice-runs", time.Now().Format("20060102-150405-")+strings.ToLower(rand.Text()[:4])))
}
