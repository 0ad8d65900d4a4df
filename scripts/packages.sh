# Sourced by the other scripts. Installs missing system packages on Debian and Ubuntu.

# shellcheck shell=bash disable=SC2034
BUILD_PACKAGES=(gcc libc6-dev)
WINDOW_PACKAGES=(libvulkan1 mesa-vulkan-drivers libx11-xcb1 libxcursor1 libxi6 libxkbcommon-x11-0 libxrandr2 zenity)
SOUND_PACKAGES=(libasound2-dev pkg-config)
TEST_PACKAGES=(g++ gdb nodejs procps python3 x11-xkb-utils xclip xdotool xvfb)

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
