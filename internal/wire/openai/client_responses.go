package openai

import (
	"cmp"
	"crypto/rand"
	"encoding/json"
	"errors"
	"strings"

	"github.com/sluice/sluice/internal/wire"
	"github.com/sluice/sluice/policy"
)

// A responsesClient asks through the Responses API. Each request holds the whole session.
type responsesClient struct{ server }

func (responsesClient) Address() (path, list string) { return "responses", "input" }

func (responsesClient) Sampling(settings wire.Sampling) (object, error) {
	fields := wire.With(object{"store": false}, sampled(settings, "max_output_tokens")) // Or the vendor keeps each trial.
	if effort, ok := fields["reasoning_effort"]; ok {                                   // As chat completions spell it.
		given, _ := fields["reasoning"].(object)
		fields["reasoning"] = wire.With(object{"effort": effort}, given)
		delete(fields, "reasoning_effort")
	}
	return fields, nil
}

// Tool turns strictness off, or the API may make each optional argument a required one.
func (responsesClient) Tool(tool policy.Definition) any {
	return object{"type": "function", "name": tool.Name, "description": tool.Description, "parameters": wire.Parameters(tool), "strict": false}
}

func (responsesClient) Opening(system string) (fields object, messages []any) {
	return object{"instructions": system}, nil
}

func (responsesClient) Results(results []wire.Outcome) (messages []any, note string) {
	for _, r := range results {
		item := object{"type": "function_call_output", "call_id": r.ID, "output": r.Text}
		parts := []object{{"type": "input_text", "text": r.Text}}
		for _, image := range r.Images {
			parts = append(parts, object{"type": "input_image", "image_url": imageURL(image)})
			item["output"] = parts
		}
		messages = append(messages, item)
	}
	return messages, ""
}

func (responsesClient) ReadCompletion(body []byte) (*wire.Completion, error) {
	var reply struct {
		Model, Status string
		Output        []json.RawMessage
		Usage         tokensUsed
		Incomplete    struct{ Reason string } `json:"incomplete_details"`
		Error         *struct{ Code, Message any }
	}
	if err := json.Unmarshal(body, &reply); err != nil {
		return nil, err
	}
	if reply.Output == nil {
		return nil, errors.New("it has no output")
	}
	c := &wire.Completion{Model: reply.Model}
	c.InputTokens, c.OutputTokens = reply.Usage.split()
	switch failed := reply.Error; {
	case reply.Incomplete.Reason == contentFilter, failed != nil && failed.Code == contentFilter:
		c.Refused = true
	case failed != nil:
		c.CutOff = strings.TrimSpace("error " + wire.Text(failed.Code) + " " + wire.Text(failed.Message))
	case reply.Status != "completed":
		c.CutOff = cmp.Or(reply.Incomplete.Reason, reply.Status)
	}
	return c, readItems(c, reply.Output)
}

// readItems fills in what the model said. Items go back as they came, reasoning included.
func readItems(c *wire.Completion, output []json.RawMessage) error {
	var texts []string
	whole := 0 // The API refuses reasoning that nothing follows.
	for _, raw := range output {
		var item struct {
			Type, Name string
			CallID     string `json:"call_id"`
			Arguments  chatArguments
			Content    []struct{ Type, Text, Refusal string }
		}
		if err := json.Unmarshal(raw, &item); err != nil {
			return err
		}
		var echo any = raw
		switch item.Type {
		case "message":
			text := ""
			for _, part := range item.Content {
				text, c.Refused = text+part.Text+part.Refusal, c.Refused || part.Type == "refusal"
			}
			texts = append(texts, text)
		case "function_call":
			call := wire.Call{ID: cmp.Or(item.CallID, rand.Text()), Tool: item.Name, Args: []byte(item.Arguments)}
			var fields object
			_ = json.Unmarshal(raw, &fields) // It has just been read as an object.
			c.Calls, echo = append(c.Calls, call), wire.With(fields, object{"call_id": call.ID, "arguments": item.Arguments.echo()})
		case "reasoning":
		default:
			if strings.HasSuffix(item.Type, "_call") { // No such tool was offered, so the world never sees it.
				c.CutOff = cmp.Or(c.CutOff, "a "+item.Type+", which Sluice can't run")
			}
		}
		if c.Echo = append(c.Echo, echo); item.Type != "reasoning" {
			whole = len(c.Echo)
		}
	}
	c.Text, c.Echo = strings.Join(texts, "\n\n"), c.Echo[:whole]
	return nil
}
