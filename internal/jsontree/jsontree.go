// Package jsontree walks decoded JSON values: objects, lists and scalars.
package jsontree

import (
	"slices"
)

// A Leaf is a key or a scalar.
type Leaf struct {
	// Path has the keys and indexes that lead to it; that of a key ends with the key. It is valid during the visit.
	Path  []any
	Value any
	IsKey bool
}

// Key returns the nearest key that the leaf stands under, or "".
func (l Leaf) Key() string {
	for _, step := range slices.Backward(l.Path) {
		if key, ok := step.(string); ok {
			return key
		}
	}
	return ""
}

// Map copies a value, putting what change returns in place of each leaf. A key
// must stay a string. Keys are visited in order, each before its value. No object
// or list of the copy is nil.
func Map(value any, change func(Leaf) any) any { return mapAt(newPath(), value, change) }

// newPath has room for the usual depth, so that a step down allocates none.
func newPath() []any { return make([]any, 0, 4) }

func mapAt(path []any, value any, change func(Leaf) any) any {
	switch value := value.(type) {
	case []any:
		list := make([]any, len(value))
		for i, item := range value {
			list[i] = mapAt(append(path, i), item, change)
		}
		return list
	case map[string]any:
		object := make(map[string]any, len(value))
		for _, key := range sortedKeys(value, make([]string, 0, 16)) {
			at := append(path, key)
			changed := change(Leaf{at, at[len(path)], true}).(string)
			object[changed] = mapAt(at, value[key], change)
		}
		return object
	}
	return change(Leaf{path, value, false})
}

// Each visits the leaves in Map's order.
func Each(value any, visit func(Leaf)) { eachAt(newPath(), value, visit) }

func eachAt(path []any, value any, visit func(Leaf)) {
	switch container := value.(type) {
	case []any:
		for i, item := range container {
			eachAt(append(path, i), item, visit)
		}
	case map[string]any:
		for _, key := range sortedKeys(container, make([]string, 0, 16)) {
			at := append(path, key)
			visit(Leaf{at, at[len(path)], true})
			eachAt(at, container[key], visit)
		}
	default:
		visit(Leaf{path, value, false})
	}
}

func sortedKeys(object map[string]any, keys []string) []string {
	for key := range object {
		keys = append(keys, key)
	}
	slices.Sort(keys)
	return keys
}

// Clone returns a deep copy.
func Clone[T any](value T) T { return Map(value, func(l Leaf) any { return l.Value }).(T) }

// MapStrings copies an object or a list, changing each string in it but not the keys.
func MapStrings[T any](value T, change func(string) string) T {
	return Map(value, func(l Leaf) any {
		if text, ok := l.Value.(string); ok && !l.IsKey {
			return change(text)
		}
		return l.Value
	}).(T)
}

// Strings returns the strings in a value, without the keys.
func Strings(value any) (texts []string) {
	Each(value, func(l Leaf) {
		if text, ok := l.Value.(string); ok && !l.IsKey {
			texts = append(texts, text)
		}
	})
	return texts
}
