package bounded

import (
	"errors"
	"io"
	"io/fs"
	"strings"
	"testing"
	"testing/fstest"
)

// A claimant says that it is as long as one file, and gives the bytes of another.
type claimant struct {
	fs.File
	actual io.Reader
}

func (c claimant) Read(p []byte) (int, error) { return c.actual.Read(p) }

func TestRead(t *testing.T) {
	for _, test := range []struct {
		claimed, actual string
		want            error
	}{{"abc", "abc", nil}, {"", "abc", nil}, {"abcd", "", ErrTooLarge}, {"", "abcd", ErrTooLarge}} {
		file, err := fstest.MapFS{"f": {Data: []byte(test.claimed)}}.Open("f")
		if err != nil {
			t.Fatal(err)
		}
		got, err := Read(claimant{file, strings.NewReader(test.actual)}, 3)
		if !errors.Is(err, test.want) || err == nil && string(got) != test.actual {
			t.Errorf("%+v: got %q, %v", test, got, err)
		}
	}
}
