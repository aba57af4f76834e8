//! Leaves a mark that shows in the APK only if the game's own build script has run, and was kept from passwords.

fn main() {
    println!("cargo::rerun-if-changed=assets");
    println!("cargo::rerun-if-env-changed=HOIHO_KEYSTORE_PASSWORD");
    assert!(std::env::var_os("HOIHO_KEYSTORE_PASSWORD").is_none());
    println!("cargo::rustc-env=MARK=scripted");
}
