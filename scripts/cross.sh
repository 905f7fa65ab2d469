# shellcheck shell=bash
# What the scripts that build for other systems share.

cache=${XDG_CACHE_HOME:-$HOME/.cache}/bingosweeper
mkdir -p "$cache"

# install_packages NAME...: installs those of Debian's packages that are missing.
install_packages() {
    dpkg --status "$@" &>/dev/null && return
    local sudo=sudo
    [ "$(id -u)" != 0 ] || sudo=
    $sudo apt-get update -qq
    $sudo apt-get install -y -qq --no-install-recommends "$@"
}

# cargo_for TARGET COMMAND [ARGUMENT...]: runs cargo for a target. Unless rustup has added that target,
# its standard library is built from conda-forge's copy of the sources, which takes micromamba.
cargo_for() {
    local target=$1 command=$2
    shift 2
    if [ -d "$(rustc --print target-libdir --target "$target")" ]; then
        cargo "$command" --target "$target" "$@"
        return
    fi
    local version sources
    version=$(rustc --version | cut -d' ' -f2)
    sources=$cache/rust-src-$version
    [ -d "$sources" ] || micromamba create -y -q -p "$sources" -c conda-forge "rust-src=$version"
    # Building the standard library is unstable, and this is cargo's only way to name its sources.
    RUSTC_BOOTSTRAP=1 __CARGO_TESTS_ONLY_SRC_ROOT=$sources/lib/rustlib/src/rust/library \
        cargo "$command" -Zbuild-std=std,panic_unwind --target "$target" "$@"
}
