#!/usr/bin/env bash
# Rebuilds the shipped models, their cards and the language detector: build-models.sh DATA
set -euo pipefail
data=$(cd "${INIT_CWD:-.}" && realpath "${1:?name the folder that holds corpora/ and lists/}")
cd "$(dirname "$0")/.."

cargo build --locked --profile quick
recipes=(models/*/recipe.toml)
target/quick/whowhen build "${recipes[@]%/recipe.toml}" --data "$data"
target/quick/whowhen build-detector models --data "$data"
