package sandbox

import (
	"context"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/sluice/sluice/internal/realpath"
)

// Places inside every sandbox.
const (
	privateHome     = "/home/sandbox"
	ownFolder       = "/run/sluice"
	certificateFile = ownFolder + "/ca.pem"
	selfFile        = ownFolder + "/self"
)

// A cell is all that one confined process gets.
type cell struct {
	args, env []string
	stdin     []byte
	prompt    func(Waiting) Input
	bytecode  *bytecodeCache // Or nil.
	disk      *Disk
	dir       string
	layout    *layout
	showSelf  bool
	world     World
	endpoints []endpoint
	// tell, which may be nil, gets what the process has done to the disk, at each Flush.
	tell func([]event) error
}

// certificateFiles hold the run's authority, also for clients that read no variable.
var certificateFiles = []string{certificateFile, "/etc/ssl/certs/ca-certificates.crt", "/etc/ssl/cert.pem", "/etc/pki/tls/certs/ca-bundle.crt"}

// configuration stands in for the host's own, which names its users and network.
var configuration = map[string]string{
	"/etc/resolv.conf":   "nameserver 127.0.0.1\n",
	"/etc/hosts":         "127.0.0.1 localhost sandbox\n",
	"/etc/nsswitch.conf": "passwd: files\ngroup: files\nhosts: files dns\n",
	"/etc/passwd":        "sandbox:x:0:0::" + privateHome + ":/bin/sh\n",
	"/etc/group":         "sandbox:x:0:\n",
}

func (s *Sandbox) runConfined(ctx context.Context, c Command, endpoints []endpoint) (Output, error) {
	dir := realpath.Of(s.dir)
	words := c.Layout
	if len(words) == 0 {
		words = c.Args
	}
	// The layout is made on first use, when the run's own folder exists and can be recognised.
	cached, _ := s.layouts.LoadOrStore(dir+"\x00"+strings.Join(words, "\x00"),
		sync.OnceValues(func() (*layout, error) { return s.agentLayout(dir, words) }))
	l, err := cached.(func() (*layout, error))()
	if err != nil {
		return Output{}, err
	}
	agent := cell{
		args: c.Args, env: slices.Concat(s.namedVariables(), c.Env), stdin: c.Stdin, prompt: c.Prompt, dir: dir,
		disk: c.Disk, bytecode: &s.bytecode, layout: l, showSelf: true, world: c.World, endpoints: endpoints,
	}
	if !c.Disk.unwatched {
		agent.tell = (&reporter{ctx: context.WithoutCancel(ctx), world: c.World}).report
	}
	return s.confine(ctx, agent)
}

// tryConfinement sets up a whole sandbox, to learn whether this machine allows it.
func (s *Sandbox) tryConfinement() error {
	ctx, cancel := context.WithTimeout(context.Background(), time.Minute)
	defer cancel()
	l, err := newView("/", nil).layout()
	if err != nil {
		return err
	}
	disk := new(Disk)
	defer func() { _ = disk.Close() }()
	out, err := s.confine(ctx, cell{args: []string{"/bin/sh", "-c", ":"}, dir: "/", disk: disk, layout: l})
	return explain(err, out.Stderr)
}
