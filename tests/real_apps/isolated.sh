#!/usr/bin/env bash
# usage: isolated.sh COMMAND...
#
# Runs COMMAND in a new network namespace, whose only interface is the loopback.
set -euo pipefail

options=(--net)
((EUID == 0)) || options+=(--map-root-user)
# shellcheck disable=SC2016  # The inner shell expands them.
exec unshare "${options[@]}" sh -c 'PATH=$PATH:/sbin ip link set lo up && exec "$@"' sh "$@"
