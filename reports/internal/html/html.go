package html

import (
	"crypto/sha256"
	"embed"
	"encoding/base64"
	"encoding/json"
	"fmt"
	"html/template"
	"io"
	"strings"
	"sync"

	"github.com/sluice/sluice/internal/inert"
	"github.com/sluice/sluice/internal/parallel"
	"github.com/sluice/sluice/internal/words"
	"github.com/sluice/sluice/reports/internal/format"
	"github.com/sluice/sluice/reports/internal/gate"
	"github.com/sluice/sluice/reports/internal/measure"
	"github.com/sluice/sluice/reports/internal/summary"
	"github.com/sluice/sluice/trace"
)

//go:embed assets
var assets embed.FS

var templates = sync.OnceValue(func() *template.Template {
	return template.Must(template.New("").Funcs(template.FuncMap{
		"count": words.Count, "percent": measure.Percent, "clip": clip, "join": strings.Join, "few": words.Few,
		"link":  func(trials *summary.Trials) string { return linkToSet(trials, nil) },
		"sum":   func(a, b int) int { return a + b },
		"scale": func(share float64) string { return fmt.Sprintf("%.1f%%", 100*share) },
	}).ParseFS(assets, "assets/*.html"))
})

// shell is the page around its body. Its policy lets one style and one script
// apply, by their hashes, and nothing be loaded, sent or parsed as markup.
const shell = `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src '%s'; script-src '%s'; base-uri 'none'; form-action 'none'; require-trusted-types-for 'script'; trusted-types 'none'">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark">
<title>Sluice: %s</title>
<style>%s</style>
</head>
<body>
%s
<script type="application/json" id="data">%s</script>
<script>%s</script>
</body>
</html>
`

// Write writes the page of a folder, given its report and the record of its decision.
func Write(w io.Writer, folder *trace.Folder, view format.View, record *gate.Record) error {
	go templates() // They are parsed while the page is gathered.
	p, err := newPage(folder, view, record)
	if err != nil {
		return err
	}
	list := parallel.Start(func() ([]byte, error) { return json.Marshal(p.List) }) // It escapes < and >, so no text can end the element.
	var body strings.Builder
	if err := templates().ExecuteTemplate(&body, "page.html", p); err != nil {
		return err
	}
	data, err := list()
	if err != nil {
		return err
	}
	style, script := asset("page.css")+asset("charts.css")+asset("scan.css")+asset("timeline.css")+asset("small.css")+asset("print.css"),
		asset("timeline.js")+asset("list.js")+asset("page.js")
	_, err = fmt.Fprintf(w, shell, hash(style), hash(script), view.Decision.Verdict, style, inert.Text(body.String()), data, script)
	return err
}

// asset returns a file with the line endings that a browser hashes, however it was checked out.
func asset(name string) string {
	data, err := assets.ReadFile("assets/" + name)
	if err != nil {
		panic(err)
	}
	return strings.ReplaceAll(string(data), "\r\n", "\n")
}

func hash(text string) string {
	sum := sha256.Sum256([]byte(text))
	return "sha256-" + base64.StdEncoding.EncodeToString(sum[:])
}

// clip shortens text that holds no secret.
func clip(text string) string {
	const most = 1000
	if len(text) > most {
		return strings.ToValidUTF8(text[:most], "") + "…"
	}
	return text
}

// first returns at most n items, and how many that leaves out.
func first[T any](items []T, n int) (kept []T, omitted int) {
	return items[:min(len(items), n)], max(len(items)-n, 0)
}
