#!/usr/bin/env bash
# tests/fuzz/run.sh BUILD_DIR [SECONDS [TARGET...]]
# With SECONDS, each target runs so long and its corpus grows in BUILD_DIR/corpus. Without, each makes
# a fixed number of runs, though not the same ones every time: addresses steer libFuzzer too.
# A target is grid, bomb_text, swap_text, level_file, table_file, formula or a route.
set -euo pipefail
build=$(realpath "$1")
seconds=${2-}
targets=("${@:3}")
cd "$(dirname "$0")/../.."

if ((${#targets[@]} == 0)); then
  mapfile -t routes < <("$build/tilewise" --help | sed -n '/^Routes:/,/^$/s/^  //p')
  targets=(grid bomb_text swap_text level_file table_file formula "${routes[@]:?no routes were listed}")
fi
scratch=$(mktemp -d)
trap 'rm -r "$scratch"' EXIT

for target in "${targets[@]}"; do
  name=${target//\//-}
  if [[ $seconds ]]; then
    corpus=$build/corpus/$name budget=(-max_total_time="$seconds")
  else
    corpus=$scratch/$name budget=(-runs=10000 -seed=1)
  fi
  mkdir -p "$corpus"
  if [[ -d tests/fuzz/seeds/$target ]]; then
    program=fuzz_$target
    cp "tests/fuzz/seeds/$target"/* "$corpus"
  else
    program=fuzz_route
    cp "examples/requests/$name"*.json "$corpus"
  fi
  if ! FUZZ_ROUTE=/v1/$target FUZZ_CONTRACT=$build/openapi.json "$build/tests/fuzz/$program" \
    "${budget[@]}" -max_len=8192 -timeout=20 -artifact_prefix="$build/$name-" "$corpus" \
    2>"$scratch/log"; then
    tail -n 100 "$scratch/log"
    echo "Fuzzing $target found a fault." >&2
    exit 1
  fi
  echo "$target: $(tail -n 1 "$scratch/log")"
done
