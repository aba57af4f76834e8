//! Where a new game gets the engine: the source that this command came from, or the one that the user names.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, bail, ensure};
use toml_edit::{DocumentMut, InlineTable, Item};

const VERSION: &str = env!("CARGO_PKG_VERSION");
const ADVICE: &str = "name the engine with --engine PATH-OR-GIT-URL";

#[derive(Debug, PartialEq)]
pub enum Engine {
    /// The folder of the package `hoiho`. One that `cargo package` made asks crates.io for the engine's other parts, so
    /// `parts` has their folders, by name.
    Folder {
        folder: PathBuf,
        parts: BTreeMap<String, PathBuf>,
    },
    Git {
        url: String,
        revision: Option<String>,
    },
    Published,
}

impl Engine {
    /// What `--engine` says.
    pub fn named(place: &str) -> Result<Self> {
        ensure!(!place.is_empty(), "--engine is empty: give a folder or a git URL");
        let place = place.strip_prefix("git+").filter(|url| url.contains("://")).unwrap_or(place);
        if let Some((scheme, rest)) = place.split_once("://") {
            let is_git = ["https", "http", "ssh", "git", "file"].contains(&&*scheme.to_ascii_lowercase());
            ensure!(
                is_git && !rest.is_empty() && !rest.contains(char::is_control),
                "--engine {place:?} is no git URL: one begins with https://, http://, ssh://, git:// or file://"
            );
            return Self::git(place);
        }
        if !Path::new(place).exists() && place.contains('@') && place.contains(':') {
            bail!("Cargo cannot read the address {place:?}: write it as ssh://{}", place.replacen(':', "/", 1));
        }
        Self::find(Path::new(place)).with_context(|| format!("--engine {place:?}"))
    }

    /// The source of this command.
    pub fn installed() -> Result<Self> {
        let record = std::env::current_exe().and_then(fs::canonicalize).ok().and_then(|program| {
            // `cargo install` keeps this beside its bin folder.
            fs::read_to_string(program.parent()?.parent()?.join(".crates.toml")).ok()
        });
        Self::built_in(own_source(), &record.unwrap_or_default())
    }

    fn built_in(source: &Path, install_record: &str) -> Result<Self> {
        let gone = |cause| anyhow!("the source that this command was installed from is gone ({cause:#}); {ADVICE}");
        let origin = recorded_origin(install_record).unwrap_or_default();
        // Another build may have been copied over the one on record. Cargo names a checkout after its revision.
        let is_checkout_of = |url: &&str| {
            let (checkout, revision) = (source.ancestors().nth(2), url.rsplit('#').next().unwrap_or_default());
            checkout.and_then(|it| it.file_name()?.to_str()).is_some_and(|short| revision.starts_with(short))
        };
        match origin.split_once('+') {
            Some(("git", url)) if is_checkout_of(&url) => Self::git(url).map_err(gone),
            Some(("registry" | "sparse", _)) => Ok(Self::Published),
            _ => Self::find(source.parent().unwrap_or(source))
                .with_context(|| source.parent().unwrap_or(source).display().to_string())
                .map_err(gone),
        }
    }

    /// Reads `URL#REVISION`, and the `URL?branch=NAME#REVISION` of Cargo's own files.
    fn git(address: &str) -> Result<Self> {
        let (url, revision) = address.split_once('#').unwrap_or((address, ""));
        let (url, query) = url.split_once('?').unwrap_or((url, ""));
        ensure!(query.is_empty() || !revision.is_empty(), "{address:?}: name a tag or a commit as URL#REVISION");
        if let Some(path) = url.strip_prefix("file://").filter(|path| path.starts_with('/')) {
            let path = percent_encoding::percent_decode_str(path).decode_utf8_lossy();
            // On Windows a drive follows the slash.
            let exists = Path::new(&*path).is_dir() || (path.contains(':') && Path::new(&path[1..]).is_dir());
            ensure!(exists, "there is no repository at {url}");
        }
        Ok(Self::Git { url: url.to_owned(), revision: Some(revision.to_owned()).filter(|it| !it.is_empty()) })
    }

    /// Takes a checkout, the package `hoiho` itself, or a folder of packages.
    fn find(place: &Path) -> Result<Self> {
        let place = plain(&place.canonicalize()?);
        let folder = [place.clone(), place.join("crates").join("hoiho")]
            .into_iter()
            .find(|folder| manifest_of(folder, "hoiho").is_some())
            .or_else(|| package_in(&place, "hoiho", VERSION))
            .context(
                "Hoiho is not there: expected a checkout, its crates/hoiho, or its unpacked crates side by side",
            )?;

        let around = folder.parent().unwrap_or(&folder);
        let (mut parts, mut unread) = (BTreeMap::new(), vec![("hoiho".to_owned(), folder.clone())]);
        while let Some((name, package)) = unread.pop() {
            for (part, version) in manifest_of(&package, &name).iter().flat_map(parts_asked_of_a_registry) {
                if !parts.contains_key(&part) {
                    let found = package_in(around, &part, &version)
                        .with_context(|| format!("{name} needs {part}-{version} unpacked in {}", around.display()))?;
                    parts.insert(part.clone(), found.clone());
                    unread.push((part, found));
                }
            }
        }
        Ok(Self::Folder { folder, parts })
    }

    /// What follows `hoiho =` in a manifest.
    pub fn dependency(&self) -> Result<String> {
        match self {
            Self::Folder { folder, .. } => path_table(folder),
            Self::Git { url, revision } => {
                let revision = revision.iter().map(|revision| ("rev", revision));
                Ok(InlineTable::from_iter([("git", url)].into_iter().chain(revision)).to_string())
            }
            Self::Published => Ok(format!("{{ version = \"{VERSION}\" }}")),
        }
    }

