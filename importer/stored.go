package importer

import (
	"encoding/base64"
	"fmt"
	"sync"

	"github.com/klauspost/compress/zstd"
	"github.com/segmentio/encoding/json"

	"rankins/graphmodel"
)

// storedPaper is the versions of one paper. An edition's source records are a
// JSON array of these.
type storedPaper struct {
	Key      graphmodel.Key       `json:"key"`
	Versions []*graphmodel.Record `json:"versions"`
}

var (
	compressor = sync.OnceValue(func() *zstd.Encoder {
		encoder, _ := zstd.NewWriter(nil, zstd.WithEncoderLevel(zstd.SpeedFastest)) // fails only on bad options
		return encoder
	})
	decompressor = sync.OnceValue(func() *zstd.Decoder {
		decoder, _ := zstd.NewReader(nil) // fails only on bad options
		return decoder
	})
)

type storable interface {
	storedCatalog | []storedPaper | []string
}

// pack encodes a value as base64 of zstd of JSON.
func pack[T storable](value T) (string, error) {
	text, err := json.Marshal(value)
	return base64.StdEncoding.EncodeToString(compressor().EncodeAll(text, nil)), err
}

// unpack reverses [pack]. It reads "" as the zero value.
func unpack[T storable](packed string) (value T, err error) {
	if packed == "" {
		return value, nil
	}
	data, err := base64.StdEncoding.DecodeString(packed)
	if err == nil {
		data, err = decompressor().DecodeAll(data, nil)
	}
	if err == nil {
		err = json.Unmarshal(data, &value)
	}
	if err != nil {
		err = fmt.Errorf("the source records kept in the graph are damaged (%w); restore a backup, or run `rankins db reset` and import again", err)
	}
	return value, err
}
