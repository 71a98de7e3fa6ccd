package importer

import (
	"bytes"
	"context"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"runtime"
	"strings"
	"sync"

	"golang.org/x/sync/errgroup"

	"rankins/internal/input"
)

// verdict is a sieve's word on a line: keep it, or one of a few reasons not to.
type verdict uint8

const (
	keepLine verdict = iota
	dropLine
	dropOtherConference
	verdictCount
)

// sieveChunk is small enough to stay in a core's cache from read to scan.
const sieveChunk = 256 << 10

// sieveLines passes the tab-separated cells of the lines that sieve keeps to
// visit, in order, and counts the lines by verdict. Only sieve runs on all
// cores: it sees a line without its LF, and must not keep it. This is how a few
// conferences are cut from tens of gigabytes.
func sieveLines(ctx context.Context, file *input.File, sieve func([]byte) verdict, visit func(row)) (counts [verdictCount]int, err error) {
	err = file.Read(ctx, func(content io.Reader) error {
		source := &chunkSource{content: content, turn: make(chan int, 1)}
		source.turn <- 0
		var group errgroup.Group
		for range runtime.GOMAXPROCS(0) {
			group.Go(func() error {
				var c chunk
				for source.next(&c) {
					kept, lines, local := sieveText(c.text, sieve)
					linesBefore := <-c.myTurn
					for _, line := range kept {
						visit(row{strings.Split(line.text, "\t"), position{file.Name, linesBefore + line.number}})
					}
					for v, n := range local {
						counts[v] += n
					}
					c.nextTurn <- linesBefore + lines
				}
				return nil
			})
		}
		_ = group.Wait() // faults are in source.err
		switch {
		case errors.Is(source.err, errLongLine):
			return fmt.Errorf("%s: %w", position{file.Name, <-source.turn + 1}, source.err)
		case errors.Is(source.err, io.EOF):
			return nil
		}
		return source.err
	})
	return counts, err
}

type keptLine struct {
	text   string
	number int
}

func sieveText(text []byte, sieve func([]byte) verdict) (kept []keptLine, lines int, counts [verdictCount]int) {
	for len(text) > 0 {
		line := text
		if end := bytes.IndexByte(text, '\n'); end >= 0 {
			line, text = text[:end], text[end+1:]
		} else {
			text = nil
		}
		lines++
		if len(line) == 0 || line[0] <= ' ' && len(bytes.TrimSpace(line)) == 0 {
			continue
		}
		v := sieve(line)
		if counts[v]++; v == keepLine {
			kept = append(kept, keptLine{string(bytes.TrimRight(line, "\r")), lines})
		}
	}
	return kept, lines, counts
}

// chunk is some whole lines. The turn channels pass the line count from each
// chunk to the next, which also keeps their visits in order.
type chunk struct {
	text             []byte
	myTurn, nextTurn chan int
}

type chunkSource struct {
	mutex   sync.Mutex
	content io.Reader
	// rest is the start of a line that the last chunk cut short.
	rest []byte
	turn chan int
	err  error
}

// next refills c, reusing its memory.
func (s *chunkSource) next(c *chunk) bool {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	if s.err != nil {
		return false
	}
	text := c.text[:0]
	text = append(text, s.rest...)
	for end := -1; end < 0; {
		start := len(text)
		if cap(text)-start < sieveChunk/2 {
			text = append(make([]byte, 0, 2*start+sieveChunk), text...)
		}
		n, err := io.ReadFull(s.content, text[start:cap(text)])
		text = text[:start+n]
		if errors.Is(err, io.EOF) || errors.Is(err, io.ErrUnexpectedEOF) {
			s.err = io.EOF
			break
		}
		if end = bytes.LastIndexByte(text[start:], '\n'); err == nil && end < 0 && len(text) > MaxLine {
			err = errLongLine
		}
		if s.err = err; err != nil {
			return false
		}
		if end >= 0 {
			s.rest = append(s.rest[:0], text[start+end+1:]...)
			text = text[:start+end+1]
		}
	}
	c.text, c.myTurn, c.nextTurn = text, s.turn, make(chan int, 1)
	s.turn = c.nextTurn
	return true
}

// idSieve keeps the lines whose first cell is a key of ids.
func idSieve[T any](ids map[string]T) func([]byte) verdict {
	// One bit per hash of an id's first eight bytes turns away nearly all other
	// lines without finding the tab or touching the map.
	const bits = 22
	slot := func(start []byte) uint64 {
		return binary.LittleEndian.Uint64(start) * 0x9e3779b97f4a7c15 >> (64 - bits)
	}
	seen := new([1 << bits / 64]uint64)
	shortIDs := false
	for id := range ids {
		if len(id) < 7 {
			shortIDs = true
			continue
		}
		s := slot([]byte(id + "\t"))
		seen[s/64] |= 1 << (s % 64)
	}
	return func(line []byte) verdict {
		if len(line) >= 8 && !shortIDs {
			if s := slot(line); seen[s/64]&(1<<(s%64)) == 0 {
				return dropLine
			}
		}
		id, _, _ := bytes.Cut(line, []byte{'\t'})
		if _, wanted := ids[string(id)]; wanted {
			return keepLine
		}
		return dropLine
	}
}

func keepAll([]byte) verdict { return keepLine }
