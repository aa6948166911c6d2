# shellcheck shell=sh
# How the programs are built for a release. Sourced by the other scripts.

# Outside the checkout, and apart from other builds, whose flags differ.
RELEASE_DIR="${XDG_CACHE_HOME:-$HOME/.cache}/folkboard/release"

# Usage: build_release [ARGUMENT]...
# Paths are cut short, so that the programs do not name the builder's folders.
build_release() {
    flags=$(printf -- '--remap-path-prefix=%s=cargo\037--remap-path-prefix=%s=target' \
        "${CARGO_HOME:-$HOME/.cargo}" "$RELEASE_DIR")
    # Windows does not come with VCRUNTIME140.dll, so the C runtime is linked in.
    if rustc -vV | grep -q '^host: .*-windows-msvc'; then
        flags=$(printf '%s\037-Ctarget-feature=+crt-static' "$flags")
    fi
    CARGO_ENCODED_RUSTFLAGS=$flags cargo build --locked --release --target-dir "$RELEASE_DIR" "$@"
}
