//! Makes the files that `time.js` writes into `assets` reach the next release, which holds the whole folder.

fn main() {
    println!("cargo::rerun-if-changed=assets");
}
