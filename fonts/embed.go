//go:build !js

package fonts

import "embed"

//go:embed faces
var embedded embed.FS
