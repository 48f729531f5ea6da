#!/usr/bin/env bash
# Builds the wasm modules and their glue: build-wasm.sh [core] [studio].
set -euo pipefail
cd "$(dirname "$0")/.."
PATH="$PWD/.toolchain/bin:$PATH"
out=pkg/wasm

# Panic messages name source files, and must not name this machine's folders.
flags=(-C target-feature=+simd128 "--remap-path-prefix=${CARGO_HOME:-$HOME/.cargo}/registry/src=crates")
for registry in "${CARGO_HOME:-$HOME/.cargo}"/registry/src/*; do flags+=("--remap-path-prefix=$registry=crates"); done
CARGO_ENCODED_RUSTFLAGS=$(IFS=$'\x1f' && echo "${flags[*]}")
export CARGO_ENCODED_RUSTFLAGS

# The core has a budget of 100 kB gzipped, and little of its code is hot: it inlines and copies loops sparingly, and
# its SIMD is written out.
small=(-C opt-level=2 -C no-vectorize-loops -C no-vectorize-slp
  -C "llvm-args=-inline-threshold=25 -inlinehint-threshold=100 -unroll-peel-max-count=0")

for module in ${@:-core studio}; do
  if [ "$module" = core ]; then choices=(--features wasm -- "${small[@]}"); else choices=(--features studio); fi
  cargo rustc --lib --crate-type cdylib --locked --profile wasm --target wasm32-unknown-unknown \
    --target-dir target/wasm --no-default-features "${choices[@]}"
  wasm-bindgen target/wasm/wasm32-unknown-unknown/wasm/whowhen.wasm \
    --target web --omit-default-module-path --out-dir "$out" --out-name "$module"
  rm "$out/${module}_bg.wasm.d.ts"
  if [ "$module" = core ]; then npx tsx scripts/trap-on-panic.ts "$out/core_bg.wasm"; fi
  npx wasm-opt -O3 --gufa -O3 --reorder-functions-by-name --strip-producers "$out/${module}_bg.wasm" -o "$out/${module}_bg.wasm"
  echo "$module: $(gzip -9 <"$out/${module}_bg.wasm" | wc -c) bytes gzipped"
done
