#!/usr/bin/env bash
# Installs what build-wasm.sh needs and does not find, into .toolchain where it can.
set -euo pipefail
cd "$(dirname "$0")/.."
PATH="$PWD/.toolchain/bin:$PATH"

if [ ! -d "$(rustc --print target-libdir --target wasm32-unknown-unknown)" ]; then
  # Where rustup cannot download, conda-forge has a Rust with the target.
  rustup target add wasm32-unknown-unknown ||
    micromamba create -y -q -p "$PWD/.toolchain" -c conda-forge rust=1.96.0 rust-std-wasm32-unknown-unknown=1.96.0
fi

version=$(grep -A1 '^name = "wasm-bindgen"$' Cargo.lock | sed -n 's/^version = "\(.*\)"/\1/p')
if [ "$(wasm-bindgen --version 2>/dev/null)" != "wasm-bindgen $version" ]; then
  cargo install wasm-bindgen-cli --version "$version" --locked --debug --bin wasm-bindgen --root .toolchain --force
fi
