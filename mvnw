#!/bin/sh
# Runs Maven: the one on PATH if it is 3.8 or newer, else a pinned release, downloaded once.
# MVNW_URL and MVNW_SHA512 name another copy of the archive, such as a company's mirror.
set -eu

version=3.9.9
url=${MVNW_URL:-https://archive.apache.org/dist/maven/maven-3/$version/binaries/apache-maven-$version-bin.tar.gz}
sha512=${MVNW_SHA512:-a555254d6b53d267965a3404ecb14e53c3827c09c3b94b5678835887ab404556bfaf78dcfe03ba76fa2508649dca8531c74bca4d5846513522404d48e8c4ac8b}
home=${XDG_CACHE_HOME:-$HOME/.cache}/jspirv/apache-maven-$version

fail() {
  echo "mvnw: $1" >&2
  exit 1
}

has() {
  command -v "$1" >/dev/null
}

recent_maven_on_path() {
  has mvn && mvn --batch-mode --version 2>/dev/null | grep -Eq 'Apache Maven (3\.([89]|[1-9][0-9])|[4-9])'
}

download() {
  mkdir -p "${home%/*}"
  work=$(mktemp -d "$home.XXXXXX")
  trap 'rm -rf "$work"' EXIT
  echo "mvnw: downloading $url" >&2
  if has curl; then
    curl -fsSL -o "$work/archive" "$url"
  else
    wget -q -O "$work/archive" "$url"
  fi || fail "cannot download Maven; install Maven 3.8 or newer, or set MVNW_URL to a mirror"

  if has sha512sum; then
    actual=$(sha512sum <"$work/archive")
  else
    actual=$(shasum -a 512 <"$work/archive")
  fi
  [ "${actual%% *}" = "$sha512" ] || fail "the download has the wrong SHA-512 checksum"

  tar -xzf "$work/archive" -C "$work"
  [ -d "$home" ] || mv "$work/${home##*/}" "$home"
  rm -rf "$work"
}

if recent_maven_on_path; then
  exec mvn "$@"
fi
[ -x "$home/bin/mvn" ] || download
exec "$home/bin/mvn" "$@"
