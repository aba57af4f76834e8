//! Reads a trace: one frame timestamp a line, in whole nanoseconds from the loop's start.

use std::fs::File;
use std::io::Read;
use std::num::IntErrorKind;
use std::path::Path;
use std::time::Duration;

use anyhow::{Context, bail, ensure};

/// About five hours at 240 Hz.
const MOST_MEBIBYTES: u64 = 64;
/// How much of a bad line is quoted: enough to recognise it.
const QUOTED_CHARACTERS: usize = 40;

/// Returns at least one stamp. A byte order mark, any line ending, blank lines and `#` comments are allowed.
pub fn read(path: &Path) -> anyhow::Result<Vec<Duration>> {
    let name = path.display();
    let (most_bytes, mut bytes) = (MOST_MEBIBYTES << 20, Vec::new());
    File::open(path)
        .and_then(|file| file.take(most_bytes + 1).read_to_end(&mut bytes))
        .with_context(|| format!("{name}: cannot read the trace"))?;
    ensure!(bytes.len() as u64 <= most_bytes, "{name}: a trace may have at most {MOST_MEBIBYTES} MiB; split it");

    // This follows a byte order mark, so it also reads the UTF-16 that Windows PowerShell writes.
    let text = hoiho_formats::decode_text(&bytes).replace("\r\n", "\n");
    let mut stamps = Vec::new();
    for (number, line) in (1..).zip(text.split(['\n', '\r'])) {
        let value = line.split_once('#').map_or(line, |(value, _comment)| value).trim();
        if !value.is_empty() {
            stamps.push(parse_stamp(value).with_context(|| format!("{name}:{number}"))?);
        }
    }
    ensure!(!stamps.is_empty(), "{name}: the trace has no timestamps; expected one a line, in nanoseconds");
    Ok(stamps)
}

fn parse_stamp(value: &str) -> anyhow::Result<Duration> {
    let error = match value.parse() {
        Ok(nanos) => return Ok(Duration::from_nanos(nanos)),
        Err(error) => error,
    };
    let mut quoted: String = value.chars().take(QUOTED_CHARACTERS).collect();
    if quoted.len() < value.len() {
        quoted.push('…');
    }
    match error.kind() {
        IntErrorKind::PosOverflow => bail!("{quoted:?} is too large for a timestamp; the most is {}", u64::MAX),
        _ => bail!("{quoted:?} is not a timestamp; expected whole nanoseconds from the loop's start, such as 16666667"),
    }
}
