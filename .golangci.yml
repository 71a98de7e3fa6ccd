version: "2"
linters:
  default: standard
  enable: [bodyclose, errorlint, gocritic, nilerr, revive, unconvert, unparam, usetesting]
  settings:
    errcheck:
      # Closing what was only read, and removing temporary files, can lose nothing.
      exclude-functions:
        - (io.Closer).Close
        - (io.ReadCloser).Close
        - (*os.File).Close
        - (net.Listener).Close
        - (github.com/neo4j/neo4j-go-driver/v5/neo4j.SessionWithContext).Close
        - os.Remove
        - os.RemoveAll
issues:
  max-issues-per-linter: 0
  max-same-issues: 0
