#!/usr/bin/env bash
# browser_sources.sh FOLDER: fetches the sources of the libraries that are compiled for browsers. They
# come from the system's own package mirror, whose lists and settings stay as they are.
set -euo pipefail

folder=$1
packages=(protobuf utf8proc libsodium qr-code-generator)
# The generated code is for exactly this version of protobuf.
wanted="${packages[*]} $(protoc --version)"
[[ $(cat "$folder/fetched" 2>/dev/null) != "$wanted" ]] || exit 0

echo "Fetching the sources of ${packages[*]}" >&2
work=$(mktemp --directory)
trap 'rm -rf "$work"' EXIT
mkdir -p "$work/lists/partial"
release=$(sed -n 's/^VERSION_CODENAME=//p' /etc/os-release)
mirrors() {
  # shellcheck disable=SC2016 # These are apt's variables.
  apt-get indextargets --no-release-info --format 'deb-src $(REPO_URI) $(RELEASE) $(COMPONENT)' \
    'Identifier: Packages' "Release: $release" | sort --unique
}
mirrors >"$work/sources.list"
apt=(apt-get -qq -o "Dir::Etc::SourceList=$work/sources.list" -o Dir::Etc::SourceParts=-
  -o "Dir::State::Lists=$work/lists" -o "Dir::Cache=$work" -o "APT::Sandbox::User=$(id --user --name)")

cd "$work"
"${apt[@]}" update >&2 || true # Another maker's mirror may have no sources.
if ! "${apt[@]}" source --download-only --tar-only "${packages[@]}" >&2; then
  echo "./run: apt-get could not fetch the sources of ${packages[*]}. Check the network" >&2
  exit 1
fi
rm -rf "$folder"
for package in "${packages[@]}"; do
  mkdir -p "$folder/$package"
  tar --extract --strip-components 1 --directory "$folder/$package" --file "$package"_*.orig.tar.?z
done
echo "$wanted" >"$folder/fetched"
