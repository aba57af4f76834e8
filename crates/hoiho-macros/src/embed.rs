//! Puts the asset folder into the program.

use std::path::{Path, PathBuf};
use std::{fs, io};

use proc_macro::TokenStream;
use quote::quote;

/// Deeper than any real folder, so that a link to a parent ends.
const DEEPEST: usize = 32;

pub fn expand() -> TokenStream {
    let package = PathBuf::from(std::env::var_os("CARGO_MANIFEST_DIR").unwrap_or_default());
    let (folder, mut files) = (package.join("assets"), Vec::new());
    if folder.is_dir()
        && let Err(error) = list(&folder, "", &mut files)
    {
        let message = format!("{}: {error}", folder.display());
        return quote!(::core::compile_error!(#message)).into();
    }
    files.sort();
    let entries = files.iter().map(|name| {
        let path = folder.join(name).to_string_lossy().into_owned();
        quote!((#name, ::core::include_bytes!(#path) as &[u8]))
    });
    // Cargo watches the files that were included, but only a build script can make it watch the folder.
    let warning = (folder.is_dir() && !package.join("build.rs").exists()).then(|| {
        let note = "a file added to assets/ may miss the next release build; beside Cargo.toml, make a build.rs that \
                    holds: fn main() { println!(\"cargo::rerun-if-changed=assets\"); }";
        quote!(#[deprecated(note = #note)] struct AssetsWithoutBuildScript; let _ = AssetsWithoutBuildScript;)
    });
    quote!({ #warning &[#(#entries),*] }).into()
}

fn list(folder: &Path, prefix: &str, files: &mut Vec<String>) -> io::Result<()> {
    if prefix.matches('/').count() > DEEPEST {
        return Err(io::Error::other(format!("folders are nested more than {DEEPEST} deep, at {prefix}")));
    }
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        let name = entry.file_name().to_string_lossy().into_owned();
        if name.starts_with('.') {
            continue;
        } else if entry.path().is_dir() {
            list(&entry.path(), &format!("{prefix}{name}/"), files)?;
        } else {
            files.push(format!("{prefix}{name}"));
        }
    }
    Ok(())
}
