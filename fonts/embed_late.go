//go:build js && latefonts

package fonts

import "embed"

// The studio's worker fetches every face, since its page needs some of the same files.
var embedded embed.FS
