package input

import (
	"bytes"
	"context"
	"encoding/csv"
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/xuri/excelize/v2"
)

// MaxWorkbook is the most that an Excel file may unpack to, in bytes.
const MaxWorkbook = 1 << 30

// addWorkbook presents each visible sheet as a CSV file whose lines are its rows.
func (s *Set) addWorkbook(ctx context.Context, outer *File, path string) error {
	book, err := excelize.OpenFile(path, excelize.Options{UnzipSizeLimit: MaxWorkbook, RawCellValue: true})
	if err != nil {
		return fmt.Errorf("%s is not an Excel workbook of up to %d MiB unpacked: %w", outer.Name, MaxWorkbook>>20, err)
	}
	s.closers = append(s.closers, book)
	for _, sheet := range book.GetSheetList() {
		if visible, err := book.GetSheetVisible(sheet); err != nil || !visible {
			continue
		}
		text, err := sheetAsCSV(ctx, book, sheet)
		if err != nil {
			return damaged(outer.Name, err)
		}
		file := &File{Name: outer.Name + "/" + sheet, Size: int64(len(text)), set: s,
			raw: func() (io.ReadCloser, error) { return io.NopCloser(bytes.NewReader(text)), nil }}
		if file.readHead(ctx); len(bytes.TrimSpace(file.Head)) > 0 {
			if err := s.add(ctx, file); err != nil {
				return err
			}
		}
	}
	return nil
}

var lineBreaks = strings.NewReplacer("\n", " ", "\r", " ")

func sheetAsCSV(ctx context.Context, book *excelize.File, sheet string) ([]byte, error) {
	rows, err := book.Rows(sheet)
	if err != nil {
		return nil, err
	}
	var text bytes.Buffer
	lines := csv.NewWriter(&text)
	for rows.Next() && ctx.Err() == nil {
		cells, err := rows.Columns(excelize.Options{RawCellValue: true})
		if err == nil && text.Len() > MaxWorkbook {
			err = fmt.Errorf("its text passes the limit of %d MiB", MaxWorkbook>>20)
		}
		if err != nil {
			return nil, err
		}
		for i, cell := range cells {
			cells[i] = lineBreaks.Replace(cell)
		}
		_ = lines.Write(cells) // memory takes all
	}
	lines.Flush()
	return text.Bytes(), errors.Join(rows.Error(), rows.Close())
}
