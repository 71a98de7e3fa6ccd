package main

import (
	"context"
	"encoding/json"
	"flag"
	"fmt"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/google/go-cmp/cmp"

	"rankins/cypher"
	"rankins/internal/terminal"
	"rankins/internal/testenv"
)

// These tests run whole commands against real Neo4j servers, one in each home
// under testRoot. Tests that change a graph share the scratch server in turn.
var testRoot string

var longTests = os.Getenv("RANKINS_TEST_LONG") != ""

const runAsProgram = "RANKINS_TEST_AS_PROGRAM"

func TestMain(m *testing.M) {
	if os.Getenv(runAsProgram) != "" {
		main()
	}
	// These servers live too briefly for Java's optimising compiler to pay.
	if flag.Parse(); flag.Lookup("test.bench").Value.String() == "" {
		if err := os.Setenv("JAVA_TOOL_OPTIONS", "-XX:TieredStopAtLevel=1"); err != nil {
			panic(err)
		}
	}
	var err error
	if testRoot, err = os.MkdirTemp("", "rankins-test-"); err != nil {
		panic(err)
	}
	status := m.Run()
	homes, _ := filepath.Glob(filepath.Join(testRoot, "*"))
	for _, home := range homes {
		environment{"RANKINS_HOME": home}.run(context.Background(), "", "db", "stop")
	}
	if err := os.RemoveAll(testRoot); err != nil {
		panic(err)
	}
	os.Exit(status)
}

type environment map[string]string

type outcome struct {
	out, err string
	status   int
}

func (e environment) get(name string) string { return e[name] }

func (e environment) run(ctx context.Context, input string, arguments ...string) outcome {
	var out, err strings.Builder
	status := run(ctx, arguments, e.get, &terminal.Terminal{In: strings.NewReader(input), Out: &out, Err: &err})
	return outcome{out.String(), err.String(), status}
}

// user runs commands in one environment.
type user struct {
	t testing.TB
	environment
}

func at(t testing.TB, home string) user {
	return user{t, environment{"RANKINS_HOME": filepath.Join(testRoot, home)}}
}

// alone is a user with a home of their own, whose servers stop with the test.
func alone(t testing.TB) user {
	u := at(t, strings.ReplaceAll(t.Name(), "/", " "))
	t.Cleanup(func() { u.run(context.Background(), "", "db", "stop") })
	return u
}

var demoOnce sync.Once

// demo returns a user whose demo graph is loaded.
func demo(t testing.TB) user {
	u := at(t, "demo")
	demoOnce.Do(func() { u.must("demo") })
	return u
}

func (u user) with(name, value string) user {
	u.environment = maps.Clone(u.environment)
	u.environment[name] = value
	return u
}

func (u user) must(arguments ...string) outcome {
	u.t.Helper()
	result := u.run(context.Background(), "", arguments...)
	if result.status != 0 {
		u.t.Fatalf("rankins %s: status %d\n%s", strings.Join(arguments, " "), result.status, result.err)
	}
	return result
}

func (u user) fails(status int, message string, arguments ...string) {
	u.t.Helper()
	if result := u.run(context.Background(), "", arguments...); result.status != status || !strings.Contains(result.err, message) {
		u.t.Errorf("rankins %s: status %d, want %d and %q in\n%s", strings.Join(arguments, " "), result.status, status, message, result.err)
	}
}

// program is the command as a process of its own.
func (u user) program(arguments ...string) *exec.Cmd {
	command := exec.CommandContext(u.t.Context(), os.Args[0], arguments...)
	command.Env = append(os.Environ(), runAsProgram+"=1", "NEO4J_URI=")
	for name, value := range u.environment {
		command.Env = append(command.Env, name+"="+value)
	}
	return command
}

// jsonRow has the keys that the commands write.
type jsonRow struct {
	Conference, Institution, Method, Country, URI, Status, Folder, PID, Browser string
	Section, Name                                                               string
	Credit, Held, Brier                                                         float64
	Baseline                                                                    float64 `json:"brier_baseline"`
	Rank, Year, Papers, Editions                                                int
	Relevance, Share, NDCG, Similarity                                          float64
}

func (u user) rows(arguments ...string) (rows []jsonRow) {
	u.t.Helper()
	if err := json.Unmarshal([]byte(u.must(append(arguments, "--format", "json")...).out), &rows); err != nil {
		u.t.Fatal(err)
	}
	return rows
}

// ranking is the result of rank in one line.
func (u user) ranking(arguments ...string) string {
	u.t.Helper()
	var parts []string
	for _, row := range u.rows(append([]string{"rank"}, arguments...)...) {
		parts = append(parts, fmt.Sprintf("%s %.4f", row.Institution, row.Relevance))
	}
	return strings.Join(parts, ", ")
}

