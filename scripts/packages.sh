# Sourced by the other scripts. Installs what they lack: system packages on Debian and Ubuntu, and tools.

# shellcheck shell=bash disable=SC2034
BUILD_PACKAGES=(gcc libc6-dev)
WINDOW_PACKAGES=(libvulkan1 mesa-vulkan-drivers libx11-xcb1 libxcursor1 libxi6 libxkbcommon-x11-0 libxrandr2 zenity)
SOUND_PACKAGES=(libasound2-dev pkg-config)
TEST_PACKAGES=(default-jdk-headless g++ gdb nodejs procps python3 x11-xkb-utils xclip xdotool xvfb)

TOOLS=${XDG_CACHE_HOME:-$HOME/.cache}/kraj

need_packages() {
  command -v dpkg-query >/dev/null && command -v apt-get >/dev/null || return 0
  local missing=() package as_root=()
  for package in "$@"; do
    dpkg-query -W -f '${Status}\n' "$package" 2>/dev/null | grep -q 'ok installed' || missing+=("$package")
  done
  [ ${#missing[@]} -gt 0 ] || return 0
  echo "Installing missing system packages with apt-get: ${missing[*]}" >&2
  [ "$(id -u)" -eq 0 ] || as_root=(sudo)
  "${as_root[@]}" apt-get update -qq >&2
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}" >&2
}

need_cargo() {
  command -v cargo >/dev/null && return 0
  echo "Kraj needs Rust 1.95 or newer. Install it from https://rustup.rs, then run this again." >&2
  exit 2
}

# need_crate NAME VERSION [FLAG...] builds a tool from crates.io once, and puts it on the path.
need_crate() {
  local root=$TOOLS/$1-$2
  PATH=$root/bin:$PATH
  [ ! -d "$root/bin" ] || return 0
  echo "Installing $1 $2 into $TOOLS." >&2
  # These settings shorten its build.
  env -u CARGO_TARGET_DIR CARGO_PROFILE_RELEASE_OPT_LEVEL=1 CARGO_PROFILE_RELEASE_CODEGEN_UNITS=1 \
    CARGO_PROFILE_RELEASE_LTO=off cargo install "$1@$2" --root "$root" "${@:3}"
}

# The version of a crate in Cargo.lock. This and the next function must run in the project's folder.
locked_version() {
  grep -A1 "^name = \"$1\"$" Cargo.lock | cut -s -d'"' -f2 | tail -1
}

need_page_packages() {
  command -v npm >/dev/null || need_packages nodejs npm
  if ! command -v npm >/dev/null; then
    echo "The site needs Node.js 20 or newer. Install it from https://nodejs.org, then run this again." >&2
    exit 2
  fi
  [ ! web/node_modules/.package-lock.json -nt web/package-lock.json ] || return 0
  echo "Installing the page's packages into web/node_modules." >&2
  npm --prefix web ci --no-audit --no-fund --ignore-scripts
}
