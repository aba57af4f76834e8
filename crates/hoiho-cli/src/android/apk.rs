//! Packs the compiled manifest and the libraries into an APK that Android can run without unpacking it.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Result, ensure};
use zip::write::FullFileOptions;
use zip::{CompressionMethod, ZipArchive, ZipWriter};

use super::library::{self, Abi};
use super::manifest::{self, Manifest};
use super::output_of;
use super::sdk::Tools;

/// The largest memory page among phones.
pub const PAGE: u16 = 16_384;
/// The zip record that tells apksigner which alignment to keep.
const ALIGNMENT_RECORD: u16 = 0xd935;

/// Works in `folder`, and returns the unsigned APK.
pub fn pack(
    tools: &Tools,
    manifest: &Manifest,
    icon: &[u8],
    libraries: &[(Abi, Vec<u8>)],
    folder: &Path,
) -> Result<PathBuf> {
    let mut resources = ZipArchive::new(File::open(compile_resources(tools, manifest, icon, folder)?)?)?;
    let file = folder.join("unsigned.apk");
    let mut apk = ZipWriter::new(File::create(&file)?);
    for index in 0..resources.len() {
        let mut entry = resources.by_index(index)?;
        let name = entry.name()?.into_owned();
        start_stored(&mut apk, &name)?;
        io::copy(&mut entry, &mut apk)?;
    }
    for (abi, bytes) in libraries {
        start_stored(&mut apk, &format!("lib/{}/lib{}.so", abi.name(), library::NAME))?;
        apk.write_all(bytes)?;
    }
    apk.finish()?;
    Ok(file)
}

fn compile_resources(tools: &Tools, manifest: &Manifest, icon: &[u8], folder: &Path) -> Result<PathBuf> {
    let files = [
        ("AndroidManifest.xml", manifest.xml.as_bytes()),
        ("res/values/strings.xml", manifest.strings.as_bytes()),
        ("res/mipmap-anydpi/icon.xml", manifest::ICON.as_bytes()),
        ("res/drawable-nodpi/picture.png", icon),
    ];
    for (name, bytes) in files {
        let file = folder.join(name);
        fs::create_dir_all(file.parent().unwrap_or(folder))?;
        fs::write(file, bytes)?;
    }
    let (aapt2, resources) = (std::path::absolute(&tools.aapt2)?, std::path::absolute(&tools.resources)?);
    // Names are relative, because aapt2 on Windows fails on a long path, or one that is not ASCII.
    let run = |arguments: &str, last: &Path| {
        output_of(Command::new(&aapt2).current_dir(folder).args(arguments.split(' ')).arg(last))
    };
    run("compile --no-crunch -o compiled.zip --dir", Path::new("res"))?;
    run("link compiled.zip --manifest AndroidManifest.xml -o resources.apk -I", &resources)?;
    Ok(folder.join("resources.apk"))
}

/// Android maps libraries and the table of resources straight from the APK. The rest is too small to compress.
fn start_stored(apk: &mut ZipWriter<File>, name: &str) -> Result<()> {
    let alignment = alignment_of(name);
    let mut options =
        FullFileOptions::default().compression_method(CompressionMethod::Stored).with_alignment(alignment);
    options.add_extra_field(ALIGNMENT_RECORD, alignment.to_le_bytes(), false)?;
    Ok(apk.start_file(name, options)?)
}

fn alignment_of(name: &str) -> u16 {
    if name.ends_with(".so") { PAGE } else { 4 }
}

/// Signing rewrites the archive, and each version of apksigner does that in its own way.
pub fn check_alignment(file: &Path) -> Result<()> {
    let mut apk = ZipArchive::new(File::open(file)?)?;
    for index in 0..apk.len() {
        let entry = apk.by_index(index)?;
        let name = entry.name()?;
        let is_aligned = entry.data_start().is_some_and(|start| start.is_multiple_of(alignment_of(&name).into()));
        ensure!(is_aligned, "apksigner moved {name} off its alignment; try a newer apksigner");
    }
    Ok(())
}
