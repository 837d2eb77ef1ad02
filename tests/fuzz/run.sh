#!/usr/bin/env bash
# tests/fuzz/run.sh BUILD_DIR [SECONDS [TARGET...]]
# With SECONDS, each target runs so long and its corpus grows in BUILD_DIR/corpus. Without, each tries
# the same inputs every time, so that an unchanged commit cannot fail; the checksum printed shows it.
# A target is grid, bomb_text, swap_text, level_file, table_file, formula or a route.
set -euo pipefail
build=$(realpath "$1")
seconds=${2-}
targets=("${@:3}")
cd "$(dirname "$0")/../.."
export LC_ALL=C

if ((${#targets[@]} == 0)); then
  mapfile -t routes < <("$build/tilewise" --help | sed -n '/^Routes:/,/^$/s/^  //p')
  targets=(grid bomb_text swap_text level_file table_file formula "${routes[@]:?no routes were listed}")
fi
scratch=$(mktemp -d)
trap 'rm -r "$scratch"' EXIT

fuzz() {
  local target=$1 name=${1//\//-} corpus budget program seeds
  if [[ $seconds ]]; then
    corpus=$build/corpus/$name budget=(-max_total_time="$seconds")
  else
    # What libFuzzer learns from comparisons depends on addresses, and reloading on the clock.
    corpus=$scratch/$name budget=(-runs=10000 -seed=1 -use_cmp=0 -use_memmem=0 -reload=0)
  fi
  mkdir -p "$corpus"
  if [[ -d tests/fuzz/seeds/$target ]]; then
    program=fuzz_$target seeds=("tests/fuzz/seeds/$target"/*)
  else
    program=fuzz_route seeds=("examples/requests/$name"*.json)
  fi
  # One level has every kind of effect and script. Each route adds its own fields to it.
  if [[ -f tests/fuzz/seeds/effects/$name.json ]]; then
    jq -cs add tests/fuzz/seeds/effects/{level,"$name"}.json >"$scratch/$name.json"
    seeds+=("$scratch/$name.json")
  fi
  local IFS=,
  if ! FUZZ_ROUTE=/v1/$target FUZZ_CONTRACT=$build/openapi.json "$build/tests/fuzz/$program" \
    "${budget[@]}" -max_len=8192 -timeout=60 -artifact_prefix="$build/$name-" \
    -seed_inputs="${seeds[*]}" "$corpus" 2>"$scratch/$name.log"; then
    tail -n 100 "$scratch/$name.log"
    echo "Fuzzing $target found a fault." >&2
    return 1
  fi
  echo "$target: $(tail -n 1 "$scratch/$name.log"), corpus $(cd "$corpus" && echo * | cksum)"
}

export -f fuzz
export build seconds scratch
# shellcheck disable=SC2016 # the inner shell expands it
printf '%s\n' "${targets[@]}" | xargs -P "$(nproc)" -n 1 bash -c 'fuzz "$1"' fuzz
