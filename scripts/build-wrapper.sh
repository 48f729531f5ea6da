#!/usr/bin/env bash
# Builds pkg/dist. Each entry is bundled, since every module that a program imports delays its first result.
set -euo pipefail
cd "$(dirname "$0")/.."

npx tsx scripts/list-languages.ts
rm -rf pkg/dist
npx tsc -p pkg --emitDeclarationOnly
npx esbuild pkg/src/{index,studio}.ts --outdir=pkg/dist --bundle --splitting --chunk-names=shared --format=esm \
  --target=es2022 --external:'../wasm/*' --log-level=warning
