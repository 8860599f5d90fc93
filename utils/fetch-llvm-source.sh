#!/usr/bin/env bash
# usage: fetch-llvm-source.sh VERSION DIRECTORY
# Unpacks Debian's source package of that LLVM as DIRECTORY, whole or not at all.
# Needs no root: apt works on private lists.
set -euo pipefail
version=$1 destination=$2
major=${version%%.*}

mkdir -p "$(dirname "$destination")"
exec 9>"$destination.lock"
flock 9
[[ -d $destination ]] && exit 0

work=$destination.partial
rm -rf "$work"
mkdir -p "$work"/{lists/partial,cache,no-parts,tree}
cd "$work"
private=(-o "Dir::State::Lists=$work/lists" -o "Dir::Cache=$work/cache"
  -o "APT::Sandbox::User=$(id -un)")

apt-get -qq "${private[@]}" update || true # One unrelated repository may be down.
offer=$(apt-cache "${private[@]}" madison "llvm-$major-dev" | grep -F -m1 ":$version-" || true)
if [[ -z $offer ]]; then
  echo "error: apt offers no LLVM $version. Check the network and apt's sources," >&2
  echo "or pass a source tree with -DGPU_INLINE_LLVM_SOURCE=DIR." >&2
  exit 1
fi
read -r _ _ package_version _ uri suite _ <<<"$offer"
echo "deb-src $uri ${suite%/*} ${suite##*/}" >sources.list
private+=(-o "Dir::Etc::SourceList=$work/sources.list" -o "Dir::Etc::SourceParts=$work/no-parts")
apt-get -qq "${private[@]}" update
apt-get -qq "${private[@]}" source --download-only "llvm-toolchain-$major=$package_version" >/dev/null

tar -xf ./*.orig.tar.xz -C tree --strip-components=1 --no-same-owner
mv tree "$destination"
rm -rf "$work"
