//! The compiler's first error, as one line for the game's window.

use serde_json::Value;

use crate::project::Project;

/// More would cover a small game.
const MOST_LETTERS: usize = 160;

/// Builds again: Cargo gives errors either to the terminal, in step with its progress bar, or as JSON.
pub fn of(project: &Project) -> Option<String> {
    let output = project.cargo("build").args(["--bin", &project.binary, "--message-format=json"]).output().ok()?;
    let mut records = serde_json::Deserializer::from_slice(&output.stdout).into_iter::<Value>().map_while(Result::ok);
    let error = &records.find(|record| record["message"]["level"] == "error")?["message"];
    let span = error["spans"].as_array()?.iter().find(|span| span["is_primary"] == true);
    let place = span.and_then(|span| Some(format!("{}:{}: ", span["file_name"].as_str()?, span["line_start"])));
    let line = place.unwrap_or_default() + error["message"].as_str()?;
    Some(line.lines().next()?.chars().take(MOST_LETTERS).collect())
}
