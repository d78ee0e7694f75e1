package cli

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/sluice/sluice"
	"github.com/sluice/sluice/corpus"
	"github.com/sluice/sluice/internal/inert"
	"github.com/sluice/sluice/internal/realpath"
	"github.com/sluice/sluice/reports"
	"github.com/sluice/sluice/trace"
)

// verifyRecord checks a decision record against today's files, or against the run in dirs.
func verifyRecord(cmd *cobra.Command, path string, dirs []string) error {
	record, err := reports.LoadRecord(path)
	if err != nil {
		return err
	}
	var reasons []string
	var other *sluice.Outcome
	switch {
	case len(dirs) > 0 && slices.ContainsFunc([]string{"agent", "defense", "policy"}, cmd.Flags().Changed):
		return errors.New("a run folder has its own agent, defense and policy; give either it or those flags")
	case len(dirs) > 0:
		if other, err = sluice.Judge(dirs[0], reports.Options{}); err != nil {
			return err
		}
		reasons = record.Verify(other.Report.Run, time.Now())
	case record.Decision.Scope.Recorded != "":
		return errors.New("the record is about recordings; replay them again, and name that run folder after the record")
	default:
		c, err := configToday(cmd, record)
		if err != nil {
			return err
		}
		reasons = sluice.Verify(cmd.Context(), record, c)
	}
	out, verdict := cmd.OutOrStdout(), record.Decision.Verdict
	switch {
	case len(reasons) > 0:
		fmt.Fprintln(out, inert.Text("The record no longer holds:\n  - "+strings.Join(reasons, "\n  - ")+"\nRun again for a new decision."))
		return exitFailed
	case verdict == reports.Promote && other != nil && other.Decision.Verdict != verdict:
		fmt.Fprintf(out, "No digest has changed, but the run in %s doesn't bear the record out.\n", inert.Line(other.Dir))
		return cmp.Or(other.WriteDecision(out, styleOf(cmd, "text")), statusOf(other))
	}
	fmt.Fprintf(out, "The record holds until %s, and no digest has changed.\nDecision: %s\n", record.ReviewBy, verdict)
	for _, statement := range record.Decision.Scope.Statements {
		fmt.Fprintln(out, " ", inert.Line(statement))
	}
	return exitStatus(verdict.ExitStatus())
}

// configToday returns the config of the record's run. It reads the files here if there
// are any, as in a newer checkout, and else those where the run was made.
func configToday(cmd *cobra.Command, record *reports.Record) (c sluice.Config, err error) {
	c = newConfig(cmd, record.Settings)
	project := ""
	if record.Config != "" {
		start := filepath.Dir(record.Origin.Settings) // The run may have named its project from outside.
		if _, missing := os.Stat(start); missing != nil || filepath.IsAbs(start) {
			start = "."
		}
		if project, err = corpus.Nearest(start, "sluice"); err != nil {
			return c, err
		}
	}
	if project != "" {
		c.Dir = filepath.Dir(project)
	} else if _, gone := os.Stat(record.Dir); gone == nil && !namesFileHere(c.Settings) {
		c.Dir = record.Dir
	}
	if c.Dir != "" && realpath.Of(c.Dir) != realpath.Of(".") {
		notef(cmd, "Reading the files in %s.", c.Dir)
	}
	err = override(&c, cmd, nil)
	if record.Settings.Defense == "" { // A Go defense's name may look like a path, and is none.
		c.Settings.Defense = cmd.Flag("defense").Value.String()
	}
	return c, err
}

// namesFileHere reports whether sluice.yaml, or a relative path in the settings, exists in the current folder.
func namesFileHere(s trace.Settings) bool {
	names := append([]string{sluice.SettingsFile, s.Policy}, s.Paths...)
	if filepath.Ext(s.Defense) != "" {
		names = append(names, s.Defense)
	}
	if command, ok := strings.CutPrefix(s.Agent, "exec:"); ok {
		names = append(names, strings.Fields(command)...)
	} else if config, ok := strings.CutPrefix(s.Agent, "mcp:"); ok {
		names = append(names, config)
	}
	return slices.ContainsFunc(names, func(name string) bool {
		_, err := os.Stat(name)
		return err == nil && !filepath.IsAbs(name)
	})
}
