//! Finding Aseprite's timeline again in one of its exports.
//!
//! Tags and slices always count the frames of the whole sprite, but an export may leave frames out or repeat them. Only
//! the frames' names tell: `hero 3` is frame 3, and `hero #walk 3` is frame 3 of that tag.

use std::collections::BTreeMap;

use hoiho_core::assets::{SliceKey, Tag};
use hoiho_core::base::SharedSort;

use super::json::{numbered, without_extension};

/// As in Aseprite. Frames that an export has left out cost no bytes of file, so they need a limit.
const MOST_FRAMES: usize = 1 << 16;
/// Each one that is exported by itself has a copy of every slice's keys.
const MOST_SPLIT_TAGS: usize = 1 << 10;

const ADVICE: &str = "export all frames, or use \"Split Tags\" with the usual item filename";

#[derive(Default)]
pub struct Timeline<'a> {
    /// Each frame's place in the file. An empty one that was left out has none.
    pub frames: Vec<Option<usize>>,
    pub tags: Vec<(&'a str, Tag)>,
    /// For each run of frames that follow each other in the sprite: its first frame here, and there.
    runs: Vec<(u32, u32)>,
    pub doubt: Option<String>,
}

impl<'a> Timeline<'a> {
    pub fn of(names: &[&str], tags: &[(&'a str, Tag)]) -> Result<Self, String> {
        let as_listed =
            || Self { frames: (0..names.len()).map(Some).collect(), tags: tags.to_vec(), ..Self::default() };
        if tags.is_empty() || names.is_empty() || tags.iter().any(|(_, tag)| tag.first > tag.last) {
            return Ok(as_listed());
        }
        let timeline = Self::of_split_tags(names, tags).or_else(|| Self::of_numbers(names, tags));
        timeline.unwrap_or_else(|| {
            let too_long = tags.iter().find(|(_, tag)| tag.last as usize >= names.len());
            let doubt =
                too_long.map(|(name, _)| format!("the tag \"{name}\" needs more frames than there are; {ADVICE}"));
            Ok(Self { doubt, ..as_listed() })
        })
    }

    /// For names that hold tags, unless the frames lie where the tags say anyway.
    fn of_split_tags(names: &[&str], tags: &[(&'a str, Tag)]) -> Option<Result<Self, String>> {
        let by_name: BTreeMap<&str, Tag> = tags.iter().rev().copied().collect();
        let tag_in = |stem: &str| {
            let starts = stem.match_indices(['#', ' ', '_', '-', '/', ':', '.']).map(|(at, _)| at + 1);
            [0].into_iter().chain(starts).take(64).find_map(|at| by_name.get_key_value(&stem[at..]))
        };
        let placed = names.iter().map(|name| {
            // A tag of one frame has no number after it, but may end in one.
            let alone = tag_in(without_extension(name)).filter(|(_, tag)| tag.first == tag.last).map(|it| (it, 0));
            alone.or_else(|| {
                numbered(name).and_then(|(stem, number)| Some((tag_in(stem.trim_end_matches(':'))?, number)))
            })
        });
        let placed: Vec<_> = placed.collect::<Option<_>>()?;
        let is_marked =
            names.iter().all(|name| name.contains('#')) || placed.windows(2).any(|it| it[0].0.0 != it[1].0.0);
        let lies_right = (0..).zip(&placed).all(|(index, ((_, tag), _))| (tag.first..=tag.last).contains(&index));
        if !is_marked || lies_right && tags.iter().all(|(_, tag)| (tag.last as usize) < names.len()) {
            return None;
        }
        let (mut timeline, mut start) = (Self::default(), 0);
        let runs = placed.chunk_by(|before, after| before.0.0 == after.0.0 && before.1 < after.1);
        let added = runs.into_iter().try_for_each(|run| {
            let (&(&name, &tag), (lowest, highest)) = (&run[0].0, (run[0].1, run[run.len() - 1].1));
            let length = u64::from(tag.last - tag.first);
            // The numbers count from the tag's start, unless the author has chosen to have them count from elsewhere.
            let base = match highest {
                _ if highest <= length => 0,
                _ if lowest >= tag.first.into() && highest <= tag.last.into() => tag.first.into(),
                _ => lowest,
            };
            let first = timeline.frames.len() as u32;
            timeline.add_run(tag.first, run.iter().map(|(_, number)| number - base).zip(start..), length)?;
            timeline.tags.push((name, Tag { first, last: timeline.frames.len() as u32 - 1, ..tag }));
            start += run.len();
            Ok(())
        });
        Some(added.map(|()| timeline))
    }

    /// For names that differ only in a number, unless those just count all the frames.
    fn of_numbers(names: &[&str], tags: &[(&'a str, Tag)]) -> Option<Result<Self, String>> {
        // Aseprite's own names count from 0, after a space. An author's may start anywhere.
        let is_own_name = names[0].ends_with(".aseprite") || names[0].ends_with(".ase");
        let numbers = match names {
            [name] if is_own_name && !without_extension(name).trim_end_matches(is_digit).ends_with(' ') => vec![0],
            [_] => numbers_in(names).unwrap_or(vec![0]),
            _ => numbers_in(names)?,
        };
        let last_tagged = tags.iter().map(|(_, tag)| u64::from(tag.last)).max()?;
        let counts_from_one = !is_own_name && numbers[0] > 0 && numbers[numbers.len() - 1] == last_tagged + 1;
        let numbers: Vec<u64> = numbers.into_iter().map(|number| number - u64::from(counts_from_one)).collect();
        let (lowest, highest) = (numbers[0], numbers[numbers.len() - 1]);
        let holds_every_tag = tags.iter().all(|(_, tag)| (tag.last as usize) < names.len());
        let count_all = highest - lowest < names.len() as u64 && (lowest == 0 || !is_own_name);
        if holds_every_tag && (count_all || tags.iter().all(|(_, tag)| u64::from(tag.last) < lowest)) {
            return None;
        }
        // One tag that is exported by itself counts from 0 too, and only its length tells which it was.
        let is_short = lowest == 0 && tags.iter().any(|(_, tag)| u64::from(tag.last) > highest);
        let may_be_alone = |tag: &Tag| is_short && u64::from(tag.last - tag.first) == highest;
        let alone = tags.iter().find(|(_, tag)| may_be_alone(tag));
        // Empty frames at the ends belong to the tags there.
        let round = |number: u64| {
            let holders = tags.iter().filter(|(_, tag)| (tag.first.into()..=tag.last.into()).contains(&number));
            holders.map(|(_, tag)| *tag).min_by_key(|tag| tag.last - tag.first).filter(|_| alone.is_none())
        };
        let start = round(lowest).map_or(lowest, |tag| tag.first.into());
        let end = round(highest).map_or(highest, |tag| tag.last.into());

        let mut timeline = Self::default();
        let in_sprite = alone.map_or(start as u32, |(_, tag)| tag.first);
        let added = timeline.add_run(in_sprite, numbers.iter().map(|number| number - start).zip(0..), end - start);
        // With no tag left out whole, it could as well be a sprite whose last frames were empty.
        let could_be_whole = tags.iter().all(|(_, tag)| u64::from(tag.first) <= highest);
        let (start, end) = match alone.filter(|_| !could_be_whole) {
            Some((_, tag)) => (tag.first.into(), tag.last.into()),
            None => (start, end),
        };
        for &(name, tag) in tags {
            let (first, last) = match (u64::from(tag.first), u64::from(tag.last)) {
                _ if may_be_alone(&tag) => (0, highest),
                (first, last) if first <= end && last >= start => (first.max(start) - start, last.min(end) - start),
                _ if lowest == 0 && alone.is_none() => {
                    timeline.doubt = Some(format!("no frame seems to belong to the tag \"{name}\"; {ADVICE}"));
                    continue;
                }
                _ => continue,
            };
            timeline.tags.push((name, Tag { first: first as u32, last: last as u32, ..tag }));
        }
        if let Some((name, _)) = alone.filter(|_| could_be_whole && highest > 0) {
            let doubt =
                format!("the tags need more frames than there are, so this is taken for an export of \"{name}\" alone");
            timeline.doubt = Some(doubt);
        }
        Some(added.map(|()| timeline))
    }

    /// Adds frames by their numbers within the run, which goes up to `last` at least.
    fn add_run(&mut self, in_sprite: u32, frames: impl Iterator<Item = (u64, usize)>, last: u64) -> Result<(), String> {
        if self.runs.len() == MOST_SPLIT_TAGS {
            return Err(format!("more tags are split than the limit of {MOST_SPLIT_TAGS}"));
        }
        let first = self.frames.len();
        self.runs.push((first as u32, in_sprite));
        for (number, shown) in frames.map(|(number, index)| (number, Some(index))).chain([(last, None)]) {
            let place =
                usize::try_from(number).ok().and_then(|it| first.checked_add(it)).filter(|it| *it < MOST_FRAMES);
            let place = place.ok_or_else(|| format!("the frames are numbered past the limit of {MOST_FRAMES}"))?;
            self.frames.resize(self.frames.len().max(place + 1), None);
            self.frames[place] = self.frames[place].or(shown);
        }
        Ok(())
    }

    /// A slice's keys, moved from the sprite's frames to these.
    pub fn keys(&self, mut keys: Vec<SliceKey>) -> Vec<SliceKey> {
        if self.runs.is_empty() {
            return keys;
        }
        keys.order_by_key(|key| key.first_frame);
        let ends = self.runs.iter().skip(1).map(|(first, _)| *first).chain([self.frames.len() as u32]);
        let mut moved = Vec::new();
        for (&(first, in_sprite), end) in self.runs.iter().zip(ends) {
            let (begun, later) = keys.split_at(keys.partition_point(|key| key.first_frame <= in_sprite));
            let hidden = SliceKey { first_frame: 0, bounds: Default::default(), center: None, pivot: None };
            moved.push(SliceKey { first_frame: first, ..begun.last().copied().unwrap_or(hidden) });
            let inside = later.iter().take_while(|key| key.first_frame - in_sprite < end - first);
            moved.extend(inside.map(|key| SliceKey { first_frame: first + (key.first_frame - in_sprite), ..*key }));
        }
        moved.dedup_by(|after, before| SliceKey { first_frame: before.first_frame, ..*after } == *before);
        moved
    }
}

/// The rising numbers with which names end, if they differ in nothing else, or with which they begin.
fn numbers_in(names: &[&str]) -> Option<Vec<u64>> {
    let leading = |name: &&str| Some(("", name[..name.len() - name.trim_start_matches(is_digit).len()].parse().ok()?));
    let both_ends: [Option<Vec<(&str, u64)>>; 2] =
        [names.iter().map(|name| numbered(name)).collect(), names.iter().map(leading).collect()];
    let is_counted = |parts: &Vec<(&str, u64)>| parts.windows(2).all(|it| it[0].0 == it[1].0 && it[0].1 < it[1].1);
    Some(both_ends.into_iter().flatten().find(is_counted)?.into_iter().map(|(_, number)| number).collect())
}

fn is_digit(letter: char) -> bool {
    letter.is_ascii_digit()
}
