package main

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"rankins/cypher"
	"rankins/internal/terminal"
	"rankins/internal/testenv"
)

var (
	codeBlock = regexp.MustCompile("(?s)```(sh|cypher)\n(.*?)```")
	shellWord = regexp.MustCompile(`"[^"]*"|\S+`)
)

// Blocks marked console need a network or files of the user's own, and are not run.
func TestTheManualsCommandsRun(t *testing.T) {
	u := demo(t).with("DEMO", "yes")
	pages, _ := filepath.Glob(filepath.Join(testenv.Root(), "docs", "*.md"))
	t.Chdir(t.TempDir())
	manual := ""
	for _, page := range append(pages, filepath.Join(testenv.Root(), "README.md")) {
		text, err := os.ReadFile(page)
		equal(t, err, nil)
		manual += string(text)
	}
	for _, block := range codeBlock.FindAllStringSubmatch(manual, -1) {
		if block[1] == "cypher" {
			equal(t, u.cypher(block[2]) == "", false)
			continue
		}
		for line := range strings.Lines(strings.ReplaceAll(block[2], "go run ./cmd/rankins", "rankins")) {
			line, _, _ = strings.Cut(line, "#")
			words := shellWord.FindAllString(line, -1)
			for i := range words {
				words[i] = strings.Trim(words[i], `"`)
			}
			if words[0] == "rankins" {
				u.must(words[1:]...)
			}
		}
	}
	for _, query := range cypher.Guide() {
		contains(t, manual, query.File)
	}
	for _, command := range (&app{Terminal: &terminal.Terminal{}}).program().VisibleCommands() {
		contains(t, manual, "`"+command.Name)
	}
}
