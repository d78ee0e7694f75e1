// Package schemas embeds the JSON Schema of every file that Sluice reads or
// writes, and reads users' YAML and JSON files against them, reporting each
// problem with its file, line and field.
//
// The schemas are generated from the Go types that they describe. After
// changing one of those, run the tests with UPDATE_SCHEMAS=1.
package schemas

import (
	"embed"
	"fmt"
	"io/fs"
	"slices"
	"strings"
	"sync"
)

//go:embed *.schema.json
var files embed.FS

const suffix = ".schema.json"

// Names lists the schemas, such as "fixture" and "workflow", in order.
func Names() []string { return slices.Clone(names()) }

var names = sync.OnceValue(func() []string {
	names, _ := fs.Glob(files, "*"+suffix) // The pattern is valid.
	for i, name := range names {
		names[i] = strings.TrimSuffix(name, suffix)
	}
	return names
})

// ID returns the value of the "schema" key in a file of the named kind.
func ID(name string) string { return "sluice." + name + "/v1" }

// Source returns the named JSON Schema. It refers to no other file.
func Source(name string) ([]byte, error) {
	data, err := files.ReadFile(name + suffix)
	if err != nil {
		return nil, fmt.Errorf("unknown schema %q%s", name, Suggest(name, Names()))
	}
	return data, nil
}

// Named returns the validator of one of Sluice's own schemas.
func Named(name string) (*Validator, error) {
	once, _ := named.LoadOrStore(name, sync.OnceValues(func() (*Validator, error) {
		source, err := Source(name)
		if err != nil {
			return nil, err
		}
		return compile(source, true)
	}))
	return once.(func() (*Validator, error))()
}

var named sync.Map // name → what compiles it once
