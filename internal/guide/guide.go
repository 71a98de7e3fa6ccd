// Package guide makes the files that show the graph in Neo4j Browser. They hold nothing from any graph.
package guide

import (
	"archive/zip"
	"bytes"
	_ "embed"
	"errors"
	"fmt"
	"html/template"

	"rankins/cypher"
)

var (
	//go:embed guide.html
	page string
	//go:embed style.grass
	style []byte
)

// Files returns the guide and the style by file name.
func Files() map[string][]byte {
	var html bytes.Buffer
	if err := template.Must(template.New("guide").Parse(page)).Execute(&html, cypher.Guide()); err != nil {
		panic("guide: " + err.Error())
	}
	return map[string][]byte{"guide.html": html.Bytes(), "style.grass": style}
}

// Favourites returns the queries as a zip to drop on Browser's page. A leading comment is a favourite's title.
func Favourites() ([]byte, error) {
	var archive bytes.Buffer
	files := zip.NewWriter(&archive)
	for _, query := range cypher.Guide() {
		file, err := files.Create("rankins/" + query.File)
		if err == nil {
			_, err = fmt.Fprintf(file, "// %s\n%s\n", query.Title, query.Cypher)
		}
		if err != nil {
			return nil, errors.Join(err, files.Close())
		}
	}
	err := files.Close()
	return archive.Bytes(), err
}
