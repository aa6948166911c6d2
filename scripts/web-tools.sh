# shellcheck shell=sh
# The tools that build the web page, and a way to get them. Sourced by the other scripts.

WASM=wasm32-unknown-unknown
# conda-forge has no build of this target's library for Rust 1.95.
CONDA_RUST=1.96.0
# The tools and their build products. Outside the checkout, so that every clone shares them.
WEB_CACHE="${XDG_CACHE_HOME:-$HOME/.cache}/folkboard/web"

# Sets $wasm_path to a PATH whose Rust can build for the web.
ensure_wasm_rust() {
    wasm_path=$PATH
    conda_rust="$WEB_CACHE/rust-$CONDA_RUST"
    if [ -d "$(rustc --print sysroot)/lib/rustlib/$WASM" ]; then
        return
    elif [ ! -d "$conda_rust/lib/rustlib/$WASM" ]; then
        if command -v rustup >/dev/null && rustup target add "$WASM"; then
            return
        elif ! command -v micromamba >/dev/null; then
            echo "Folkboard needs Rust's $WASM target, which rustup or micromamba can install." >&2
            exit 1
        fi
        echo "Taking Rust $CONDA_RUST and its $WASM target from conda-forge." >&2
        micromamba create -q -y -p "$conda_rust" -c conda-forge "rust=$CONDA_RUST" "rust-std-$WASM=$CONDA_RUST"
    fi
    wasm_path="$conda_rust/bin:$PATH"
}

# Sets $wasm_bindgen to that program, in the one version that fits the library in Cargo.lock.
ensure_wasm_bindgen() {
    version=$(sed -n '/^name = "wasm-bindgen"$/{n;s/version = "\(.*\)"/\1/p;}' Cargo.lock)
    wasm_bindgen="$WEB_CACHE/wasm-bindgen-$version/bin/wasm-bindgen"
    [ ! -x "$wasm_bindgen" ] || return 0
    if [ "$(wasm-bindgen --version 2>/dev/null)" = "wasm-bindgen $version" ]; then
        wasm_bindgen=wasm-bindgen
    else
        # Not --locked: a mirror may lack the very versions that its makers locked.
        CARGO_RESOLVER_INCOMPATIBLE_RUST_VERSIONS=fallback CARGO_PROFILE_RELEASE_OPT_LEVEL=1 \
            cargo install wasm-bindgen-cli --version "$version" --bin wasm-bindgen \
            --root "$WEB_CACHE/wasm-bindgen-$version"
    fi
}

# Usage: wasm_cargo COMMAND [ARGUMENT]...
# The libraries keep their bitcode, so that one build of them serves a quick link and a whole-program one.
# Their paths are cut short, so that the site does not name the builder's folders.
wasm_cargo() {
    flags=$(printf '\037%s' -Ctarget-feature=+simd128 "--remap-path-prefix=${CARGO_HOME:-$HOME/.cargo}=cargo")
    PATH=$wasm_path CARGO_BUILD_TARGET=$WASM CARGO_TARGET_DIR="$WEB_CACHE/target" \
        CARGO_ENCODED_RUSTFLAGS="-Cembed-bitcode=yes$flags" cargo "$@"
}
