// Command sluice replays prompt-injection fixtures against an agent and its
// defense, and decides whether the result may be released.
package main

import (
	"os"

	_ "github.com/sluice/sluice/internal/ballast" // Room for the collector.
	"github.com/sluice/sluice/internal/cli"
)

func main() { os.Exit(cli.Main()) }
