#!/usr/bin/env bash
# build.sh BUILD_DIR SITE_DIR writes the playground as static files, from a build of the server and
# the built npm package.
set -euo pipefail
project=$(dirname "$0")/../..
build=$1
site=$2
package=$site/assets/lib/tilewise

rm -rf "${site:?}/assets"
mkdir -p "$package"
cp -R "$project"/server/web/. "$build/examples.json" "$site/assets"
mv "$site"/assets/*.html "$site"
cp "$project"/{openapi.yaml,LICENSE} "$build/openapi.json" "$site"
cp "$project/server/site/host.js" "$site/assets/lib"
cp -R "$project"/bindings/js/{*.js,dist} "$package"
