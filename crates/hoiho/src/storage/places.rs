//! The folders in which each desktop expects a game's saves and settings.

use std::path::PathBuf;

use super::former::settle;

/// The name by which saves and replays know a game.
#[derive(Clone, Copy, Debug)]
pub struct Identity {
    pub id: &'static str,
    /// Its program's name, if it went by that before its `Cargo.toml` had a say.
    pub former: Option<&'static str>,
}

#[derive(Debug, PartialEq)]
pub struct Folders {
    pub data: PathBuf,
    pub settings: PathBuf,
}

/// Those of a game, with any saves in them that it had under its former name.
pub fn folders(Identity { id, former }: Identity) -> Result<Folders, &'static str> {
    let variable = |name: &str| match name {
        "HOME" => std::env::home_dir(),
        _ => std::env::var_os(name).map(PathBuf::from),
    };
    let now = folders_on(std::env::consts::OS, variable, id)?;
    let Some(Ok(then)) = former.map(|name| folders_on(std::env::consts::OS, variable, name)) else { return Ok(now) };
    Ok(Folders { data: settle(now.data, then.data), settings: settle(now.settings, then.settings) })
}

fn folders_on(system: &str, variable: impl Fn(&str) -> Option<PathBuf>, id: &str) -> Result<Folders, &'static str> {
    // The XDG specification has an empty or relative value ignored. Nothing may depend on the working directory.
    let absolute = |name| variable(name).filter(|path| path.is_absolute());
    let in_home = |path| Some(absolute("HOME")?.join(path));
    let usual = |on_unix| match system {
        "windows" => absolute("APPDATA").or_else(|| in_home("AppData/Roaming")),
        "macos" => in_home("Library/Application Support"),
        _ => in_home(on_unix),
    };
    let data = absolute("XDG_DATA_HOME").or_else(|| usual(".local/share"));
    let settings = absolute("XDG_CONFIG_HOME").or_else(|| usual(".config"));
    // With no home, one folder that is named serves for both.
    let (data, settings) = data.clone().or(settings.clone()).zip(settings.or(data)).ok_or("there is no home folder")?;
    let name = folder_name(id).ok_or("the game's id is empty")?;
    Ok(Folders { data: data.join(&name), settings: settings.join(name) })
}

/// The id as it is, but for what would lead out of the folder or be refused by some system.
fn folder_name(id: &str) -> Option<String> {
    let stem = id.split('.').next()?.trim_end().to_ascii_lowercase();
    let is_port = stem.chars().count() == 4 && stem.ends_with(char::is_numeric);
    let is_device = matches!(&*stem, "con" | "prn" | "aux" | "nul")
        || is_port && (stem.starts_with("com") || stem.starts_with("lpt"));
    let mut name = String::new();
    for (at, letter) in id.char_indices() {
        let is_plain = match letter {
            _ if is_device && at == 0 => false,
            '.' | ' ' => at > 0 && at + 1 < id.len(),
            _ => !letter.is_ascii() || letter.is_ascii_alphanumeric() || matches!(letter, '-' | '_'),
        };
        if is_plain { name.push(letter) } else { name += &format!("%{:02x}", u32::from(letter)) }
    }
    (!name.is_empty()).then_some(name)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The two folders, for variables in which `/` stands for a root of this system.
    fn found(system: &str, variables: &[(&str, &str)]) -> Result<[String; 2], &'static str> {
        let root = std::env::temp_dir();
        let variable = |name: &str| {
            let (_, value) = variables.iter().find(|(known, _)| *known == name)?;
            Some(value.strip_prefix('/').map_or(value.into(), |rest| root.join(rest)))
        };
        let Folders { data, settings } = folders_on(system, variable, "pin")?;
        Ok([data, settings].map(|path| path.strip_prefix(&root).unwrap().display().to_string().replace('\\', "/")))
    }

    #[test]
    fn each_system_has_its_usual_folders() {
        let home = ("HOME", "/me");
        assert_eq!(found("linux", &[home]).unwrap(), ["me/.local/share/pin", "me/.config/pin"]);
        assert_eq!(found("macos", &[home]).unwrap(), ["me/Library/Application Support/pin"; 2]);
        assert_eq!(found("windows", &[home, ("APPDATA", "/roam")]).unwrap(), ["roam/pin"; 2]);
        assert_eq!(found("windows", &[home]).unwrap(), ["me/AppData/Roaming/pin"; 2]);
    }

    #[test]
    fn the_xdg_variables_count_only_when_absolute() {
        let with =
            |data, config| found("linux", &[("HOME", "/me"), ("XDG_DATA_HOME", data), ("XDG_CONFIG_HOME", config)]);
        assert_eq!(with("/d", "/c").unwrap(), ["d/pin", "c/pin"]);
        assert_eq!(with("", "here").unwrap(), ["me/.local/share/pin", "me/.config/pin"]);
        assert_eq!(found("linux", &[("XDG_DATA_HOME", "/d")]).unwrap(), ["d/pin"; 2]);
        assert_eq!(found("linux", &[("HOME", "")]), Err("there is no home folder"));
    }

    #[test]
    fn an_id_is_always_one_plain_folder() {
        for plain in ["pinpin", "org.example.Pin", "Über Pin 2", "comb"] {
            assert_eq!(folder_name(plain).unwrap(), plain);
        }
        let escaped = ["..", "../x", "C:\\x", "Con", "lpt1.x", "x ", "%2e"].map(|id| folder_name(id).unwrap());
        assert_eq!(escaped, ["%2e%2e", "%2e.%2fx", "C%3a%5cx", "%43on", "%6cpt1.x", "x%20", "%252e"]);
        assert_eq!(folder_name(""), None);
    }
}
