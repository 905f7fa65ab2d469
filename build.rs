//! Has the linker put the functions that a start runs side by side.
//!
//! Linux maps a program in blocks of 64 KB, so scattered they would make most of it resident.

use std::env;

const ORDER: &str = "src/start-up.ld";

fn main() {
    println!("cargo::rerun-if-changed={ORDER}");
    println!("cargo::rerun-if-env-changed=MOLD_PATH");
    let is_linux_release =
        variable("TARGET") == "x86_64-unknown-linux-gnu" && variable("PROFILE") == "release";
    if is_linux_release && has_default_linker() {
        println!("cargo::rustc-link-arg-bins=-T{}/{ORDER}", variable("CARGO_MANIFEST_DIR"));
    }
}

/// Another may refuse such a script, as mold does. `mold -run` sets `MOLD_PATH`.
fn has_default_linker() -> bool {
    variable("RUSTC_LINKER").is_empty()
        && variable("MOLD_PATH").is_empty()
        && !variable("CARGO_ENCODED_RUSTFLAGS").contains("link")
}

fn variable(name: &str) -> String {
    env::var(name).unwrap_or_default()
}
