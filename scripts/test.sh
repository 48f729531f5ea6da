#!/usr/bin/env bash
# Runs every test, and first installs the browsers and the calendar program, if they are missing.
set -euo pipefail
cd "$(dirname "$0")/.."

has() { [ -n "$(type -P "$@")" ]; }
has_chromium() { [ -n "${CHROMIUM:-}" ] || has chromium chromium-browser google-chrome; }

others=()
[ -n "${FIREFOX:-}" ] || has firefox-esr firefox || others+=(firefox-esr)
has WebKitWebDriver || others+=(webkit2gtk-driver)
has Xvfb || others+=(xvfb)
has khal || others+=(khal)

if [ "$(id -u)" = 0 ] && has apt-get; then
  install() { apt-get update -qq && DEBIAN_FRONTEND=noninteractive apt-get install -y -qq "$@" >/dev/null; }
  has_chromium || install chromium fonts-noto-cjk fonts-noto-color-emoji
  [ ${#others[@]} = 0 ] || install --no-install-recommends "${others[@]}"
else
  if ! has_chromium; then
    npx playwright-core install chromium
    CHROMIUM=$(node -p 'require("playwright-core").chromium.executablePath()')
    export CHROMIUM
  fi
  [ ${#others[@]} = 0 ] || echo "Skipping the tests that need Debian's ${others[*]}" >&2
fi

cargo test --locked --profile quick
npx vitest run
