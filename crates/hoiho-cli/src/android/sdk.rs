//! Finds the tools: in an Android SDK if there is one, and otherwise on the PATH.

use std::env;
use std::path::{Path, PathBuf};
use std::process::Command;

use super::{Abi, output_of};
use crate::project::{Need, Packages, ask_rustc, on_path};

/// Where Debian and Ubuntu keep Android's own resources, which an SDK has in `android.jar`.
const DEBIAN_RESOURCES: &str = "/usr/share/android-framework-res/framework-res.apk";
const GET_SDK: &str = "get the command line tools from https://developer.android.com/studio, set ANDROID_HOME, then: ";

/// The folders that may hold an SDK, the likeliest first.
pub struct Sdk(Vec<PathBuf>);

pub struct Tools {
    pub aapt2: PathBuf,
    pub apksigner: PathBuf,
    /// What a manifest's `android:` names refer to.
    pub resources: PathBuf,
    /// The folder with `java` and `keytool`.
    pub java: PathBuf,
    pub linker: Linker,
}

pub enum Linker {
    /// The NDK's clang.
    Ndk(PathBuf),
    /// The lld that comes with Rust.
    Lld(PathBuf),
}

impl Sdk {
    pub fn find() -> Self {
        let named: Vec<_> = ["ANDROID_HOME", "ANDROID_SDK_ROOT"].into_iter().filter_map(variable).collect();
        if !named.is_empty() {
            return Self(named);
        }
        let of_studio = match env::consts::OS {
            "windows" => variable("LOCALAPPDATA").map(|data| data.join("Android/Sdk")),
            "macos" => env::home_dir().map(|home| home.join("Library/Android/sdk")),
            _ => env::home_dir().map(|home| home.join("Android/Sdk")),
        };
        Self(of_studio.into_iter().collect())
    }

    /// All that a build for these processors takes, or else all that is lacking.
    pub fn tools(&self, abis: &[Abi]) -> Result<Tools, Vec<Need>> {
        let mut needs: Vec<_> = match Need::recent_rust() {
            Some(rust) => vec![rust],
            None => abis.iter().filter_map(|abi| Need::rust_target(abi.triple())).collect(),
        };
        let (aapt2, apksigner) = (self.build_tool("aapt2", "aapt"), self.build_tool("apksigner", "apksigner"));
        match (aapt2, apksigner, self.resources(), java(), self.linker()) {
            (Ok(aapt2), Ok(apksigner), Ok(resources), Ok(java), Ok(linker)) if needs.is_empty() => {
                Ok(Tools { aapt2, apksigner, resources, java, linker })
            }
            (aapt2, apksigner, resources, java, linker) => {
                needs.extend(
                    [aapt2.err(), apksigner.err(), resources.err(), java.err(), linker.err()].into_iter().flatten(),
                );
                Err(needs)
            }
        }
    }

    pub fn adb(&self) -> Result<PathBuf, Need> {
        let in_sdk = self.0.iter().find_map(|root| program_in(&root.join("platform-tools"), "adb"));
        let names = Packages {
            apt: "adb",
            dnf: "android-tools",
            pacman: "android-tools",
            brew: "android-platform-tools",
            winget: "Google.PlatformTools",
        };
        in_sdk.or_else(|| on_path("adb")).ok_or_else(|| Need::package("adb", names, &self.install("platform-tools")))
    }

    fn build_tool(&self, name: &str, apt: &str) -> Result<PathBuf, Need> {
        let in_sdk = self.newest_first("build-tools").find_map(|folder| program_in(&folder, name));
        let need = || Need::package(name, Packages { apt, ..Packages::default() }, &self.install("build-tools;35.0.0"));
        in_sdk.or_else(|| on_path(name)).ok_or_else(need)
    }

    fn resources(&self) -> Result<PathBuf, Need> {
        let is_recent = |folder: &PathBuf| version_of(folder).first() >= Some(&super::OLDEST_API);
        let jars = self.newest_first("platforms").filter(is_recent).map(|folder| folder.join("android.jar"));
        let names = Packages { apt: "android-framework-res", ..Packages::default() };
        let need = || Need::package("Android's resources", names, &self.install("platforms;android-35"));
        jars.chain([DEBIAN_RESOURCES.into()]).find(|file| file.is_file()).ok_or_else(need)
    }

    fn linker(&self) -> Result<Linker, Need> {
        let named = ["ANDROID_NDK_HOME", "ANDROID_NDK_ROOT"].into_iter().filter_map(variable);
        // Before version 23 there is no libunwind, which Rust links to.
        let in_sdk = self.newest_first("ndk").filter(|ndk| version_of(ndk).first() >= Some(&23));
        let mut hosts = named.chain(in_sdk).flat_map(|ndk| folders_in(&ndk.join("toolchains/llvm/prebuilt")));
        if let Some(clang) = hosts.find_map(|host| program_in(&host.join("bin"), "clang")) {
            return Ok(Linker::Ndk(clang));
        }
        let libraries = ask_rustc(&["--print", "target-libdir"]).map(PathBuf::from);
        let of_rust = libraries.and_then(|folder| program_in(&folder.with_file_name("bin"), "rust-lld"));
        let names = Packages { apt: "lld", dnf: "lld", pacman: "lld", brew: "lld", winget: "LLVM.LLVM" };
        let need = || Need::package("the linker lld", names, "install Rust with rustup, which brings it");
        of_rust.or_else(|| on_path("ld.lld")).map(Linker::Lld).ok_or_else(need)
    }

