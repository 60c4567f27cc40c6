package output

import (
	"context"
	"crypto/sha256"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"time"

	"github.com/gofrs/flock"
)

// lockFolder keeps other runs from changing dir. The system drops the lock if the process dies.
// Where a file system has no locks, output goes ahead without one.
func lockFolder(ctx context.Context, dir string) (unlock func(), err error) {
	lock := flock.New(dir, flock.SetFlag(os.O_RDONLY))
	if runtime.GOOS == "windows" {
		// Windows locks only files, and a lock file would litter the user's folder.
		absolute, _ := filepath.Abs(dir)
		sum := sha256.Sum256([]byte(strings.ToLower(absolute)))
		lock = flock.New(filepath.Join(os.TempDir(), fmt.Sprintf("mazebook-%x.lock", sum[:8])))
	}
	_, _ = lock.TryLockContext(ctx, 5*time.Millisecond)
	unlock = func() { _ = lock.Close() }
	if err := ctx.Err(); err != nil {
		unlock()
		return nil, err
	}
	return unlock, nil
}
