// Package testenv gives tests their files.
package testenv

import (
	"os"
	"path/filepath"
	"runtime"
	"testing"
)

// Root is the project's folder.
func Root() string {
	_, file, _, _ := runtime.Caller(0)
	return filepath.Join(filepath.Dir(file), "..", "..")
}

// Data returns the path of real data under RANKINS_TEST_DATA, by default
// ../shared/data, and skips the test if it is not there.
func Data(t testing.TB, name string) string {
	t.Helper()
	folder := os.Getenv("RANKINS_TEST_DATA")
	if folder == "" {
		folder = filepath.Join(Root(), "..", "shared", "data")
	}
	path := filepath.Join(folder, name)
	if _, err := os.Stat(path); err != nil {
		t.Skipf("skipped for lack of real data: %s is absent; set RANKINS_TEST_DATA", path)
	}
	return path
}

// Folder writes files, given by name, into a temporary folder.
func Folder(t testing.TB, files map[string]string) string {
	t.Helper()
	folder := t.TempDir()
	for name, content := range files {
		path := filepath.Join(folder, name)
		if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(path, []byte(content), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	return folder
}

// File writes one temporary file.
func File(t testing.TB, name, content string) string {
	t.Helper()
	return filepath.Join(Folder(t, map[string]string{name: content}), name)
}
