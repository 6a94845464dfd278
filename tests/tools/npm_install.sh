#!/usr/bin/env bash
# usage: npm_install.sh SOURCE DESTINATION
#
# Installs the packages that SOURCE/package-lock.json pins into DESTINATION/node_modules, without
# running their scripts. Does nothing if they are there already.
set -euo pipefail

readonly source=$1 destination=$2
readonly stamp=$destination/node_modules/.installed-lock

if cmp --silent "$source/package-lock.json" "$stamp"; then
  exit 0
fi
if ! command -v npm >/dev/null; then
  echo "npm is needed for the packages in $source/package.json. ./dev test installs it." >&2
  exit 2
fi
mkdir -p "$destination"
cp "$source/package.json" "$source/package-lock.json" "$destination"
(cd "$destination" && npm ci --ignore-scripts --no-audit --no-fund --no-update-notifier >&2)
cp "$source/package-lock.json" "$stamp"
