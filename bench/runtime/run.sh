#!/bin/sh
# usage: run.sh [--smoke] [RESULTS.json]
# Checks and times every workload on the first GPU. --smoke uses too few threads to fill it.
here=$(dirname "$0")
exec "$here/runner" "$here/images" "$@"
