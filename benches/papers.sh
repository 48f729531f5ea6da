#!/usr/bin/env bash
# Runs every experiment of docs/papers.md, or those named. DATA holds bench/, corpora/ and lists/.
set -euo pipefail
[ $# -ge 2 ] || { echo "usage: [WHOWHEN=path] $0 DATA OUT [NAME...]" >&2; exit 2; }
data=$1 out=$2 names=" ${*:3} "
convert() { node "$(dirname "$0")/../scripts/paper-corpora.mjs" "$1" "$data/corpora/$2" > "$out/$3"; }
run() {
  if [[ $names == "  " || $names == *" $1 "* ]]; then
    "${WHOWHEN:-whowhen}" experiment "${@:2}" --out "$out/$1.html"
  fi
}

mkdir -p "$out"
convert singh hi-en/singh2018-iiith/annotatedData.csv singh.conll
for part in train dev test; do convert massive "sv/massive/sv-SE.$part.jsonl" "massive-$part.jsonl"; done

klue=$data/bench/klue swedish=$data/bench/swedish filipino=$data/bench/filipino
korean=("$klue/train.jsonl" --lang ko --labels PER,LOC)
thesis=(--lang sv --lists "$data/lists" --treebank "$data/corpora/sv/ud-talbanken-pos/sv_talbanken-ud-test.conllu")
requests=("$filipino/train.jsonl" --dev "$filipino/dev.jsonl" --test "$filipino/test.jsonl" --lang fil)

run seon seon "${korean[@]}" --limit 6170 --test "$klue/test-nospace.jsonl"
run buco buco "${requests[@]}" --treebank "$data/corpora/fil/ud-newscrawl-pos/tl_newscrawl-ud-dev.conllu"
run learners learners "${requests[@]}"
run ebona ebona "${requests[@]}"
run ek-massive ek "$out/massive-train.jsonl" --dev "$out/massive-dev.jsonl" --test "$out/massive-test.jsonl" "${thesis[@]}"
run ek-news ek "$swedish/train.jsonl" --dev "$swedish/dev.jsonl" --test "$swedish/test.jsonl" "${thesis[@]}"
run seon-full seon-full "${korean[@]}" --limit 2000 --lists "$data/lists"
run christina christina "$out/singh.conll" --lang hi-en --lists "$data/lists"
