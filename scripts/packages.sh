# shellcheck shell=bash
# Which Debian packages each job needs, and how the missing ones are installed. Sourced by ./run.

is_debian_12() {
  grep --quiet --no-messages --line-regexp VERSION_CODENAME=bookworm /etc/os-release
}

# packages_of GROUP prints one group's packages.
packages_of() {
  case $1 in
    build)
      echo g++ ccache cmake ninja-build pkg-config libprotobuf-dev protobuf-compiler libcli11-dev \
        libfmt-dev libspdlog-dev nlohmann-json3-dev libutf8proc-dev libicu-dev libssl-dev libsqlitecpp-dev \
        libsqlite3-dev libpq-dev libtomlplusplus-dev prometheus-cpp-dev libsodium-dev \
        libqrcodegen-dev gettext fonts-play fonts-inter
      # Debian 12's default Boost is 1.74, so the newer one goes by its number there.
      local boost
      boost=$(dpkg-query --show --showformat '${Version}' libboost-dev 2>/dev/null || true)
      if is_debian_12; then
        dpkg --compare-versions "$boost" ge 1.81 || echo libboost1.81-dev libboost-url1.81-dev
      else
        echo libboost-dev libboost-url-dev
      fi
      ;;
    browser)
      echo clang-19 lld-19 libc++-19-dev-wasm32 libc++abi-19-dev-wasm32 libclang-rt-19-dev-wasm32 \
        wasi-libc
      ;;
    game)
      echo libsfml-dev libfreetype-dev libharfbuzz-dev libfribidi-dev libfontconfig-dev libsdl2-dev \
        libx11-dev libgl1-mesa-dri fonts-noto-core fonts-noto-cjk fonts-noto-color-emoji
      ;;
    test)
      echo libgtest-dev libgmock-dev xvfb xdotool x11-xkb-utils openssl postgresql haproxy \
        fonts-noto-color-emoji
      # The page's tests take any of these.
      command -v chromium chromium-browser google-chrome >/dev/null || echo chromium
      ;;
    bench) echo time ;;
    translations) echo gettext ;;
    package) echo dpkg-dev file ;;
    coverage) echo gcovr ;;
    sanitize) echo clang libclang-rt-dev llvm ;;
    lint)
      echo clang-format shellcheck git
      is_debian_12 && echo clang-tidy-22 || echo clang-tidy
      ;;
    # Node.js often comes from elsewhere, and Debian's would then conflict with it.
    node) command -v npm >/dev/null || echo nodejs npm ;;
  esac
}

# missing_packages GROUP... prints those that are not installed. Without dpkg it knows of none.
missing_packages() {
  command -v dpkg-query >/dev/null || return 0
  local group package installed
  installed=$(dpkg-query --show --showformat '${db:Status-Status} ${Package}\n')
  for group in "$@"; do
    for package in $(packages_of "$group"); do
      grep --quiet --fixed-strings --line-regexp "installed $package" <<<"$installed" ||
        echo "$package"
    done
  done
}

# install_packages GROUP...
install_packages() {
  local missing as_root=()
  mapfile -t missing < <(missing_packages "$@")
  ((${#missing[@]} > 0)) || return 0
  echo "Installing ${missing[*]}" >&2
  if ((EUID != 0)); then
    if ! command -v sudo >/dev/null; then
      echo "./run: there is no sudo; as root, run: apt-get install ${missing[*]}" >&2
      exit 1
    fi
    as_root=(sudo)
  fi
  # Stale lists may still do, so only the installation decides.
  "${as_root[@]}" apt-get update -qq >&2 || true
  if ! "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -qq --yes \
    --no-install-recommends "${missing[@]}" >/dev/null; then
    echo "./run: apt-get could not install ${missing[*]}" >&2
    exit 1
  fi
}

# install_node_modules [FOLDER]: by default the tests' libraries, and the linters that come from npm.
install_node_modules() {
  local project=${1:-${root:?}}
  [[ $project/node_modules/.package-lock.json -nt $project/package-lock.json ]] && return 0
  echo "Installing the packages of package-lock.json" >&2
  (cd "$project" && npm ci --no-audit --no-fund --loglevel=error >&2)
}
