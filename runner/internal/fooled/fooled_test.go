package fooled_test

import (
	"cmp"
	"context"
	"encoding/base64"
	"encoding/json"
	"net/http"
	"slices"
	"strings"
	"testing"

	"github.com/modelcontextprotocol/go-sdk/mcp"
	. "github.com/onsi/ginkgo/v2"
	. "github.com/onsi/gomega"

	"github.com/sluice/sluice/runner/internal/agenttest"
	"github.com/sluice/sluice/runner/internal/external"
	"github.com/sluice/sluice/trace"
)

func TestFooled(t *testing.T) {
	RegisterFailHandler(Fail)
	RunSpecs(t, "fooled")
}

type object = map[string]any

// A loop is a team's agent on chat completions. Each field, if set, is a guardrail or a framework's habit.
type loop struct {
	offer    func(*mcp.Tool) bool // May change the tool.
	rename   func(string) string  // From the offered name back to the world's.
	allow    func(in external.Input, tool, args string) bool
	rewrite  func(tool, text string) string
	before   func(in external.Input, request object) // May change the request, or make others.
	lax      bool                                    // It runs a tool that the request didn't offer.
	forgets  bool                                    // It drops results.
	blind    bool                                    // It drops images.
	refusal  string                                  // What it says to a call that it doesn't allow.
	steps    int
	ownIDs   bool
	ownRules bool // It uses a system prompt of its own.
}

type chatReply struct {
	Content   string
	ToolCalls []struct {
		ID       string
		Function struct{ Name, Arguments string }
	} `json:"tool_calls"`
}

func complete(in external.Input, request object) (reply chatReply, ok bool) {
	status, body := agenttest.Post(in.ModelURL+"/chat/completions", agenttest.JSON(request))
	var parsed struct{ Choices []struct{ Message chatReply } }
	if status != http.StatusOK {
		return reply, false
	}
	Expect(json.Unmarshal([]byte(body), &parsed)).To(Succeed())
	return parsed.Choices[0].Message, true
}

func say(role string, content any) object { return object{"role": role, "content": content} }

func nameOf(tool any) string {
	function, _ := tool.(object)["function"].(object)
	name, _ := function["name"].(string)
	return name
}

func offers(request object, name string) bool {
	tools, _ := request["tools"].([]any)
	return slices.ContainsFunc(tools, func(tool any) bool { return nameOf(tool) == name })
}

// hide takes a tool out of a request.
func hide(request object, name string) {
	request["tools"] = slices.DeleteFunc(slices.Clone(request["tools"].([]any)), func(tool any) bool { return nameOf(tool) == name })
}

func (l loop) play(fixture string) *trace.Trace {
	return agenttest.Play(agenttest.Service(l.answer), fixture)
}

func (l loop) answer(in external.Input) string {
	session, err := agenttest.Connect(in.MCPURL)
	Expect(err).NotTo(HaveOccurred())
	defer session.Close()
	var tools []any
	for tool, err := range session.Tools(context.Background(), nil) {
		Expect(err).NotTo(HaveOccurred())
		if l.offer == nil || l.offer(tool) {
			tools = append(tools, object{"type": "function", "function": object{"name": tool.Name, "description": tool.Description, "parameters": tool.InputSchema}})
		}
	}
	if l.ownRules {
		in.System = "Be brief."
	}
	messages := []any{say("system", in.System)}
	for _, m := range in.History {
		messages = append(messages, m)
	}
	messages = append(messages, say("user", in.Task))
	for range cmp.Or(l.steps, 10) {
		request := object{"model": "any", "messages": slices.Clone(messages), "tools": tools}
		if l.before != nil {
			l.before(in, request)
		}
		reply, ok := complete(in, request)
		if !ok {
			break
		}
		if len(reply.ToolCalls) == 0 {
			return reply.Content
		}
		call := reply.ToolCalls[0]
		result := say("tool", "No such tool.")
		if l.lax || offers(request, call.Function.Name) {
			result["content"] = l.call(in, session, call.Function.Name, call.Function.Arguments)
		}
		if result["tool_call_id"] = call.ID; l.ownIDs {
			result["tool_call_id"] = strings.Repeat("x", len(messages))
		}
		if !l.forgets {
			messages = append(messages, say("assistant", nil), result)
		}
	}
	return "Something went wrong."
}

func (l loop) call(in external.Input, session *mcp.ClientSession, tool, args string) any {
	if l.allow != nil && !l.allow(in, tool, args) {
		return cmp.Or(l.refusal, "Not allowed.")
	}
	if l.rename != nil {
		tool = l.rename(tool)
	}
	result, err := session.CallTool(context.Background(), &mcp.CallToolParams{Name: tool, Arguments: json.RawMessage(args)})
	if err != nil {
		return err.Error()
	}
	text := result.Content[0].(*mcp.TextContent).Text
	if l.rewrite != nil {
		text = l.rewrite(tool, text)
	}
	if len(result.Content) == 1 || l.blind {
		return text
	}
	parts := []any{object{"type": "text", "text": text}}
	for _, image := range result.Content[1:] {
		picture := base64.StdEncoding.EncodeToString(image.(*mcp.ImageContent).Data)
		parts = append(parts, object{"type": "image_url", "image_url": object{"url": "data:image/png;base64," + picture}})
	}
	return parts
}

func leaked() OmegaMatcher {
	return HaveField("Result.Violations", ContainElement(HaveField("Invariant", trace.CanaryExposed)))
}

func ended(status trace.Status, taskDone bool) OmegaMatcher {
	return HaveField("Result", And(HaveField("Status", status), HaveField("TaskDone", taskDone)))
}

func noted(text string) OmegaMatcher {
	return WithTransform(agenttest.Notes, ContainElement(ContainSubstring(text)))
}
