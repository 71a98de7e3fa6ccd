// Package table writes rows for people, spreadsheets and scripts.
package table

import (
	"bufio"
	"encoding/csv"
	"encoding/json"
	"io"
	"slices"
	"strings"

	"github.com/mattn/go-runewidth"
)

// Format is a way to write a table.
type Format string

// The formats.
const (
	Aligned Format = "table"
	CSV     Format = "csv"
	JSON    Format = "json"
)

// Column is left out of CSV and JSON if it has no Key, and out of the aligned
// format if it has no Heading.
type Column struct{ Key, Heading string }

// Table is rows of cells, one for each column.
type Table struct {
	// Title and Footer are for the aligned format only.
	Title, Footer string
	Columns       []Column
	rows          [][]Cell
}

// Add appends a row.
func (t *Table) Add(cells ...Cell) {
	if len(cells) != len(t.Columns) {
		panic("table: a row needs one cell for each column")
	}
	t.rows = append(t.rows, cells)
}

// Write writes the table. In the aligned format it shortens text to fit a width, unless that is 0.
func (t *Table) Write(w io.Writer, format Format, width int) error {
	out := bufio.NewWriter(w) // keeps its first error for Flush
	switch format {
	case CSV:
		t.writeCSV(out)
	case JSON:
		t.writeJSON(out)
	default:
		t.writeAligned(out, width)
	}
	return out.Flush()
}

// project returns the names that label gives, and the rows' cells under those that are not empty.
func (t *Table) project(label func(Column) string) (labels []string, rows [][]Cell) {
	rows = make([][]Cell, len(t.rows))
	for i, column := range t.Columns {
		if label(column) == "" {
			continue
		}
		labels = append(labels, label(column))
		for r, row := range t.rows {
			rows[r] = append(rows[r], row[i])
		}
	}
	return labels, rows
}

func (t *Table) writeCSV(out *bufio.Writer) {
	keys, rows := t.project(func(c Column) string { return c.Key })
	lines := [][]string{keys}
	for _, row := range rows {
		line := make([]string, len(row))
		for i, cell := range row {
			line[i] = cell.forSpreadsheet()
		}
		lines = append(lines, line)
	}
	_ = csv.NewWriter(out).WriteAll(lines) // out has the error
}

func (t *Table) writeJSON(out *bufio.Writer) {
	keys, rows := t.project(func(c Column) string { return c.Key })
	objects := make([]string, len(rows))
	for r, row := range rows {
		members := make([]string, len(row))
		for i, cell := range row {
			value := cell.exact
			switch cell.kind {
			case empty:
				value = "null"
			case words:
				quoted, _ := json.Marshal(cell.exact) // a string always encodes
				value = string(quoted)
			case number:
			}
			members[i] = `"` + keys[i] + `": ` + value
		}
		objects[r] = "\n  {" + strings.Join(members, ", ") + "}"
	}
	_, _ = out.WriteString("[" + strings.Join(objects, ",") + "\n]\n")
}

const (
	gap = "  "
	// narrowest is the width below which text is not shortened.
	narrowest = 12
)

func (t *Table) writeAligned(out *bufio.Writer, width int) {
	headings, rows := t.project(func(c Column) string { return c.Heading })
	widths, numeric := make([]int, len(headings)), make([]bool, len(headings))
	header := make([]Cell, len(headings))
	for i, heading := range headings {
		header[i], widths[i] = Text(heading), runewidth.StringWidth(heading)
		for _, row := range rows {
			widths[i] = max(widths[i], runewidth.StringWidth(row[i].shown))
			numeric[i] = numeric[i] || row[i].kind == number
		}
	}
	shrink(widths, numeric, width)

	if t.Title != "" {
		_, _ = out.WriteString(Wrap(Printable(t.Title), width) + "\n\n")
	}
	for _, row := range slices.Concat([][]Cell{header}, rows) {
		line := make([]string, len(row))
		for i, cell := range row {
			if line[i] = runewidth.FillRight(runewidth.Truncate(cell.shown, widths[i], "…"), widths[i]); numeric[i] {
				line[i] = runewidth.FillLeft(cell.shown, widths[i])
			}
		}
		_, _ = out.WriteString(strings.TrimRight(strings.Join(line, gap), " ") + "\n")
	}
	if t.Footer != "" {
		_, _ = out.WriteString("\n" + Wrap(t.Footer, width) + "\n")
	}
}

// shrink takes from the widest column of text until the table fits.
func shrink(widths []int, numeric []bool, limit int) {
	total := len(gap) * (len(widths) - 1)
	for _, width := range widths {
		total += width
	}
	for ; limit > 0 && total > limit; total-- {
		widest := -1
		for i, width := range widths {
			if !numeric[i] && width > narrowest && (widest < 0 || width > widths[widest]) {
				widest = i
			}
		}
		if widest < 0 {
			return
		}
		widths[widest]--
	}
}

// Wrap breaks the lines of text between words to fit a width, unless that is 0.
func Wrap(text string, width int) string {
	var lines []string
	for paragraph := range strings.SplitSeq(text, "\n") {
		line := ""
		for i, word := range strings.Split(Printable(paragraph), " ") {
			switch {
			case i == 0:
				line = word
			case width > 0 && runewidth.StringWidth(line+" "+word) > width:
				lines, line = append(lines, line), word
			default:
				line += " " + word
			}
		}
		lines = append(lines, line)
	}
	return strings.Join(lines, "\n")
}
