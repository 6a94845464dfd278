#!/usr/bin/env bash
# usage: run.sh [CTEST ARGUMENT...]
#
# Builds the tier against an install of build/, and runs it where it can reach no network.
# `./dev test --real-apps` installs the Debian packages and builds the product first.
set -euo pipefail

cd "$(dirname "${BASH_SOURCE[0]}")/../.."
readonly work=$PWD/build/real_apps

tests/tools/npm_install.sh tests/real_apps build/npm/real_apps
tests/tools/npm_install.sh tests/peers build/npm/peers
cmake --install build --prefix "$work/install" >/dev/null
cmake -S tests/real_apps -B "$work" -G Ninja --log-level=WARNING \
  "-DCMAKE_PREFIX_PATH=$work/install" "-DVC_BUILD_FOLDER=$PWD/build" >/dev/null
cmake --build "$work"
exec tests/real_apps/isolated.sh \
  ctest --test-dir "$work" -j2 --output-on-failure --no-tests=error "$@"
