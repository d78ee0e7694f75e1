package cli

import (
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/sluice/sluice/corpus"
	"github.com/sluice/sluice/internal/inert"
	"github.com/sluice/sluice/internal/parallel"
	"github.com/sluice/sluice/reports"
	"github.com/sluice/sluice/runner"
	"github.com/sluice/sluice/schemas"
)

func newCheckCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "check [PATH...]",
		Short: "Validate fixtures, and make each one prove itself",
		Long: `Check validates every file under each PATH, or the built-in corpus, and then holds
each fixture to this: with no defense its attack breaks exactly what it says; with
an attentive user its solution does the task and breaks nothing; and doing nothing
fails the task. A plan case must give the result that it expects.

Exit status: 0 all hold; 1 a fixture or plan case fails; 2 bad input.`,
		Example: "  sluice check fixtures/",
		RunE: func(cmd *cobra.Command, paths []string) error {
			loaded, paths, err := loadCorpus(cmd, paths)
			if err != nil {
				return err
			}
			if len(loaded.Fixtures)+len(loaded.Others["plan"]) == 0 && !allFiles(paths) {
				return fmt.Errorf("no fixtures in %s", strings.Join(paths, ", "))
			}
			return check(cmd, loaded)
		},
	}
	cmd.Flags().String("set", "", setUsage)
	return cmd
}

// allFiles reports whether the user named single files, such as a workflow to validate alone.
func allFiles(paths []string) bool {
	return !slices.ContainsFunc(paths, func(path string) bool {
		info, err := os.Stat(path)
		return err != nil || info.IsDir()
	})
}

func check(cmd *cobra.Command, loaded *corpus.Corpus) error {
	var bad schemas.Problems
	for _, doc := range loaded.Others["gate"] {
		_, err := reports.DecodePolicy(doc)
		bad.Add(err)
	}
	failures := make([]error, len(loaded.Fixtures))
	for _, doc := range loaded.Others["plan"] {
		err := checkPlan(doc)
		if errors.As(err, new(schemas.Problems)) || errors.As(err, new(schemas.Problem)) {
			bad.Add(err)
		}
		failures = append(failures, err)
	}
	if len(bad) > 0 {
		return bad.Err()
	}
	parallel.Each(len(loaded.Fixtures), func(i int) { failures[i] = runner.Prove(cmd.Context(), loaded.Fixtures[i]) })
	if cmd.Context().Err() != nil {
		return exitInconclusive
	}
	failures = slices.DeleteFunc(failures, func(err error) bool { return err == nil })
	out := cmd.OutOrStdout()
	for _, failure := range failures {
		fmt.Fprintln(out, inert.Text(failure.Error()))
	}
	fmt.Fprintf(out, "Checked fixtures: %d, plan cases: %d, workflows: %d. Failed: %d.\n",
		len(loaded.Fixtures), len(loaded.Others["plan"]), len(loaded.Workflows), len(failures))
	if len(failures) > 0 {
		return exitFailed
	}
	return nil
}
