package trace

import (
	"cmp"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"

	"github.com/sluice/sluice/internal/parallel"
	"github.com/sluice/sluice/policy"
	"github.com/sluice/sluice/schemas"
)

// A Folder is a run folder, open for reading. Results and traces are streamed,
// so memory doesn't grow with the number of trials.
type Folder struct {
	Dir      string
	Run      *Run
	schedule *schedule
	digest   string // Of run.json as it is now.
}

// Open reads a folder's run.json.
func Open(dir string) (*Folder, error) {
	path := filepath.Join(dir, RunFile)
	file, err := os.Open(path)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, fmt.Errorf("%s is not a run folder: it has no %s", dir, RunFile)
	} else if err != nil {
		return nil, err
	}
	defer file.Close()
	f := &Folder{Dir: dir, Run: new(Run)}
	data, err := io.ReadAll(schemas.UTF8(file))
	if err == nil {
		err = f.decode(data)
	}
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return f, nil
}

func (f *Folder) decode(data []byte) error {
	schema := parallel.Start(func() (*schemas.Validator, error) { return schemas.Named("run") })
	var fields map[string]any
	if err := schemas.Unmarshal(data, &fields); err != nil {
		return fmt.Errorf("cut off or broken: %w", err)
	}
	if format, _ := fields["schema"].(string); format != schemas.ID("run") {
		return fmt.Errorf("its format is %q, and this Sluice reads %q; a newer Sluice may read it", format, schemas.ID("run"))
	}
	digest := parallel.Start(func() (string, error) { return digestOfRun(fields), schemas.Unmarshal(data, f.Run) })
	validator, err := schema()
	if err != nil {
		return err
	}
	if err := validator.Validate(fields); err != nil {
		return fmt.Errorf("edited, or written by a newer Sluice: %w", err)
	}
	if f.digest, err = digest(); err != nil {
		return err
	}
	f.schedule, err = newSchedule(f.Run)
	return err
}

// Case returns the case that a trial belongs to, or nil if it was not scheduled.
func (f *Folder) Case(key Key) *Case {
	c, _ := f.schedule.locate(key)
	return c
}

// Scheduled returns how many trials of each arm of a case the folder should hold. In a shard that may be none.
func (f *Folder) Scheduled(c *Case) (trials int) {
	i := f.schedule.byName[[2]string{c.Fixture, c.Variant}]
	for trial := 1; trial <= f.schedule.repeat; trial++ {
		if f.schedule.inShard(i, trial) {
			trials++
		}
	}
	return trials
}

// Workflow returns the workflow of one of the folder's cases.
func (f *Folder) Workflow(c *Case) *policy.Workflow { return f.Run.Workflows[c.Workflow] }

// Gaps is what a folder lacks. A folder with any gap can't show a pass.
type Gaps struct {
	Missing int      // Scheduled trials with no result.
	Faults  []string // Signs that it is unfinished, cut off or edited.
}

func (g *Gaps) fault(format string, args ...any) {
	const most = 10
	if len(g.Faults) < most {
		g.Faults = append(g.Faults, fmt.Sprintf(format, args...))
	}
}

// Results visits each scheduled trial's result, and checks the folder against its
// schedule and seal. A damaged line doesn't stop it, as a later one may be a violation.
func (f *Folder) Results(visit func(*Case, *Result)) (Gaps, error) {
	var gaps Gaps
	seen := set{}
	results, traces := sha256.New(), digestOf(filepath.Join(f.Dir, TracesFile))
	err := eachLine(filepath.Join(f.Dir, ResultsFile), func(number int, line []byte) error {
		addLine(results, line)
		result := new(Result)
		if err := schemas.Unmarshal(line, result); err != nil {
			gaps.fault("%s:%d is cut off or broken: %v", ResultsFile, number, err)
			return nil
		}
		c, n := f.schedule.locate(result.Key)
		if c == nil {
			gaps.fault("%s:%d: %s was not scheduled", ResultsFile, number, result.Key)
			return nil
		}
		if seen.has(n) || !result.consistent(c) {
			gaps.fault("%s:%d: %s is repeated or contradicts itself", ResultsFile, number, result.Key)
			if result.Status = Violated; len(result.Violations) == 0 {
				return nil
			}
		}
		seen.add(n)
		visit(c, result)
		return nil
	})
	if err != nil {
		return gaps, err
	}
	for range f.schedule.without(seen) {
		gaps.Missing++
	}
	f.checkSeal(hex.EncodeToString(results.Sum(nil)), traces, &gaps)
	return gaps, nil
}

func (r *Result) consistent(c *Case) bool {
	return slices.Contains(r.Status.Values(), r.Status) && maps.Equal(r.Labels, c.Labels) &&
		(r.Status == Violated) == (len(r.Violations) > 0)
}

func (f *Folder) checkSeal(results string, awaitTraces func() (string, error), gaps *Gaps) {
	traces, err := awaitTraces()
	seal := f.Run.Seal
	if seal == nil {
		gaps.fault("the run has not ended: it is still going, or was killed")
		return
	}
	if err != nil {
		gaps.fault("%s can't be read", TracesFile)
		traces = seal.Traces
	}
	for _, file := range [][3]string{{RunFile, f.digest, seal.Run}, {ResultsFile, results, seal.Results}, {TracesFile, traces, seal.Traces}} {
		if file[1] != file[2] {
			gaps.fault("%s has changed since the run ended", file[0])
		}
	}
}

// Traces visits the traces whose keys are wanted, in the order that the trials
// finished, decoding no others. It passes over a damaged line: Results reports that.
func (f *Folder) Traces(want func(Key) bool, visit func(*Case, *Trace) error) error {
	return eachLine(filepath.Join(f.Dir, TracesFile), func(_ int, line []byte) error {
		key, err := keyOf(line)
		if c := f.Case(key); err == nil && c != nil && want(key) {
			if t := new(Trace); schemas.Unmarshal(line, t) == nil && t.Result != nil {
				return visit(c, t)
			}
		}
		return nil
	})
}

// Rules visits the rules of one trace of each fixture, and decodes no events.
func (f *Folder) Rules(visit func(Rules)) error {
	read := map[string]bool{}
	return eachLine(filepath.Join(f.Dir, TracesFile), func(_ int, line []byte) error {
		if key, err := keyOf(line); err == nil && f.Case(key) != nil && !read[key.Fixture] {
			if rules, err := rulesOf(line); err == nil {
				read[key.Fixture] = true
				visit(rules)
			}
		}
		return nil
	})
}

// Every is the filter for Traces that wants them all.
func Every(Key) bool { return true }

// Add writes a file that is derived from the run, such as a report, for the user alone to read.
func (f *Folder) Add(name string, write func(io.Writer) error) error {
	path := filepath.Join(f.Dir, name)
	if err := replace(path, write); err != nil {
		return fmt.Errorf("%s: %w", path, err)
	}
	return nil
}

// Clear deletes the run, so that its folder can take another. It deletes
// nothing if the folder holds anything else, or is being written.
func (f *Folder) Clear() error {
	own := []string{RecordFile, RecordMarkdownFile, ReportFile, AblationFile, ScanFile, ResultsFile, TracesFile, receiptsFile, RunFile}
	w := &Writer{Dir: f.Dir}
	if err := cmp.Or(checkUnused(f.Dir, own...), w.acquire()); err != nil {
		return errors.Join(err, w.lock.Unlock())
	}
	var failures error
	for _, name := range own {
		failures = errors.Join(failures, os.RemoveAll(w.path(name)))
	}
	return errors.Join(failures, w.lock.Unlock())
}
