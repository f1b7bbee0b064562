# shellcheck shell=bash
# Shared by the other scripts: the system packages that they need, by their Debian names.

# shellcheck disable=SC2034
GAME_PACKAGES=(build-essential libx11-6 libx11-xcb1 libxcursor1 libxi6 libxkbcommon-x11-0 libvulkan1 mesa-vulkan-drivers)
# For the `sound` and `gamepad` features.
# shellcheck disable=SC2034
DEVICE_PACKAGES=(pkg-config libasound2-dev libudev-dev)
# shellcheck disable=SC2034
SCREEN_PACKAGES=(xvfb xdotool xclip imagemagick xsettingsd x11-xserver-utils)
# For the tests of `check`.
# shellcheck disable=SC2034
LANGUAGE_PACKAGES=(default-jdk-headless python3 g++ nodejs)

# Installs those of the given packages that are missing, and says which.
install_missing() {
    if ! command -v apt-get >/dev/null || ! command -v dpkg-query >/dev/null; then
        echo "If this fails, install your system's equivalents of these Debian packages: $*" >&2
        return
    fi
    local package missing=() as_root=()
    for package in "$@"; do
        dpkg-query -W -f='${Status}\n' "$package" 2>/dev/null | grep -q 'ok installed' || missing+=("$package")
    done
    [ ${#missing[@]} -gt 0 ] || return 0

    echo "Installing missing packages: ${missing[*]}" >&2
    [ "$(id -u)" = 0 ] || as_root=(sudo)
    "${as_root[@]}" apt-get update -qq || echo "The package lists could not all be updated; trying anyway." >&2
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}" >&2
}
