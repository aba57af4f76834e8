//! Names the conditions under which the desktop and the browser platform are built.

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    println!("cargo::rustc-check-cfg=cfg(desktop, browser)");
    let is = |name, value| std::env::var(name).is_ok_and(|found| found == value);
    let elsewhere = is("CARGO_CFG_TARGET_OS", "android") || is("CARGO_CFG_TARGET_FAMILY", "wasm");
    if is("CARGO_FEATURE_WINDOW", "1") && !elsewhere {
        println!("cargo::rustc-cfg=desktop");
    }
    if is("CARGO_FEATURE_WINDOW", "1") && is("CARGO_CFG_TARGET_FAMILY", "wasm") {
        println!("cargo::rustc-cfg=browser");
    }
}
