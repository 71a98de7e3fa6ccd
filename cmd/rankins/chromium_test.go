package main

import (
	"archive/zip"
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/chromedp"

	"rankins/cypher"
	"rankins/internal/testenv"
)

// tab is a page of a headless Chromium, with what it has fetched and complained of.
type tab struct {
	t   *testing.T
	ctx context.Context

	mutex           sync.Mutex
	fetched, faults []string
}

func openTab(t *testing.T) *tab {
	path, err := exec.LookPath("chromium")
	if err != nil {
		t.Skip("skipped for lack of chromium on the PATH")
	}
	// chromedp turns the sandbox off for root only.
	ctx, closeBrowser := chromedp.NewExecAllocator(context.Background(), append(chromedp.DefaultExecAllocatorOptions[:],
		chromedp.ExecPath(path), chromedp.Flag("disable-component-update", true), chromedp.WSURLReadTimeout(time.Minute))...)
	ctx, closeTab := chromedp.NewContext(ctx)
	ctx, cancel := context.WithTimeout(ctx, 4*time.Minute)
	t.Cleanup(func() { cancel(); closeTab(); closeBrowser() })
	page := &tab{t: t, ctx: ctx}
	messages, requests := chromedp.Console(ctx), chromedp.Events(ctx, network.RequestWillBeSent)
	note := func(list *[]string, text string, err error) {
		page.mutex.Lock()
		defer page.mutex.Unlock()
		if err == nil {
			*list = append(*list, text)
		}
	}
	go func() {
		for message, err := range messages {
			note(&page.faults, fmt.Sprint(message), err)
		}
	}()
	go func() {
		for event, err := range requests {
			if err == nil {
				note(&page.fetched, event.Request.URL, err)
			}
		}
	}()
	return page
}

func (p *tab) do(actions ...chromedp.Action[chromedp.Void]) {
	p.t.Helper()
	for i, action := range actions {
		ctx, cancel := context.WithTimeout(p.ctx, 45*time.Second)
		err := chromedp.Do(ctx, action)
		if cancel(); err != nil {
			p.picture("failure")
			p.t.Fatalf("step %d: %v", i+1, err)
		}
	}
}

func get[T any](p *tab, action chromedp.Action[T]) T {
	p.t.Helper()
	result, err := chromedp.Run(p.ctx, action)
	if err != nil {
		p.t.Fatal(err)
	}
	return result
}

func (p *tab) texts(expression string) []string {
	return get(p, chromedp.Evaluate[[]string](expression))
}

// picture saves a screenshot, if RANKINS_TEST_PICTURES names a folder.
func (p *tab) picture(name string) {
	if folder := os.Getenv("RANKINS_TEST_PICTURES"); folder != "" {
		p.do(chromedp.Sleep(3 * time.Second))
		png := get(p, chromedp.CaptureScreenshot())
		if err := os.WriteFile(filepath.Join(folder, name+".png"), png, 0o600); err != nil {
			p.t.Fatal(err)
		}
	}
}

func (p *tab) signIn(status jsonRow) {
	password, err := os.ReadFile(filepath.Join(status.Folder, "password"))
	if err != nil {
		p.t.Fatal(err)
	}
	p.do(chromedp.EmulateViewport(1280, 900), chromedp.Navigate(status.Browser),
		chromedp.SendKeys(chromedp.CSS("[data-testid=password]"), string(password)), chromedp.Click(chromedp.CSS("[data-testid=connect]")),
		chromedp.WaitVisible(chromedp.CSS("pre.runnable")))
}

// clickUntil clicks in the page itself, since frames that are still loading move under a mouse.
func (p *tab) clickUntil(selector, condition string) {
	p.t.Helper()
	get(p, chromedp.Poll[bool](fmt.Sprintf(`!!(%s) || (document.querySelector(%q)?.click(), false)`, condition, selector),
		chromedp.WithPollingInterval(500*time.Millisecond), chromedp.WithPollingTimeout(time.Minute)))
}

func (p *tab) turnTo(query cypher.GuideQuery, button string) {
	p.t.Helper()
	p.clickUntil("[data-testid="+button+"]", fmt.Sprintf(`[...document.querySelectorAll("pre.runnable")].some(e => e.textContent == %q)`, query.Cypher))
}

func TestGuideInNeo4jBrowser(t *testing.T) {
	u, page := demo(t), openTab(t)
	contains(t, u.must("browse", "--demo").out, "http://localhost:", "Password in")
	page.signIn(u.rows("db", "status", "--demo")[0])
	// Browser strips whatever looks like an event handler from a guide, so each query is compared whole.
	for _, query := range cypher.Guide() {
		page.turnTo(query, "nextSlide")
	}
	page.turnTo(cypher.Guide()[0], "previousSlide")
	page.clickUntil("pre.runnable", `document.querySelector(".view-lines")?.textContent.includes("MATCH")`)
	page.clickUntil("[data-testid=editor-Run]", `document.querySelector("g.node circle.b-outline")`)
	contains(t, strings.ToUpper(strings.Join(page.texts(`[...document.querySelectorAll("g.node circle.b-outline")].map(e => e.getAttribute("fill"))`), " ")),
		"#0072B2", "#D55E00", "#009E73")
	page.picture("browser")
	for _, address := range page.texts(`performance.getEntriesByType("resource").filter(e => e.transferSize > 0 || e.responseStatus > 0).map(e => e.name)`) {
		if !strings.HasPrefix(address, "http://localhost:") {
			t.Errorf("Browser fetched %s", address)
		}
	}
}

