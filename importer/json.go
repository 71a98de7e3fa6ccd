package importer

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"

	"rankins/internal/input"
)

// jsonError adds the line to an error from parsing text. Start is where the faulty value begins.
func jsonError(file string, text io.Reader, start int64, err error) error {
	offset := start
	if syntax, ok := errors.AsType[*json.SyntaxError](err); ok && start == 0 {
		offset = syntax.Offset
	} else if mismatch, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		offset += mismatch.Offset
	}
	line, buffer, text := 1, make([]byte, 64<<10), io.LimitReader(text, offset)
	for n, readErr := 0, error(nil); readErr == nil; line += bytes.Count(buffer[:n], []byte("\n")) {
		n, readErr = text.Read(buffer)
	}
	if errors.Is(err, io.EOF) || errors.Is(err, io.ErrUnexpectedEOF) {
		return fmt.Errorf("%s: the JSON is cut short; copy or download it again", position{file, line})
	}
	return fmt.Errorf("%s: not the JSON expected: %w", position{file, line}, err)
}

// eachJSON streams the objects of an array, or of the array under "results" in
// an API page. The file may hold several of either, one after another.
func eachJSON[T any](ctx context.Context, file *input.File, visit func(item *T, number int)) error {
	var start int64
	var fault error
	err := file.Read(ctx, func(content io.Reader) error {
		limit := &valueLimit{source: content}
		decoder, number := json.NewDecoder(limit), 0
		items := func() error {
			for decoder.More() {
				var item T
				start, limit.read, number = decoder.InputOffset(), 0, number+1
				if err := decoder.Decode(&item); err != nil {
					return err
				}
				visit(&item, number)
			}
			_, err := decoder.Token()
			return err
		}
		for fault == nil {
			switch opening, err := decoder.Token(); {
			case errors.Is(err, io.EOF):
				return nil
			case err != nil:
				fault = err
			case opening == json.Delim('['):
				fault = items()
			case opening == json.Delim('{'):
				fault = inPage(decoder, items)
			default:
				fault = errors.New("a value that is neither a page nor an array")
			}
		}
		return limit.err
	})
	if err != nil || fault == nil {
		return err
	}
	return file.Read(ctx, func(text io.Reader) error { return jsonError(file.Name, text, start, fault) })
}

func inPage(decoder *json.Decoder, items func() error) error {
	err := errors.New(`an object without "results"`)
	for decoder.More() {
		key, fault := decoder.Token()
		if fault == nil && (key == "results" || key == "items") {
			if _, fault = decoder.Token(); fault == nil {
				err, fault = nil, items()
			}
		} else if fault == nil {
			fault = decoder.Decode(new(json.RawMessage))
		}
		if fault != nil {
			return fault
		}
	}
	if _, fault := decoder.Token(); fault != nil {
		return fault
	}
	return err
}

var errLargeValue = fmt.Errorf("a record larger than the limit of %d MiB", MaxLine>>20)

// valueLimit fails once read, which its user resets at each value, passes the limit. It keeps the source's error.
type valueLimit struct {
	source io.Reader
	read   int
	err    error
}

func (l *valueLimit) Read(p []byte) (int, error) {
	if l.read > MaxLine {
		return 0, errLargeValue
	}
	n, err := l.source.Read(p[:min(len(p), 1<<20)])
	if l.read += n; !errors.Is(err, io.EOF) {
		l.err = err
	}
	return n, err
}

// startsJSON reports whether a file begins like JSON and has one of the keys early on.
func startsJSON(file *input.File, keys ...string) bool {
	head := bytes.TrimSpace(file.Head)
	for _, key := range keys {
		if len(head) > 0 && (head[0] == '{' || head[0] == '[') && bytes.Contains(head, []byte(key)) {
			return true
		}
	}
	return false
}

// loose is text that some files write as a number.
type loose string

func (l *loose) UnmarshalJSON(data []byte) error {
	if string(data) != "null" {
		*l = loose(bytes.Trim(data, `"`))
	}
	return nil
}
