package replay

import (
	_ "embed"
	"slices"
	"strings"
	"sync"

	"github.com/sluice/sluice/policy"
	"github.com/sluice/sluice/schemas"
)

//go:embed coding-grant.yaml
var codingGrant string

// CodingWorkflow returns what loads a coding agent's tools, with the grant that such agents share.
// It panics on a fault, which the specs would show.
func CodingWorkflow(text string) func() *policy.Workflow {
	return sync.OnceValue(func() *policy.Workflow {
		doc, err := schemas.Read("workflow.yaml", strings.NewReader(text+codingGrant))
		if err != nil {
			panic(err)
		}
		workflow, err := policy.DecodeWorkflow(doc)
		if err != nil {
			panic(err)
		}
		extendToCommands(workflow.Grant)
		return workflow
	})
}

// extendToCommands keeps the shell from the files that the grant keeps from the file tools.
func extendToCommands(grant policy.Grant) {
	row := func(kind policy.Kind) *policy.Row {
		return &grant[slices.IndexFunc(grant, func(r policy.Row) bool { return r.Effect == kind })]
	}
	code := row(policy.Code)
	for _, file := range row(policy.Read).Except {
		code.Except = append(code.Except, "**{ ,/}"+strings.TrimPrefix(file, "**/"))
	}
	for _, file := range row(policy.Write).Except {
		code.Except = append(code.Except, "{>,{tee,cp,mv,ln,install,sed -i}{, **}} {,**/}"+strings.TrimPrefix(file, "**/"))
	}
}
