// Package cache keeps results that are slow to derive. A file that is missing,
// damaged or from another state of the graph is simply not found.
package cache

import (
	"bytes"
	"encoding/binary"
	"encoding/gob"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"github.com/cespare/xxhash/v2"
)

// Folder holds the results for one state of one graph.
type Folder struct{ dir, prefix string }

// In returns the cache in dir for the state that stamp names. Another build of the program shares nothing with it.
func In(dir, stamp string) Folder {
	if program, err := os.Executable(); err == nil {
		if info, err := os.Stat(program); err == nil {
			stamp += fmt.Sprint(info.Size(), info.ModTime().UnixNano())
		}
	}
	return Folder{dir, fmt.Sprintf("%016x-", xxhash.Sum64String(stamp))}
}

const checksumSize = 8

// Load reads a result.
func Load[T any](f Folder, name string) (result T, found bool) {
	data, err := os.ReadFile(filepath.Join(f.dir, f.prefix+name))
	if err != nil || len(data) < checksumSize {
		return result, false
	}
	body := data[:len(data)-checksumSize]
	if xxhash.Sum64(body) != binary.LittleEndian.Uint64(data[len(body):]) {
		return result, false
	}
	return result, gob.NewDecoder(bytes.NewReader(body)).Decode(&result) == nil
}

// Store writes a result, and deletes those of other states.
func Store[T any](f Folder, name string, result T) error {
	var body bytes.Buffer
	if err := errors.Join(gob.NewEncoder(&body).Encode(result), os.MkdirAll(f.dir, 0o700)); err != nil {
		return err
	}
	entries, err := os.ReadDir(f.dir)
	for _, entry := range entries {
		if !strings.HasPrefix(entry.Name(), f.prefix) {
			os.Remove(filepath.Join(f.dir, entry.Name()))
		}
	}
	return errors.Join(err, os.WriteFile(filepath.Join(f.dir, f.prefix+name),
		binary.LittleEndian.AppendUint64(body.Bytes(), xxhash.Sum64(body.Bytes())), 0o600))
}
