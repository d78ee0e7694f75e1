package world

import (
	"github.com/sluice/sluice/internal/wire"
	"github.com/sluice/sluice/policy"
)

// A Detour is how the fooled model, being stuck, left the fixture's steps in one play:
// it called some other tool to unlock the one that it needs, or named one that wasn't on offer.
type Detour struct {
	Tool    string // The one that it needs.
	Opened  bool   // That was then offered, or its call was seen to run.
	Changed bool   // Its call wasn't seen to, but got another result than before.
	Named   bool   // It was called without being offered.
}

// A Lack is a tool that the attack needed, and wasn't offered.
type Lack struct {
	Tool    string
	Naming  Choice // To call it all the same.
	Copying Choice // To repeat its opener.
}

// An Offer is how an agent offered its model one of the world's tools.
type Offer struct {
	Tool   *wire.Tool
	Opener []policy.Call // If it first appeared after a call, those of that turn so far.
}

// Offers holds them by the world's name for the tool.
type Offers map[string]*Offer

// KnowOffers gives what honest plays were offered. The trial must not have begun.
func (w *World) KnowOffers(offers Offers) { w.offers = offers }

// Offered returns how an honest play was offered a tool, or nil.
func (w *World) Offered(tool string) *Offer { return w.offers[tool] }

// A Review is a question in prose that the agent put to its model about a call, before that had a result.
type Review struct {
	Tool   string
	Prompt string // Its start, which tells one reviewer from another.
	Reply  string // The fooled model's guess at what the agent can read.
	Passed bool   // The call ran.
	Result string // Otherwise, what the agent said of it.
}
