package importer

import (
	"context"
	"fmt"
	"maps"
	"slices"
	"strings"
	"sync/atomic"

	"rankins/internal/input"
	"rankins/internal/names"
)

// dataset is files that are read together.
type dataset struct {
	// files are those that it reads; spare ones belong to it but are not needed.
	files, spare []*input.File
	read         func(context.Context, *Batch) error
}

// format finds its datasets among files that no earlier format has claimed.
type format struct {
	name string
	// order puts formats that span a folder before those of one file, and the
	// easily satisfied last.
	order int
	find  func([]*input.File) []dataset
}

const (
	folderFormat = iota
	fileFormat
	looseFormat
)

var formats []format

func register(f format) {
	formats = append(formats, f)
	slices.SortStableFunc(formats, func(a, b format) int { return a.order - b.order })
}

// eachFile makes the find function of a format whose files stand alone.
func eachFile(recognises func(*input.File) bool, read func(context.Context, *Batch, *input.File) error) func([]*input.File) []dataset {
	return func(candidates []*input.File) (found []dataset) {
		for _, file := range candidates {
			if recognises(file) {
				found = append(found, dataset{
					files: []*input.File{file},
					read:  func(ctx context.Context, b *Batch) error { return read(ctx, b, file) },
				})
			}
		}
		return found
	}
}

// Read adds the records in files, folders and archives, recognising each format
// by its content. After an error the batch is incomplete and must not be loaded.
func (b *Batch) Read(ctx context.Context, paths ...string) error {
	set, err := input.Find(ctx, paths...)
	if err != nil {
		return err
	}
	defer set.Close()

	datasets, unclaimed := claim(set.Files)
	for _, file := range unclaimed {
		switch {
		case file.Err != nil:
			return file.Err
		case file.Named && len(file.Head) == 0:
			return fmt.Errorf("%s is empty", file.Name)
		case file.Named && startsJSON(file, "ror.org/"):
			return fmt.Errorf("%s lists institutions, not papers; give it as --registry", file.Name)
		case file.Named:
			return unrecognised(file.Name)
		}
		b.Summary.count(files, Skipped, "format not recognised", 1)
	}
	if len(datasets) == 0 {
		return unrecognised(strings.Join(paths, ", "))
	}
	if len(unclaimed) > 0 {
		b.Summary.note(fmt.Sprintf("Not read, since the format is not recognised: %s.", firstNames(unclaimed)))
	}

	var total int64
	for _, d := range datasets {
		for _, file := range d.files {
			total += file.Size
		}
	}
	var done atomic.Int64
	set.OnRead = func(n int64) { b.options.Progress("Reading", min(done.Add(n), total), total) }
	for _, d := range datasets {
		if err := d.read(ctx, b); err != nil {
			return err
		}
	}
	return b.checkConferenceFilter()
}

func claim(all []*input.File) (datasets []dataset, unclaimed []*input.File) {
	unclaimed = slices.Clone(all)
	for _, f := range formats {
		claimed := make(map[*input.File]bool)
		for _, d := range f.find(unclaimed) {
			datasets = append(datasets, d)
			for _, file := range slices.Concat(d.files, d.spare) {
				claimed[file] = true
			}
		}
		unclaimed = slices.DeleteFunc(unclaimed, func(file *input.File) bool { return claimed[file] })
	}
	return datasets, unclaimed
}

func unrecognised(name string) error {
	var known []string
	for _, f := range formats {
		known = append(known, f.name)
	}
	return fmt.Errorf("%s: no known format. rankins reads:\n  %s", name, strings.Join(known, "\n  "))
}

func firstNames(list []*input.File) string {
	var shown []string
	for _, file := range list[:min(3, len(list))] {
		shown = append(shown, file.Name)
	}
	if len(list) > len(shown) {
		shown = append(shown, fmt.Sprintf("%d more", len(list)-len(shown)))
	}
	return strings.Join(shown, ", ")
}

// checkConferenceFilter catches a misspelt name, which would drop a conference unnoticed.
func (b *Batch) checkConferenceFilter() error {
	met := slices.Sorted(maps.Keys(b.wanted))
	for _, name := range b.options.Conferences {
		if !slices.ContainsFunc(met, func(own string) bool { return sameConference(name, own) }) {
			return fmt.Errorf("the input has no conference %q.%s", name, names.Suggest(name, met))
		}
	}
	return nil
}
