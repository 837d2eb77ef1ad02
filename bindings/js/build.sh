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

emcmake cmake -B "$build" >/dev/null
cmake --build "$build" --parallel "$(getconf _NPROCESSORS_ONLN)" >/dev/null

rm -rf $dist
mkdir $dist
cp "$build"/tilewise.{js,wasm} $dist
cp -r "$build/licenses" $dist
openapi-typescript openapi.yaml --default-non-nullable=false -o $dist/contract.d.ts >&2
echo 'export default function (settings: object): Promise<any>;' >$dist/tilewise.d.ts
