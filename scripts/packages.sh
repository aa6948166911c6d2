# shellcheck shell=sh
# The system packages that Folkboard needs, and a way to get them. Sourced by the other scripts.

TO_BUILD="gcc libc6-dev"
TO_PLAY="pkg-config libasound2-dev libudev-dev libwayland-dev libxkbcommon-dev
libxkbcommon-x11-0 libx11-xcb1 libxcursor1 libxi6 libxrandr2 libvulkan1 mesa-vulkan-drivers"
TO_TEST="xvfb xauth xdotool"

# Usage: ensure_packages web|play|test [PACKAGE]...
ensure_packages() {
    case $1 in
    web) wanted=$TO_BUILD ;;
    play) wanted="$TO_BUILD $TO_PLAY" ;;
    *) wanted="$TO_BUILD $TO_PLAY $TO_TEST" ;;
    esac
    shift
    # shellcheck disable=SC2086 # The lists are split into words on purpose.
    set -- $wanted "$@"

    if ! command -v cargo >/dev/null; then
        echo "Folkboard needs Rust 1.95 or later, which https://rustup.rs installs." >&2
        exit 1
    fi
    [ "$(uname -s)" = Linux ] || return 0
    if ! command -v dpkg-query >/dev/null || ! command -v apt-get >/dev/null; then
        echo "Folkboard needs your system's equivalents of these Debian packages: $*" >&2
        return 0
    fi

    missing=
    for package; do
        dpkg-query --show --showformat='${Status}\n' "$package" 2>/dev/null | grep -q ' ok installed$' ||
            missing="$missing $package"
    done
    [ -n "$missing" ] || return 0
    echo "Folkboard needs these packages:$missing" >&2
    if [ -t 0 ]; then
        printf 'Install them now? [Y/n] ' >&2
        read -r answer || answer=n
        case $answer in
        '' | [Yy]*) ;;
        *) give_up "Nothing was installed." ;;
        esac
    fi
    as_root apt-get update -qq || echo "The package lists could not be updated; trying those at hand." >&2
    # shellcheck disable=SC2086
    as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends $missing ||
        give_up "They could not be installed."
}

as_root() {
    if [ "$(id -u)" -eq 0 ]; then
        "$@"
    elif command -v sudo >/dev/null; then
        sudo "$@"
    else
        give_up "There is no sudo here."
    fi
}

give_up() {
    echo "$1 As root, run: apt-get install$missing" >&2
    exit 1
}
