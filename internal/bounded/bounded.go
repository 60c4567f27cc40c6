// Package bounded reads files that must not pass a size.
package bounded

import (
	"bytes"
	"errors"
	"io"
	"io/fs"
)

// ErrTooLarge means that a file has more bytes than its limit.
var ErrTooLarge = errors.New("the file is too large")

// Read returns a whole file. One that says it is too large is not read at all,
// and a pipe, which cannot say, is read only as far as the limit.
func Read(file fs.File, limit int64) ([]byte, error) {
	info, err := file.Stat()
	if err != nil {
		return nil, err
	}
	if info.Size() > limit {
		return nil, ErrTooLarge
	}
	var data bytes.Buffer
	data.Grow(int(info.Size()) + bytes.MinRead)
	if _, err := data.ReadFrom(io.LimitReader(file, limit+1)); err != nil {
		return nil, err
	}
	if int64(data.Len()) > limit {
		return nil, ErrTooLarge
	}
	return data.Bytes(), nil
}
