#!/usr/bin/env bash
# Makes build/tilewise-windows/ with MinGW: the DLL, its import library and the header.
set -euo pipefail
cd "$(dirname "$0")/../.."
build=$PWD/build/windows
package=build/tilewise-windows

bindings/jansson.sh "$build/jansson" x86_64-w64-mingw32-{gcc,ar}
PKG_CONFIG_PATH=$build/jansson cmake -B "$build" -DCMAKE_SYSTEM_NAME=Windows \
  -DCMAKE_C_COMPILER=x86_64-w64-mingw32-gcc -DTILEWISE_SERVER=OFF -DTILEWISE_IMPORT=OFF >/dev/null
cmake --build "$build" --parallel "$(nproc)"
cmake --install "$build" --prefix $package --strip
cp LICENSE $package
cp "$build/jansson/LICENSE" $package/LICENSE.jansson
