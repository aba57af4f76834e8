//! Where a PulseAudio or PipeWire server and its cookie may be, by the variables that libpulse reads.

use std::ffi::OsString;
use std::fmt;
use std::path::PathBuf;

const USUAL_PORT: u16 = 4713;

/// Looks a variable up in the environment.
pub type Variables<'a> = &'a dyn Fn(&str) -> Option<OsString>;

pub enum Server {
    Socket(PathBuf),
    /// A host and a port.
    Network(String),
}

impl fmt::Display for Server {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Socket(path) => path.display().fmt(formatter),
            Self::Network(address) => address.fmt(formatter),
        }
    }
}

/// In the order in which to try them. There is at least one.
pub fn servers(variables: Variables) -> Vec<Server> {
    let chosen = variables("PULSE_SERVER").unwrap_or_default();
    let chosen: Vec<Server> = chosen.to_string_lossy().split_whitespace().map(server).collect();
    if !chosen.is_empty() {
        return chosen;
    }
    let own = under(variables, "PULSE_RUNTIME_PATH", "native").or(under(variables, "XDG_RUNTIME_DIR", "pulse/native"));
    own.into_iter().chain([PathBuf::from("/run/pulse/native")]).map(Server::Socket).collect()
}

fn server(text: &str) -> Server {
    // A name in braces says which machine an entry is meant for.
    let text = text.strip_prefix('{').and_then(|rest| rest.split_once('}')).map_or(text, |(_, rest)| rest);
    if let Some(path) = text.strip_prefix("unix:").or(text.starts_with('/').then_some(text)) {
        return Server::Socket(path.into());
    }
    let host = ["tcp:", "tcp4:", "tcp6:"].iter().find_map(|kind| text.strip_prefix(kind)).unwrap_or(text);
    let has_port = host.rsplit_once(':').is_some_and(|(_, port)| port.parse::<u16>().is_ok());
    Server::Network(if has_port { host.to_owned() } else { format!("{host}:{USUAL_PORT}") })
}

/// In the order in which to try them.
pub fn cookies(variables: Variables) -> impl Iterator<Item = PathBuf> {
    let places = [
        variables("PULSE_COOKIE").map(PathBuf::from),
        under(variables, "XDG_CONFIG_HOME", "pulse/cookie"),
        under(variables, "HOME", ".config/pulse/cookie"),
        under(variables, "HOME", ".pulse-cookie"),
    ];
    places.into_iter().flatten()
}

fn under(variables: Variables, folder: &str, path: &str) -> Option<PathBuf> {
    variables(folder).filter(|folder| !folder.is_empty()).map(|folder| PathBuf::from(folder).join(path))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn servers_with(variables: &[(&str, &str)]) -> Vec<String> {
        let find = |name: &str| variables.iter().find(|(key, _)| *key == name).map(|(_, value)| value.into());
        servers(&find).iter().map(Server::to_string).collect()
    }

    #[test]
    fn a_chosen_server_is_the_only_one_tried() {
        let list = "unix:/a/b /c {f00d}unix:/d tcp:studio:99 tcp6:[::1] studio";
        assert_eq!(
            servers_with(&[("PULSE_SERVER", list), ("XDG_RUNTIME_DIR", "/run/user/1")]),
            ["/a/b", "/c", "/d", "studio:99", "[::1]:4713", "studio:4713"]
        );
    }

    #[test]
    fn the_users_own_server_comes_before_the_systems() {
        let mut variables = vec![("PULSE_SERVER", " "), ("XDG_RUNTIME_DIR", "/run/user/1")];
        assert_eq!(servers_with(&variables), ["/run/user/1/pulse/native", "/run/pulse/native"]);
        variables.push(("PULSE_RUNTIME_PATH", "/mine"));
        assert_eq!(servers_with(&variables)[0], "/mine/native");
    }
}
