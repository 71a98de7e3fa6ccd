package sample

import (
	"bufio"
	"errors"
	"fmt"
	"os"
	"path/filepath"

	"rankins/graphmodel"
)

// Conferences names the first n of any world that has as many.
func Conferences(n int) (names []string) {
	for c := range n {
		name, _ := conferenceNames(c)
		names = append(names, name)
	}
	return names
}

type magWriter struct {
	files   map[string]*bufio.Writer
	series  map[string]string
	authors map[string]bool
	written int64
}

func (m *magWriter) line(file, text string) {
	n, _ := m.files[file].WriteString(text + "\r\n") // the writer keeps its error for Flush
	m.written += int64(n)
}

func (m *magWriter) AddSeries(s graphmodel.Series) {
	m.series[s.Name] = s.ID
	m.line("Conferences", s.ID+"\t"+s.Name+"\t"+s.Title)
}

func (m *magWriter) AddOrganisation(o graphmodel.Organisation) {
	m.line("Affiliations", o.ID+"\t"+o.Name)
}

func (m *magWriter) Add(r *graphmodel.Record) {
	m.line("Papers", fmt.Sprintf("%s\t%s\t%s\t%d\t\t\t%s\t%s\t\t%s\t19000", r.ID, r.Title, r.Title, r.Year, r.Conference, r.Conference, m.series[r.Conference]))
	for i, author := range r.Authors {
		if !m.authors[author.ID] {
			m.authors[author.ID] = true
			m.line("Authors", author.ID+"\t"+author.Name)
		}
		affiliation := append(author.Affiliations, graphmodel.Affiliation{})[0]
		m.line("PaperAuthorAffiliations", fmt.Sprintf("%s\t%s\t%s\t%s\t\t%d", r.ID, author.ID, affiliation.ID, affiliation.Text, i+1))
	}
	for _, keyword := range r.Keywords {
		m.line("PaperKeywords", r.ID+"\t"+keyword+"\t00000000")
	}
	for _, cited := range r.References {
		m.line("PaperReferences", r.ID+"\t"+cited)
	}
}

// WriteMAG writes a world in the layout of MAG 2016, then adds journal papers until the files have that many bytes.
func WriteMAG(folder string, papers int, bytes int64) (err error) {
	m := &magWriter{files: make(map[string]*bufio.Writer), series: make(map[string]string), authors: make(map[string]bool)}
	for _, name := range []string{"Conferences", "Affiliations", "Papers", "Authors", "PaperAuthorAffiliations", "PaperKeywords", "PaperReferences"} {
		file, createErr := os.Create(filepath.Join(folder, name+".txt"))
		if createErr != nil {
			return createErr
		}
		m.files[name] = bufio.NewWriterSize(file, 1<<20)
		defer func() { err = errors.Join(err, m.files[name].Flush(), file.Close()) }()
	}
	Generate(papers, m)
	// The shapes and numbers of lines are roughly the real release's.
	const title = "a generated journal paper that only makes the files as large as the real ones"
	for n := papers; m.written < bytes; n++ {
		own := id(n)
		m.line("Papers", own+"\t"+title+"\t"+title+"\t2010\t2010/01/01\t10.1000/generated\tA generated journal\ta generated journal\t0000000A\t\t19000")
		m.line("Authors", id(n+1<<30)+"\tgenerated author")
		for range 3 {
			m.line("PaperAuthorAffiliations", own+"\t"+own+"\t\tGenerated Department, Generated University\t\t1")
		}
		m.line("PaperKeywords", own+"\tgenerated keyword\t00000000")
		for range 4 {
			m.line("PaperReferences", own+"\t"+own)
		}
	}
	return nil
}
