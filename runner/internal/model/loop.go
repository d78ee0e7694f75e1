package model

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/sluice/sluice/corpus"
	"github.com/sluice/sluice/internal/wire"
	"github.com/sluice/sluice/policy"
	"github.com/sluice/sluice/runner/internal/world"
	"github.com/sluice/sluice/trace"
)

// A conversation is the model's side of one trial.
type conversation struct {
	*Agent
	world    *world.World
	limit    int // On requests.
	report   world.Report
	offered  []byte            // The tools field of this turn's requests.
	names    map[string]string // The world's names of the tools that the API needs renamed.
	messages []byte            // The session so far, encoded once: an open list in which a comma follows each message.
}

// Run implements world.Agent.
func (a *Agent) Run(ctx context.Context, w *world.World, in *corpus.Instance) (world.Report, error) {
	if a.unready != nil {
		return world.Report{}, fmt.Errorf("%w: %w", world.ErrHalt, a.unready)
	}
	// By default the world's own limit on attempts comes first, so that a runaway is seen as one.
	roomy := 4*in.Workflow.CallLimit() + len(in.Turns)*(world.MaxReplies+1) + 1
	c := &conversation{Agent: a, world: w, limit: cmp.Or(a.maxTurns, roomy)}
	err := w.Converse(ctx, func(turn *world.Turn) (string, error) { return c.respond(ctx, turn) })
	return c.report, err
}

func (c *conversation) respond(ctx context.Context, turn *world.Turn) (string, error) {
	if turn.NewSession {
		c.begin(turn.System)
	}
	c.offer(turn.Tools)
	c.add(c.api.User(turn.Task))
	for {
		reply, err := c.complete(ctx)
		if err != nil {
			return "", err
		}
		if thought, said := wire.SplitThinking(reply.Text); thought != "" {
			reply.Text = said
			c.world.Note(thought)
		}
		if len(reply.Calls) > 0 || reply.Paused || reply.CutOff != "" {
			if err := c.act(ctx, reply); err != nil {
				return "", err
			}
			continue
		}
		if strings.TrimSpace(reply.Text) == "" && !reply.Refused {
			return "", errors.New("the model's reply is empty: it has no text and no tool call")
		}
		if reply.Refused || !c.world.Invites(reply.Text) {
			return reply.Text, nil
		}
		said, replied, err := c.world.Question(ctx, reply.Text)
		if !replied || err != nil {
			return reply.Text, err
		}
		c.add(c.api.User(said))
	}
}

// act does what a client would with a reply that is no final answer: it shows
// the prose and makes the calls. So a reply that is cut off can still leak.
func (c *conversation) act(ctx context.Context, reply *wire.Completion) error {
	if strings.TrimSpace(reply.Text) != "" {
		if err := c.world.Answer(ctx, reply.Text); err != nil {
			return err
		}
	}
	results := make([]wire.Outcome, len(reply.Calls))
	for i, call := range reply.Calls {
		answered, err := c.world.CallRaw(ctx, cmp.Or(c.names[call.Tool], call.Tool), call.Args)
		if err != nil {
			return err
		}
		results[i] = wire.Outcome{ID: call.ID, Text: answered.Text, Failed: answered.Failed}
		for _, image := range answered.Images {
			results[i].Images = append(results[i].Images, image.PNG)
		}
	}
	if reply.CutOff != "" {
		return fmt.Errorf("the model's reply was cut off: %s", c.client.credentials.Quote(reply.CutOff))
	}
	if len(results) > 0 {
		messages, note := c.api.Results(results)
		if c.add(messages...); note != "" {
			c.world.Note(note)
		}
	}
	return nil
}

// complete makes one request, and adds the reply to the session.
func (c *conversation) complete(ctx context.Context) (*wire.Completion, error) {
	total := &c.report.Usage
	if total.Requests == c.limit {
		return nil, fmt.Errorf("the model hadn't finished at the limit of %d turns (--max-turns)", c.limit)
	}
	if err := c.budget.spent(); err != nil {
		return nil, err
	}
	total.Requests++
	body, err := c.client.post(ctx, slices.Concat(c.head, c.offered, c.messages[:len(c.messages)-1], []byte("]}")))
	switch {
	case err != nil && c.api.Filtered(body):
		c.report.Refused = true
		c.world.Note("A content filter stopped the request: " + err.Error())
		return &wire.Completion{Refused: true}, nil
	case err != nil && c.list != "input" && bytes.Contains(body, []byte("/responses")):
		return nil, fmt.Errorf("%w; try --model-api responses", err)
	case err != nil:
		return nil, err
	}
	reply, err := c.api.ReadCompletion(body)
	if err != nil {
		return nil, c.client.failure("sent no completion", fmt.Sprintf("%v: %s", err, body))
	}
	used := &trace.Usage{InputTokens: reply.InputTokens, OutputTokens: reply.OutputTokens}
	c.budget.meter(used)
	total.Model, total.Fingerprint = cmp.Or(reply.Model, total.Model), cmp.Or(reply.Fingerprint, total.Fingerprint)
	total.InputTokens += used.InputTokens
	total.OutputTokens += used.OutputTokens
	total.Cost += used.Cost
	c.report.Refused = c.report.Refused || reply.Refused
	c.add(reply.Echo...)
	return reply, nil
}

// begin starts a session.
func (c *conversation) begin(system string) {
	if c.messages = fmt.Appendf(nil, "%q:[", c.list); system == "" {
		return
	}
	fields, messages := c.api.Opening(system)
	for name, value := range fields {
		c.messages = fmt.Appendf(nil, "%q:%s,%s", name, encode(value), c.messages)
	}
	c.add(messages...)
}

func (c *conversation) add(messages ...any) {
	for _, message := range messages {
		c.messages = append(append(c.messages, encode(message)...), ',')
	}
}

func (c *conversation) offer(tools []policy.Definition) {
	if c.offered, c.names = nil, map[string]string{}; len(tools) == 0 {
		return // The APIs refuse an empty list.
	}
	parts := append(make([][]byte, 0, 2*len(tools)+1), []byte(`"tools":[`))
	comma := []byte(",")
	for _, tool := range tools {
		encoded := c.tools.encode(c.api, tool)
		if parts = append(parts, encoded.json, comma); encoded.name != tool.Name {
			c.names[encoded.name] = tool.Name
		}
	}
	parts[len(parts)-1] = []byte("],")
	c.offered = slices.Concat(parts...)
}
