//go:build !latefonts

package fonts

import "embed"

// A browser fetches the other faces when a character needs them.
//
//go:embed faces/Andika-Regular.ttf faces/Andika-Bold.ttf faces/NotoEmoji-Regular.ttf
var embedded embed.FS
