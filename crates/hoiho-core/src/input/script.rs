//! Keys written down in a text file: `TICK down KEY` or `TICK up KEY` on each line.

use std::time::Duration;

use super::Key;
use crate::base::{Error, did_you_mean, error_at};
use crate::input::{DeviceEvent, InputQueue};

/// Key changes for numbered ticks.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Script {
    /// By tick, and within a tick as written.
    changes: Vec<(u64, Key, bool)>,
}

impl Script {
    /// Reads a script. `#` starts a comment, letter case does not matter, and lines may be in any order.
    pub fn parse(file: &str, text: &str) -> Result<Self, Error> {
        let mut changes = Vec::new();
        for (index, line) in text.replace("\r\n", "\n").split(['\n', '\r']).enumerate() {
            let code = line.split('#').next().unwrap_or_default();
            if !code.trim().is_empty() {
                changes.push(parse_line(code).map_err(|cause| error_at(file, index + 1, cause))?);
            }
        }
        changes.sort_by_key(|&(tick, ..)| tick);
        Ok(Self { changes })
    }

    /// How many ticks it takes to play the whole script.
    pub fn length(&self) -> u64 {
        self.changes.last().map_or(0, |(tick, ..)| tick.saturating_add(1))
    }

    /// Puts the changes for one tick into a queue, due at once.
    pub fn feed(&self, tick: u64, queue: &mut InputQueue) {
        self.changes_in(tick).for_each(|(key, down)| queue.push(Duration::ZERO, DeviceEvent::Key(key, down)));
    }

    /// Whether the script puts a key down in a tick.
    pub fn presses(&self, tick: u64, key: Key) -> bool {
        self.changes_in(tick).any(|change| change == (key, true))
    }

    fn changes_in(&self, tick: u64) -> impl Iterator<Item = (Key, bool)> {
        let first = self.changes.partition_point(|&(due, ..)| due < tick);
        self.changes[first..].iter().take_while(move |&&(due, ..)| due == tick).map(|&(_, key, down)| (key, down))
    }
}

fn parse_line(line: &str) -> Result<(u64, Key, bool), String> {
    let mut words = line.split_whitespace();
    let (Some(tick), Some(change), Some(key), None) = (words.next(), words.next(), words.next(), words.next()) else {
        return Err(format!("expected \"TICK down KEY\" or \"TICK up KEY\", found \"{:.60}\"", line.trim()));
    };
    let tick = tick.parse().map_err(|_| format!("the tick must be a whole number from 0, not \"{tick:.40}\""))?;
    let down = change.eq_ignore_ascii_case("down");
    if !down && !change.eq_ignore_ascii_case("up") {
        return Err(format!("expected \"down\" or \"up\", found \"{change:.40}\""));
    }
    Ok((tick, Key::from_name(key).ok_or_else(|| unknown_key(key))?, down))
}

fn unknown_key(name: &str) -> String {
    let with_prefix = ["Key", "Digit", "Arrow"].iter().find_map(|prefix| Key::from_name(&format!("{prefix}{name}")));
    let mut hint = did_you_mean(with_prefix.map_or(name, |key| key.name()), Key::ALL.iter().map(|key| key.name()));
    if hint.is_empty() {
        hint = "; keys have W3C codes, such as ArrowRight, KeyA, Space and F2".to_owned();
    }
    format!("there is no key \"{name:.40}\"{hint}")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn case_order_comments_and_line_ends_make_no_difference() {
        let clean = Script::parse("a", "0 down KeyA\n7 up KeyA\n").unwrap();
        assert_eq!(Script::parse("a", "# walk\r\n\r\n 7\tUP keya # stop\r0 Down KEYA").unwrap(), clean);
        assert_eq!(clean.length(), 8);
    }

    #[test]
    fn a_bad_line_is_named_with_its_cause() {
        for (line, cause) in [
            ("5 down Right", "there is no key \"Right\"; did you mean \"ArrowRight\"?"),
            ("5 down Spcae", "there is no key \"Spcae\"; did you mean \"Space\"?"),
            ("-1 down Space", "the tick must be a whole number from 0, not \"-1\""),
            ("5 press Space", "expected \"down\" or \"up\", found \"press\""),
            ("5 down", "expected \"TICK down KEY\" or \"TICK up KEY\", found \"5 down\""),
        ] {
            let error = Script::parse("keys.txt", &format!("# first\r\n{line}")).unwrap_err();
            assert_eq!(error.to_string(), format!("keys.txt:2: {cause}"));
        }
    }
}
