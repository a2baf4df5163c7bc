package pack

import "github.com/klauspost/compress/zstd"

// MaxForeign is the most bytes that DecompressForeign gives.
const MaxForeign = 8 << 20

// These fail only on a bad option.
var (
	// It would keep a megabyte for each core, and a database host has many.
	compressor, _   = zstd.NewWriter(nil, zstd.WithEncoderLevel(zstd.SpeedFastest), zstd.WithWindowSize(1<<20), zstd.WithLowerEncoderMem(true), zstd.WithEncoderConcurrency(2))
	decompressor, _ = zstd.NewReader(nil, zstd.WithDecoderMaxMemory(1<<30))
	wary, _         = zstd.NewReader(nil, zstd.WithDecoderMaxMemory(MaxForeign))
)

// Compress appends data to a prefix, as zstd.
func Compress(prefix, data []byte) []byte { return compressor.EncodeAll(data, prefix) }

// Decompress undoes Compress, less the prefix.
func Decompress(data []byte) ([]byte, error) { return decompressor.DecodeAll(data, nil) }

// DecompressForeign is Decompress for data from another process, of which a few bytes could claim gigabytes.
func DecompressForeign(data []byte) ([]byte, error) { return wary.DecodeAll(data, nil) }
