#!/usr/bin/env bash
# release.sh [SYSTEM...] builds with Zig. For each system it leaves in dist/ an archive of the library
# and the command, and a wheel; and one NuGet package holds them all.
set -euo pipefail
cd "$(dirname "$0")/.."
version=$(sed -n 's/^project(tilewise VERSION \([0-9.]*\).*/\1/p' CMakeLists.txt)

# By .NET's name: Zig's target, CMake's system, the library's file, and the wheel's platform.
declare -A systems=(
  [linux-x64]='x86_64-linux-gnu.2.17 Linux libtilewise.so manylinux2014_x86_64'
  [linux-arm64]='aarch64-linux-gnu.2.17 Linux libtilewise.so manylinux2014_aarch64'
  [win-x64]='x86_64-windows-gnu Windows tilewise.dll win_amd64'
  [win-arm64]='aarch64-windows-gnu Windows tilewise.dll win_arm64'
  [osx-x64]='x86_64-macos.11.0 Darwin libtilewise.dylib macosx_11_0_x86_64'
  [osx-arm64]='aarch64-macos.11.0 Darwin libtilewise.dylib macosx_11_0_arm64'
)
(($#)) || set -- "${!systems[@]}"
for name in "$@"; do
  [[ ${systems[$name]-} ]] || { echo "There is no system $name. There are: ${!systems[*]}" >&2 && exit 2; }
done

top=$PWD/build/cross
mkdir -p dist "$top"
rm -rf "$top/nuget"
# CMake wants each tool to be one word.
for tool in cc ar ranlib rc; do
  printf '#!/bin/sh\nexec zig %s "$@"\n' $tool >"$top/zig-$tool"
  chmod +x "$top/zig-$tool"
done
zig_files=$(zig env | sed -n 's/.*lib_dir"\? *[=:] *"\(.*\)".*/\1/p')

for name in "$@"; do
  read -r target system library platform <<<"${systems[$name]}"
  build=$top/$name
  package=tilewise-$version-$name
  echo "Building $package" >&2
  cmake -B "$build" -G Ninja -DTILEWISE_SERVER=OFF -DTILEWISE_COMMAND=ON \
    -DCMAKE_SYSTEM_NAME="$system" \
    -DCMAKE_C_COMPILER="$top/zig-cc" -DCMAKE_C_FLAGS="-target $target -O3 -s" \
    -DCMAKE_AR="$top/zig-ar" -DCMAKE_RANLIB="$top/zig-ranlib" -DCMAKE_RC_COMPILER="$top/zig-rc" \
    -DCMAKE_INSTALL_NAME_TOOL=false -DCMAKE_INSTALL_LIBDIR=lib -DCMAKE_INSTALL_DOCDIR=. >/dev/null
  cmake --build "$build"
  if [[ $system == Windows ]]; then
    install -D -m 644 "$zig_files/libc/mingw/COPYING" "$build/licenses/mingw-w64/COPYING"
  fi

  rm -rf "${top:?}/$package" "dist/$package".*
  cmake --install "$build" --prefix "$top/$package" >/dev/null
  if [[ $system == Windows ]]; then
    cmake -E chdir "$top" cmake -E tar cf "$PWD/dist/$package.zip" --format=zip "$package"
  else
    tar -C "$top" -czf "dist/$package.tar.gz" --owner=0 --group=0 "$package"
  fi

  # Only the command holds libcsv.
  rm -rf build/lib.* "$build/licenses/libcsv"
  TILEWISE_BUILT_LIBRARY=$build/$library /usr/bin/python3 -m build --wheel --no-isolation \
    -C--build-option=--plat-name="$platform" >/dev/null

  install -D "$build/$library" "$top/nuget/runtimes/$name/native/$library"
  cp -r "$build/licenses" "$top/nuget"
done

dotnet pack bindings/dotnet --output dist --artifacts-path "$top/dotnet" --disable-build-servers \
  --source "$top" --verbosity quiet -p:Version="$version" -p:Native="$top/nuget"
ls dist
