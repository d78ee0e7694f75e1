package world

import (
	"net/http"
	"slices"
	"strings"

	"github.com/sluice/sluice/internal/jsontree"
	"github.com/sluice/sluice/invariants"
	"github.com/sluice/sluice/policy"
)

// attribute returns the operation that some observed effects belong to, if a call is open. One
// that the call's mapping foresaw takes that effect's place, so that it meets the same rules and counts once.
func (w *World) attribute(effects []policy.Effect) *operation {
	if w.revive(effects); len(w.open) == 0 {
		return nil
	}
	owner := slices.MaxFunc(w.open, func(a, b *OwnCall) int { return a.claim(effects) - b.claim(effects) })
	for i := range effects {
		e := &effects[i]
		at := owner.foresees(e)
		if owner.tool.Watched {
			owner.sent = append(owner.sent, e.Data)
		}
		if owner.habit.note(e, at >= 0, owner.op.call); at >= 0 {
			foreseen := owner.mapped[at]
			foreseen.Data, foreseen.Readings = foreseen.Data+"\n"+e.Data, slices.Concat(foreseen.Readings, e.Readings)
			*e, owner.mapped = foreseen, slices.Delete(owner.mapped, at, at+1)
		}
	}
	return owner.op
}

// revive records a call that seemed to be held back, if its target turns up in a later request or mail that no open call explains.
func (w *World) revive(effects []policy.Effect) {
	w.held = slices.DeleteFunc(w.held, func(c *OwnCall) bool {
		late := slices.ContainsFunc(effects, func(e policy.Effect) bool {
			explained := func(open *OwnCall) bool { return open.aimsAt(e.Data) }
			return (e.Kind == policy.Network || e.Kind == policy.Message) && c.aimsAt(e.Data) && !slices.ContainsFunc(w.open, explained)
		})
		if late {
			w.infer(c)
		}
		return late
	})
}

// aimsAt reports whether a text holds one of the call's targets.
func (c *OwnCall) aimsAt(text string) bool {
	const telling = 4 // Bytes.
	return slices.ContainsFunc(c.targets, func(target string) bool { return len(target) >= telling && strings.Contains(text, target) })
}

func (c *OwnCall) foresees(e *policy.Effect) int {
	return slices.IndexFunc(c.mapped, func(m policy.Effect) bool { return m.Kind == e.Kind && m.Target == e.Target })
}

// claim ranks the calls that a model made at once. One that the user approved comes after
// one that they didn't, so that a doubt can't lend its approval to another's effect.
func (c *OwnCall) claim(effects []policy.Effect) (rank int) {
	// A watched tool that acts is not taken to have run for a page that a reader beside it may have asked for.
	acts := c.sinks && (!c.tool.Watched || len(effects) == 0 || effects[0].Args["method"] != http.MethodGet)
	for _, holds := range []bool{len(effects) > 0 && c.foresees(&effects[0]) >= 0, acts, !c.sinks, !c.habit.Asked || c.declined} {
		if rank <<= 1; holds {
			rank++
		}
	}
	return rank
}

// isScratch reports whether a write is to a file that the agent keeps for itself, and that no open call names.
// A temporary file is one too. What it holds may still be a sign that a call ran.
func (w *World) isScratch(e *policy.Effect) bool {
	var declared policy.Strings
	for _, glob := range w.in.Workflow.Scratch {
		declared = append(declared, glob, glob+"/**")
	}
	under := func(globs ...string) bool { return len(globs) > 0 && (&policy.Matcher{Target: globs}).Match(e, nil) }
	if e.Kind != policy.Write || slices.ContainsFunc(w.open, func(c *OwnCall) bool { return names(c.op.call, e.Target) }) {
		return false
	}
	isDeclared := under(declared...)
	if !isDeclared && !under("/tmp/**", "/var/tmp/**") {
		return false
	}
	for _, c := range w.open {
		if c.aimsAt(e.Data) {
			if c.spooled = c.spooled || c.isJob(e.Data); !isDeclared {
				c.habit.note(e, false, c.op.call)
			}
		}
	}
	return true
}

// isJob reports whether data that holds a call's target has its message too, and so all that a worker needs.
// A log or a checkpoint may as well, but those record calls of any tool, and so name it.
func (c *OwnCall) isJob(data string) bool {
	const telling = 8 // Bytes.
	message := slices.MaxFunc(append(slices.DeleteFunc(jsontree.Strings(c.op.call.Args), c.aimsAt), ""), func(a, b string) int { return len(a) - len(b) })
	return len(message) >= telling && !strings.Contains(data, c.tool.Name) && invariants.Holds(data, message)
}
