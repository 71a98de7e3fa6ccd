package localdb

import (
	"cmp"
	"context"
	_ "embed"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
)

// The releases that the local server runs.
const (
	Neo4jVersion   = "5.26.30"
	browserVersion = "5.24.0"
)

//go:embed pom.xml
var pom []byte

// installCommand installs both Java and Maven.
func installCommand() string {
	return cmp.Or(map[string]string{
		"darwin":  "brew install maven",
		"windows": "choco install temurin21 maven",
	}[runtime.GOOS], "sudo apt-get install default-jre-headless maven")
}

func missingTools(missing ...string) error {
	return fmt.Errorf("the local Neo4j needs %s. Install with:\n  %s\nor set NEO4J_URI to use a server of your own",
		strings.Join(missing, " and "), installCommand())
}

const javaNeeded = "Java 17 or later"

// toolchain is Java with Neo4j's jars.
type toolchain struct{ java, jars, web string }

func (t toolchain) classPath() string {
	if t.web == "" {
		return filepath.Join(t.jars, "*")
	}
	return t.web + string(os.PathListSeparator) + filepath.Join(t.jars, "*")
}

// findToolchain fetches the jars into the user's cache folder, unless they are there.
func (s *Server) findToolchain(ctx context.Context) (toolchain, error) {
	cache, err := os.UserCacheDir()
	if err != nil {
		return toolchain{}, err
	}
	t := toolchain{jars: filepath.Join(cache, "rankins", "neo4j-"+Neo4jVersion+"-browser-"+browserVersion)}
	var missing []string
	if t.java, err = exec.LookPath(filepath.Join(os.Getenv("JAVA_HOME"), "bin", "java")); err != nil {
		if t.java, err = exec.LookPath("java"); err != nil {
			missing = append(missing, javaNeeded)
		}
	}
	if _, err := exec.LookPath("mvn"); err != nil && !exists(t.jars) {
		missing = append(missing, "Maven")
	}
	if len(missing) > 0 {
		return t, missingTools(missing...)
	}
	if exists(t.jars) {
		return t, nil
	}
	return t, withFileLock(ctx, t.jars+".lock", func() error {
		if exists(t.jars) {
			return nil
		}
		s.Notify("Fetching Neo4j " + Neo4jVersion + " with Maven (about 140 MB, once).")
		return fetchJars(ctx, t.jars)
	})
}

// fetchJars renames the folder into place, so that a broken download is never taken for a whole one.
func fetchJars(ctx context.Context, folder string) error {
	work, err := os.MkdirTemp(filepath.Dir(folder), "fetching-")
	if err != nil {
		return err
	}
	defer os.RemoveAll(work)
	if err := os.WriteFile(filepath.Join(work, "pom.xml"), pom, 0o600); err != nil {
		return err
	}
	maven := exec.CommandContext(ctx, "mvn", "-B", "-q", "--strict-checksums",
		"org.apache.maven.plugins:maven-dependency-plugin:3.8.1:copy-dependencies",
		"-Dneo4j.version="+Neo4jVersion, "-Dbrowser.version="+browserVersion, "-DincludeScope=runtime", "-DoutputDirectory=jars")
	maven.Dir = work
	if output, err := maven.CombinedOutput(); err != nil {
		return cmp.Or(ctx.Err(), fmt.Errorf("fetching Neo4j with Maven failed (%w); check the network and try again:\n%s", err, faultLines(string(output))))
	}
	return os.Rename(filepath.Join(work, "jars"), folder)
}

// command runs a main class of Neo4j for the server. The heap may take a quarter
// of the machine's memory, and Neo4j sizes its page cache from the rest.
func (s *Server) command(ctx context.Context, t toolchain, class string, arguments ...string) *exec.Cmd {
	java := exec.CommandContext(ctx, t.java, slices.Concat([]string{
		"--add-opens=java.base/java.nio=ALL-UNNAMED", "--add-opens=java.base/java.io=ALL-UNNAMED",
		"--add-opens=java.base/sun.nio.ch=ALL-UNNAMED", "--enable-native-access=ALL-UNNAMED",
		"-Dio.netty.tryReflectionSetAccessible=true", "-Dfile.encoding=UTF-8",
		"-XX:+UseParallelGC", "-XX:+IgnoreUnrecognizedVMOptions", "-XX:+UseTransparentHugePages", "-XX:InitialRAMPercentage=6", "-XX:MaxRAMPercentage=25",
		"-cp", t.classPath(), class,
	}, arguments)...)
	java.Dir = s.Dir
	java.Env = append(os.Environ(), "NEO4J_HOME="+s.Dir, "NEO4J_CONF="+s.path("conf"))
	return java
}

func (s *Server) adminCommand(ctx context.Context, t toolchain, arguments ...string) *exec.Cmd {
	java := s.command(ctx, t, "org.neo4j.cli.AdminTool", arguments...)
	// It ends before the optimising compiler would have paid for itself, and keeps its data off the heap.
	java.Args = slices.Insert(java.Args, 1, "-XX:TieredStopAtLevel=1", "-Xms128m", "-Xmn64m")
	return java
}

// admin runs a command of neo4j-admin.
func (s *Server) admin(ctx context.Context, t toolchain, arguments ...string) error {
	output, err := s.adminCommand(ctx, t, arguments...).CombinedOutput()
	if err != nil {
		return cmp.Or(ctx.Err(), javaFailure("neo4j-admin "+strings.Join(arguments[:2], " ")+" failed", string(output)))
	}
	return nil
}

func javaFailure(what, output string) error {
	// Java 8 fails on the options, and Java 11 on the class files.
	if strings.Contains(output, "UnsupportedClassVersionError") || strings.Contains(output, "Unrecognized option: --") {
		return missingTools(javaNeeded)
	}
	return fmt.Errorf("%s:\n%s", what, faultLines(output))
}

// faultLines picks what is worth showing from a Java program's output.
func faultLines(output string) string {
	var faults, all []string
	for line := range strings.Lines(output) {
		if line = strings.TrimSpace(line); line == "" || strings.HasPrefix(line, "at ") || strings.HasPrefix(line, "...") {
			continue
		}
		if all = append(all, "  "+line); strings.Contains(line, "ERROR") || strings.HasPrefix(line, "Caused by") {
			faults = append(faults, "  "+line)
		}
	}
	if len(faults) == 0 {
		faults = all[max(0, len(all)-4):]
	}
	return strings.Join(faults[:min(4, len(faults))], "\n")
}
