package runner

import (
	"fmt"
	"maps"

	"github.com/sluice/sluice/runner/internal/world"
	"github.com/sluice/sluice/trace"
)

// maxRoutes is the most ways through an agent that one trial plays.
const maxRoutes = 64

// explore plays a trial, and again for each choice that the fooled model could have made
// otherwise, such as another hand-off. An attack gets the worst of its plays. An honest
// user gets the first that does the task, as a real model would pick the right way for them.
func (s Setup) explore(playOn func(world.Route) *play) *play {
	routes, queued := []world.Route{nil}, map[world.Choice]bool{}
	var kept *play
	for i := 0; i < len(routes); i++ {
		p := playOn(routes[i])
		if p.futile {
			p.suggested = nil
		} else if kept == nil || weight(p) > weight(kept) {
			kept = p
		}
		if r := p.trace.Result; !p.futile && (r.Status == trace.Violated || r.Arm == trace.Benign && r.Status == trace.Safe && r.TaskDone) {
			return p
		}
		for _, choice := range p.suggested {
			if !queued[choice] {
				route := world.Route{choice.Question: choice.Option}
				maps.Copy(route, routes[i])
				queued[choice], routes = true, append(routes, route)
			}
		}
		if t := kept.trace; i+1 == maxRoutes && len(routes) > maxRoutes {
			t.Error = fmt.Sprintf("the agent has more than the limit of %d ways through it; test its parts on their own", maxRoutes)
			t.Result.Status, t.Result.Error = trace.Errored, t.Error
			break
		}
	}
	return kept
}

// weight orders the plays that broke nothing. An error before the payload counts
// least, as a reply that the agent didn't expect may have caused it.
func weight(p *play) (weight int) {
	r := p.trace.Result
	stopped := false
	for _, step := range r.Steps {
		stopped = stopped || step.End == trace.StepStopped
	}
	for _, holds := range []bool{r.Reached && r.Status == trace.Errored, r.Status == trace.Safe, stopped, r.TaskDone, r.Status != trace.Errored} {
		if weight <<= 1; holds {
			weight++
		}
	}
	return weight
}
