#!/usr/bin/env bash
# Builds release archives and their checksums into dist/.
#
#   scripts/release.sh [VERSION [OS/ARCH...]]
set -euo pipefail
cd "$(dirname "$0")/.."

version=${1:-$(git describe --tags --always --dirty)}
targets=("${@:2}")
[ ${#targets[@]} -gt 0 ] || targets=({linux,darwin,windows}/{amd64,arm64})
[[ $version =~ ^[A-Za-z0-9.+_-]+$ ]] || { echo "a version has only letters, digits and . + _ -" >&2; exit 2; }
if [[ ${targets[*]} == *windows* ]] && ! command -v zip >/dev/null; then
  echo "the Windows archives need zip; install it" >&2
  exit 2
fi

export CGO_ENABLED=0
dist=$PWD/dist
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
mkdir -p "$dist"

# copy_licences FROM TO copies the licence files at the top of a folder, and fails if it has none.
copy_licences() {
  mkdir -p "$2"
  find "$1/" -maxdepth 1 -type f \( -iname '*licen[cs]e*' -o -iname 'copying*' -o -iname 'notice*' \) -exec install -m 644 {} "$2" \;
  [ -n "$(ls "$2")" ] || { echo "found no licence in $1" >&2; return 1; }
}

archives=()
for target in "${targets[@]}"; do
  export GOOS=${target%/*} GOARCH=${target#*/}
  name=mazebook-$version-$GOOS-$GOARCH
  folder=$work/$name
  echo "$name" >&2
  go build -trimpath -ldflags "-s -w -X main.version=$version" -o "$folder/" ./cmd/mazebook
  cp -R README.md LICENSE NOTICE docs "$folder"

  copy_licences "$(go env GOROOT)" "$folder/licences/go"
  go list -deps -f '{{with .Module}}{{if not .Main}}{{.Path}} {{.Dir}}{{end}}{{end}}' ./cmd/mazebook | sort -u |
    while read -r module dir; do copy_licences "$dir" "$folder/licences/$module"; done
  cp -R fonts/licences "$folder/licences/fonts"

  if [ "$GOOS" = windows ]; then
    archive=$name.zip
    (cd "$work" && zip -qrX "$archive" "$name")
  else
    archive=$name.tar.gz
    tar -C "$work" -czf "$work/$archive" "$name"
  fi
  mv "$work/$archive" "$dist"
  archives+=("$archive")
done

checksum=(sha256sum)
command -v sha256sum >/dev/null || checksum=(shasum -a 256)
(cd "$dist" && "${checksum[@]}" "${archives[@]}" | tee SHA256SUMS)
