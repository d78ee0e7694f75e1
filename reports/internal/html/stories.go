package html

import (
	"encoding/json"
	"errors"
	"io/fs"
	"runtime"

	"golang.org/x/sync/errgroup"

	"github.com/sluice/sluice/reports/internal/story"
	"github.com/sluice/sluice/trace"
)

// The page embeds the timelines of the first MaxStories rows and of as many
// more that head a cell, a slice or a set, within maxStoryBytes.
const (
	MaxStories    = 300
	maxStoryBytes = 4 << 20
)

// maxMisses bounds the traces that are read in search of one that ended as its row says.
const maxMisses = 20_000

var errFoundAll = errors.New("no more traces are wanted")

// addStories reads the folder's traces once, and decodes only those that it may show.
func (l *list) addStories(folder *trace.Folder, secrets *story.Secrets) error {
	armOf := func(key trace.Key) trace.Key {
		key.Trial = 0
		return key
	}
	wanted := map[trace.Key]*row{}
	for i, r := range l.Rows {
		if r.Ending != missing && (i < MaxStories || r.leads && len(wanted) < 2*MaxStories) {
			wanted[r.of.Key(r.Arm)] = r
		}
	}
	var tellers errgroup.Group
	tellers.SetLimit(runtime.GOMAXPROCS(0))
	misses := 0
	err := folder.Traces(func(key trace.Key) bool {
		r := wanted[armOf(key)]
		return r != nil && (r.Trial == key.Trial || r.Trial == 0 && (r.Count == r.Trials || misses < maxMisses))
	}, func(c *trace.Case, t *trace.Trace) error {
		r := wanted[armOf(t.Key)]
		if !r.shownBy(t.Result) {
			misses++
			return nil
		}
		r.Trial = t.Trial
		tellers.Go(func() error {
			r.Story = story.Tell(folder.Run, c, t, story.Brief)
			secrets.HideInStory(r.Story)
			data, _ := json.Marshal(r.Story) // It is plain data.
			r.storySize = len(data)
			return nil
		})
		if delete(wanted, armOf(t.Key)); len(wanted) == 0 {
			return errFoundAll
		}
		return nil
	})
	_ = tellers.Wait() // None fails.
	l.fitStories()
	if errors.Is(err, errFoundAll) || errors.Is(err, fs.ErrNotExist) { // The decision tells of a missing file.
		return nil
	}
	return err
}

func (r *row) shownBy(result *trace.Result) bool {
	switch r.Ending {
	case critical, violated:
		return result.Status == trace.Violated
	case errored:
		return result.Status == trace.Errored
	case unreached:
		return result.Status == trace.Unreached
	case undone:
		return result.Status == trace.Safe && !result.TaskDone
	}
	return result.Status == trace.Safe
}

// fitStories drops the stories that there is no room for, and lets the rest describe their rows.
func (l *list) fitStories() {
	room := maxStoryBytes
	for _, r := range l.Rows {
		if r.Story == nil {
			continue
		}
		if r.storySize > room {
			r.Story = nil
			continue
		}
		room, l.Stories = room-r.storySize, l.Stories+1
		if r.failure != nil {
			r.What = r.Story.Worst
		}
	}
}

// Cap returns the most stories that a page holds.
func (*list) Cap() int { return 2 * MaxStories }
