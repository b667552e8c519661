//! On Linux, links `solve` at a fixed address.
//!
//! The loader otherwise patches every pointer in the program's tables before it starts, and most
//! of those tables serve only the judge. That is a quarter of the time of one query. A random
//! address would guard little in a command whose work is to run its user's programs.

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    let target = |key| std::env::var(format!("CARGO_CFG_TARGET_{key}")).unwrap_or_default();
    if target("OS") == "linux" && target("ENV") == "gnu" {
        println!("cargo::rustc-link-arg-bins=-no-pie");
        // `-no-pie` cancels rustc's `-static-pie`, and with it the static linking.
        if target("FEATURE").split(',').any(|feature| feature == "crt-static") {
            println!("cargo::rustc-link-arg-bins=-static");
        }
    }
}