    /// The manifest's `[patch]` table, or nothing.
    pub fn patches(&self) -> Result<String> {
        let Self::Folder { parts, .. } = self else { return Ok(String::new()) };
        let lines = parts.iter().map(|(name, folder)| Ok(format!("{name} = {}\n", path_table(folder)?)));
        let lines = lines.collect::<Result<String>>()?;
        Ok(if lines.is_empty() { lines } else { format!("\n# The engine's other parts.\n[patch.crates-io]\n{lines}") })
    }

    /// The versions that the engine was tested with. Cargo keeps those that the game needs, and drops the rest.
    pub fn lock_file(&self) -> Option<Vec<u8>> {
        let package = if let Self::Folder { folder, .. } = self { folder } else { own_source() };
        let lock_in = |folder: &Path| fs::read(folder.join("Cargo.lock")).ok();
        lock_in(package).or_else(|| lock_in(package.ancestors().nth(2)?))
    }

    pub fn describe(&self) -> String {
        match self {
            Self::Folder { folder, .. } => format!("the engine in {}", folder.display()),
            Self::Git { url, .. } => format!("the engine at {url}"),
            Self::Published => format!("Hoiho {VERSION}"),
        }
    }
}

fn own_source() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR"))
}

/// Cargo's keys are like `hoiho-cli 0.1.0 (git+URL#REVISION)`.
fn recorded_origin(install_record: &str) -> Option<String> {
    let record: DocumentMut = install_record.parse().ok()?;
    let start = format!("{} {VERSION} (", env!("CARGO_PKG_NAME"));
    let mut keys = record.get("v1")?.as_table()?.iter().map(|(key, _)| key);
    keys.find_map(|key| Some(key.strip_prefix(&start)?.strip_suffix(')')?.to_owned()))
}

/// The folder's manifest, if it is that of this package.
fn manifest_of(folder: &Path, name: &str) -> Option<DocumentMut> {
    let manifest: DocumentMut = fs::read_to_string(folder.join("Cargo.toml")).ok()?.parse().ok()?;
    (manifest.get("package")?.get("name")?.as_str()? == name).then_some(manifest)
}

fn package_in(folder: &Path, name: &str, version: &str) -> Option<PathBuf> {
    let usual = [folder.join(format!("{name}-{version}")), folder.join(name)];
    let mut others: Vec<_> = fs::read_dir(folder).ok()?.flatten().map(|entry| entry.path()).collect();
    others.sort();
    let is_named_so = |path: &PathBuf| path.file_name().is_some_and(|it| it.to_string_lossy().starts_with(name));
    usual.into_iter().chain(others.into_iter().filter(is_named_so)).find(|path| manifest_of(path, name).is_some())
}

/// Names and versions. In a checkout, each part has a path or comes from the workspace instead.
fn parts_asked_of_a_registry(manifest: &DocumentMut) -> Vec<(String, String)> {
    let targets = manifest.get("target").and_then(Item::as_table_like).into_iter().flat_map(|table| table.iter());
    let sections = targets.map(|(_, section)| section).chain([manifest.as_item()]);
    let wanted = sections.filter_map(|section| section.get("dependencies")?.as_table_like()).flat_map(|it| it.iter());
    wanted
        .filter(|(name, entry)| name.starts_with("hoiho-") && entry.get("path").is_none())
        .filter_map(|(name, entry)| Some((name.to_owned(), entry.get("version")?.as_str()?.to_owned())))
        .collect()
}

fn path_table(folder: &Path) -> Result<String> {
    let path = folder.to_str().with_context(|| format!("a manifest cannot hold {folder:?}, which is not Unicode"))?;
    Ok(InlineTable::from_iter([("path", path)]).to_string())
}

/// Without the `\\?\` that `canonicalize` puts before a drive on Windows, and that Cargo trips over.
fn plain(path: &Path) -> PathBuf {
    let on_drive = path.to_str().and_then(|path| path.strip_prefix(r"\\?\")).filter(|rest| rest.get(1..2) == Some(":"));
    on_drive.map_or_else(|| path.to_owned(), PathBuf::from)
}

#[cfg(test)]
mod tests {
    use super::*;

    const CHECKOUT: &str = "/gone/git/checkouts/hoiho-1f2e/ab12cd3/crates/hoiho-cli";

    fn installed(source: &str, origin: &str) -> Result<Engine> {
        Engine::built_in(Path::new(source), &format!("[v1]\n\"hoiho-cli {VERSION} ({origin})\" = [\"hoiho\"]"))
    }

    #[test]
    fn an_install_from_git_gives_its_url_and_revision() {
        let engine = installed(CHECKOUT, "git+https://example.org/hoiho?branch=next#ab12cd3ef").unwrap();
        assert_eq!(engine.dependency().unwrap(), r#"{ git = "https://example.org/hoiho", rev = "ab12cd3ef" }"#);
    }

    #[test]
    fn an_install_from_a_registry_gives_its_version() {
        assert_eq!(installed("/gone/hoiho-cli", "registry+https://example.org/index").unwrap(), Engine::Published);
    }

    #[test]
    fn the_record_of_another_build_is_passed_over() {
        let engine = installed(env!("CARGO_MANIFEST_DIR"), "git+https://example.org/hoiho#ab12cd3ef").unwrap();
        assert!(matches!(engine, Engine::Folder { .. }));
    }

    #[test]
    fn a_source_that_is_gone_is_named() {
        for origin in ["path+file:///gone", "git+file:///gone/hoiho#ab12cd3ef"] {
            let message = installed(CHECKOUT, origin).unwrap_err().to_string();
            assert!(["is gone", "/gone/", "--engine"].iter().all(|words| message.contains(words)), "{message}");
        }
    }
}
