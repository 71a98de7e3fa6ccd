package importer

import (
	"bufio"
	"bytes"
	"context"
	"encoding/csv"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"unicode/utf8"

	"rankins/graphmodel"
	"rankins/internal/input"
)

// columnName reduces a heading to lower-case letters and digits, so that
// "Paper ID" is paper_id.
func columnName(heading string) string {
	return strings.ReplaceAll(graphmodel.Fold(heading), " ", "")
}

// sheet is a table with a header row, however it was saved.
type sheet struct {
	file *input.File
	// header holds the column names, and line their place in the file.
	header    []string
	line      int
	separator rune
}

// findSheet looks in the start of a file for the row and the separator that
// give the most of the known column names. It returns how many that is.
func findSheet(file *input.File, known []string) (best sheet, hits int) {
	const maxLinesAboveHeader = 50
	head, _ := io.ReadAll(&lineReader{source: bytes.NewReader(file.Head)}) // reading memory cannot fail
	lines := strings.SplitN(string(head), "\n", maxLinesAboveHeader+1)
	for i, line := range lines[:min(len(lines), maxLinesAboveHeader)] {
		for _, separator := range ",\t;|" {
			reader := newCSVReader(strings.NewReader(line), separator)
			reader.LazyQuotes = true
			cells, _ := reader.Read() // a line that does not parse has no cells
			for j := range cells {
				cells[j] = columnName(cells[j])
			}
			if n := countKnown(cells, known); n > hits {
				best, hits = sheet{file, cells, i + 1, separator}, n
			}
		}
	}
	return best, hits
}

func countKnown(header, known []string) (n int) {
	for _, name := range known {
		if slices.Contains(header, name) {
			n++
		}
	}
	return n
}

func newCSVReader(text io.Reader, separator rune) *csv.Reader {
	reader := csv.NewReader(text)
	reader.Comma = separator
	reader.FieldsPerRecord = -1
	reader.TrimLeadingSpace = separator != '\t'
	return reader
}

// column is the index of the first of the names that the header has, or -1.
func (s *sheet) column(names ...string) int {
	for _, name := range names {
		if i := slices.Index(s.header, name); i >= 0 {
			return i
		}
	}
	return -1
}

// row is the cells of one line of a sheet.
type row struct {
	cells []string
	at    position
}

// cell is "" for a column that the sheet, or the end of this row, lacks.
func (r row) cell(column int) string {
	if column < 0 || column >= len(r.cells) {
		return ""
	}
	return r.cells[column]
}

const faultExtraCells = "more cells than the header (a separator in a cell needs quotes)"

// overflows reports whether the row has text beyond the last column.
func (s *sheet) overflows(r row) bool {
	return len(r.cells) > len(s.header) && strings.Join(r.cells[len(s.header):], "") != ""
}

// eachRow visits the rows below the header, cells trimmed, leaving out empty
// rows and the repeated headers of files that were joined.
func (s *sheet) eachRow(ctx context.Context, visit func(row)) error {
	quoting, err := s.findQuoting(ctx)
	if err != nil {
		return err
	}
	return s.split(ctx, quoting, func(cells []string, line int, err error) error {
		if err != nil {
			return err
		}
		r := row{cells, position{s.file.Name, line}}
		for i, cell := range cells {
			if !utf8.ValidString(cell) {
				return fmt.Errorf("%s: %s", r.at, faultEncoding)
			}
			cells[i] = strings.TrimSpace(cell)
		}
		if slices.ContainsFunc(cells, func(cell string) bool { return cell != "" }) && !s.isHeader(cells) {
			visit(r)
		}
		return nil
	})
}

func (s *sheet) isHeader(cells []string) bool {
	for i, name := range s.header[:min(len(s.header), len(cells))] {
		if len(cells[i]) > 2*len(name)+8 || columnName(cells[i]) != name {
			return false
		}
	}
	return true
}

type quoting int

const (
	strictQuotes quoting = iota
	// bareQuotes also allows a quote in the middle of an unquoted cell.
	bareQuotes
	// literalQuotes treats them as text, as tab-separated exports do.
	literalQuotes
)

// findQuoting reads the file once, because lenient parsing of a quote that
// never closes would swallow rows without a word.
func (s *sheet) findQuoting(ctx context.Context) (found quoting, err error) {
	err = s.split(ctx, strictQuotes, func(cells []string, line int, err error) error {
		switch {
		case err == nil && s.separator == '\t' && slices.ContainsFunc(cells, holdsRows):
			found = literalQuotes
		case err == nil:
		case s.separator == '\t':
			found = literalQuotes
		case errors.Is(err, csv.ErrBareQuote):
			found = bareQuotes
		default:
			return fmt.Errorf(`%s: a quoted cell does not end properly (write a quote inside it as "")`, position{s.file.Name, line})
		}
		return nil
	})
	return found, err
}

// holdsRows spots a quote in one title that a quote in a later row has closed.
func holdsRows(cell string) bool { return strings.Contains(cell, "\n") && strings.Contains(cell, "\t") }

// split passes visit each row below the header, or its syntax error.
func (s *sheet) split(ctx context.Context, quotes quoting, visit func(cells []string, line int, err error) error) error {
	return s.file.Read(ctx, func(content io.Reader) error {
		lines := &lineReader{source: content}
		text := bufio.NewReaderSize(lines, 64<<10)
		for range s.line {
			_, _ = text.ReadString('\n') // an error recurs below
		}
		reader := newCSVReader(text, s.separator)
		reader.LazyQuotes = quotes == bareQuotes
		line := s.line
		for {
			var cells []string
			var err error
			var syntax *csv.ParseError
			if lines.rowBytes = 0; quotes == literalQuotes {
				cells, err = splitLine(text)
				line++
			} else if cells, err = reader.Read(); err == nil {
				line, _ = reader.FieldPos(0)
				line += s.line
			} else if errors.As(err, &syntax) {
				line = s.line + syntax.StartLine
			}
			switch {
			case errors.Is(err, io.EOF):
				return nil
			case errors.Is(err, errLongLine):
				return fmt.Errorf("%s: %w", position{s.file.Name, line + 1}, err)
			case err != nil && syntax == nil:
				return err
			}
			if err := visit(cells, line, err); err != nil {
				return err
			}
		}
	})
}

func splitLine(text *bufio.Reader) ([]string, error) {
	line, err := text.ReadString('\n')
	if errors.Is(err, io.EOF) && line != "" {
		err = nil
	}
	return strings.Split(line, "\t"), err
}

var errLongLine = fmt.Errorf("a line longer than the limit of %d MiB", MaxLine>>20)

// lineReader turns CRLF and CR into LF, and fails once rowBytes, which its
// user resets at each row, passes the limit.
type lineReader struct {
	source   io.Reader
	afterCR  bool
	rowBytes int
}

func (r *lineReader) Read(p []byte) (int, error) {
	if r.rowBytes > MaxLine {
		return 0, errLongLine
	}
	n, err := r.source.Read(p)
	r.rowBytes += n
	if !r.afterCR && bytes.IndexByte(p[:n], '\r') < 0 {
		return n, err
	}
	kept := p[:0]
	for _, c := range p[:n] {
		switch {
		case c == '\r':
			kept = append(kept, '\n')
		case c != '\n' || !r.afterCR:
			kept = append(kept, c)
		}
		r.afterCR = c == '\r'
	}
	return len(kept), err
}
