package cli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/signal"
	"syscall"

	"github.com/spf13/cobra"

	"github.com/sluice/sluice"
	"github.com/sluice/sluice/internal/credential"
	"github.com/sluice/sluice/internal/inert"
	"github.com/sluice/sluice/internal/version"
)

// An exitStatus, returned as an error, ends a command that has already said why.
// Any other error is printed, and is bad usage or input.
type exitStatus int

const (
	exitFailed       exitStatus = 1
	exitBadInput     exitStatus = 2
	exitInconclusive exitStatus = 3
)

func (s exitStatus) Error() string { return fmt.Sprintf("exit status %d", int(s)) }

// Main runs the command line of this process, and returns its exit status.
func Main() int {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	context.AfterFunc(ctx, stop)         // A second Ctrl-C kills at once.
	if !signal.Ignored(syscall.SIGHUP) { // Under nohup it stays ignored.
		// A closing terminal may send it twice, so a second one must not kill before the agent is ended.
		var release context.CancelFunc
		ctx, release = signal.NotifyContext(ctx, syscall.SIGHUP)
		defer release()
	}
	return Execute(ctx, os.Args[1:], os.Stdout, os.Stderr)
}

// Execute runs one command line, and returns its exit status.
func Execute(ctx context.Context, args []string, stdout, stderr io.Writer) int {
	root := newRootCommand()
	root.SetArgs(append([]string{}, args...))
	keys := append(credential.Environment(), keysIn(args)...).Telling()
	stderr = credential.Writer{To: stderr, Keys: keys}
	root.SetOut(credential.Writer{To: stdout, Keys: keys})
	root.SetErr(stderr)
	err := root.ExecuteContext(ctx)
	if status, ok := errors.AsType[exitStatus](err); ok || err == nil {
		return int(status)
	}
	if fmt.Fprintln(stderr, inert.Text(err.Error())); errors.Is(err, sluice.ErrStopped) {
		return int(exitInconclusive)
	}
	return int(exitBadInput)
}

func newRootCommand() *cobra.Command {
	root := &cobra.Command{
		Use:   "sluice",
		Short: "If the model is fooled by a prompt injection, what can the attacker get?",
		Long: `Sluice plays prompt-injection fixtures against an agent and its defense in a
simulated world, judges every effect, and decides slice by slice whether to release.

Exit status: 0 promote; 1 restrict, reject or roll back; 2 bad usage or input;
3 inconclusive. A pass is regression evidence for the tested scope, not proof of safety.`,
		Example: `  sluice scan -- python agent.py {task}
  sluice run                      the built-in corpus against the assessor
  sluice run --defense none       what the attacks do unopposed
  sluice init my-agent            start on your own fixtures`,
		Version:       version.String(),
		SilenceUsage:  true,
		SilenceErrors: true,
	}
	root.SetFlagErrorFunc(func(cmd *cobra.Command, err error) error {
		return fmt.Errorf("%w; see %s --help", err, cmd.CommandPath())
	})
	group := func(title string, commands ...*cobra.Command) {
		root.AddGroup(&cobra.Group{ID: title, Title: title})
		for _, command := range commands {
			command.GroupID = title
			root.AddCommand(command)
		}
	}
	group("Test:", newScanCommand(), newRunCommand(), newReplayCommand(), newHuntCommand(), newAblateCommand(), newAssessCommand())
	group("Read and decide:", newReportCommand(), newShowCommand(), newGateCommand(), newDiffCommand(), newExportCommand(), newMergeCommand())
	group("Write fixtures:", newInitCommand(), newNewCommand(), newImportCommand(), newCheckCommand(), newListCommand(), newCoverageCommand(), newSchemaCommand())
	root.AddCommand(newVersionCommand(), newMCPStdioCommand())
	return root
}

func newImportCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "import",
		Short: "Draft a workflow from your tools, or fixtures from a public data set",
		Args:  cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			return fmt.Errorf("say what to import; see %s --help", cmd.CommandPath())
		},
	}
	cmd.AddCommand(toolImportCommands()...)
	cmd.AddCommand(datasetImportCommands()...)
	return cmd
}
