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

# The core's SIMD is written out, so higher levels only make it larger. `z` takes three times as long to extract.
small=(-C opt-level=s)

# build MODULE FEATURE GLUE [RUSTC_OPTION…]
build() {
  cargo rustc --lib --crate-type cdylib --locked --profile wasm --target wasm32-unknown-unknown \
    --target-dir target/wasm --no-default-features --features "$2" -- "${@:4}"
  wasm-bindgen target/wasm/wasm32-unknown-unknown/wasm/whowhen.wasm \
    --target "$3" --omit-default-module-path --out-dir "$out" --out-name "$1"
  rm "$out/$1_bg.wasm.d.ts"
  # Browsers compile a function whole at its first call, so large ones are not folded into their only caller.
  npx wasm-opt --one-caller-inline-max-function-size 300 -O3 --gufa -O3 --reorder-functions-by-name --strip-producers \
    "$out/$1_bg.wasm" -o "$out/$1_bg.wasm"
  echo "$1: $(gzip -9 <"$out/$1_bg.wasm" | wc -c) bytes gzipped"
}

# Glue holds one instance, and each extractor has its own. So the core's is a plain script, inside a function.
export_as_function() {
  local glue
  glue=$(<"$out/core.js")
  cat >"$out/core.js" <<END
export function instantiate(module) {
$glue
wasm_bindgen.initSync({ module });
return wasm_bindgen;
}
END
  cat >>"$out/core.d.ts" <<END
export type Engine = wasm_bindgen.Engine;
export type EntitySink = wasm_bindgen.EntitySink;
export type Inbox = wasm_bindgen.Inbox;
export function instantiate(module: WebAssembly.Module): typeof wasm_bindgen;
END
}

for module in ${@:-core studio}; do
  case $module in
  core) build core wasm no-modules "${small[@]}"; export_as_function ;;
  studio) build studio studio web ;;
  *) echo "there is no module $module" >&2 && exit 1 ;;
  esac
done
