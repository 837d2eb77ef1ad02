#!/usr/bin/env bash
# Builds jansson as a static library for another platform:  jansson.sh PREFIX COMPILER ARCHIVER
# The source is the folder $JANSSON_SOURCE, or else the source package of Debian or Ubuntu.
set -euo pipefail
prefix=$(realpath -m "$1")
[[ -f $prefix/jansson.pc ]] && exit

# apt gets package lists of its own here, so it needs no root and the system's are left alone.
fetch_source() {
  local apt=(apt-get -qq -o Dir::Etc::SourceList="$PWD/sources.list" -o Dir::Etc::SourceParts=-
    -o Dir::State::Lists="$PWD/lists" -o Dir::Cache="$PWD" -o APT::Sandbox::User="$(id -un)")
  mkdir -p lists/partial
  # shellcheck disable=SC2016 # these are apt's fields
  apt-get indextargets --format '$(ORIGIN) deb-src $(REPO_URI) $(RELEASE) main' |
    sed -nE 's/^(Debian|Ubuntu) deb-src/deb-src/p' | sort -u >sources.list
  "${apt[@]}" update && "${apt[@]}" source jansson
}

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
if [[ -z ${JANSSON_SOURCE-} ]]; then
  if ! (cd "$scratch" && fetch_source >&2); then
    echo "apt could not fetch jansson's source. Unpack it, and set JANSSON_SOURCE to its folder." >&2
    exit 1
  fi
  JANSSON_SOURCE=$(echo "$scratch"/jansson-*/)
fi

# jansson's own CMake files take minutes to probe Emscripten, for answers that are known.
source=$(realpath "$JANSSON_SOURCE")
mkdir -p "$prefix"
cp "$source/src/jansson.h" "$source/LICENSE" "$prefix"
sed -E 's/@json_inline@/inline/; s/@json_have_localeconv@/0/; s/@json_have_[a-z_]+@/1/' \
  "$source/src/jansson_config.h.in" >"$prefix/jansson_config.h"
cd "$scratch"
printf '#define HAVE_%s 1\n' STDINT_H UNISTD_H ATOMIC_BUILTINS >jansson_private_config.h
"$2" -O2 -w -I. -I"$prefix" -DNDEBUG -DHAVE_CONFIG_H -fPIC -c "$source"/src/*.c
"$3" rcs "$prefix/libjansson.a" ./*.o
cat >"$prefix/jansson.pc" <<END
Name: jansson
Description: JSON for C
Version: $(sed -n 's/^#define JANSSON_VERSION "\(.*\)"/\1/p' "$prefix/jansson.h")
Libs: -L\${pcfiledir} -ljansson
Cflags: -I\${pcfiledir}
END
