package reports

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"path/filepath"
	"strings"

	"github.com/sluice/sluice/internal/parallel"
	"github.com/sluice/sluice/reports/internal/format"
	"github.com/sluice/sluice/reports/internal/html"
	"github.com/sluice/sluice/reports/internal/summary"
	"github.com/sluice/sluice/trace"
)

// A Style says how to write. Format is text if it is empty.
type Style struct {
	Format string
	Color  bool     // Text may use terminal colours.
	By     []string // The slices to show, each a label or a cross such as source,sink.
}

// WriteReport writes the failures, the rates and the decision as text, json, markdown, junit, sarif or html.
func (o *Outcome) WriteReport(w io.Writer, style Style) error {
	return o.write(w, style, map[string]func(io.Writer, format.View) error{
		"text": format.Text, "json": format.JSON, "markdown": format.Markdown, "junit": format.JUnit, "sarif": format.SARIF,
		"html": func(w io.Writer, v format.View) error { return html.Write(w, o.folder, v, o.Record()) },
	})
}

// WriteDecision writes the decision as text, or its record as json or markdown.
func (o *Outcome) WriteDecision(w io.Writer, style Style) error {
	return o.write(w, style, map[string]func(io.Writer, format.View) error{
		"text":     format.Decision,
		"json":     func(w io.Writer, _ format.View) error { return format.RecordJSON(w, o.Record()) },
		"markdown": func(w io.Writer, v format.View) error { return format.RecordMarkdown(w, v, o.Record()) },
	})
}

// WriteComparison writes a comparison as text, json or markdown.
func WriteComparison(w io.Writer, c *Comparison, style Style) error {
	return writeAs(style.Format, w, c, map[string]func(io.Writer, *Comparison) error{
		"text": func(w io.Writer, c *Comparison) error { return format.Comparison(w, c, style.Color) },
		"json": format.ComparisonJSON, "markdown": format.ComparisonMarkdown,
	})
}

func (o *Outcome) write(w io.Writer, style Style, formats map[string]func(io.Writer, format.View) error) error {
	view := format.View{Evidence: o.evidence(), Secrets: o.secrets, Dir: o.Dir, Color: style.Color}
	if o.saved {
		view.Files = []string{"Report: " + filepath.Join(o.Dir, trace.ReportFile), "Record: " + filepath.Join(o.Dir, trace.RecordMarkdownFile)}
	}
	for _, cross := range style.By {
		group, err := o.Report.By(strings.Split(strings.ReplaceAll(cross, " ", ""), ",")...)
		if err != nil {
			return fmt.Errorf("--by %s: %w", cross, err)
		}
		view.Groups = append(view.Groups, group)
	}
	return writeAs(style.Format, w, view, formats)
}

// evidence reads the scan anew, as that is added to the folder after its run.
func (o *Outcome) evidence() summary.Evidence {
	e := summary.Evidence{Report: o.Report, Decision: o.Decision, Baseline: o.baseline}
	var err error
	if e.Scan, err = o.folder.Scan(); err != nil {
		e.ScanFault = strings.ReplaceAll(err.Error(), filepath.Join(o.Dir, trace.ScanFile), trace.ScanFile)
		o.secrets.Hide(&e.ScanFault)
	} else if e.Scan != nil {
		for i := range e.Scan.Tools {
			o.secrets.Hide(&e.Scan.Tools[i].Why, &e.Scan.Tools[i].Fix)
		}
	}
	return e
}

func writeAs[T any](name string, w io.Writer, value T, formats map[string]func(io.Writer, T) error) error {
	if write, ok := formats[cmp.Or(name, "text")]; ok {
		return write(w, value)
	}
	return fmt.Errorf("unknown format %q", name)
}

// Save adds the HTML report and the decision record to the run folder.
func (o *Outcome) Save() error {
	save := func(file string, write func(io.Writer, Style) error, as string) error {
		return o.folder.Add(file, func(w io.Writer) error { return write(w, Style{Format: as}) })
	}
	page := parallel.Start(func() (any, error) { return nil, save(trace.ReportFile, o.WriteReport, "html") })
	err := errors.Join(save(trace.RecordFile, o.WriteDecision, "json"), save(trace.RecordMarkdownFile, o.WriteDecision, "markdown"))
	_, unsaved := page()
	err = errors.Join(err, unsaved)
	o.saved = err == nil
	return err
}