    /// The versions of one of the SDK's parts.
    fn newest_first(&self, part: &str) -> impl Iterator<Item = PathBuf> {
        let mut folders: Vec<_> = self.0.iter().flat_map(|root| folders_in(&root.join(part))).collect();
        folders.sort_by_key(|folder| std::cmp::Reverse(version_of(folder)));
        folders.into_iter()
    }

    /// The command that adds a part to the SDK.
    fn install(&self, part: &str) -> String {
        let in_sdk = self.0.iter().find_map(|root| program_in(&root.join("cmdline-tools/latest/bin"), "sdkmanager"));
        match (on_path("sdkmanager"), in_sdk) {
            (Some(_), _) => format!("sdkmanager \"{part}\""),
            (None, Some(program)) => format!("\"{}\" \"{part}\"", program.display()),
            (None, None) => format!("{GET_SDK}sdkmanager \"{part}\""),
        }
    }
}

fn java() -> Result<PathBuf, Need> {
    let of_studio = [
        "C:/Program Files/Android/Android Studio/jbr/bin",
        "/Applications/Android Studio.app/Contents/jbr/Contents/Home/bin",
        "/opt/android-studio/jbr/bin",
    ];
    let on_the_path = on_path("keytool").and_then(|keytool| Some(keytool.parent()?.to_owned()));
    let folders = variable("JAVA_HOME").map(|home| home.join("bin")).into_iter().chain(on_the_path);
    // macOS has a `java` that only says that there is none.
    let works = |folder: &PathBuf| output_of(Command::new(folder.join("java")).arg("-version")).is_ok();
    let names = Packages {
        apt: "default-jre-headless",
        dnf: "java-latest-openjdk-headless",
        pacman: "jre-openjdk-headless",
        brew: "--cask temurin",
        winget: "Microsoft.OpenJDK.21",
    };
    let need = || Need::package("Java, for signing", names, "install Java 17 or later, and set JAVA_HOME");
    folders.chain(of_studio.map(PathBuf::from)).find(works).ok_or_else(need)
}

pub fn variable(name: &str) -> Option<PathBuf> {
    env::var_os(name).filter(|value| !value.is_empty()).map(PathBuf::from)
}

fn program_in(folder: &Path, name: &str) -> Option<PathBuf> {
    let endings: &[&str] = if cfg!(windows) { &[".exe", ".bat"] } else { &[""] };
    endings.iter().map(|ending| folder.join(format!("{name}{ending}"))).find(|file| file.is_file())
}

fn folders_in(folder: &Path) -> Vec<PathBuf> {
    folder.read_dir().into_iter().flatten().flatten().map(|entry| entry.path()).collect()
}

/// The numbers in a name such as `35.0.1` or `android-36`.
fn version_of(folder: &Path) -> Vec<u32> {
    let name = folder.file_name().unwrap_or_default().to_string_lossy();
    name.split(|letter: char| !letter.is_ascii_digit()).filter_map(|number| number.parse().ok()).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn sdk_with(files: &[&str]) -> (tempfile::TempDir, Sdk) {
        let root = tempfile::tempdir().unwrap();
        for file in files.iter().map(|file| root.path().join(file)) {
            std::fs::create_dir_all(file.parent().unwrap()).unwrap();
            std::fs::write(&file, "").unwrap();
            std::fs::write(file.with_extension("exe"), "").unwrap();
        }
        let sdk = Sdk(vec![root.path().to_owned()]);
        (root, sdk)
    }

    #[test]
    fn the_newest_whole_version_in_an_sdk_is_taken() {
        let (root, sdk) = sdk_with(&[
            "build-tools/9.0.0/aapt2",
            "build-tools/34.0.0/aapt2",
            "build-tools/35.0.0/half-installed",
            "platforms/android-9/android.jar",
            "platforms/android-33/android.jar",
        ]);
        assert!(sdk.build_tool("aapt2", "").unwrap().starts_with(root.path().join("build-tools/34.0.0")));
        assert_eq!(sdk.resources().unwrap(), root.path().join("platforms/android-33/android.jar"));
    }

    #[test]
    fn a_lack_comes_with_the_command_of_this_sdk() {
        let (_root, sdk) = sdk_with(&["cmdline-tools/latest/bin/sdkmanager"]);
        let command = sdk.build_tool("no-such-tool", "").unwrap_err().install;
        assert!(command.contains("sdkmanager") && command.ends_with(" \"build-tools;35.0.0\""), "{command}");
        assert!(!command.contains("https"), "{command}");
    }
}
