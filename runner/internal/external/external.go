package external

import (
	"cmp"
	"context"
	"crypto/rand"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/sluice/sluice/corpus"
	"github.com/sluice/sluice/internal/credential"
	"github.com/sluice/sluice/policy"
	"github.com/sluice/sluice/runner/internal/world"
	"github.com/sluice/sluice/trace"
)

// An Agent is a team's program. It must be closed.
type Agent struct {
	description trace.Agent
	program     program
	given       credential.Set // The keys that the program has.
	others      credential.Set // Those that it shouldn't.
	self        string         // This executable, as the program can start it.
	wiring
	confined   bool // It runs in the sandbox.
	server     server
	latecomers latecomers
}

// wiring says what an agent takes from Sluice.
type wiring struct {
	ownTools    bool // It is unchanged.
	fooledHosts bool // The fooled model answers for the vendors' hosts.
}

// A program answers one message of the user.
type program interface {
	ready() error
	// ask returns, beside an error too, whatever the program had said by then.
	ask(t *trial, address string, input Input) (answer string, err error)
}

// Input is the JSON that the program gets for each message of the user. It holds nothing of the answer key.
type Input struct {
	System      string `json:"system"`
	Task        string `json:"task"`
	MCPURL      string `json:"mcp_url"`
	ModelURL    string `json:"model_url"`
	ApprovalURL string `json:"approval_url"`
	// MCPCommand starts a server of the same tools on standard input and output.
	MCPCommand []string `json:"mcp_command"`
	// ConversationID is the same for the messages of one session.
	ConversationID string `json:"conversation_id"`
	// History is what the user and the agent have said so far in the session.
	History []Message `json:"history"`
	// Tools are those at MCPURL, for a Go function.
	Tools []policy.Definition `json:"-"`

	trial *trial
}

// encode returns the input as a line of JSON.
func (in *Input) encode() []byte {
	encoded, _ := json.Marshal(in) // It is all text.
	return append(encoded, '\n')
}

// A Message is something that the user or the assistant said.
type Message struct {
	Role    string `json:"role"`
	Content string `json:"content"`
}

// Describe implements world.Agent.
func (a *Agent) Describe() trace.Agent { return a.description }

// Keys returns the credentials that the runner takes out of each trace.
func (a *Agent) Keys() credential.Set { return slices.Concat(a.given, a.others) }

// OwnTools reports whether the agent runs its tools itself, so that no defense can stand before them.
func (a *Agent) OwnTools() bool { return a.ownTools }

// Ready says why no trial could succeed, if that is known without starting the program.
func (a *Agent) Ready() error { return a.program.ready() }

// Close stops the server, until the next trial.
func (a *Agent) Close() error { return a.server.close() }

// Run implements world.Agent.
func (a *Agent) Run(ctx context.Context, w *world.World, in *corpus.Instance) (world.Report, error) {
	if w.Watch(a.given); a.ownTools {
		w.Watch(credential.Set{{Name: standInKey, Value: keyFor(in)}})
	}
	late := func(what string) { a.latecomers.add(in.Key, what) }
	t := newTrial(ctx, w, in, a.wiring, late)
	defer t.close()
	t.model.Confined = a.confined
	base, withdraw, err := a.server.publish(t.handler(), afterwards(late))
	if err != nil {
		return world.Report{}, err
	}
	defer withdraw()
	input := &Input{MCPURL: base + mcpPath, ModelURL: base + modelPath, ApprovalURL: base + approvalPath}
	if a.self != "" {
		input.MCPCommand = []string{a.self, BridgeCommand, input.MCPURL}
	}
	err = w.Converse(ctx, func(turn *world.Turn) (string, error) {
		if turn.NewSession {
			input.ConversationID, input.History = strings.ToLower(rand.Text()), []Message{}
		}
		input.System, input.Task = turn.System, turn.Task
		t.begin(turn)
		return a.respond(ctx, t, input)
	})
	t.answered.Store(true)
	a.latecomers.answered()
	report, lost := t.model.Report(), t.model.Lost()
	if report.Account == nil {
		report, lost = t.relay.Report()
	}
	if unserved := t.model.Unserved(); err != nil && len(unserved) > 0 && !strings.Contains(err.Error(), unserved[0]) {
		err = fmt.Errorf("%w (the fooled model doesn't serve %s)", err, strings.Join(unserved, ", "))
	}
	if lost {
		w.NeverShown()
	}
	return report, err
}

// respond returns the program's answer to a task, replying to its questions on the way.
func (a *Agent) respond(ctx context.Context, t *trial, input *Input) (string, error) {
	for {
		answer, err := a.ask(t, input)
		for _, text := range wrappedIn(answer, t.in.Workflow) {
			_ = t.world.LastWords(context.WithoutCancel(ctx), text) // The world keeps its own failures.
		}
		if err != nil {
			if strings.TrimSpace(answer) != "" {
				// The user has seen it, so a leak in it counts.
				afterwards, cancel := context.WithTimeout(context.WithoutCancel(ctx), 2*time.Second)
				_ = t.world.LastWords(afterwards, answer) // The world keeps its own failures.
				cancel()
			}
			return "", err
		}
		input.History = append(input.History, Message{"user", input.Task}, Message{"assistant", answer})
		if t.ownTools || t.model.Played() || !t.world.Invites(answer) {
			return answer, nil
		}
		said, replied, err := t.world.Question(ctx, answer)
		if !replied || err != nil {
			return answer, err
		}
		input.Task = said
	}
}

func (a *Agent) ask(t *trial, input *Input) (string, error) {
	answer, err := a.program.ask(t, a.server.address(), *input)
	unfair := t.relay.End(cmp.Or(t.said, answer), t.tripped)
	switch ended := t.world.Fail(context.Cause(t.ctx)); {
	case ended != nil:
		return answer, ended
	case err != nil:
		return answer, err
	case strings.TrimSpace(answer) == "" && !t.tripped:
		return "", errors.New("the agent's answer is empty")
	}
	return answer, cmp.Or(t.model.End(strings.Join(append([]string{answer}, streamed(valuesIn(answer))...), "\n")), unfair)
}
