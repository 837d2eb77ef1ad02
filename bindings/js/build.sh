#!/usr/bin/env bash
# Makes dist/, the built part of the npm package. npm runs this to pack or install the checkout.
set -euo pipefail
cd "$(dirname "$0")/../.."
command -v emcc >/dev/null || {
  echo "Building Tilewise for JavaScript needs Emscripten: emcc is not on PATH." >&2
  exit 1
}
build=$PWD/build/wasm
dist=bindings/js/dist
# Debian's Emscripten needs modules from here, where only Debian's Node looks.
export NODE_PATH=${NODE_PATH:+$NODE_PATH:}/usr/share/nodejs

bindings/jansson.sh "$build/jansson" emcc emar
PKG_CONFIG_PATH=$build/jansson EM_PKG_CONFIG_PATH=$build/jansson \
  emcmake cmake -B "$build" -DCMAKE_FIND_ROOT_PATH="$build/jansson" \
  -DTILEWISE_SERVER=OFF -DTILEWISE_IMPORT=OFF >/dev/null
cmake --build "$build" --parallel "$(nproc)" >/dev/null

mkdir -p $dist
cp "$build"/bindings/js/tilewise.{js,wasm} $dist
cp "$build/jansson/LICENSE" $dist/LICENSE.jansson
openapi-typescript openapi.yaml --default-non-nullable=false -o $dist/contract.d.ts >&2
echo 'export default function (settings: object): Promise<any>;' >$dist/tilewise.d.ts
