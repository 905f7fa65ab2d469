//! Has the linker put the functions that a start runs side by side.
//!
//! Linux maps a program in blocks of 64 KB, so scattered they would make most of it resident.

use std::env;

const ORDER: &str = "src/start-up.ld";

fn main() {
    println!("cargo::rerun-if-changed={ORDER}");
    let variable = |name| env::var(name).unwrap_or_default();
    // The usual linkers take such a script, and gold and mold do not.
    let has_own_linker =
        !variable("RUSTC_LINKER").is_empty() || variable("CARGO_ENCODED_RUSTFLAGS").contains("link");
    if variable("TARGET") == "x86_64-unknown-linux-gnu" && variable("PROFILE") == "release" && !has_own_linker
    {
        println!("cargo::rustc-link-arg-bins=-T{}/{ORDER}", variable("CARGO_MANIFEST_DIR"));
    }
}