func TestEveryGuideQueryGivesRows(t *testing.T) {
	cup := scratch(t)
	cup.must("import", testenv.Data(t, cupData))
	cup.must("browse")
	check := func(u user) {
		for _, query := range cypher.Guide() {
			if u.cypher(query.Cypher) == "" {
				t.Errorf("%s gives no rows in %s", query.File, u.get("RANKINS_HOME"))
			}
		}
	}
	check(cup)
	demo(t).must("browse", "--demo")
	check(demo(t).with("DEMO", "yes"))
	if longTests {
		loaded(t, csmetricsData).must("browse")
		check(loaded(t, csmetricsData))
	}
}

func TestGuideExport(t *testing.T) {
	folder := t.TempDir()
	alone(t).must("browse", "--export", folder)
	archive, err := zip.OpenReader(filepath.Join(folder, "favourites.zip"))
	if err != nil {
		t.Fatal(err)
	}
	equal(t, len(archive.File), len(cypher.Guide()))
	equal(t, archive.Close(), nil)
}

// openReport checks that a report needs nothing but itself, and fits a phone.
func openReport(t *testing.T, page *tab, u user, arguments ...string) string {
	t.Helper()
	file := filepath.Join(t.TempDir(), "report.html")
	u.must(append([]string{"report", "-o", file}, arguments...)...)
	page.do(chromedp.EmulateViewport(375, 800), chromedp.Navigate("file://"+file))
	text, overflow := get(page, chromedp.Text(chromedp.CSS("body"))), get(page, chromedp.Evaluate[int]("document.documentElement.scrollWidth - innerWidth"))
	page.mutex.Lock()
	defer page.mutex.Unlock()
	page.fetched = slices.DeleteFunc(page.fetched, func(address string) bool { return address == "file://"+file || address == "data:," })
	if len(page.faults)+len(page.fetched) > 0 || overflow > 0 {
		t.Errorf("faults %q, requests %q, %d pixels too wide", page.faults, page.fetched, overflow)
	}
	return text
}

func TestReportInChromium(t *testing.T) {
	u, page := demo(t), openTab(t)
	leader := u.rows("rank", "DRAGON", "--demo")[0].Institution
	contains(t, openReport(t, page, u, "--institution", leader, "--demo"), "By conference", "Nearest rivals", "Where it is", "Generated data")
	contains(t, openReport(t, page, u, "DRAGON", "--institution", leader, "--demo"), leader+" is forecast at rank")
	contains(t, openReport(t, page, u, "DRAGON", "--demo"), "Who will lead DRAGON 2026?", "Ranks over the years", "Risers", "Fallers", "Shares by country",
		"Related conferences", "Topic trends", "How well the methods did", "Data coverage", "Generated data")
	page.do(chromedp.EmulateViewport(1040, 1475))
	page.picture("report")
}

func TestTextStaysTextInTheReport(t *testing.T) {
	const name = `=1+1"'></title></svg><img src=x onerror=alert(1)>{{.}}`
	u, page := scratch(t), openTab(t)
	quoted := `"` + strings.ReplaceAll(name, `"`, `""`) + `"`
	u.importText(strings.NewReplacer("Alpha", quoted, "KDD", quoted, "SDM", `<b>SDM`, "graphs", quoted).Replace(smallTable))
	for _, arguments := range [][]string{{name}, {"--institution", name}} {
		contains(t, openReport(t, page, u, arguments...), name)
		equal(t, page.texts(`[...document.querySelectorAll("img, script")].map(e => e.outerHTML)`), []string{})
	}
}

func TestCompletion(t *testing.T) {
	u := demo(t)
	for line, want := range map[string]string{"pre": "predict", "db ba": "backup", "rank --ro": "--rollup", "predict --method bl": "blend",
		"rank --format j": "json", "rank --demo poti": "POTION"} {
		equal(t, strings.Fields(u.must(append([]string{"complete", "--"}, strings.Fields(line)...)...).out)[0], want)
	}
	script := u.must("completion", "bash").out + `rankins() { "$PROGRAM" "$@"; }; COMP_WORDS=(rankins expl); COMP_CWORD=1; _rankins; echo "${COMPREPLY[@]}"`
	bash := exec.CommandContext(t.Context(), "bash", "-c", script)
	bash.Env = slices.Concat(u.program().Env, []string{"PROGRAM=" + os.Args[0]})
	if output, err := bash.CombinedOutput(); err != nil || string(output) != "explain\n" {
		t.Errorf("bash gave %q, %v", output, err)
	}
}