func (u user) graph(demo bool) *cypher.Graph {
	u.t.Helper()
	a := &app{Terminal: &terminal.Terminal{Err: &strings.Builder{}}, getenv: u.get}
	graph, err := a.connect(context.Background(), demo)
	if err != nil {
		u.t.Fatal(err)
	}
	return graph
}

// cypher runs a query as a user of Browser would, and returns its rows as lines. DEMO points it at the demo.
func (u user) cypher(query string) string {
	u.t.Helper()
	graph := u.graph(u.get("DEMO") != "")
	defer graph.Close()
	rows, err := graph.Query(context.Background(), query)
	if err != nil {
		u.t.Fatal(err)
	}
	var lines []string
	for _, row := range rows {
		lines = append(lines, strings.Join(row, " "))
	}
	return strings.Join(lines, "\n")
}

// dump lists every node and link of the product with all properties, in order.
func (u user) dump() []string {
	u.t.Helper()
	lines := strings.Split(u.cypher(`
		MATCH (n) WHERE n.rankinsKey IS NOT NULL RETURN labels(n) AS what, n {.*, imports: null} AS properties
		UNION ALL MATCH (a)-[link]->(b) WHERE a.rankinsKey IS NOT NULL
		RETURN [a.rankinsKey, type(link), b.rankinsKey] AS what, properties(link) AS properties`), "\n")
	slices.Sort(lines)
	return lines
}

// asExternal reaches the user's local server as if it were someone else's.
func (u user) asExternal() user {
	u.t.Helper()
	status := u.rows("db", "start")[0]
	password, err := os.ReadFile(filepath.Join(status.Folder, "password"))
	if err != nil {
		u.t.Fatal(err)
	}
	return at(u.t, "client").with("NEO4J_URI", strings.Replace(status.URI, "bolt", "neo4j", 1)).with("NEO4J_PASSWORD", string(password))
}

const (
	foreignNodes = `CREATE (:Author {name: 'Author One', foreign: 1})-[:WROTE]->(p:Paper {title: 'One', track: 'main', foreign: 2}),
		(p)-[:PUBLISHED_IN]->(:Edition {year: 2015, foreign: 3})-[:EDITION_OF]->(:Conference {name: 'KDD', foreign: 4}),
		(p)-[:CREDITS {share: 1.0}]->(:Institution {name: 'Alpha', foreign: 5}), (:Keyword {foreign: 6}), (:Topic {foreign: 7})`
	foreignDump = `MATCH (n) WHERE n.foreign IS NOT NULL RETURN properties(n), COUNT { (n)--() } ORDER BY n.foreign`
)

// scratch returns a user with an empty graph. With RANKINS_TEST_EXTERNAL set,
// it is reached by a neo4j:// address and holds someone else's nodes.
func scratch(t testing.TB) user {
	t.Helper()
	if os.Getenv("RANKINS_TEST_EXTERNAL") != "" {
		return externalScratch(t)
	}
	return localScratch(t)
}

func localScratch(t testing.TB) user {
	t.Helper()
	u := at(t, "scratch")
	u.empty()
	return u
}

// externalScratch checks at the end of the test that the foreign nodes are untouched.
func externalScratch(t testing.TB) user {
	t.Helper()
	u := at(t, "scratch").asExternal()
	u.empty()
	u.cypher(foreignNodes)
	before := u.cypher(foreignDump)
	t.Cleanup(func() {
		equal(t, u.cypher(foreignDump), before)
		u.cypher("MATCH (n) WHERE n.foreign IS NOT NULL DETACH DELETE n")
	})
	return u
}

// empty is quicker than db reset, which restarts a local server.
func (u user) empty() {
	u.t.Helper()
	graph := u.graph(false)
	defer graph.Close()
	if err := graph.DeleteAll(context.Background()); err != nil {
		u.t.Fatal(err)
	}
}

var loadedHomes sync.Map

// loaded returns a user whose graph holds real data, imported once. Tests must not change it.
func loaded(t testing.TB, data string) user {
	t.Helper()
	path, u := testenv.Data(t, data), at(t, data)
	if _, done := loadedHomes.Load(data); !done {
		u.must("import", path, "--match", "off")
		loadedHomes.Store(data, true)
	}
	return u
}

const (
	cupData       = "kddcup2016"
	csmetricsData = "csmetrics-2007-2019.tar.gz"
)

func equal[T any](t testing.TB, got, want T) {
	t.Helper()
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("-want +got:\n%.3000s", diff)
	}
}

func contains(t testing.TB, text string, fragments ...string) {
	t.Helper()
	for _, fragment := range fragments {
		if !strings.Contains(text, fragment) {
			t.Errorf("no %q in\n%.3000s", fragment, text)
		}
	}
}
