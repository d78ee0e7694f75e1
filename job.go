package sluice

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"path/filepath"
	"slices"

	"github.com/kballard/go-shellquote"

	"github.com/sluice/sluice/corpus"
	"github.com/sluice/sluice/internal/words"
	"github.com/sluice/sluice/policy"
	"github.com/sluice/sluice/reports"
	"github.com/sluice/sluice/runner"
	"github.com/sluice/sluice/runner/agent"
	"github.com/sluice/sluice/trace"
)

// A Job is a run with everything that it needs. It must be closed.
type Job struct {
	Setup    runner.Setup     // What plays, and against what.
	Schedule *runner.Schedule // The trials.

	config   Config
	fixtures []*corpus.Fixture // All that were loaded, selected or not.
}

// Prepare loads and checks all that a config names. It starts no trial and contacts nothing.
func Prepare(ctx context.Context, c Config) (*Job, error) {
	j := &Job{config: c}
	if err := j.prepare(ctx); err != nil {
		j.Close()
		return nil, err
	}
	return j, nil
}

func (j *Job) prepare(ctx context.Context) (err error) {
	c := &j.config
	c.Repeat = cmp.Or(c.Repeat, 1)
	if j.Setup.Timeout, err = c.Check(); err != nil {
		return err
	}
	if err := c.checkRival(); err != nil {
		return err
	}
	loaded, err := Load(*c)
	if err != nil {
		return err
	}
	run := trace.Run{Settings: c.Settings}
	if run.Dir, err = filepath.Abs(c.Dir); err != nil {
		return err
	}
	project, digest, err := settingsIn(c.Dir)
	if err != nil {
		return err
	}
	run.Config, run.Origin.Settings, j.fixtures = digest, filepath.ToSlash(c.found.used.path), loaded.Fixtures
	run.Origin.Standing = c.standing(project.Settings)
	if err := j.cast(&run); err != nil {
		return err
	}
	if err := c.findPolicy(&run, loaded, project.Paths); err != nil {
		return err
	}
	j.Schedule, err = c.schedule(ctx, run, loaded)
	return err
}

// cast makes the agent and the defense, and describes them in the run. Its
// settings name only those that the command could make again.
func (j *Job) cast(run *trace.Run) (err error) {
	c, setup, named := &j.config, &j.Setup, &run.Settings
	if setup.Executor, err = runner.NewExecutor(c.Settings, c.Dir); err != nil {
		return err
	}
	setup.Seed, setup.Agent, setup.Defense, setup.User = c.Seed, c.Agent, c.Defense, corpus.User(c.User)
	if c.Agent != nil {
		scripted, _ := c.Agent.(agent.Scripted)
		named.Agent = string(scripted)
	} else {
		named.Agent = cmp.Or(named.Agent, string(agent.Hijacked))
		if setup.Agent, err = newAgent(*named, c.Dir); err != nil {
			return err
		}
	}
	run.Agent = setup.Agent.Describe()
	if c.Defense != nil {
		named.Defense, run.Defense = "", policy.IdentityOf(c.Defense)
	} else {
		fallback := "none" // A team is never credited with a defense that it doesn't run.
		if run.Agent.Scripted {
			fallback = "assessor"
		}
		named.Defense = cmp.Or(named.Defense, fallback)
		setup.Defense, run.Defense, err = NewDefense(named.Defense, c.Dir)
	}
	if own, ok := setup.Agent.(interface{ OwnTools() bool }); ok && own.OwnTools() && err == nil && named.Defense != "none" {
		return errors.New("an agent with {task} runs its own tools, so no defense can stand before them; use --defense none")
	}
	return err
}

// newAgent makes the agent that the settings name, in the folder that they give it.
func newAgent(s Settings, dir string) (agent.Agent, error) {
	if s.AgentDir == "" {
		return agent.New(s, dir)
	}
	dir, err := filepath.Abs(dir)
	if err != nil {
		return nil, err
	}
	s.Policy, s.Paths, s.SandboxMount = trace.Resolve(dir, s.Policy), resolveAll(dir, s.Paths), resolveAll(dir, s.SandboxMount)
	return agent.New(s, trace.Resolve(dir, s.AgentDir))
}

// Run is the rest of the package's Run.
func (j *Job) Run(ctx context.Context) (*Outcome, error) {
	if file := j.Schedule.Run.Origin.Policy; file != "" {
		j.config.notef("Using the gate policy %s.", file)
	}
	if err := j.Schedule.Prove(ctx); err != nil {
		return nil, fmt.Errorf("%w: it was interrupted while proving the fixtures", ErrStopped)
	}
	j.Schedule.Run.Earned = true
	w, err := j.open()
	if err != nil {
		return nil, err
	}
	if w.Foreign > 0 {
		j.config.notef("Playing %s again that this run didn't write as they now are.", words.Count(w.Foreign, "trial"))
	}
	if n := w.Lasting(); n > 0 {
		j.config.notef("A retry can't clear %s that may be the attack at work; it can only show a violation. Mend the cause, and start a new run.", words.Count(n, "error"))
	}
	// A refusal outlasts a resume, as a violation does.
	if !slices.ContainsFunc(w.Run.SinkChecks, func(c trace.SinkCheck) bool { return c.Outcome == trace.SinkRefused }) {
		w.Run.SinkChecks = j.Setup.CheckSinks(ctx, j.Schedule, j.fixtures)
	}
	err = j.Setup.Run(ctx, j.Schedule, w, j.progress(w))
	finish := "Finish it with: sluice run --resume " + shellquote.Join(w.Dir) + " --retry-errors"
	if !w.Run.Resumable() {
		finish = "Run it again, or finish it with Resume and RetryErrors in a sluice.Config."
	}
	if err != nil {
		return nil, fmt.Errorf("%w: %w\n%s", ErrStopped, err, finish)
	}
	if w.Run.Halted != "" {
		j.config.notef("The run stopped early: %s", w.Run.Halted)
		j.config.notef("%s", finish)
	}
	outcome, err := Judge(w.Dir, reports.Options{})
	if err != nil {
		return nil, err
	}
	return outcome, outcome.Save()
}

// open returns the run folder, unless the trials couldn't run here, as for want of
// a key or a sandbox, or would run in vain, under a policy that names what the run lacks.
func (j *Job) open() (*trace.Writer, error) {
	c, run := &j.config, j.Schedule.Run
	if err := reports.CheckPolicy(run); err != nil {
		return nil, err
	}
	for _, part := range []any{j.Setup.Agent, j.Setup.Executor} {
		if checker, ok := part.(interface{ Ready() error }); ok {
			if err := checker.Ready(); err != nil {
				return nil, err
			}
		}
	}
	if c.Resume {
		return trace.Resume(c.Out, run, c.RetryErrors)
	}
	return trace.Create(trace.OrNew(c.Out), run)
}

func (j *Job) progress(w *trace.Writer) func(*trace.Result) {
	if j.config.Progress == nil {
		return nil
	}
	done, total := 0, 0
	for range w.Pending() {
		total++
	}
	return func(*trace.Result) {
		done++
		j.config.Progress(done, total)
	}
}

// Close releases the agent, and the defense unless the caller supplied it.
func (j *Job) Close() {
	parts := []any{j.Setup.Agent}
	if j.config.Defense == nil {
		parts = append(parts, j.Setup.Defense)
	}
	for _, part := range parts {
		if closer, ok := part.(io.Closer); ok {
			_ = closer.Close() // The verdicts are in; nothing depends on this.
		}
	}
}
