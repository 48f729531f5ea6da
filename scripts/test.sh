#!/usr/bin/env bash
# Runs every test, and first installs a Chromium if there is none.
set -euo pipefail
cd "$(dirname "$0")/.."

if [ -z "${CHROMIUM:-}" ] && ! type -P chromium chromium-browser google-chrome | grep -q .; then
  if [ "$(id -u)" = 0 ] && command -v apt-get >/dev/null; then
    apt-get update -qq
    DEBIAN_FRONTEND=noninteractive apt-get install -y -qq chromium fonts-noto-cjk fonts-noto-color-emoji >/dev/null
  else
    npx playwright-core install chromium
    CHROMIUM=$(node -p 'require("playwright-core").chromium.executablePath()')
    export CHROMIUM
  fi
fi

cargo test --locked --profile quick
npx vitest run
