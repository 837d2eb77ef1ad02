#!/usr/bin/env bash
# apt_source.sh NAME FOLDER unpacks the source package of Debian or Ubuntu as FOLDER/NAME-apt.
# apt gets package lists of its own, so it needs no root and the system's are left alone.
set -euo pipefail
package=${1/#zstd/libzstd}
folder=$(realpath -m "$2")
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"
mkdir -p lists/partial "$folder"
options=(-o Dir::Etc::SourceList="$PWD/sources.list" -o Dir::Etc::SourceParts=-
  -o Dir::State::Lists="$PWD/lists" -o Dir::Cache="$PWD" -o APT::Sandbox::User="$(id -un)")
# The release and its updates only: mirrors of the security suite may lack its sources.
# shellcheck disable=SC2016 # these are apt's fields
apt-get indextargets --format '$(ORIGIN) $(REPO_URI) $(RELEASE) $(COMPONENT)' |
  sed -nE 's/^(Debian|Ubuntu) (\S+ [a-z]+(-updates)? \S+)$/deb-src \2/p' | sort -u >sources.list
apt-get -qq "${options[@]}" update
apt-get -qq "${options[@]}" source "$package" >/dev/null
mv "$package"-*/ "$folder/$1-apt"
