package localdb

import (
	"archive/zip"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/cespare/xxhash/v2"
)

// unpackBrowser returns a folder with Neo4j Browser and the files, for the front of the class
// path. The server takes all of browser/ from the first place that has it.
func unpackBrowser(ctx context.Context, jars string, files map[string][]byte) (string, error) {
	folder := fmt.Sprintf("%s-web-%016x", jars, xxhash.Sum64String(fmt.Sprintf("%s", files)))
	return folder, withFileLock(ctx, jars+".lock", func() error {
		if exists(folder) {
			return nil
		}
		jar, err := zip.OpenReader(filepath.Join(jars, "neo4j-browser-"+browserVersion+".jar"))
		if err != nil {
			return fmt.Errorf("%w; delete %s to have it fetched again", err, jars)
		}
		defer jar.Close() //nolint:errcheck // only read
		work := folder + ".new"
		browser, err := fs.Sub(jar, "browser")
		err = errors.Join(err, os.RemoveAll(work), os.CopyFS(filepath.Join(work, "browser"), browser), os.MkdirAll(filepath.Join(work, "browser", "rankins"), 0o700))
		for name, content := range files {
			err = errors.Join(err, os.WriteFile(filepath.Join(work, "browser", "rankins", name), content, 0o600))
		}
		if err != nil {
			return err
		}
		return os.Rename(work, folder)
	})
}
