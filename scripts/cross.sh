# shellcheck shell=bash
# What the scripts that install tools or build for other systems share.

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

# use_wine: installs MinGW and Wine, and points `wine` at a Windows of its own in which Rust programs start.
use_wine() {
    # Without the preloader, one start in some thousands fails, as an address that Wine needs is already taken.
    install_packages gcc-mingw-w64-x86-64 wine wine64 wine64-preloader
    # Wine decodes file names by the locale.
    export WINEPREFIX=$cache/wine WINEDEBUG=-all LC_ALL=C.UTF-8
    [ -d "$WINEPREFIX" ] || wineboot --init 2>/dev/null

    # Rust takes its random bytes from ProcessPrng, which Wine 8 lacks.
    local library=$WINEPREFIX/drive_c/windows/system32/bcryptprimitives.dll
    [ -f "$library" ] || x86_64-w64-mingw32-gcc -shared -o "$library" -x c - -ladvapi32 <<'C'
#include <windows.h>
#include <ntsecapi.h>

__declspec(dllexport) BOOL WINAPI ProcessPrng(BYTE *bytes, SIZE_T count) {
    return RtlGenRandom(bytes, (ULONG)count);
}
C
}
