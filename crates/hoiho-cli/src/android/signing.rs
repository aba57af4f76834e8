//! Signs an APK. A release key's password goes from the terminal or the environment to apksigner, and nowhere else.

use std::io::IsTerminal;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fmt, fs, io};

use anyhow::{Context, Result, bail, ensure};

use super::output_of;
use super::sdk::{Tools, variable};

const STORE_PASSWORD: &str = "HOIHO_KEYSTORE_PASSWORD";
/// For a key whose password is not that of its keystore.
const KEY_PASSWORD: &str = "HOIHO_KEY_PASSWORD";
/// The same on every developer's computer, so no secret.
const DEBUG_PASSWORD: &str = "android";
const DEBUG_ALIAS: &str = "androiddebugkey";

pub struct Key {
    store: PathBuf,
    alias: Option<String>,
    is_debug: bool,
}

impl Key {
    /// The key that Android Studio uses too. It is kept outside the project, because a phone takes an update only if
    /// it has the same key.
    pub fn debug(tools: &Tools) -> Result<Self> {
        let folder = variable("ANDROID_USER_HOME").or_else(|| Some(env::home_dir()?.join(".android")));
        let folder = folder.context("there is no home folder for the debug key: set ANDROID_USER_HOME")?;
        let store = folder.join("debug.keystore");
        if !store.exists() {
            super::progress("Making", &format!("the debug key {}", store.display()));
            let work = fs::create_dir_all(&folder).and_then(|()| tempfile::tempdir_in(&folder));
            let work = work.with_context(|| folder.display().to_string())?;
            let made = work.path().join("key");
            let mut keytool = Command::new(tools.java.join("keytool"));
            keytool.args(["-genkeypair", "-keyalg", "RSA", "-keysize", "2048", "-validity", "10950"]);
            keytool.args(["-alias", DEBUG_ALIAS, "-storepass", DEBUG_PASSWORD, "-keypass", DEBUG_PASSWORD]);
            output_of(keytool.args(["-dname", "CN=Android Debug,O=Android,C=US", "-keystore"]).arg(&made))?;
            fs::rename(made, &store).with_context(|| store.display().to_string())?;
        }
        Ok(Self { store, alias: Some(DEBUG_ALIAS.to_owned()), is_debug: true })
    }

    pub fn release(store: &Path, alias: Option<&str>) -> Result<Self> {
        ensure!(store.is_file(), "--keystore: there is no file {}", store.display());
        if variable(STORE_PASSWORD).is_none() && !io::stdin().is_terminal() {
            bail!("--keystore: there is no terminal to ask for the password, so put it in {STORE_PASSWORD}");
        }
        Ok(Self { store: store.to_owned(), alias: alias.map(str::to_owned), is_debug: false })
    }

    pub fn sign(&self, tools: &Tools, unsigned: &Path, signed: &Path) -> Result<()> {
        let mut apksigner = Command::new(&tools.apksigner);
        // apksigner is a script. On Windows it looks for Java in JAVA_HOME, and elsewhere on the PATH.
        let path = env::var_os("PATH").unwrap_or_default();
        apksigner.env("PATH", env::join_paths([tools.java.clone()].into_iter().chain(env::split_paths(&path)))?);
        apksigner.env_remove("JAVA_HOME").args(["sign", "--v1-signing-enabled", "false", "--ks"]).arg(&self.store);
        apksigner.args(self.alias.iter().flat_map(|alias| ["--ks-key-alias", alias]));
        if self.is_debug {
            apksigner.args(["--ks-pass", &format!("pass:{DEBUG_PASSWORD}")]);
        } else {
            for (flag, name) in [("--ks-pass", STORE_PASSWORD), ("--key-pass", KEY_PASSWORD)] {
                apksigner.args(variable(name).iter().flat_map(|_| [flag.to_owned(), format!("env:{name}")]));
            }
        }
        apksigner.arg("--out").arg(signed).arg(unsigned);

        if self.is_debug || variable(STORE_PASSWORD).is_some() {
            let without_trace = |error: anyhow::Error| {
                let message = format!("{error:#}");
                let lines = message.lines().filter(|line| !line.starts_with('\t'));
                anyhow::anyhow!("{}: {}", self.store.display(), lines.collect::<Vec<_>>().join("\n"))
            };
            return output_of(&mut apksigner).map(drop).map_err(without_trace);
        }
        let status = apksigner.status().context("apksigner could not be started")?;
        ensure!(status.success(), "apksigner could not sign with {self}");
        Ok(())
    }
}

impl fmt::Display for Key {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "the {} key in {}", if self.is_debug { "debug" } else { "release" }, self.store.display())
    }
}

/// Keeps the passwords from build scripts, whose output Cargo stores.
pub fn hide_passwords(command: &mut Command) {
    command.env_remove(STORE_PASSWORD).env_remove(KEY_PASSWORD);
}
