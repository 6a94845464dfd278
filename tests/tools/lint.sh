#!/usr/bin/env bash
# usage: lint.sh [--format]
#
# Runs every linter, even after one has failed. `./dev lint` installs them and configures build/
# first. With --format, rewrites the C++ sources and the page scripts instead.
set -euo pipefail
shopt -s nullglob

cd "$(dirname "${BASH_SOURCE[0]}")/../.."
readonly NPM_FOLDER=$PWD/build/npm/lint
readonly NODE_MODULES=$NPM_FOLDER/node_modules

# usage: on_sources REGEX COMMAND...
# Runs COMMAND on the project's files whose whole path, from "./", matches REGEX.
on_sources() {
  find . -regextype posix-extended \
    -type d \( -path './build*' -o -name .git -o -name node_modules \
    -o -exec test -e '{}/CMakeCache.txt' \; \) -prune \
    -o -type f -regex "$1" -print0 | sort -z | xargs -0 --no-run-if-empty "${@:2}"
}

clang_format() {
  on_sources '.*\.(cc|h)' clang-format-14 "$@"
}

prettier() {
  "$NODE_MODULES/.bin/prettier" --no-config --print-width 100 --single-quote --log-level warn \
    "$@" vc_test/browser/{page,prelude}/*.{js,ts}
}

# The scripts of one folder are joined into one scope, so they are checked as one program.
check_types() {
  local scripts=("$1"/*.js "$1"/*.d.ts)
  ((${#scripts[@]})) || return 0
  "$NODE_MODULES/.bin/tsc" --allowJs --checkJs --strict --noEmit --skipDefaultLibCheck \
    --target es2024 --lib es2024,dom,dom.iterable --typeRoots "$1" "${scripts[@]}"
}

tests/tools/npm_install.sh tests/tools "$NPM_FOLDER"
if [[ ${1:-} == --format ]]; then
  clang_format -i
  prettier --write
  exit
fi

failed=()
check() {
  echo "== $1"
  "${@:2}" || failed+=("$1")
}

check clang-format clang_format --dry-run --Werror
check prettier prettier --check
check shellcheck on_sources '.*\.sh|\./dev|\./\.ci/run' shellcheck
check flake8 on_sources '.*\.py' flake8
check eslint on_sources '.*\.[cm]?js' env NODE_PATH="$NODE_MODULES" \
  "$NODE_MODULES/.bin/eslint" --config tests/tools/eslint.config.cjs --max-warnings 0
check "tsc (page)" check_types vc_test/browser/page
check "tsc (prelude)" check_types vc_test/browser/prelude
check clang-tidy python3 tests/tools/tidy.py build

if ((${#failed[@]})); then
  echo "Failed: ${failed[*]}" >&2
  exit 1
fi
echo "All clean."
